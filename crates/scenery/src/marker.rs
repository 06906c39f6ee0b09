//! A labelled spot that a scene file points out.

use glam::Vec3;

/// A spot in the world where the figure can be placed.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    /// In ASCII.
    pub label: String,
    /// In the world, in millimetres.
    pub position: Vec3,
    /// In radians about Y, as a character's: 0 faces +Z, and a quarter turn faces +X.
    pub yaw: f32,
    /// If it stands for a region.
    pub radius: Option<f32>,
}
