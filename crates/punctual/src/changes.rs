//! Carries what was done to a light in the glTF over to the LIT's own.
//!
//! Blender stores single floats and turns every node twice, so small differences are not changes.

use glam::Vec3;
use litview_lit::{ColorScale, Light, Shape, Spare, State};

use crate::fit::{rgba, set_brightness};
use crate::level::level;
use crate::punctual_light::{PunctualLight, srgb};

/// A light before and after its time in the glTF.
pub(crate) struct Change<'a> {
    pub name: &'a str,
    pub before: PunctualLight,
    pub after: PunctualLight,
    /// Of the group that it was exported from.
    pub scale: ColorScale,
}

/// Whether two intensities or ranges are the same but for rounding.
pub(crate) fn is_close(a: f32, b: f32) -> bool {
    (a - b).abs() <= 5e-4 * a.abs().max(b.abs()) + 1e-5
}

impl Change<'_> {
    pub fn apply(&self, light: &mut Light, notes: &mut Vec<String>) {
        let Self { name, before, after, scale } = *self;
        let slack = 0.1 + 1e-5 * before.position.abs().max_element();
        let moved = (after.position - before.position).abs().cmpgt(Vec3::splat(slack));
        light.position = Vec3::select(moved, after.position, light.position);
        if !after.color.abs_diff_eq(before.color, 1e-4) {
            light.color = rgba(after.color.map(srgb), light.color.a);
        }

        let is_retyped = after.kind != before.kind;
        let is_repowered = !is_close(after.intensity, before.intensity);
        if level(light).is_none() {
            if is_retyped || is_repowered {
                notes.push(format!(
                    "{name} keeps its type and power, being of type {}",
                    light.shape
                ));
            }
        } else if is_retyped {
            return self.retype(light, notes);
        } else if is_repowered {
            set_brightness(light, after.brightness(light.radius), scale, name, notes);
        }
        self.aim(&mut light.shape);
        // Blender leaves the range out unless Custom Distance is on, so none is no change.
        if let Some(range) = after.range.filter(|&it| !is_close(it, before.range.unwrap_or(0.0))) {
            light.radius = range;
        }
    }

    fn aim(&self, shape: &mut Shape) {
        let Self { before, after, .. } = *self;
        if !after.direction.abs_diff_eq(before.direction, 5e-4) {
            if let Shape::Parallel { vector, .. } = shape {
                let length = Some(vector.length()).filter(|length| length.is_normal());
                *vector = -after.direction * length.unwrap_or(Shape::SUN_DISTANCE);
            } else if let Some(direction) = shape.direction_mut() {
                *direction = after.direction;
            }
        }
        if let Shape::Spot { cone, .. } | Shape::SpotQuad { cone, .. } = shape
            && (after.cone - before.cone).abs() > 0.01
        {
            *cone = after.cone;
        }
    }

    /// Fits the light afresh. What it shines on and how it behaves stay.
    fn retype(&self, light: &mut Light, notes: &mut Vec<String>) {
        let lamp = PunctualLight { range: self.after.range.or(self.before.range), ..self.after };
        let fitted = lamp.beam().fit(self.scale, self.name, notes);
        light.state.set(State::ON, fitted.is_on());
        light.leftovers.shape = Spare::default();
        light.shape = fitted.shape;
        light.radius = fitted.radius;
        light.color = fitted.color;
        light.intensity = fitted.intensity;
    }
}
