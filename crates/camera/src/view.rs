//! Where a camera stands and what it sees.

use glam::{FloatExt, Mat3, Quat, Vec3};

/// The frame for which fields of view are stored.
const STORED_ASPECT: f32 = 4.0 / 3.0;

/// A camera at one moment, or one key of a stored camera.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    /// Where the camera stands.
    pub eye: Vec3,
    /// The point that it looks at.
    pub target: Vec3,
    /// In radians, right-handed about the axis from the target to the eye.
    pub roll: f32,
    /// The vertical angle of a 4:3 frame, in degrees.
    pub fov: f32,
}

impl View {
    /// The vertical angle, in degrees, of a picture with this ratio of width to height. One wider
    /// than 4:3 shows the same width and loses the top and the bottom.
    pub fn vertical_fov(&self, aspect: f32) -> f32 {
        let crop = STORED_ASPECT / aspect.max(STORED_ASPECT);
        2.0 * ((self.fov.to_radians() / 2.0).tan() * crop).atan().to_degrees()
    }

    /// The rotation of a camera that looks along its own −Z, with +Y up.
    pub fn rotation(&self) -> Quat {
        let back = (self.eye - self.target).normalize_or(Vec3::Z);
        let right = Vec3::Y.cross(back).normalize_or(Vec3::X);
        let level = Quat::from_mat3(&Mat3::from_cols(right, back.cross(right), back));
        level * Quat::from_rotation_z(self.roll)
    }

    /// This view, moved a share of the way to another.
    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            eye: self.eye.lerp(to.eye, share),
            target: self.target.lerp(to.target, share),
            roll: self.roll.lerp(to.roll, share),
            fov: self.fov.lerp(to.fov, share),
        }
    }

    /// Whether a picture can be drawn from it.
    pub(crate) fn is_usable(&self) -> bool {
        let has_direction = (self.target - self.eye).try_normalize().is_some();
        has_direction && self.roll.is_finite() && self.fov > 0.0 && self.fov < 180.0
    }
}
