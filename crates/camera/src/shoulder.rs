//! The over-the-shoulder camera of a walking player.

use glam::{Vec3, vec3};

use crate::camera::{DEFAULT_FOV, around};
use crate::triangle::first_hit;
use crate::{Camera, CameraFlags, Character, Player, View};

/// The keys of an area's own camera that look up, level and down while walking.
const WALKING_KEYS: [usize; 3] = [6, 7, 8];

/// Offsets from the player.
#[derive(Clone, Copy)]
struct Pose {
    view: View,
    /// Walls push the eye towards this point.
    close: Vec3,
}

const fn pose(eye: Vec3, close: Vec3, target: Vec3) -> Pose {
    Pose { view: View { eye, target, roll: 0.0, fov: DEFAULT_FOV }, close }
}

const UP: Pose = pose(vec3(-500., 885., -1050.), vec3(-240., 1550., -150.), vec3(0., 2585., 1390.));
const LEVEL: Pose =
    pose(vec3(-500., 1765., -1190.), vec3(-180., 1700., -110.), vec3(0., 1340., 1480.));
const DOWN: Pose =
    pose(vec3(-500., 2420., -680.), vec3(-200., 1870., -185.), vec3(0., 780., 1250.));
const LEVEL_WITH_ASHLEY: Pose =
    pose(vec3(-785., 1690., -2685.), vec3(-180., 1700., -110.), vec3(0., 1310., 1530.));

/// The view with the poses of `camera`, or the built-in ones if it has none for walking.
pub(crate) fn view(
    camera: Option<&Camera>,
    player: &Player,
    pitch: f32,
    walls: &[[Vec3; 3]],
) -> View {
    let [up, level, down] = camera.and_then(own_poses).unwrap_or(match player.character {
        Character::LeonWithAshley => [UP, LEVEL_WITH_ASHLEY, DOWN],
        _ => [UP, LEVEL, DOWN],
    });
    let other = if pitch > 0.0 { up } else { down };
    let share = pitch.abs().min(1.0);
    let offsets = View { roll: 0.0, fov: level.view.fov, ..level.view.lerp(other.view, share) };
    let view = around(player, offsets);
    let close = player.to_world(level.close.lerp(other.close, share));
    View { eye: first_hit(walls, close, view.eye).unwrap_or(view.eye), ..view }
}

fn own_poses(camera: &Camera) -> Option<[Pose; 3]> {
    if camera.flags.contains(CameraFlags::AIMING_ONLY) {
        return None;
    }
    let [up, level, down] = WALKING_KEYS.map(|key| {
        Some(Pose { view: *camera.keys.get(key)?, close: *camera.close_points.get(key)? })
    });
    Some([up?, level?, down?])
}
