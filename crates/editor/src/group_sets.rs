//! The sets of groups that a user is likely to mean: neighbours, those that have a lamp, and those
//! from which it can be seen.

use std::collections::BTreeSet;
use std::sync::PoisonError;

use litview_camera::Sight;
use litview_edit::{LampId, LightAt};
use litview_lighting::{Atmosphere, LiveLight};
use litview_lit::Shape;

use crate::surroundings::lights_on_loading;
use crate::{Editor, Sphere};

impl Editor {
    /// The other groups into whose areas the player can walk from those of `slot`, which may be
    /// empty.
    pub fn neighbours_of(&self, slot: usize) -> BTreeSet<usize> {
        let room = self.room();
        let cam = room.cam();
        let borders =
            self.derived.borders.get_or_init(|| cam.borders(room.floor(), room.player_walls()));
        let mut neighbours = BTreeSet::new();
        for border in borders {
            let asked = border.areas.map(|index| cam.areas[index].slot());
            let loaded = asked.map(|asked| room.slot_in_force(asked));
            for (near, far) in [(0, 1), (1, 0)] {
                if asked[near] == slot || loaded[near] == slot {
                    neighbours.insert(loaded[far]);
                }
            }
        }
        neighbours.retain(|&other| other != slot && room.lit().group(other).is_some());
        neighbours
    }

    /// The groups that have a copy of any of these lamps.
    pub fn groups_with_lamps(&self, lamps: &BTreeSet<LampId>) -> BTreeSet<usize> {
        // The scrubber asks in every frame, and a reload should not wait for lamps to be matched.
        if lamps.is_empty() {
            return BTreeSet::new();
        }
        let all = self.room().lamps();
        let slots = self.room().groups().map(|(slot, _)| slot);
        slots.filter(|&slot| all.in_slot(slot).iter().any(|lamp| lamps.contains(lamp))).collect()
    }

    /// The groups under which the player can see what any of these lamps lights.
    pub fn groups_that_see(&self, lamps: &BTreeSet<LampId>) -> BTreeSet<usize> {
        let mut known = self.derived.seen_from.lock().unwrap_or_else(PoisonError::into_inner);
        let mut slots = BTreeSet::new();
        for &lamp in lamps {
            let seeing = known.entry(lamp).or_insert_with(|| self.find_groups_that_see(lamp));
            slots.extend(seeing.iter());
        }
        slots
    }

    /// Every copy is looked for, since they may differ in place and radius.
    fn find_groups_that_see(&self, lamp: LampId) -> BTreeSet<usize> {
        let room = self.room();
        let slots = || room.groups().map(|(slot, _)| slot);
        let mut reaches: Vec<Sphere> = Vec::new();
        for LightAt { slot, index } in room.lamps().copies(lamp) {
            let Some(reach) = lights_on_loading(room, slot).get(index).and_then(reach_of) else {
                return slots().collect();
            };
            if !reaches.iter().any(|known| known.nearly_holds(reach)) {
                reaches.push(reach);
            }
        }
        slots().filter(|&slot| reaches.iter().any(|&reach| self.sees(slot, reach))).collect()
    }

    fn sees(&self, slot: usize, reach: Sphere) -> bool {
        let room = self.room();
        let cam = room.cam();
        let fog = room.lit().group(slot).map_or(Atmosphere::CLEAR, Atmosphere::of);
        if cam.areas.is_empty() {
            // Without areas, a group's own lamps are the only sign of where it is used.
            let lights = lights_on_loading(room, slot);
            let own: Vec<_> = lights.iter().filter(|light| light.on).filter_map(reach_of).collect();
            let is_in_view = |own: &Sphere| own.gap_to(reach) <= fog.far_plane();
            return slot == 0 || own.is_empty() || own.iter().any(is_in_view);
        }
        let ground = room.floor_under(reach.centre).unwrap_or(reach.centre.y);
        if slot == 0 && !cam.areas.iter().any(|area| area.holds(reach.centre.with_y(ground))) {
            return true;
        }
        let sight = Sight {
            centre: reach.centre,
            radius: reach.radius,
            far_plane: fog.far_plane(),
            floor: room.floor(),
            walls: room.camera_walls(),
        };
        self.areas_using(slot).any(|(index, _)| cam.can_see(index, &sight))
    }
}

/// The sphere within which a lamp lights things. `None` for a light that can show anywhere: a sun,
/// one without a limit, or one that rides on a character.
fn reach_of(light: &LiveLight) -> Option<Sphere> {
    /// Suns have a radius as wide as the room. A parallel light with less than this is local.
    const SMALLEST_SUN: f32 = 50_000.0;
    let radius = light.radius;
    let is_sun = matches!(light.shape, Shape::Parallel { .. }) && radius >= SMALLEST_SUN;
    let centre = light.position?;
    (radius != 0.0 && !is_sun).then_some(Sphere { centre, radius })
}

impl Sphere {
    /// It is negative if they overlap.
    fn gap_to(self, other: Self) -> f32 {
        self.centre.distance(other.centre) - self.radius - other.radius
    }

    /// Whether `other` sticks out by a tenth of the radius at most.
    fn nearly_holds(self, other: Self) -> bool {
        self.centre.distance(other.centre) + other.radius <= self.radius * 1.1
    }
}
