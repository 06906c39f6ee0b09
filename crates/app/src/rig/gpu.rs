//! The structs of `rig.wgsl`, byte for byte.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use litview_rig::{Filter, Light};
use litview_scenery::Piece;

use litview_viewer::shading::matrices;

/// One pass over the scenery: who looks, and with which light.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Pass {
    clip_from_world: Mat4,
    light_from_world: Mat4,
    eye: Vec3,
    kind: u32,
    position: Vec3,
    falloff: u32,
    direction: Vec3,
    cosine_bias: f32,
    diffuse: Vec3,
    cos_inner: f32,
    specular: Vec3,
    cos_outer: f32,
    shadow_color: Vec3,
    shadow_bias: f32,
    /// `near_start`, `near_end`, `far_start` and the reach.
    distances: Vec4,
    /// The samples along each side of the filter, or 0 for no shadow.
    shadow_taps: u32,
    cookie_is_cube: u32,
    padding: [u32; 2],
}

impl Pass {
    pub fn new(clip_from_world: Mat4, eye: Vec3, light: &Light) -> Self {
        let [cos_inner, cos_outer] =
            [light.spot_inner, light.spot_outer].map(|it| (it / 2.0).to_radians().cos());
        Self {
            clip_from_world,
            light_from_world: light.projection,
            eye,
            kind: light.kind as u32,
            position: light.position,
            falloff: light.falloff as u32,
            direction: light.direction,
            cosine_bias: light.cosine_bias,
            diffuse: light.intensity * light.diffuse,
            cos_inner,
            specular: light.intensity * light.specular * f32::from(light.highlights),
            cos_outer,
            shadow_color: light.shadow_color,
            shadow_bias: light.shadow.map_or(0.0, |shadow| shadow.bias),
            distances: Vec4::new(light.near_start, light.near_end, light.far_start, light.reach()),
            shadow_taps: light.shadow.map_or(0, |shadow| match shadow.filter {
                Filter::Low => 1,
                Filter::Medium => 2,
                Filter::High => 4,
            }),
            cookie_is_cube: light.cookie.as_ref().is_some_and(|cookie| cookie.is_cube).into(),
            padding: [0; 2],
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Model {
    world_from_local: Mat4,
    normal_from_local: [Vec4; 3],
    color: Vec3,
    has_vertex_colors: u32,
}

impl From<&Piece> for Model {
    fn from(piece: &Piece) -> Self {
        let (world_from_local, normal_from_local) = matrices(piece.placement);
        Self {
            world_from_local,
            normal_from_local,
            color: Vec3::from(piece.settings.color.map(f32::from)) / 255.0,
            has_vertex_colors: piece.mesh.has_colors().into(),
        }
    }
}
