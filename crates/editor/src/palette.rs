//! The colours that the picture and the panels share, from Okabe and Ito's colour-blind-safe set.

use litview_lighting::Pressure;

/// Marks what the last reload changed.
pub const CHANGED: [u8; 3] = [0, 200, 150];

/// Camera areas.
pub const AREA: [u8; 3] = [222, 150, 195];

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
