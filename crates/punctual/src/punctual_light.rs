//! A light as glTF knows it, and how its units relate to the game's.

use std::f32::consts::PI;

use glam::Vec3;
use litview_lit::{ColorScale, Light, Shape};
use serde::{Deserialize, Serialize};

use crate::level::level;
use crate::{Beam, Spread, matching_distance};

/// Blender's Standard mode multiplies watts by this, and its Unitless mode does not.
pub(crate) const LUMENS_PER_WATT: f32 = 683.0;
/// Blender shows a white surface at full brightness under π W/m².
pub(crate) const FULL_LUX: f32 = LUMENS_PER_WATT * PI;
/// A lamp without a range gets the radius at which this much brightness is left.
const LEFT_AT_RADIUS: f32 = 1.0 / 16.0;
/// The limits of a radius that follows from a lamp's power, in millimetres.
const SHORTEST_RADIUS: f32 = 500.0;
const LONGEST_RADIUS: f32 = 200_000.0;
/// Blender's narrowest spot, as a half-angle in degrees.
const NARROWEST: f32 = 0.5;
/// Beyond this a number is a mistake, and would overflow a float in Blender.
pub(crate) const LARGEST: f32 = 1e12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Point,
    Spot,
    Directional,
}

/// A punctual light where its node puts it, in millimetres. All its numbers are finite.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PunctualLight {
    pub kind: Kind,
    pub position: Vec3,
    /// Of unit length.
    pub direction: Vec3,
    /// Linear.
    pub color: Vec3,
    /// Candela, or lux for a directional light.
    pub intensity: f32,
    pub range: Option<f32>,
    /// A spot's outer half-angle in degrees.
    pub cone: f32,
}

impl PunctualLight {
    /// The nearest thing to a light of a group with this scale. One that shines on nothing is dark.
    pub fn of(light: &Light, scale: ColorScale) -> Self {
        let (kind, direction, cone) = match light.shape {
            Shape::Spot { direction, cone, .. } | Shape::SpotQuad { direction, cone, .. } => {
                let is_cone = cone > 0.0 && cone <= 90.0;
                (if is_cone { Kind::Spot } else { Kind::Point }, direction, cone)
            }
            Shape::Custom { direction, .. } => (Kind::Point, direction, 0.0),
            Shape::Parallel { vector, .. } => (Kind::Directional, -vector, 0.0),
            _ => (Kind::Point, Vec3::NEG_Y, 0.0),
        };
        let sane = |number: f32| if number.abs() < LARGEST { number } else { 0.0 };
        let brightness =
            level(light).filter(|_| light.is_on()).unwrap_or(0.0) * f32::from(scale.factor());
        Self {
            kind,
            position: light.position.map(sane),
            direction: direction.normalize_or(Vec3::NEG_Y),
            color: Vec3::from(light.color.rgb().map(|byte| linear(f32::from(byte) / 255.0))),
            intensity: sane(brightness * full_intensity(kind, light.radius)).max(0.0),
            range: Some(sane(light.radius)).filter(|&it| it > 0.0 && kind != Kind::Directional),
            cone: if kind == Kind::Spot { cone.max(NARROWEST) } else { 0.0 },
        }
    }

    /// The intensity of its brightest channel. A dark colour makes a dim light.
    pub fn power(&self) -> f32 {
        self.intensity * self.color.max_element()
    }

    /// Its colour as shown on a screen, with the brightest channel at 1.
    pub fn hue(&self) -> Vec3 {
        let peak = self.color.max_element().max(f32::MIN_POSITIVE);
        (self.color / peak).map(srgb)
    }

    /// The distance at which it gives this linear value to a white surface that faces it.
    pub fn distance_at(&self, radiance: f32) -> f32 {
        let metres = (self.power() / FULL_LUX / radiance).sqrt();
        (1000.0 * metres).clamp(SHORTEST_RADIUS, LONGEST_RADIUS).round()
    }

    /// The brightness at the matching distance of a light with this radius.
    pub fn brightness(&self, radius: f32) -> f32 {
        self.intensity / full_intensity(self.kind, radius)
    }

    /// The inverse of [`PunctualLight::of`], for an exported light whose type was changed.
    pub fn beam(&self) -> Beam {
        let radius = self.range.unwrap_or(self.distance_at(LEFT_AT_RADIUS));
        Beam {
            spread: match self.kind {
                Kind::Point => Spread::Point,
                Kind::Spot => Spread::Spot { cone: self.cone },
                Kind::Directional => Spread::Sun,
            },
            position: self.position,
            direction: self.direction,
            color: self.hue(),
            radius,
            fades: true,
            brightness: self.power() / full_intensity(self.kind, radius),
        }
    }
}

/// The intensity that gives a brightness of 1 at the matching distance.
fn full_intensity(kind: Kind, radius: f32) -> f32 {
    let metres = if kind == Kind::Directional { 1.0 } else { matching_distance(radius) / 1000.0 };
    FULL_LUX * metres * metres
}

pub(crate) fn linear(shown: f32) -> f32 {
    if shown <= 0.04045 { shown / 12.92 } else { ((shown + 0.055) / 1.055).powf(2.4).min(1.0) }
}

pub(crate) fn srgb(linear: f32) -> f32 {
    if linear <= 0.003_130_8 { linear * 12.92 } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 }
}
