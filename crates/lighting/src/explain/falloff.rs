//! A light's strength by distance, for a plot.

use glam::{Quat, Vec3};
use litview_lit::Shape;

use crate::illumination::hardware_light;
use crate::{LiveLight, Model, Placement};

/// How far the plot runs, in radii, so that it shows what goes on beyond the radius.
const RADII: f32 = 1.25;
/// How far it runs for a light of unlimited radius.
const UNLIMITED_SPAN: f32 = 10_000.0;

/// Evenly spaced pairs of a distance along the light's axis and the factor on its colour there, for
/// scenery that has its origin at that point and faces the light. All are finite. A light that
/// shines on nothing has none.
pub fn falloff(light: &LiveLight, samples: usize) -> Vec<(f32, f32)> {
    let axis = light.direction(Quat::IDENTITY).unwrap_or(Vec3::Z);
    let span = Some(RADII * light.radius).filter(|span| *span > 0.0 && span.is_finite());
    let step = span.unwrap_or(UNLIMITED_SPAN) / samples.saturating_sub(1).max(1) as f32;
    let factor_at = |distance: f32| {
        if let Shape::LocalAmbient { .. } = light.shape {
            return Some(1.0);
        }
        // At the light itself there is no direction to it.
        let point = axis * distance.max(1.0);
        let model = Model::piece(Placement::at(point), Vec3::ZERO, Vec3::ZERO);
        let factor = hardware_light(light, Vec3::ZERO, &model, Quat::IDENTITY)?.attenuation(point);
        Some(if factor.is_finite() { factor } else { 0.0 })
    };
    let distances = (0..samples).map(|sample| step * sample as f32);
    distances.map_while(|distance| Some((distance, factor_at(distance)?))).collect()
}
