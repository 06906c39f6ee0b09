//! From any other kind of light to one of the game's.
//!
//! Their falloffs differ in kind, so they are made to agree at one distance.

use glam::Vec3;
use litview_lit::{ColorScale, Group, Light, Rgba, Shape, State, Targets};

use crate::level::{FULL_GAIN, set_level};

/// High enough that a quadratic light falls nearly as the inverse square.
const INTENSITY: f32 = 4.0;
/// The share of the radius over which a character who leaves it loses the light.
const EDGE: f32 = 0.25;
/// Far past saturation.
const BRIGHTEST: f32 = 1000.0;

/// How a light spreads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    /// Evenly in all directions.
    Point,
    /// Within a cone.
    Spot {
        /// The half-angle in degrees at which the light ends.
        cone: f32,
    },
    /// In parallel rays, with no falloff.
    Sun,
}

/// A light from elsewhere, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    /// Whether it is a point, a spot or a sun.
    pub spread: Spread,
    /// In millimetres.
    pub position: Vec3,
    /// The unit vector along which it shines.
    pub direction: Vec3,
    /// From 0 to 1, as shown on a screen.
    pub color: Vec3,
    /// 0 is endless, and without falloff. A sun is always that.
    pub radius: f32,
    /// Whether it weakens within its radius.
    pub fades: bool,
    /// How much of `color` a white surface shows that faces it at the [`matching_distance`].
    pub brightness: f32,
}

/// Where two lights of this radius are made to agree: half way, or 2500 mm from an endless one.
pub fn matching_distance(radius: f32) -> f32 {
    if radius == 0.0 { 2500.0 } else { radius.abs() / 2.0 }
}

impl Beam {
    /// The light that is as bright in a group of this colour scale. If the game has none, the
    /// brightest that it has, with a note that starts with `name`.
    pub fn fit(&self, scale: ColorScale, name: &str, notes: &mut Vec<String>) -> Light {
        let mut light = self.unfitted();
        set_brightness(&mut light, self.brightness * self.color.max_element(), scale, name, notes);
        light
    }

    /// The light of this shape, place and hue, whose brightness is still to be set.
    pub(crate) fn unfitted(&self) -> Light {
        let Self { spread, position, direction, color, fades, .. } = *self;
        let radius = if spread == Spread::Sun { 0.0 } else { self.radius };
        let edge = radius * EDGE;
        let shape = match spread {
            Spread::Point if fades => Shape::Quadratic { edge },
            Spread::Point => Shape::Constant { edge },
            Spread::Spot { cone } => Shape::SpotQuad { direction, cone, edge },
            Spread::Sun => {
                let vector = -direction * Shape::SUN_DISTANCE;
                Shape::Parallel { vector, camera_relative: false, edge }
            }
        };
        let peak = color.max_element();
        Light {
            shape,
            position,
            radius,
            color: rgba(color / peak.max(f32::MIN_POSITIVE), FULL_GAIN),
            intensity: INTENSITY,
            targets: Light::default().targets | Targets::ITEM,
            ..Light::default()
        }
    }
}

/// ×2, which leaves room to brighten a texture, unless a light needs ×4.
pub fn scale_for(beams: impl IntoIterator<Item = Beam>) -> ColorScale {
    let mut shortfalls = Vec::new();
    for beam in beams {
        beam.fit(ColorScale::X2, "", &mut shortfalls);
    }
    if shortfalls.is_empty() { ColorScale::X2 } else { ColorScale::X4 }
}

/// A group without lights or fog, in which a white surface shows `ambient`.
pub fn new_group(ambient: Vec3, scale: ColorScale) -> Group {
    Group::with_ambient(rgba(ambient / f32::from(scale.factor()), u8::MAX), scale)
}

/// No brightness at all switches the light off.
pub(crate) fn set_brightness(
    light: &mut Light,
    brightness: f32,
    scale: ColorScale,
    name: &str,
    notes: &mut Vec<String>,
) {
    if brightness.is_nan() || brightness <= 0.0 {
        return light.state.remove(State::ON);
    }
    light.state.insert(State::LIVE | State::ON);
    if !set_level(light, brightness.min(BRIGHTEST) / f32::from(scale.factor())) {
        notes.push(too_bright(name));
    }
}

/// The note for a light that the game cannot match.
pub(crate) fn too_bright(name: &str) -> String {
    format!("{name} is brighter than the game's light can be at that radius; a longer range helps")
}

pub(crate) fn rgba(color: Vec3, alpha: u8) -> Rgba {
    let [r, g, b] = color.to_array().map(|channel| (channel * 255.0).round() as u8);
    Rgba::new(r, g, b, alpha)
}
