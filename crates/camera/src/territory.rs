//! The floor on which a light group can be active.

use glam::{DVec3, Vec2, Vec3};

use crate::convex::{Convex, Polygon, triangles};
use crate::{Area, Attributes, Cam, Characters, Mode};

/// A gap between two areas that the player can cross in one frame.
const STRIDE: f32 = 300.0;
/// A floor triangle in this many fragments is cut no further, which leaves too much of it.
const MOST_FRAGMENTS: usize = 4096;

impl Area {
    /// The parts of `floor` on which feet are inside the area.
    pub fn clip(&self, floor: &[[Vec3; 3]]) -> Vec<[Vec3; 3]> {
        let parts = self.parts();
        let mut inside = Vec::new();
        for triangle in floor {
            let triangle = triangle.map(Vec3::as_dvec3);
            inside.extend(parts.iter().flat_map(|part| triangles(part.clip(&triangle))));
        }
        inside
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

impl Cam {
    /// The parts of `floor` on which the group in `slot` can be active. It may be too much, but
    /// never too little; where areas overlap, so do the triangles.
    ///
    /// Areas that only a script can switch on count. Group 0 also gets the areas of empty slots,
    /// and the floor that is outside every area for one of the characters whom the areas name.
    pub fn floor_of_group(
        &self,
        slot: usize,
        is_slot_filled: impl Fn(usize) -> bool,
        floor: &[[Vec3; 3]],
    ) -> Vec<[Vec3; 3]> {
        let lit = self.areas_lit_by(slot, is_slot_filled);
        let mut found: Vec<_> = lit.iter().flat_map(|&i| self.areas[i].clip(floor)).collect();
        if slot == 0 {
            let walkable = self.areas.iter().filter(|area| area.is_walkable());
            let cast = walkable.map(|area| area.characters).collect::<Characters>();
            let cast = cast & Characters::all();
            let taken = self.areas.iter().enumerate();
            let taken = taken.filter(|(i, area)| lit.contains(i) || area.always_matches(cast));
            let parts = taken.flat_map(|(_, area)| area.parts());
            let parts: Vec<_> = parts.filter(|part| part.exact).collect();
            for triangle in floor {
                let rest = outside(&parts, triangle.map(Vec3::as_dvec3));
                found.extend(rest.into_iter().flat_map(triangles));
            }
        }
        found
    }

    /// The areas that load the group, and those into which the player can carry it.
    fn areas_lit_by(&self, slot: usize, is_slot_filled: impl Fn(usize) -> bool) -> Vec<usize> {
        let keeps_lights =
            |area: &Area| area.is_walkable() && area.attributes.contains(Attributes::KEEP_LIGHTS);
        let (mut lit, mut others): (Vec<_>, Vec<_>) = (0..self.areas.len()).partition(|&i| {
            let area = &self.areas[i];
            let loads = if is_slot_filled(area.slot()) { area.slot() } else { 0 };
            // Group 0 can be carried in from outside every area.
            loads == slot || (slot == 0 && keeps_lights(area))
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
