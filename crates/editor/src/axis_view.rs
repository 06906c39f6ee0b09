//! The views along an axis, which have no perspective.

use glam::{Quat, Vec3};
use litview_scenery::Bounds;
use strum::Display;

use crate::framing::FILL;
use crate::{Editor, Layer, ViewMode};

/// An orthographic view. It shows no fog, since its camera has no distance to the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum AxisView {
    /// Looking down, with X to the right and −Z at the top.
    Top,
    /// Looking along −Z, with X to the right.
    Front,
    /// Looking along −X, with −Z to the right.
    Side,
}

impl AxisView {
    /// The way that the camera looks.
    pub fn direction(self) -> Vec3 {
        match self {
            Self::Top => Vec3::NEG_Y,
            Self::Front => Vec3::NEG_Z,
            Self::Side => Vec3::NEG_X,
        }
    }

    /// The view that looks in this unit direction, if one does.
    pub fn along(direction: Vec3) -> Option<Self> {
        let views = [Self::Top, Self::Front, Self::Side];
        views.into_iter().find(|view| view.direction().abs_diff_eq(direction, 1e-3))
    }
}

impl Editor {
    /// Whether the floor is coloured by the group that the player gets there. The colours would
    /// spoil the cap overlay and a comparison.
    pub fn colours_floor_by_group(&self) -> bool {
        let choices = &self.choices;
        choices.axis_view == Some(AxisView::Top)
            && choices.shows(Layer::Areas)
            && choices.shows(Layer::Gizmos)
            && choices.view != ViewMode::Cap
            && choices.comparison.is_none()
            && !self.room().cam().areas.is_empty()
    }

    /// The middle and the height of an orthographic picture that just holds the whole room, for a
    /// camera with this rotation and this ratio of width to height.
    pub fn frame_all_orthographic(&self, rotation: Quat, aspect: f32) -> (Vec3, f32) {
        let sides = [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y].map(|side| rotation * side);
        let landmarks = self.landmarks_towards(&sides);
        let in_view = landmarks.into_iter().map(|point| rotation.inverse() * point);
        let bounds = Bounds::around(in_view).unwrap_or_default();
        let size = bounds.size();
        (rotation * bounds.centre(), size.y.max(size.x / aspect) / FILL)
    }
}
