//! Rounding what a handle is dragged to.

use glam::{BVec3, Vec3, Vec3Swizzles};

/// Whether dragged handles move in steps, and how large those are. While it is off, every value is
/// left as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapping {
    /// Whether values are rounded.
    pub is_on: bool,
    /// The step of positions and radii, in millimetres.
    pub length_step: f32,
    /// The step of cones and directions, in degrees.
    pub angle_step: f32,
}

impl Default for Snapping {
    fn default() -> Self {
        Self { is_on: false, length_step: 250.0, angle_step: 15.0 }
    }
}

impl Snapping {
    /// A point that was dragged from `start`, on the world's grid in each axis that it may move along.
    pub fn position(self, start: Vec3, point: Vec3, free_axes: BVec3) -> Vec3 {
        let on_grid = point.map(|coordinate| self.round(coordinate, self.length_step));
        Vec3::select(free_axes, on_grid, start)
    }

    /// A coordinate or a distance, in whole steps.
    pub fn length(self, length: f32) -> f32 {
        self.round(length, self.length_step)
    }

    /// A radius of at least one step, since 0 would mean unlimited.
    pub fn radius(self, radius: f32) -> f32 {
        self.round_above_zero(radius, self.length_step)
    }

    /// A cone's angle in degrees, of at least one step.
    pub fn cone(self, degrees: f32) -> f32 {
        self.round_above_zero(degrees, self.angle_step)
    }

    /// A unit direction whose azimuth and elevation are whole steps.
    pub fn direction(self, direction: Vec3) -> Vec3 {
        if !self.is_on {
            return direction;
        }
        let step = self.angle_step.to_radians();
        let azimuth = self.round(direction.x.atan2(direction.z), step);
        let elevation = self.round(direction.y.atan2(direction.xz().length()), step);
        let level = Vec3::new(azimuth.sin(), 0.0, azimuth.cos());
        let snapped = level * elevation.cos() + Vec3::Y * elevation.sin();
        // The cosine of a right angle does not come out as exactly 0.
        snapped.map(|part| if part.abs() < 1e-6 { 0.0 } else { part })
    }

    fn round(self, value: f32, step: f32) -> f32 {
        if self.is_on { (value / step).round() * step } else { value }
    }

    fn round_above_zero(self, value: f32, step: f32) -> f32 {
        if self.is_on { self.round(value, step).max(step) } else { value }
    }
}
