//! The point that is asked about.

use glam::{IVec3, Vec3};

use crate::{HardwareLight, Shine};

/// A point of a triangle. Light is worked out at the corners and blended between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// The vertices of the triangle that holds the point.
    pub corners: [Corner; 3],
    /// The share of each corner. They add up to 1.
    pub weights: Vec3,
    /// The piece's SMX colour.
    pub material: [u8; 3],
    /// The texture's colour at the point.
    pub texel: [u8; 3],
    /// Present if the material is specular and its sphere map is at hand.
    pub shine: Option<Shine>,
    /// On the player, the colour of his sphere map, if that is at hand.
    pub player_tint: Option<[u8; 3]>,
}

/// A vertex in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// In the world.
    pub position: Vec3,
    /// Of unit length.
    pub normal: Vec3,
    /// `None` unless the model has vertex colours.
    pub color: Option<[u8; 3]>,
}

impl Surface {
    /// With a white SMX colour and a texel of 128 grey.
    pub fn new(corners: [Corner; 3], weights: Vec3) -> Self {
        Self {
            corners,
            weights,
            material: [255; 3],
            texel: [128; 3],
            shine: None,
            player_tint: None,
        }
    }

    /// A single vertex, as for a character.
    pub fn point(position: Vec3, normal: Vec3) -> Self {
        Self::new([Corner { position, normal, color: None }; 3], Vec3::X)
    }

    /// Where the point is.
    pub fn position(&self) -> Vec3 {
        self.blend(|corner| corner.position)
    }

    pub(super) fn blend(&self, value: impl Fn(&Corner) -> Vec3) -> Vec3 {
        self.corners.iter().zip(self.weights.to_array()).map(|(it, share)| value(it) * share).sum()
    }

    pub(super) fn has_colors(&self) -> bool {
        self.corners.iter().any(|corner| corner.color.is_some())
    }
}

impl Corner {
    pub(super) fn light_from(&self, hardware: &HardwareLight) -> Vec3 {
        IVec3::from(hardware.contribution(self.position, self.normal)).as_vec3()
    }
}
