//! Taking a piece that moves to a frame. Its mesh stays as it is.

use glam::Vec2;
use litview_lighting::{Model, Motion, Placement, RestPose, Turning};

use crate::Piece;

impl Piece {
    /// Whether it looks different at other frames.
    pub fn moves(&self) -> bool {
        self.turns() || self.motion.scroll != Vec2::ZERO
    }

    /// Whether it spins or swings. A piece whose file does not say where it was placed, such as an
    /// OBJ with no idx file, has nothing to turn about and stays still.
    pub fn turns(&self) -> bool {
        self.turning().is_some()
    }

    /// Gives it the pose of this frame, whichever it had.
    pub fn pose(&mut self, frame: u32) {
        self.uv_shift = self.motion.uv_shift(frame);
        self.placement = self.placement_at(frame);
    }

    /// What [`Self::placement`] is at this frame.
    pub fn placement_at(&self, frame: u32) -> Placement {
        match self.turning() {
            Some((turning, rest)) => turning.placement(rest, frame),
            None => self.placement,
        }
    }

    /// What [`Self::model`] is at this frame.
    pub fn model_at(&self, frame: u32) -> Model {
        match self.turning() {
            Some((turning, rest)) => self.model_placed(turning.box_placement(rest, frame)),
            None => self.model(),
        }
    }

    /// Where its light box is, which a spin about its own axes leaves behind.
    pub(crate) fn box_placement(&self) -> Placement {
        match self.turning() {
            Some((Turning::SpinAboutOwnAxes { .. }, rest)) => rest.placement(),
            _ => self.placement,
        }
    }

    /// Takes its motion away, and puts it back where its file places it.
    pub(crate) fn stop(&mut self) {
        if let Some((_, rest)) = self.turning() {
            self.placement = rest.placement();
        }
        self.motion = Motion::default();
        self.uv_shift = Vec2::ZERO;
    }

    fn turning(&self) -> Option<(Turning, RestPose)> {
        self.motion.turning.zip(self.rest_pose)
    }
}
