//! Stand-ins for the game's images, which are all the colour that a bolt has.

use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock};

use litview_scenery::{TexelFormat, Texture};

/// The first word that a glow's name holds gives its colour.
const TINTS: [(&str, [u8; 3]); 10] = [
    ("green", [50, 255, 80]),
    ("yellow", [255, 215, 50]),
    ("orange", [255, 125, 30]),
    ("purple", [165, 65, 255]),
    ("violet", [165, 65, 255]),
    ("cyan", [45, 210, 255]),
    ("white", [215, 220, 235]),
    ("dblue", [45, 70, 255]),
    ("blue", [65, 120, 255]),
    ("red", [255, 50, 40]),
];
const PALE_BLUE: [u8; 3] = [120, 150, 255];

/// A ripple along the segment.
pub(super) static CORE: LazyLock<Arc<Texture>> =
    LazyLock::new(|| grey(|_, along| 0.9 + 0.1 * (along * TAU).cos()));

/// Bright along the middle and black at both edges.
pub(super) static GLOW: LazyLock<Arc<Texture>> = LazyLock::new(|| {
    grey(|across, along| {
        let inward = 1.0 - (2.0 * across - 1.0).powi(2);
        inward.powi(2) * (0.66 + 0.04 * (along * TAU).cos())
    })
});

pub(super) fn glow_tint(glow: Option<&str>) -> [u8; 3] {
    let name = glow.unwrap_or_default().to_ascii_lowercase();
    TINTS.iter().find(|(word, _)| name.contains(word)).map_or(PALE_BLUE, |&(_, tint)| tint)
}

/// Nearly white once it is doubled.
pub(super) fn core_tint(glow_tint: [u8; 3]) -> [u8; 3] {
    glow_tint.map(|channel| 64 + channel / 4)
}

/// `brightness` is given the place across and along a segment, each from 0 to 1.
fn grey(brightness: fn(f32, f32) -> f32) -> Arc<Texture> {
    const SIDE: u32 = 32;
    let middles = || (0..SIDE).map(|texel| (texel as f32 + 0.5) / SIDE as f32);
    let levels = middles().flat_map(|v| middles().map(move |u| (brightness(u, v) * 255.0) as u8));
    let data = levels.flat_map(|level| [level, level, level, u8::MAX]).collect();
    let format = TexelFormat::Rgba8;
    Arc::new(Texture { width: SIDE, height: SIDE, format, levels: 1, has_alpha: false, data })
}
