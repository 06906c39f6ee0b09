//! How strong a LIT light is at its matching distance, and how to make it so.
//!
//! A level of 1 gives a surface that faces the light, on its axis, the light's RGB.

use glam::Vec3;
use litview_lit::{Light, Shape};

use crate::matching_distance;

/// The alpha that multiplies a light's colour by one.
pub(crate) const FULL_GAIN: u8 = 128;
/// Below this, a quadratic light grows with distance and its divisor crosses zero.
const LEAST_QUADRATIC: f32 = 0.1;
/// A quadratic light gains next to nothing at half its radius from more than this.
const MOST_QUADRATIC: f32 = 10.0;
/// The distance at which a spot has its intensity left.
const SPOT_REFERENCE: f32 = 5000.0;
/// Falling short by less than this share is not worth a note.
const SLACK: f32 = 0.05;

/// `None` for a light that does not shine on surfaces.
pub(crate) fn level(light: &Light) -> Option<f32> {
    Some(attenuation(light)? * gain(light, light.color.a))
}

/// Changes the light's strength and leaves its reach. False if it cannot be that strong.
pub(crate) fn set_level(light: &mut Light, wanted: f32) -> bool {
    if !level(light).is_some_and(|now| now.is_normal() && now > 0.0) {
        light.intensity = 1.0;
        light.color.a = FULL_GAIN;
    }
    let Some(now) = level(light).filter(|now| now.is_normal()) else { return false };
    let intensity = light.intensity;
    let distance = matching_distance(light.radius);
    match &mut light.shape {
        Shape::Custom { angle, .. } => *angle = angle.map(|term| term * wanted / now),
        Shape::Spot { .. } => {
            let k = (1.0 / regain(light, wanted) - 1.0).max(0.0) / spot_reach(distance);
            light.intensity = 1.0 / (2.0 * k + 1.0);
        }
        Shape::Quadratic { .. } | Shape::SpotQuad { .. } if light.radius != 0.0 => {
            let left = regain(light, wanted);
            let exact = 3.0 * left / (4.0 - 10.0 * left).max(f32::EPSILON);
            light.intensity = exact.max(LEAST_QUADRATIC).min(intensity.max(MOST_QUADRATIC));
        }
        _ => light.intensity *= wanted / now,
    }
    level(light).is_some_and(|got| got >= wanted * (1.0 - SLACK))
}

/// In these types the intensity bends the curve, and only alpha scales all of it. Sets alpha, and
/// gives the attenuation that makes up for its rounding and its limit.
fn regain(light: &mut Light, wanted: f32) -> f32 {
    let most = gain(light, u8::MAX);
    let needed = (wanted / attenuation(light).unwrap_or(1.0)).min(most);
    light.color.a = (1..u8::MAX).find(|&alpha| gain(light, alpha) >= needed).unwrap_or(u8::MAX);
    wanted / gain(light, light.color.a)
}

/// What an alpha does to the brightest channel, which the game rounds down and clips.
fn gain(light: &Light, alpha: u8) -> f32 {
    let brightest = u16::from(light.color.rgb().into_iter().fold(1, u8::max));
    let gained = (brightest * u16::from(alpha) / u16::from(FULL_GAIN)).min(255);
    f32::from(gained) / f32::from(brightest)
}

fn attenuation(&Light { shape, intensity, radius, .. }: &Light) -> Option<f32> {
    let distance = matching_distance(radius);
    Some(match shape {
        Shape::LocalAmbient { .. } | Shape::Shadow(_) | Shape::Unknown(_) => return None,
        Shape::Custom { angle, distance: divisor, .. } => {
            let powers = Vec3::new(1.0, distance, distance * distance);
            angle.iter().sum::<f32>().max(0.0) / powers.dot(divisor.into())
        }
        Shape::Spot { .. } if intensity > 0.0 && intensity < 1.0 => {
            1.0 / (1.0 + (1.0 - intensity) / (2.0 * intensity) * spot_reach(distance))
        }
        Shape::Spot { .. } => 1.0,
        Shape::Constant { .. } | Shape::Parallel { .. } => intensity,
        _ if radius == 0.0 => intensity,
        Shape::Linear => intensity / 2.0,
        Shape::Quadratic { .. } | Shape::SpotQuad { .. } => {
            4.0 * intensity / (3.0 + 10.0 * intensity)
        }
    })
}

fn spot_reach(distance: f32) -> f32 {
    let u = distance / SPOT_REFERENCE;
    u + u * u
}
