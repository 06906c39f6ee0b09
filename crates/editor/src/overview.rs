//! Keeps the fog from hiding a room that is seen as a whole.
//!
//! Fog is tuned for a camera inside the room. From far enough away to frame all of it there would
//! be nothing else to see, so for that view the fog is set back. The setback shrinks as the camera
//! comes closer, and near the room it is none.

use glam::Vec3;
use litview_lighting::Atmosphere;
use litview_scenery::Bounds;

use crate::Viewpoint;

/// The fog is set back if it is denser than this in the middle of the room,
const TOO_DENSE: f32 = 0.6;
/// by enough to make it this thin there.
const THIN: f32 = 0.2;
/// The share of the overview's distance within which the fog is the game's again.
const NEAR: f32 = 0.25;
const SEARCH_STEPS: u16 = 200;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Overview {
    room: Bounds,
    distance: f32,
    setback: f32,
}

impl Overview {
    /// `None` if the room can be seen as it is. `culls` says whether the far plane applies.
    pub fn new(view: Viewpoint, room: Bounds, fog: &Atmosphere, culls: bool) -> Option<Self> {
        let depth = view.eye.distance(view.target);
        let culled = culls && fog.far_plane() < depth + room.size().length() / 2.0;
        if fog.density(depth) <= TOO_DENSE && !culled {
            return None;
        }
        let step = (depth - fog.start.min(0.0)) / f32::from(SEARCH_STEPS);
        let setback = (1..=SEARCH_STEPS)
            .map(|steps| f32::from(steps) * step)
            .find(|setback| fog.density(depth - setback) <= THIN)?;
        Some(Self { room, distance: room.distance(view.eye).max(1.0), setback })
    }

    /// How far the fog is set back for a camera at `eye`.
    pub fn setback(&self, eye: Vec3) -> f32 {
        let distance = self.room.distance(eye);
        let share = ((distance / self.distance - NEAR) / (1.0 - NEAR)).clamp(0.0, 1.0);
        self.setback * share + (distance - self.distance).max(0.0)
    }
}
