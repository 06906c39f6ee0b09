//! Where a light group can be active.

use glam::{BVec3, DVec3, Vec2, Vec3};

use crate::convex::{Convex, Polygon, triangles};
use crate::{Area, Attributes, Cam, Characters, Mode};

/// A gap between two areas that the player can cross in one frame.
const STRIDE: f32 = 300.0;
/// A floor triangle in this many fragments is cut no further, which leaves too much of it.
const MOST_FRAGMENTS: usize = 4096;

/// Where a light group can be active. It may be too much, but never too little.
#[derive(Clone, Debug)]
pub struct Territory {
    areas: Vec<Convex>,
    /// If there is a list, all that lies outside it counts too.
    all_but: Option<Vec<Convex>>,
}

impl Area {
    /// The parts of `floor` on which feet are inside the area.
    pub fn clip(&self, floor: &[[Vec3; 3]]) -> Vec<[Vec3; 3]> {
        Territory { areas: self.parts(), all_but: None }.clip(floor)
    }

    /// Whether it is chosen wherever it holds the feet, or another area is, whoever of `cast` is
    /// playing and whatever they do.
    fn always_matches(&self, cast: Characters) -> bool {
        let fickle = Attributes::DOOR | Attributes::ONCE | Attributes::DIRECTION;
        self.is_walkable()
            && self.characters.contains(cast)
            && !self.attributes.intersects(fickle)
            && Mode::ALL.into_iter().all(|mode| self.is_searched_in(mode))
    }

    /// Whether the two might touch. An overlooked edge can take an area beyond its corners.
    pub(crate) fn is_near(&self, other: &Self) -> bool {
        let Some(((min, max), (other_min, other_max))) = self.extent().zip(other.extent()) else {
            return false;
        };
        let gap = (min - other_max).max(other_min - max);
        let rise = (self.base - other.top()).max(other.base - self.top());
        (gap.cmple(Vec2::splat(STRIDE)).all() || self.has_axis_edge() || other.has_axis_edge())
            && rise <= STRIDE
    }
}

impl Territory {
    /// It leaves nothing out, as in a room without areas.
    pub const EVERYWHERE: Self = Self { areas: Vec::new(), all_but: Some(Vec::new()) };

    /// Whether no area limits it, which allows a quicker search.
    pub fn is_everywhere(&self) -> bool {
        self.areas.is_empty() && self.all_but.as_ref().is_some_and(Vec::is_empty)
    }

    /// Whether feet here may be inside.
    pub fn holds(&self, feet: Vec3) -> bool {
        let holds = |parts: &[Convex]| parts.iter().any(|part| part.holds_box(feet, feet));
        holds(&self.areas) || self.all_but.as_deref().is_some_and(|taken| !holds(taken))
    }

    /// Whether any of a box may be inside. A gap narrower than a stride between the areas of other
    /// groups can be overlooked.
    pub fn touches_box(&self, lo: Vec3, hi: Vec3) -> bool {
        let is_taken = |taken: &[Convex]| {
            let holds = |lo, hi| taken.iter().any(|part| part.holds_box(lo, hi));
            let corner = |i| Vec3::select(BVec3::new(i & 1 > 0, i & 2 > 0, i & 4 > 0), hi, lo);
            let is_small = (hi - lo).max_element() < STRIDE;
            holds(lo, hi) || (is_small && (0..8).map(corner).all(|corner| holds(corner, corner)))
        };
        self.areas.iter().any(|part| !part.misses_box(lo, hi))
            || self.all_but.as_deref().is_some_and(|taken| !is_taken(taken))
    }

    /// The parts of `floor` that are inside. Where areas overlap, so do the triangles.
    pub fn clip(&self, floor: &[[Vec3; 3]]) -> Vec<[Vec3; 3]> {
        if self.is_everywhere() {
            return floor.to_vec();
        }
        let mut inside = Vec::new();
        for triangle in floor {
            let triangle = triangle.map(Vec3::as_dvec3);
            inside.extend(self.areas.iter().flat_map(|part| triangles(part.clip(&triangle))));
            if let Some(taken) = &self.all_but {
                inside.extend(outside(taken, triangle).into_iter().flat_map(triangles));
            }
        }
        inside
    }
}

impl Cam {
    /// Where a group can be active. `loads` says whether asking for a slot loads that group, so for
    /// group 0 it is true of the empty slots too.
    ///
    /// Areas that only a script can switch on count. Group 0 also gets what is outside every area
    /// for one of the characters whom the areas name.
    pub fn territory(&self, loads: impl Fn(usize) -> bool) -> Territory {
        let lit = self.areas_lit_by(&loads);
        let all_but = loads(0).then(|| {
            let walkable = self.areas.iter().filter(|area| area.is_walkable());
            let cast = walkable.map(|area| area.characters).collect::<Characters>();
            let cast = cast & Characters::all();
            let taken = self.areas.iter().enumerate();
            let taken = taken.filter(|(i, area)| lit.contains(i) || area.always_matches(cast));
            taken.flat_map(|(_, area)| area.parts()).filter(|part| part.exact).collect()
        });
        Territory { areas: lit.iter().flat_map(|&i| self.areas[i].parts()).collect(), all_but }
    }

    /// The areas that load the group, and those into which the player can carry it.
    fn areas_lit_by(&self, loads: impl Fn(usize) -> bool) -> Vec<usize> {
        let keeps_lights =
            |area: &Area| area.is_walkable() && area.attributes.contains(Attributes::KEEP_LIGHTS);
        let (mut lit, mut others): (Vec<_>, Vec<_>) = (0..self.areas.len()).partition(|&i| {
            let area = &self.areas[i];
            // Group 0 can be carried in from outside every area.
            loads(area.slot()) || (loads(0) && keeps_lights(area))
        });
        let mut done = 0;
        while let Some(from) = lit.get(done).map(|&i| &self.areas[i]) {
            lit.extend(others.extract_if(.., |&mut i| {
                let to = &self.areas[i];
                (keeps_lights(to) || to.shares_camera_with(from)) && to.is_near(from)
            }));
            done += 1;
        }
        lit
    }
}

fn outside(parts: &[Convex], triangle: [DVec3; 3]) -> Vec<Polygon> {
    let mut rest = vec![triangle.to_vec()];
    for part in parts.iter().filter(|part| !part.misses(&triangle)) {
        rest = rest.into_iter().flat_map(|polygon| part.subtract_from(polygon)).collect();
        if rest.is_empty() || rest.len() > MOST_FRAGMENTS {
            break;
        }
    }
    rest
}
