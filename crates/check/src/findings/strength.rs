//! The numbers that set how strongly a light shines: its radius, gain, intensity and falloff.

use litview_lit::{Behaviour, Layout, Light, Shape};

use super::lights::lights_nothing;
use crate::Severity::Warning;
use crate::TracedFinding;
use crate::trace::Traced;

/// Below this, the divisor of a quadratic light passes through 0. It allows for rounding at 0.1.
const LEAST_QUADRATIC_INTENSITY: f32 = 0.0999;
/// Above this, the levels that a light adds no longer fit a 32-bit whole number.
const MOST_INTENSITY: f32 = i32::MAX as f32 / 255.0;
/// The gain at which a colour is used as it is.
const UNIT_GAIN: u32 = 128;

/// For a light that is on. A number that is not finite is left to `invalid-value`.
pub(super) fn check(light: &Light, layout: Layout) -> Vec<TracedFinding> {
    let mut found = vec![radius(light), position(light), gain(light), intensity(light)];
    if !layout.is_compact() {
        found.extend([custom_falloff(light), wave(light)]);
    }
    found.into_iter().flatten().collect()
}

fn radius(light: &Light) -> Option<TracedFinding> {
    let radius = Some(light.radius).filter(|radius| radius.is_finite())?;
    let message = if radius < 0.0 {
        format!("has a radius of {radius} mm, so it misses even models that it touches")
    } else if (radius * radius).is_infinite() {
        format!("has a radius of {radius:e} mm, which overflows when the game squares it")
    } else {
        return None;
    };
    let remedy = "give it its reach in mm, or 0 for no limit";
    Some(TracedFinding::new("bad-radius", Warning, message, remedy))
}

fn position(light: &Light) -> Option<TracedFinding> {
    let overflows = light.position.is_finite() && light.position.length_squared().is_infinite();
    let message = "is so far away that its distance overflows";
    overflows.then(|| lights_nothing("position", message, "move it into the room"))
}

fn gain(light: &Light) -> Option<TracedFinding> {
    let uses_gain = !matches!(light.shape, Shape::LocalAmbient { .. } | Shape::Shadow(_));
    let brightest = light.color.rgb().into_iter().max().filter(|&level| level > 0)?;
    let gain = light.color.a;
    (uses_gain && u32::from(brightest) * u32::from(gain) < UNIT_GAIN).then(|| {
        let message = format!("has a gain (alpha) of {gain}, which leaves none of its colour");
        lights_nothing("gain", &message, "raise its gain, where 128 is ×1")
    })
}

fn intensity(light: &Light) -> Option<TracedFinding> {
    let intensity = Some(light.intensity).filter(|intensity| intensity.is_finite())?;
    let (topic, effect) = match light.shape {
        Shape::Custom { .. }
        | Shape::LocalAmbient { .. }
        | Shape::Shadow(_)
        | Shape::Unknown(_) => return None,
        Shape::Spot { .. } if intensity <= 0.0 => {
            ("spot", "which a spot takes for full colour with no falloff")
        }
        _ if intensity == 0.0 => {
            let message = "has an intensity of 0, so it takes a slot and adds nothing";
            return Some(lights_nothing("intensity", message, "raise its intensity"));
        }
        _ if intensity < 0.0 => ("negative", "so it takes light away or adds none"),
        _ if intensity > MOST_INTENSITY => ("overflow", "which overflows the lighting sum"),
        Shape::Quadratic { .. } | Shape::SpotQuad { .. }
            if intensity < LEAST_QUADRATIC_INTENSITY && light.radius != 0.0 =>
        {
            ("quadratic", "so it grows with distance, and turns negative beyond its radius")
        }
        _ => return None,
    };
    let message = format!("has an intensity of {intensity:?}, {effect}");
    let remedy = "give it an intensity of 0.1 or more, such as 1, and dim it by its colour";
    Some(TracedFinding::new("bad-intensity", Warning, message, remedy).about(topic))
}

fn custom_falloff(light: &Light) -> Option<TracedFinding> {
    let Shape::Custom { angle, distance, .. } = light.shape else { return None };
    if angle.iter().all(|&term| term <= 0.0) {
        let message = "is a custom light with no angle term above 0, so it adds nothing";
        return Some(lights_nothing("angle", message, "give it the angle terms 1, 0, 0"));
    }
    // Whether k0 + k1·r + k2·r² is 0 or less at some distance above 0.
    let [k0, k1, k2] = distance;
    let dips_to_zero = k1 < 0.0 && k1 * k1 >= 4.0 * k0 * k2;
    (distance == [0.0; 3] || k0 < 0.0 || k2 < 0.0 || dips_to_zero).then(|| {
        let message = format!(
            "has the distance terms {k0}, {k1}, {k2}, so the game divides by 0 or less somewhere"
        );
        let remedy = "make the first term 1, and the others 0 or more";
        TracedFinding::new("bad-falloff", Warning, message, remedy)
    })
}

fn wave(light: &Light) -> Option<TracedFinding> {
    let Behaviour::Wave { centre, amplitude, .. } = light.behaviour else { return None };
    (centre + amplitude.abs() <= 0.0).then(|| {
        let message = "has a wave that never rises above 0, so it stays black";
        lights_nothing("wave", message, "give the wave a centre of about 1")
    })
}
