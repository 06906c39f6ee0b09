//! Randomness that is the same on every run.

use glam::{FloatExt, IVec2, Vec2};

/// A number from 0 to 1 for each pair of whole numbers.
pub fn chance(a: i32, b: i32) -> f32 {
    let mix = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    let bits = mix(mix(mix(a as u32 ^ 0x9E37_79B9).wrapping_add(b as u32)));
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// The same from −1 to 1.
pub fn jitter(a: i32, b: i32) -> f32 {
    chance(a, b) * 2.0 - 1.0
}

/// Smooth noise from −1 to 1 with `cells` bumps to a unit. It repeats every unit.
pub fn ripple(point: Vec2, cells: IVec2) -> f32 {
    let point = point * cells.as_vec2();
    let at = |x, y| {
        let corner = (point.floor().as_ivec2() + IVec2::new(x, y)).rem_euclid(cells);
        jitter(corner.x + 997 * cells.x, corner.y)
    };
    let [x, y] = point.fract_gl().to_array().map(|share| ramp(0.0, 1.0, share));
    at(0, 0).lerp(at(1, 0), x).lerp(at(0, 1).lerp(at(1, 1), x), y)
}

/// Four ever finer and fainter layers of [`ripple`].
pub fn clouds(point: Vec2, cells: i32) -> f32 {
    (0..4).map(|layer| ripple(point, IVec2::splat(cells << layer)) * 0.62f32.powi(layer + 1)).sum()
}

/// Eases from 0 at `from` to 1 at `to`.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
