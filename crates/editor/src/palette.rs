//! The colours that the picture and the panels share, from Okabe and Ito's colour-blind-safe set.

use litview_lighting::Pressure;

/// Marks what the last reload changed.
pub const CHANGED: [u8; 3] = [0, 200, 150];

/// Camera areas.
pub const AREA: [u8; 3] = [222, 150, 195];

/// Light areas.
pub const LIGHT_AREA: [u8; 3] = [86, 180, 233];

/// The grid over floor that no camera area covers.
pub const GAP: [u8; 3] = [235; 3];

/// The floor on which the player gets the group of this slot. No small set has enough colours, so
/// the hue turns by the golden angle, which keeps near numbers far apart.
pub fn group(slot: usize) -> [u8; 3] {
    const GOLDEN_ANGLE: f32 = 137.508;
    let hue = 60.0 + slot as f32 * GOLDEN_ANGLE;
    [0.0, 120.0, 240.0].map(|primary: f32| {
        let nearness = (hue - primary).to_radians().cos();
        (170.0 + 190.0 * nearness).clamp(50.0, 255.0) as u8
    })
}

/// The scale of the cap overlay.
pub const fn pressure(pressure: Pressure) -> [u8; 3] {
    match pressure {
        Pressure::Under => [0, 114, 178],
        Pressure::At => [240, 228, 66],
        Pressure::Over => [230, 94, 0],
    }
}

/// A light's colour at full brightness, so that a dim light's mark can still be seen.
pub fn light(color: [u8; 3]) -> [u8; 3] {
    match color.into_iter().max() {
        Some(0) | None => [110; 3],
        Some(brightest) => {
            color.map(|channel| (u16::from(channel) * 255 / u16::from(brightest)) as u8)
        }
    }
}
