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
    view: Viewpoint,
    room: Bounds,
    /// Whether the far plane applies.
    culls: bool,
    /// `None` if the room can be seen as it is.
    setback: Option<f32>,
}

impl Overview {
    pub fn new(view: Viewpoint, room: Bounds, fog: &Atmosphere, culls: bool) -> Self {
        Self { view, room, culls, setback: None }.under(fog)
    }

    /// The same view in another group's fog.
    pub fn under(self, fog: &Atmosphere) -> Self {
        let depth = self.view.eye.distance(self.view.target);
        let is_culled = self.culls && fog.far_plane() < depth + self.room.size().length() / 2.0;
        let step = (depth - fog.start.min(0.0)) / f32::from(SEARCH_STEPS);
        let mut setbacks = (1..=SEARCH_STEPS).map(|steps| f32::from(steps) * step);
        let setback = setbacks.find(|setback| fog.density(depth - setback) <= THIN);
        Self { setback: setback.filter(|_| is_culled || fog.density(depth) > TOO_DENSE), ..self }
    }

    /// How far the fog is set back for a camera at `eye`.
    pub fn setback(&self, eye: Vec3) -> f32 {
        let distance = self.room.distance(eye);
        let whole = self.room.distance(self.view.eye).max(1.0);
        let share = ((distance / whole - NEAR) / (1.0 - NEAR)).clamp(0.0, 1.0);
        self.setback.map_or(0.0, |setback| setback * share + (distance - whole).max(0.0))
    }

    /// Whether a camera at `eye` is still far enough out for the view to count.
    pub fn is_from_afar(&self, eye: Vec3) -> bool {
        self.room.distance(eye) > NEAR * self.room.distance(self.view.eye)
    }
}
