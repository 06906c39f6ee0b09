//! Cutting flat convex polygons with convex volumes.

use glam::{DVec2, DVec3, Vec3};

/// The corners of a flat convex polygon. Cutting keeps their winding.
pub(crate) type Polygon = Vec<DVec3>;

/// In square millimetres. Smaller triangles are what rounding leaves along a cut.
const SLIVER: f64 = 0.01;

/// A plane and all on one side of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HalfSpace {
    inward: DVec3,
    offset: f64,
}

impl HalfSpace {
    /// Behind an upright plane. Both arguments are (x, z).
    pub fn upright(inward: DVec2, point: DVec2) -> Self {
        Self { inward: DVec3::new(inward.x, 0.0, inward.y), offset: inward.dot(point) }
    }

    pub fn above(y: f32) -> Self {
        Self { inward: DVec3::Y, offset: y.into() }
    }

    pub fn below(y: f32) -> Self {
        Self { inward: DVec3::NEG_Y, offset: (-y).into() }
    }

    /// The part of `polygon` that is inside.
    pub fn clip(&self, polygon: &[DVec3]) -> Polygon {
        let mut kept = Vec::with_capacity(polygon.len() + 1);
        for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let depth_a = self.depth(a);
            let depth_b = self.depth(b);
            if depth_a >= 0.0 {
                kept.push(a);
            }
            if depth_a * depth_b < 0.0 {
                kept.push(a + (b - a) * (depth_a / (depth_a - depth_b)));
            }
        }
        kept
    }

    fn depth(&self, point: DVec3) -> f64 {
        self.inward.dot(point) - self.offset
    }

    /// The depth of a box's deepest corner. With `lo` and `hi` swapped, of its shallowest.
    fn deepest(&self, lo: Vec3, hi: Vec3) -> f64 {
        self.depth(DVec3::select(self.inward.cmpgt(DVec3::ZERO), hi.as_dvec3(), lo.as_dvec3()))
    }

    fn holds(&self, polygon: &[DVec3]) -> bool {
        polygon.iter().all(|&corner| self.depth(corner) >= 0.0)
    }

    fn misses(&self, polygon: &[DVec3]) -> bool {
        polygon.iter().all(|&corner| self.depth(corner) <= 0.0) && !self.holds(polygon)
    }

    fn flipped(&self) -> Self {
        Self { inward: -self.inward, offset: -self.offset }
    }
}

/// What some half-spaces have in common. It need not be bounded.
#[derive(Clone, Debug)]
pub(crate) struct Convex {
    pub sides: Vec<HalfSpace>,
    /// False if it is larger than what it stands for.
    pub exact: bool,
}

impl Convex {
    /// A quick test. True means that they share no area; false means nothing.
    pub fn misses(&self, polygon: &[DVec3]) -> bool {
        self.sides.iter().any(|side| side.misses(polygon))
    }

    /// As [`Self::misses`], for a box.
    pub fn misses_box(&self, lo: Vec3, hi: Vec3) -> bool {
        self.sides.iter().any(|side| side.deepest(lo, hi) < 0.0)
    }

    pub fn holds_box(&self, lo: Vec3, hi: Vec3) -> bool {
        self.sides.iter().all(|side| side.deepest(hi, lo) >= 0.0)
    }

    /// The part of `polygon` that is inside.
    pub fn clip(&self, polygon: &[DVec3]) -> Polygon {
        if self.misses(polygon) {
            return Vec::new();
        }
        self.sides.iter().fold(polygon.to_vec(), |rest, side| side.clip(&rest))
    }

    /// The parts of `polygon` that are outside.
    pub fn subtract_from(&self, mut polygon: Polygon) -> Vec<Polygon> {
        if self.clip(&polygon).len() < 3 {
            return vec![polygon];
        }
        let mut outside = Vec::new();
        for side in &self.sides {
            if !side.holds(&polygon) {
                outside.push(side.flipped().clip(&polygon));
                polygon = side.clip(&polygon);
            }
        }
        outside.retain(|part| has_area(part));
        outside
    }
}

/// A polygon as a fan of triangles, without slivers.
pub(crate) fn triangles(polygon: Polygon) -> impl Iterator<Item = [Vec3; 3]> {
    let fan = (2..polygon.len()).map(move |i| [polygon[0], polygon[i - 1], polygon[i]]);
    fan.filter(|triangle| has_area(triangle)).map(|triangle| triangle.map(DVec3::as_vec3))
}

fn has_area(polygon: &[DVec3]) -> bool {
    let fan = polygon.windows(2).map(|pair| (pair[0] - polygon[0]).cross(pair[1] - polygon[0]));
    fan.sum::<DVec3>().length() / 2.0 > SLIVER
}
