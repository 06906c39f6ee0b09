//! Making a light or a colour brighter or dimmer without changing its hue.
//!
//! A channel stops at 255. Doubling each channel of an orange torch, (255, 142, 28), would give a
//! lemon one, (255, 255, 56). So the three channels stop together when the first is full, and a
//! light gets the rest from its gain and its intensity.

use glam::Vec3;
use litview_lit::{Behaviour, Light, Rgba, Shape};

use crate::EditError;

const FULL_CHANNEL: f32 = 255.0;
/// The fourth byte of a light's colour that multiplies it by one.
const UNIT_GAIN: f32 = 128.0;

/// What red, green and blue are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Factors(Vec3);

impl Factors {
    /// The largest factor. It is more than it takes to make the darkest colour white.
    pub const LARGEST: f32 = 1000.0;

    /// A factor for each of red, green and blue, from 0 to [`Factors::LARGEST`].
    pub fn new(factors: [f32; 3]) -> Result<Self, EditError> {
        match factors.into_iter().find(|factor| !(0.0..=Self::LARGEST).contains(factor)) {
            Some(factor) => Err(EditError::BadFactor { factor }),
            None => Ok(Self(factors.into())),
        }
    }

    /// The same factor for all three, which keeps the hue.
    pub fn brightness(factor: f32) -> Result<Self, EditError> {
        Self::new([factor; 3])
    }
}

/// Scales an ambient or fog colour, at most until one channel is full. The fourth byte stays.
pub fn scale_color(color: Rgba, factors: Factors) -> Rgba {
    let wanted = channels(color) * factors.0;
    let excess = (wanted.max_element() / FULL_CHANNEL).max(1.0);
    with_channels(color, wanted / excess)
}

/// Scales what a light gives.
///
/// The colour takes as much as it can hold, and up to there the result is exact for every type.
/// Beyond that it depends on the type:
///
/// | Type | Beyond a full colour |
/// |---|---|
/// | constant, linear, parallel, custom | Exact everywhere |
/// | quadratic, spot quad | Exact at the light, and less towards the radius, where the game fixes the level |
/// | spot | Exact at 5 m, until it has no falloff left |
/// | local ambient | No brighter |
///
/// The radius never changes, because that could put other models over the cap. A shadow light,
/// whose colour is its darkness, is left as it is.
pub fn scale_light(light: &Light, factors: Factors) -> Light {
    let mut scaled = light.clone();
    let shines = !matches!(light.shape, Shape::Shadow(_) | Shape::Unknown(_));
    if !shines || factors.0 == Vec3::ONE {
        return scaled;
    }
    let has_gain = !matches!(light.shape, Shape::LocalAmbient { .. });
    let gain = if has_gain { f32::from(light.color.a) / UNIT_GAIN } else { 1.0 };

    // The game clips each channel after the gain, so a high gain fills a channel below 255.
    let full = FULL_CHANNEL / gain.max(1.0);
    let before = channels(light.color).min(Vec3::splat(full));
    let brightest = before.max_element();
    if brightest == 0.0 {
        return scaled;
    }
    // Leave room for the peaks of a flicker or a wave, unless they were clipped already.
    let limit = (full / peak_ratio(light.behaviour, brightest)).max(brightest);

    let wanted = before * factors.0;
    let mut excess = (wanted.max_element() / limit).max(1.0);
    let after = wanted / excess;
    scaled.color = with_channels(light.color, after);
    if let Behaviour::Flicker { range, .. } = &mut scaled.behaviour {
        *range = scale_flicker(*range, after.max_element() / brightest);
    }

    if gain > 0.0 && gain < 1.0 {
        let from_gain = excess.min(1.0 / gain);
        scaled.color.a = (gain * from_gain * UNIT_GAIN).round() as u8;
        excess /= from_gain;
    }
    if excess > 1.0 {
        strengthen(&mut scaled, excess);
    }
    scaled
}

/// How many times its stored value the brightest channel gets at the behaviour's peak.
fn peak_ratio(behaviour: Behaviour, brightest: f32) -> f32 {
    match behaviour {
        Behaviour::Flicker { range, .. } => 1.0 + f32::from(range).abs() / brightest,
        Behaviour::Wave { centre, amplitude, .. } => (centre + amplitude.abs()).max(1.0),
        _ => 1.0,
    }
}

/// A flicker is added to the colour, so it has to grow and shrink with it. It never stops.
fn scale_flicker(range: i8, factor: f32) -> i8 {
    let scaled = (f32::from(range) * factor).round() as i8;
    if scaled == 0 { range.signum() } else { scaled }
}

/// Makes a light stronger by other means than its colour.
fn strengthen(light: &mut Light, factor: f32) {
    match &mut light.shape {
        Shape::Constant { .. }
        | Shape::Linear
        | Shape::Parallel { .. }
        | Shape::Quadratic { .. }
        | Shape::SpotQuad { .. } => light.intensity *= factor,
        Shape::Custom { angle, .. } => *angle = angle.map(|term| term * factor),
        // A spot's intensity is the share that is left at 5 m. Outside 0 to 1 it has no falloff.
        Shape::Spot { .. } if light.intensity > 0.0 && light.intensity < 1.0 => {
            light.intensity = (light.intensity * factor).min(1.0);
        }
        Shape::Spot { .. } | Shape::LocalAmbient { .. } | Shape::Shadow(_) | Shape::Unknown(_) => {}
    }
}

fn channels(color: Rgba) -> Vec3 {
    Vec3::from(color.rgb().map(f32::from))
}

fn with_channels(color: Rgba, channels: Vec3) -> Rgba {
    let [r, g, b] = channels.to_array().map(|channel| channel.round() as u8);
    Rgba::new(r, g, b, color.a)
}
