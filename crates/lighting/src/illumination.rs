//! From a model's chosen lights to the colour of its vertices and pixels.

use std::array;

use glam::{Quat, Vec3};
use litview_lit::{Group, Shape, Targets};

use crate::baked::baked_pixel;
use crate::{Baked, HardwareLight, LiveLight, Model};

/// As angle or distance coefficients: no falloff.
const FLAT: Vec3 = Vec3::X;
/// The distance at which a spot has its intensity left.
const SPOT_REFERENCE: f32 = 5000.0;
/// What is left of a quadratic, spot or parallel light beyond its smooth edge.
const BEYOND_EDGE: f32 = 0.001;

/// Everything that shading one model needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Illumination {
    /// The class's ambient, raised by the model's local ambient lights, plus what a prop adds.
    pub ambient: [u8; 3],
    /// The colour scale as a factor: 1, 2 or 4.
    pub scale: u8,
    /// The model's other lights. All their numbers are finite.
    pub hardware_lights: Vec<HardwareLight>,
    /// Set if the model's light is baked into its vertex colours.
    pub baked: Option<Baked>,
}

impl Illumination {
    /// The lit colour of a vertex with this world position and unit normal.
    ///
    /// A vertex colour takes the place of the ambient. `material` is white unless the piece has an
    /// SMX colour other than black.
    ///
    /// For a baked model the result has the colour scale in it, and 128 stands for 1.0.
    pub fn vertex_color(
        &self,
        position: Vec3,
        normal: Vec3,
        vertex_color: Option<[u8; 3]>,
        material: [u8; 3],
    ) -> [u8; 3] {
        if let Some(baked) = self.baked {
            let color = vertex_color.unwrap_or([Baked::ONE; 3]);
            let scaled = baked.tinted(color, self.ambient, material) * f32::from(self.scale);
            // The cast clamps.
            return scaled.round().as_u8vec3().to_array();
        }
        let base = vertex_color.unwrap_or(self.ambient).map(i32::from);
        let sum = self.hardware_lights.iter().fold(base, |sum, hardware| {
            let light = hardware.contribution(position, normal);
            array::from_fn(|i| sum[i].saturating_add(light[i]))
        });
        array::from_fn(|i| {
            let sum = sum[i].clamp(0, 255) as u8;
            (u32::from(material[i]) * out_of_256(sum) / 256) as u8
        })
    }

    /// The colour of a pixel before fog, from the blend of [`Self::vertex_color`] and its texel.
    pub fn pixel(&self, lit: [u8; 3], texel: [u8; 3]) -> [u8; 3] {
        match self.baked {
            Some(_) => baked_pixel(lit, texel),
            None => pixel(lit, texel, self.scale),
        }
    }
}

/// The colour of a pixel before fog, from its interpolated vertex colour and its texel, on a model
/// that is not baked.
pub fn pixel(lit: [u8; 3], texel: [u8; 3], scale: u8) -> [u8; 3] {
    array::from_fn(|i| {
        let textured = (u32::from(texel[i]) * out_of_256(lit[i]) + 128) / 256;
        (textured as u8).saturating_mul(scale)
    })
}

/// How bright a colour looks, in the same levels as its channels (Rec. 601 luma).
pub fn brightness(rgb: Vec3) -> f32 {
    rgb.dot(Vec3::new(0.299, 0.587, 0.114))
}

/// The hardware stretches a factor so that 255 multiplies by exactly one.
fn out_of_256(factor: u8) -> u32 {
    u32::from(factor) + u32::from(factor / 128)
}

/// Reduces the lights with the indices in `used` to what the hardware gets for `model`.
///
/// `camera_rotation` takes camera space, which looks along −Z, to the world.
pub fn illuminate(
    group: &Group,
    lights: &[LiveLight],
    model: &Model,
    used: &[usize],
    camera_rotation: Quat,
) -> Illumination {
    let mut ambient = class_ambient(group, model);
    let mut hardware_lights = Vec::with_capacity(used.len());
    for light in used.iter().filter_map(|&index| LiveLight::find(lights, index)) {
        let Some(position) = light.position else { continue };
        if let Shape::LocalAmbient { .. } = light.shape {
            let share = edge_share(light, position, model).unwrap_or(0.0);
            let local = light.color.rgb().map(|channel| (f32::from(channel) * share) as u8);
            ambient = array::from_fn(|i| ambient[i].max(local[i]));
        } else {
            hardware_lights.extend(
                hardware_light(light, position, model, camera_rotation)
                    .map(HardwareLight::finite_or_dark),
            );
        }
    }
    let ambient = ambient.map(|level| level.wrapping_add(model.added_ambient));
    Illumination { ambient, scale: color_scale(group, model), hardware_lights, baked: model.baked }
}

pub(crate) fn class_ambient(group: &Group, model: &Model) -> [u8; 3] {
    if model.targets.contains(Targets::SCENERY) {
        group.scenery_ambient.rgb()
    } else if model.targets.contains(Targets::EFFECT) {
        group.effect_ambient.rgb()
    } else {
        group.actor_ambient.rgb()
    }
}

fn color_scale(group: &Group, model: &Model) -> u8 {
    let scale = if model.is_player_or_partner() { group.player_scale } else { group.model_scale };
    scale.factor()
}

/// The share of the light that its smooth edge leaves to the model, or `None` beyond the edge.
pub(crate) fn edge_share(light: &LiveLight, position: Vec3, model: &Model) -> Option<f32> {
    let (Some(size), Some(edge)) = (model.volume.edge_size(), light.shape.edge()) else {
        return Some(1.0);
    };
    let depth = light.radius + size - position.distance(model.origin);
    if light.radius == 0.0 || depth > edge {
        Some(1.0)
    } else {
        (depth > 0.0).then(|| depth / edge)
    }
}

pub(crate) fn hardware_light(
    light: &LiveLight,
    position: Vec3,
    model: &Model,
    camera_rotation: Quat,
) -> Option<HardwareLight> {
    let LiveLight { intensity, radius, color, .. } = *light;
    let share = edge_share(light, position, model);
    let strength = share.map_or(BEYOND_EDGE, |share| intensity * share);
    let dimming = model.dimming.filter(|dimming| dimming.scales(light));
    let gain = f32::from(color.a) / 128.0;
    let factor = dimming.map_or(1.0, |dimming| dimming.factor);
    let point = HardwareLight {
        light: light.index,
        position,
        direction: Vec3::ZERO,
        // The cast clamps and truncates.
        color: color.rgb().map(|channel| (f32::from(channel) * gain * factor) as u8),
        gain: 1.0,
        angle: FLAT,
        distance: FLAT,
    };
    Some(match light.shape {
        Shape::Constant { .. } => {
            HardwareLight { gain: share.map_or(0.0, |share| intensity * share), ..point }
        }
        Shape::Linear if radius == 0.0 => HardwareLight { gain: intensity, ..point },
        Shape::Linear => {
            let left = (radius - position.distance(model.origin)) / radius;
            HardwareLight { gain: (intensity * left).max(0.0), ..point }
        }
        Shape::Quadratic { .. } => {
            HardwareLight { gain: strength, distance: quadratic(light), ..point }
        }
        Shape::Spot { direction, cone, .. } => HardwareLight {
            direction,
            angle: cone_falloff(cone),
            distance: spot_falloff(strength),
            ..point
        },
        Shape::Custom { direction, angle, distance } => {
            HardwareLight { direction, angle: angle.into(), distance: distance.into(), ..point }
        }
        Shape::Parallel { vector, camera_relative, .. } => {
            let vector = if camera_relative { camera_rotation * vector } else { vector };
            HardwareLight { position: model.origin + vector, gain: strength, ..point }
        }
        Shape::SpotQuad { direction, cone, .. } => {
            let angle = cone_falloff(cone);
            let distance = quadratic(light);
            HardwareLight { direction, gain: strength, angle, distance, ..point }
        }
        Shape::LocalAmbient { .. } | Shape::Shadow(_) | Shape::Unknown(_) => return None,
    })
}

/// The divisor that brings the light's intensity down to 0.1 at its radius.
fn quadratic(light: &LiveLight) -> Vec3 {
    if light.radius == 0.0 {
        return FLAT;
    }
    Vec3::new(1.0, 0.0, (10.0 * light.intensity - 1.0) / light.radius.powi(2))
}

/// From 1 on the axis to 0 at the half-angle, straight in the cosine.
fn cone_falloff(degrees: f32) -> Vec3 {
    if degrees > 0.0 && degrees <= 90.0 {
        let cos = degrees.to_radians().cos();
        Vec3::new(-cos, 1.0, 0.0) / (1.0 - cos)
    } else {
        FLAT
    }
}

/// The divisor that leaves `strength` at the reference distance.
fn spot_falloff(strength: f32) -> Vec3 {
    if strength > 0.0 && strength < 1.0 {
        let k = (1.0 - strength) / (2.0 * strength);
        Vec3::new(1.0, k / SPOT_REFERENCE, k / SPOT_REFERENCE.powi(2))
    } else {
        FLAT
    }
}
