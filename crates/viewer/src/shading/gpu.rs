//! The structs of `room.wgsl`, byte for byte.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use litview_editor::{Editor, Layer, ViewMode};
use litview_lighting::{Illumination, Placement, SpecularMode};
use litview_scenery::Piece;

/// For points and for normals, as a shader lays them out.
pub fn matrices(placement: Placement) -> (Mat4, [Vec4; 3]) {
    let Placement { origin, rotation, scale } = placement;
    let normals = placement.normal_matrix();
    let columns = [normals.x_axis, normals.y_axis, normals.z_axis].map(|column| column.extend(0.0));
    (Mat4::from_scale_rotation_translation(scale, rotation, origin), columns)
}

fn levels(color: [u8; 3]) -> Vec3 {
    color.map(f32::from).into()
}

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Scene {
    pub clip_from_world: Mat4,
    eye: Vec3,
    textured: u32,
    fog_color: Vec3,
    fog_kind: u32,
    fog_start: f32,
    fog_end: f32,
    lod_bias: f32,
    swaps_red_and_blue: u32,
    pub camera_right: Vec3,
    fogs_shadows: u32,
    pub camera_up: Vec3,
    padding: u32,
}

impl Scene {
    /// Textured, with no fog.
    pub fn plain() -> Self {
        Self { textured: 1, ..default() }
    }

    pub fn new(editor: &Editor, eye: Vec3) -> Self {
        let fog = editor.atmosphere(eye);
        let lod_bias = editor.group().mipmaps.lod_bias;
        Self {
            eye,
            textured: matches!(editor.choices().view, ViewMode::Lit | ViewMode::Unlit).into(),
            swaps_red_and_blue: editor.choices().shows(Layer::SwappedColors).into(),
            fogs_shadows: editor.lighting().rules.set.fogs_floor_shadows().into(),
            fog_color: levels(fog.color),
            fog_kind: fog.kind.code(),
            fog_start: fog.start,
            fog_end: fog.end,
            lod_bias: if lod_bias.is_nan() { 0.0 } else { lod_bias.clamp(-4.0, 4.0) },
            ..default()
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Model {
    world_from_local: Mat4,
    normal_from_local: [Vec4; 3],
    ambient: Vec3,
    scale: f32,
    material: Vec3,
    has_vertex_colors: u32,
    first_light: u32,
    light_count: u32,
    overlay: u32,
    shading: u32,
    uv_shift: Vec2,
    padding: [u32; 2],
}

/// The values of [`Model::shading`].
const LIT: u32 = 0;
const FULL_BRIGHTNESS: u32 = 1;
const BY_SLOPE: u32 = 2;

impl Model {
    pub fn new(piece: &Piece, light: &Illumination, first_light: usize, overlay: u32) -> Self {
        let (world_from_local, normal_from_local) = matrices(piece.placement);
        Self {
            world_from_local,
            normal_from_local,
            ambient: match light.baked {
                Some(baked) => baked.added_by(light.ambient),
                None => levels(light.ambient),
            },
            scale: light.scale.into(),
            material: levels(piece.settings.color),
            has_vertex_colors: piece.mesh.has_colors().into(),
            first_light: first_light as u32,
            light_count: light.hardware_lights.len() as u32,
            overlay,
            shading: LIT,
            uv_shift: piece.uv_shift,
            padding: [0; 2],
        }
    }

    /// A piece that shows its textures as they are. One without any is shaded by its slope, since
    /// it would otherwise be a flat grey shape.
    pub fn unlit(piece: &Piece) -> Self {
        let light =
            Illumination { ambient: [255; 3], scale: 1, hardware_lights: Vec::new(), baked: None };
        let has_texture = piece.materials.iter().any(|material| material.diffuse.is_some());
        let shading = if has_texture { FULL_BRIGHTNESS } else { BY_SLOPE };
        Self { shading, ..Self::new(piece, &light, 0, 0) }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct HardwareLight {
    position: Vec3,
    gain: f32,
    direction: Vec4,
    color: Vec4,
    angle: Vec4,
    distance: Vec4,
}

impl From<&litview_lighting::HardwareLight> for HardwareLight {
    fn from(light: &litview_lighting::HardwareLight) -> Self {
        let [direction, color, angle, distance] =
            [light.direction, levels(light.color), light.angle, light.distance]
                .map(|vector| vector.extend(0.0));
        Self { position: light.position, gain: light.gain, direction, color, angle, distance }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Material {
    alpha_threshold: f32,
    opacity_is_brightness: u32,
    specular_spread: f32,
    specular_brightens: u32,
    specular_color: Vec3,
    padding: u32,
}

impl From<&litview_scenery::Material> for Material {
    fn from(material: &litview_scenery::Material) -> Self {
        let opacity_is_brightness =
            material.opacity.as_ref().is_some_and(|image| !image.has_alpha).into();
        let specular = material.specular;
        Self {
            alpha_threshold: material.alpha_threshold.into(),
            opacity_is_brightness,
            specular_spread: specular.map_or(0.0, |it| it.spread_share()),
            specular_brightens: specular.is_some_and(|it| it.mode == SpecularMode::Brighten).into(),
            specular_color: specular.map_or(Vec3::ZERO, |it| levels(it.color)),
            padding: 0,
        }
    }
}
