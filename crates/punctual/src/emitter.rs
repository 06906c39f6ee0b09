//! What a light made in Blender gives a surface there.

use glam::Vec3;

use crate::punctual_light::{FULL_LUX, Kind, PunctualLight};
use crate::surfaces::Patch;

/// A light in candela or lux.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Emitter {
    pub lamp: PunctualLight,
    /// The share of a spot's cone over which it fades: Blender's Blend.
    pub blend: f32,
}

/// How a light falls on a patch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Incidence {
    /// In millimetres, or 0 from a sun.
    pub distance: f32,
    /// The linear value that Blender gives a white surface, for a white light.
    pub radiance: f32,
    /// The share of the game's light that the patch's angle and the game's cone leave.
    pub game_share: f32,
}

impl Emitter {
    pub fn is_sun(&self) -> bool {
        self.lamp.kind == Kind::Directional
    }

    /// `None` if no light falls on the patch's front.
    pub fn incidence(&self, patch: &Patch) -> Option<Incidence> {
        let strength = self.lamp.intensity / FULL_LUX;
        if self.is_sun() {
            let facing = -self.lamp.direction.dot(patch.normal);
            let radiance = strength * facing;
            let incidence = Incidence { distance: 0.0, radiance, game_share: facing };
            return (facing > 0.0).then_some(incidence);
        }
        let (ray, distance) = (patch.centre - self.lamp.position).normalize_and_length();
        let facing = -ray.dot(patch.normal);
        let game_cone = self.game_cone(ray);
        let is_in_range = distance >= 1.0 && self.lamp.range.is_none_or(|range| distance <= range);
        if facing <= 0.0 || game_cone <= 0.0 || !is_in_range {
            return None;
        }
        let metres = distance / 1000.0;
        let radiance = strength * facing * self.blender_cone(game_cone) / (metres * metres);
        Some(Incidence { distance, radiance, game_share: facing * game_cone })
    }

    /// 1 on a spot's axis and 0 at its edge.
    fn game_cone(&self, ray: Vec3) -> f32 {
        if self.lamp.kind != Kind::Spot {
            return 1.0;
        }
        let at_edge = self.lamp.cone.to_radians().cos();
        (ray.dot(self.lamp.direction) - at_edge) / (1.0 - at_edge).max(f32::EPSILON)
    }

    /// Blender's cone is full up to its blend, and then takes a smooth step to nothing.
    fn blender_cone(&self, game_cone: f32) -> f32 {
        let step = (game_cone / self.blend.max(f32::EPSILON)).min(1.0);
        step * step * (3.0 - 2.0 * step)
    }
}
