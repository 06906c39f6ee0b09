//! The enemy starts that a fix has to bring under the cap.

use glam::Vec3;
use litview_check::{ALWAYS_CHECKED, GroupInputs, is_enemy_in_sight};
use litview_lighting::{Class, Model, Rules, qualifies};
use litview_room::Room;

use super::goal::Goal;

/// The place of the enemy in [`ALWAYS_CHECKED`].
pub(super) const ENEMY: usize = 2;
const _: () = assert!(matches!(ALWAYS_CHECKED[ENEMY], Class::Enemy));

/// The feet of the goal's starts that are over the cap in a group, and in sight while it is active.
pub(super) fn crowded_starts(
    room: &Room,
    group: &GroupInputs,
    goal: &Goal,
    rules: Rules,
) -> Vec<Vec3> {
    let starts = room.enemy_starts().iter().enumerate();
    let of_goal = starts.filter(|&(index, _)| goal.has_enemy_start(index));
    let is_crowded = |&feet: &Vec3| {
        lights_at(group, feet).len() > rules.cap
            && is_enemy_in_sight(room, &group.slots, &group.territory, feet)
    };
    of_goal.map(|(_, start)| start.feet).filter(is_crowded).collect()
}

/// The lights that qualify for an enemy with its feet here.
pub(super) fn lights_at(group: &GroupInputs, feet: Vec3) -> Vec<usize> {
    let enemy = Model::character(Class::Enemy, feet);
    let lights = group.character_lights[ENEMY].iter();
    lights.filter(|light| qualifies(light, &enemy)).map(|light| light.index).collect()
}
