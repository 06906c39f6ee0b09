//! The one form that the graphics hardware gives every shining light.

use glam::Vec3;

/// One light as one model sees it.
///
/// With `r` the distance from the vertex to `position`, `L` the unit vector towards it and
/// `c = max(0, −L · direction)`, the attenuation is
/// `gain × max(0, a0 + a1·c + a2·c²) / (k0 + k1·r + k2·r²)`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HardwareLight {
    /// The light's index in its group.
    pub light: usize,
    /// World position.
    pub position: Vec3,
    /// The way it shines. The engine does not normalise it.
    pub direction: Vec3,
    /// The current colour times its alpha gain.
    pub color: [u8; 3],
    /// The part of the attenuation that is the same for the whole model.
    pub gain: f32,
    /// `(a0, a1, a2)`.
    pub angle: Vec3,
    /// `(k0, k1, k2)`.
    pub distance: Vec3,
}

impl HardwareLight {
    /// A vertex nearer than this, in millimetres, has no direction to the light and gets nothing.
    const MIN_DISTANCE: f32 = 1e-3;
    /// A divisor nearer to zero than this gives nothing.
    const MIN_DIVISOR: f32 = 1e-20;
    /// The limit, either way, of attenuation × N·L: past saturation, and safe to add up.
    const MAX_WEIGHT: f32 = 1024.0;

    /// The attenuation at `vertex`. It can exceed 1, and is negative where the divisor is.
    pub fn attenuation(&self, vertex: Vec3) -> f32 {
        let to_light = self.position - vertex;
        let r = to_light.length();
        let divisor = self.distance.x + r * (self.distance.y + r * self.distance.z);
        if r < Self::MIN_DISTANCE || divisor.abs() < Self::MIN_DIVISOR {
            return 0.0;
        }
        let c = (-to_light.dot(self.direction) / r).max(0.0);
        self.gain * (self.angle.x + c * (self.angle.y + c * self.angle.z)).max(0.0) / divisor
    }

    /// What the light adds to each channel of a vertex with this world position and unit normal.
    pub fn contribution(&self, vertex: Vec3, normal: Vec3) -> [i32; 3] {
        let facing = normal.dot((self.position - vertex).normalize_or_zero()).max(0.0);
        let weight = (self.attenuation(vertex) * facing).clamp(-Self::MAX_WEIGHT, Self::MAX_WEIGHT);
        self.color.map(|channel| (weight * f32::from(channel)).round() as i32)
    }

    /// The light itself, or a black one if any of its numbers is NaN or infinite.
    pub(crate) fn finite_or_dark(self) -> Self {
        let vectors = [self.position, self.direction, self.angle, self.distance];
        if self.gain.is_finite() && vectors.iter().all(|vector| vector.is_finite()) {
            return self;
        }
        Self { light: self.light, angle: Vec3::X, distance: Vec3::X, ..Self::default() }
    }
}
