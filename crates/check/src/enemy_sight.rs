//! Whether an enemy can be seen at its start while a group is active.
//!
//! The active group follows the player, not the enemy. So an enemy gets the lights of every group
//! from whose areas it can be seen, and those of no other group matter to it.

use glam::Vec3;
use litview_camera::{Sight, Territory};
use litview_lighting::{Atmosphere, Class, Model};
use litview_room::Room;

/// Whether an enemy with its feet here is in the `territory` of the group in `slots`, or shows in
/// the picture of one of that group's cameras. This is slow, so ask only about crowded places.
pub fn is_enemy_in_sight(room: &Room, slots: &[usize], territory: &Territory, feet: Vec3) -> bool {
    if territory.holds(feet) {
        return true;
    }
    let group = slots.first().and_then(|&slot| room.lit().group(slot));
    let sight = Sight {
        centre: Model::character(Class::Enemy, feet).origin,
        radius: BODY_RADIUS,
        far_plane: group.map_or(Atmosphere::CLEAR, Atmosphere::of).far_plane(),
        floor: room.floor(),
        walls: room.camera_walls(),
    };
    let cam = room.cam();
    cam.areas.iter().enumerate().any(|(index, area)| {
        slots.contains(&room.slot_in_force(area.slot())) && cam.can_see(index, &sight)
    })
}

/// In millimetres. The capsule that takes lights is wider, and would reach through walls.
const BODY_RADIUS: f32 = 300.0;
