//! The push of the wind on hair and clothes.

use std::f32::consts::PI;

use glam::Vec3;
use litview_lit::Wind;

use crate::random;

/// The wind's average push, in millimetres per frame.
pub fn mean_wind(wind: Wind) -> Vec3 {
    let (sin, cos) = (f32::from(wind.direction) * PI / 127.0).sin_cos();
    Vec3::new(sin, 0.0, cos) * 0.2 * f32::from(wind.power)
}

/// The push at a frame. It gusts between nothing and twice [`mean_wind`].
pub fn wind_at(wind: Wind, frame: u32) -> Vec3 {
    let longest_advance = f64::from(wind.frequency) * std::f64::consts::PI / 300.0;
    let phase = longest_advance * random::sum(u64::from(frame) + 1) as f64 / 256.0;
    mean_wind(wind) * (1.0 + phase.sin() as f32)
}
