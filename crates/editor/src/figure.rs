//! The stand-in character.

use glam::{Quat, Vec3};
use litview_camera::{Character, Mode, Player};
use litview_check::character_anchor;
use litview_lighting::{Anchor, Class, Model, Placement};
use litview_room::Room;

/// A person-sized model that is lit as a character would be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figure {
    /// Decides which lights shine on it.
    pub class: Class,
    /// Where it stands, in millimetres.
    pub feet: Vec3,
    /// In radians. At 0 it faces +Z, and at a quarter turn +X.
    pub yaw: f32,
    /// Who is being played. Camera areas can ask for that.
    pub character: Character,
    /// Whether enemies are about. Camera areas can ask for that too.
    pub mode: Mode,
    /// Whether the user put it where it is.
    pub placed: bool,
    /// Where the real character's hips are, in its own space. The editor keeps this up to date.
    pub hips: Option<Vec3>,
}

impl Figure {
    /// In millimetres.
    pub const HEIGHT: f32 = 1800.0;

    /// The figure as the lighting rules see it.
    pub fn model(&self) -> Model {
        let Some(hips) = self.hips else { return Model::character(self.class, self.feet) };
        Model::character_about(self.class, self.placement().point(hips))
    }

    /// The figure as the camera areas see it.
    pub fn player(&self) -> Player {
        Player { feet: self.feet, yaw: self.yaw, character: self.character, mode: self.mode }
    }

    /// Its frame, with the origin at its feet.
    pub fn placement(&self) -> Placement {
        Placement { rotation: Quat::from_rotation_y(self.yaw), ..Placement::at(self.feet) }
    }

    /// The figure as a parent for lights. It has no bones, so its root stands for every part.
    pub(crate) fn anchor(&self) -> Option<Anchor> {
        character_anchor(self.class, Placement { origin: self.model().origin, ..self.placement() })
    }

    /// The figure in the lowest-numbered camera area, or else beside the most central lamp.
    pub(crate) fn at_first_place(self, room: &Room) -> Self {
        let Player { feet, yaw, .. } = room.first_place(self.player());
        Self { feet, yaw, ..self }
    }

    pub(crate) fn in_area(self, room: &Room, index: usize) -> Self {
        let Player { feet, yaw, character, mode } = room.stand_in_area(index, self.player());
        Self { feet, yaw, character, mode, ..self }
    }
}
