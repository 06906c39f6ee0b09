//! The shine of a material. It comes from a sphere map, and not from the lights' directions.

use std::array;

use glam::{Quat, Vec2, Vec3};

/// How a material uses its sphere map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Specular {
    /// What is taken from the map.
    pub mode: SpecularMode,
    /// Tints what [`SpecularMode::Add`] adds.
    pub color: [u8; 3],
    /// How far from the map's middle an edge-on surface looks, in percent of its size. 0 means 50.
    pub spread: u8,
}

/// What a sphere map does to a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpecularMode {
    /// Adds the map's colour, times the specular colour and the light.
    Add,
    /// Multiplies by one plus the map's alpha.
    Brighten,
}

/// A material's specular at one point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shine {
    /// The material's values.
    pub specular: Specular,
    /// The sphere map's R, G, B and A at [`Specular::uv`].
    pub texel: [u8; 4],
}

impl Specular {
    /// [`Self::spread`] as a share of the map's size.
    pub fn spread_share(&self) -> f32 {
        if self.spread == 0 { 0.5 } else { f32::from(self.spread) / 100.0 }
    }

    /// Where a vertex with this unit world normal looks in the map. `camera_rotation` takes camera
    /// space to the world.
    pub fn uv(&self, normal: Vec3, camera_rotation: Quat) -> Vec2 {
        sphere_map_uv(self.spread_share(), normal, camera_rotation)
    }
}

impl Shine {
    /// The colour before the colour scale. `textured` is the texel times `lit`, the vertex colour.
    pub fn apply(&self, textured: [u8; 3], lit: [u8; 3]) -> [u8; 3] {
        let share = |level: u8| f32::from(level) / 255.0;
        array::from_fn(|i| {
            let added = match self.specular.mode {
                SpecularMode::Add => {
                    share(self.specular.color[i]) * share(self.texel[i]) * f32::from(lit[i])
                }
                SpecularMode::Brighten => share(self.texel[3]) * f32::from(textured[i]),
            };
            textured[i].saturating_add(added.round() as u8)
        })
    }
}

/// Where a unit world normal looks in a sphere map that reaches `spread` from its middle.
pub fn sphere_map_uv(spread: f32, normal: Vec3, camera_rotation: Quat) -> Vec2 {
    let seen = camera_rotation.inverse() * normal;
    0.5 + spread * Vec2::new(seen.x, -seen.y)
}

/// The player's colour after his own sphere map, where that has the colour `tint`.
pub fn tint_player(color: [u8; 3], tint: [u8; 3]) -> [u8; 3] {
    array::from_fn(|i| (2.0 * f32::from(color[i]) * f32::from(tint[i]) / 255.0).round() as u8)
}
