//! An area seen from above: the engine's two polygon tests, and the ground that they accept.

use glam::{DVec2, Vec2};

use crate::Area;
use crate::convex::{Convex, HalfSpace};

/// Outlines with more corners than this take the even-odd test.
pub(crate) const MOST_CONVEX_CORNERS: usize = 4;

impl Area {
    /// The outline's edges, the closing one included.
    pub fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    /// The least and the greatest (x, z) of the corners.
    pub fn extent(&self) -> Option<(Vec2, Vec2)> {
        let boxes = self.corners.iter().filter(|corner| corner.is_finite()).map(|&c| (c, c));
        boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// Whether it has 3 or 4 corners in the reverse order, so that it never matches.
    pub fn is_wound_backwards(&self) -> bool {
        (3..=MOST_CONVEX_CORNERS).contains(&self.corners.len()) && signed_size(&self.corners) > 0.0
    }

    /// Whether it has 5 or more corners and an edge exactly along X or Z. The engine overlooks
    /// such an edge, so the area matches in the wrong places.
    pub fn has_axis_edge(&self) -> bool {
        self.corners.len() > MOST_CONVEX_CORNERS
            && self.edges().any(|(a, b)| a != b && is_along_axis(a, b))
    }

    /// The engine's test of (x, z).
    pub(crate) fn covers(&self, point: Vec2) -> bool {
        match self.corners.len() {
            ..3 => false,
            3..=MOST_CONVEX_CORNERS => {
                self.edges().all(|(a, b)| (point - a).perp_dot(b - a) >= 0.0)
            }
            _ => {
                let DVec2 { x: across, y: along } = diagonal(point);
                let crossed = |edge: &Edge| edge.spans(across) && edge.along_at(across) >= along;
                self.counted_edges().filter(crossed).count() % 2 == 1
            }
        }
    }

    /// All that [`Self::holds`] accepts, in convex parts that do not overlap.
    pub(crate) fn parts(&self) -> Vec<Convex> {
        let heights = self.feet_heights();
        if heights.is_empty() || !self.corners.iter().all(|corner| corner.is_finite()) {
            return Vec::new();
        }
        let mut parts = match self.corners.len() {
            ..3 => Vec::new(),
            3..=MOST_CONVEX_CORNERS => {
                let side = |(a, b): (Vec2, Vec2)| {
                    HalfSpace::upright(-(b - a).as_dvec2().perp(), a.as_dvec2())
                };
                vec![Convex { sides: self.edges().map(side).collect(), exact: true }]
            }
            _ => self.even_odd_parts(),
        };
        for part in &mut parts {
            // The top itself is outside.
            let top = heights.end.next_down();
            part.sides.extend([HalfSpace::above(heights.start), HalfSpace::below(top)]);
        }
        parts
    }

    /// Cuts the plane at every corner into strips along the test's ray. Within a strip the same
    /// edges are crossed, and every other gap between them is inside.
    fn even_odd_parts(&self) -> Vec<Convex> {
        let mut cuts: Vec<_> = self.corners.iter().map(|&corner| diagonal(corner).x).collect();
        cuts.sort_by(f64::total_cmp);
        cuts.dedup();

        let mut parts = Vec::new();
        for (&from, &to) in cuts.iter().zip(&cuts[1..]) {
            let middle = from.midpoint(to);
            let strip =
                [half_plane(DVec2::X, DVec2::X * from), half_plane(DVec2::NEG_X, DVec2::X * to)];
            let mut edges: Vec<_> = self.counted_edges().filter(|e| e.spans(middle)).collect();
            edges.sort_by(|a, b| b.along_at(middle).total_cmp(&a.along_at(middle)));
            let in_order =
                |across| edges.is_sorted_by(|a, b| a.along_at(across) >= b.along_at(across) - 1e-3);
            if !(in_order(from) && in_order(to)) {
                // The outline crosses itself here.
                parts.push(Convex { sides: strip.to_vec(), exact: false });
                continue;
            }
            // An edge whose partner is overlooked leaves its part open towards (−x, −z).
            parts.extend(edges.chunks(2).map(|pair| {
                let ends = pair.iter().zip([-1.0, 1.0]).map(|(edge, way)| edge.side(way));
                Convex { sides: strip.into_iter().chain(ends).collect(), exact: true }
            }));
        }
        parts
    }

    fn counted_edges(&self) -> impl Iterator<Item = Edge> {
        let counted = self.edges().filter(|&(a, b)| !is_along_axis(a, b));
        counted.map(|(a, b)| Edge { start: diagonal(a), end: diagonal(b) })
    }
}

/// The ground inside an outline in square millimetres. It is negative in the game's winding.
pub(crate) fn signed_size(corners: &[Vec2]) -> f64 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges.map(|(start, end)| start.as_dvec2().perp_dot(end.as_dvec2())).sum::<f64>() / 2.0
}

fn is_along_axis(a: Vec2, b: Vec2) -> bool {
    a.cmpeq(b).any()
}

/// A point's place across and along the even-odd test's ray, which runs towards (+x, +z).
fn diagonal(point: Vec2) -> DVec2 {
    let DVec2 { x, y: z } = point.as_dvec2();
    DVec2::new(x - z, x + z)
}

/// A half-space from a normal and a point in [`diagonal`] coordinates.
fn half_plane(inward: DVec2, point: DVec2) -> HalfSpace {
    let to_world = |v: DVec2| DVec2::new(v.y + v.x, v.y - v.x) / 2.0;
    HalfSpace::upright(to_world(inward), to_world(point))
}

/// An edge in [`diagonal`] coordinates.
struct Edge {
    start: DVec2,
    end: DVec2,
}

impl Edge {
    /// It owns its start but not its end, so an edge parallel to the ray spans nothing.
    fn spans(&self, across: f64) -> bool {
        let start = self.start.x;
        let end = self.end.x;
        (start <= across && across < end) || (end < across && across <= start)
    }

    fn slope(&self) -> f64 {
        (self.end.y - self.start.y) / (self.end.x - self.start.x)
    }

    fn along_at(&self, across: f64) -> f64 {
        self.start.y + (across - self.start.x) * self.slope()
    }

    /// What lies farther along the ray than this edge if `way` is 1, or less far if it is −1.
    fn side(&self, way: f64) -> HalfSpace {
        half_plane(DVec2::new(-self.slope(), 1.0) * way, self.start)
    }
}
