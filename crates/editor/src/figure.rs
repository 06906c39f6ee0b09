//! The stand-in character.

use glam::{Quat, Vec3, Vec3Swizzles};
use litview_camera::{Character, Mode, Player};
use litview_check::character_anchor;
use litview_lighting::{Anchor, Class, Model, Placement};
use litview_room::{Room, has_real_position};

use crate::standing::stand_in_area;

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
}

impl Figure {
    /// In millimetres.
    pub const HEIGHT: f32 = 1800.0;

    /// The figure as the lighting rules see it.
    pub fn model(&self) -> Model {
        Model::character(self.class, self.feet)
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
        let walkable = room.cam().areas.iter().enumerate().filter(|(_, area)| area.is_walkable());
        match walkable.min_by_key(|(_, area)| area.number) {
            // Some areas exist for other characters only, which is no reason to become one.
            Some((index, _)) => {
                Self { character: self.character, mode: self.mode, ..self.in_area(room, index) }
            }
            None => Self { feet: Self::beside_a_lamp(room), ..self },
        }
    }

    pub(crate) fn in_area(self, room: &Room, index: usize) -> Self {
        let Player { feet, yaw, character, mode } = stand_in_area(room, index, self.player());
        Self { feet, yaw, character, mode, ..self }
    }

    fn beside_a_lamp(room: &Room) -> Vec3 {
        let lights = room.groups().take(1).flat_map(|(_, group)| &group.lights);
        let lamps: Vec<_> = lights
            .filter(|light| light.is_on() && has_real_position(light))
            .map(|light| light.position)
            .collect();
        let mean = lamps.iter().sum::<Vec3>() / lamps.len().max(1) as f32;
        let central = lamps.into_iter().min_by_key(|lamp| lamp.xz().distance(mean.xz()) as u32);
        let beside = central.unwrap_or_default() + Vec3::new(700.0, 0.0, -700.0);
        let nearest_floor = || {
            let middles = room.floor().iter().map(|corners| corners.iter().sum::<Vec3>() / 3.0);
            middles.min_by(|a, b| a.distance(beside).total_cmp(&b.distance(beside)))
        };
        let feet = room.floor_under(beside).map(|height| beside.with_y(height));
        feet.or_else(nearest_floor).filter(|feet| feet.is_finite()).unwrap_or_default().round()
    }
}
