//! Where a model, or one part of it, stands in the world.

use glam::{Mat3, Quat, Vec3};

/// A model's frame: scale first, then rotation, then the move to `origin`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// World position, in millimetres.
    pub origin: Vec3,
    /// Turn about the origin.
    pub rotation: Quat,
    /// Factor along each of the model's own axes.
    pub scale: Vec3,
}

impl Placement {
    /// Model space is world space.
    pub const IDENTITY: Self = Self::at(Vec3::ZERO);

    /// Moved to `origin`, neither turned nor scaled.
    pub const fn at(origin: Vec3) -> Self {
        Self { origin, rotation: Quat::IDENTITY, scale: Vec3::ONE }
    }

    /// From the game's Euler angles in radians, which turn about X, then Y, then Z.
    pub fn from_angles(position: Vec3, angles: Vec3, scale: Vec3) -> Self {
        let rotation = Quat::from_euler(glam::EulerRot::ZYX, angles.z, angles.y, angles.x);
        Self { origin: position, rotation, scale }
    }

    /// A model-space point in world space.
    pub fn point(&self, point: Vec3) -> Vec3 {
        self.origin + self.vector(point)
    }

    /// A model-space direction in world space: scaled and turned, but not normalised.
    pub fn vector(&self, vector: Vec3) -> Vec3 {
        self.rotation * (self.scale * vector)
    }

    /// A model-space normal as a world-space unit vector, or zero if it has no direction.
    pub fn normal(&self, normal: Vec3) -> Vec3 {
        (self.normal_matrix() * normal).normalize_or_zero()
    }

    /// Takes a model-space normal to its direction in world space.
    pub fn normal_matrix(&self) -> Mat3 {
        // The inverse transpose without a division, so that a piece scaled flat keeps its normal.
        let Vec3 { x, y, z } = self.scale;
        let cofactors = Vec3::new(y * z, z * x, x * y) * (x * y * z).signum();
        Mat3::from_quat(self.rotation) * Mat3::from_diagonal(cofactors)
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self::IDENTITY
    }
}
