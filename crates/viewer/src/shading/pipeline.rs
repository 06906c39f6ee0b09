//! The render pipeline for each way of drawing a piece.

use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{
    sampler, storage_buffer_read_only_sized, texture_2d, uniform_buffer_sized,
};
use bevy::render::render_resource::*;
use litview_scenery::{Blend, Culling};

use super::{PipelineSettings, Target};

/// The shader and the view's bind group layout of the room's pass.
#[derive(Resource)]
pub(super) struct RoomPipeline {
    shader: Handle<Shader>,
    /// What all pieces of one view share.
    pub(super) view_layout: BindGroupLayoutDescriptor,
}

/// What sets one of the room's pipelines apart from the others.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub target: Target,
    pub culling: Culling,
    pub blend: Blend,
    pub opacity_map: bool,
    pub diffuse_alpha: bool,
    pub baked: bool,
    pub specular: bool,
    pub player_map: bool,
    pub cap_overlay: bool,
    pub shadows: bool,
    pub writes_depth: bool,
}

impl RoomPipeline {
    pub(super) fn new(shader: Handle<Shader>) -> Self {
        let uniform = uniform_buffer_sized(false, None);
        let storage = storage_buffer_read_only_sized(false, None);
        let view = (
            uniform,
            storage,
            storage,
            sampler(SamplerBindingType::Filtering),
            uniform,
            storage,
            storage,
            storage,
        );
        let view = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, view);
        Self { shader, view_layout: BindGroupLayoutDescriptor::new("room view", &view) }
    }
}

/// The layout of a material, which is group 1 in `piece.wgsl`.
pub fn material_layout() -> BindGroupLayoutDescriptor {
    let image = texture_2d(TextureSampleType::Float { filterable: true });
    let entries = (image, image, uniform_buffer_sized(false, None), image, image);
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
    BindGroupLayoutDescriptor::new("room material", &entries)
}

impl SpecializedRenderPipeline for RoomPipeline {
    type Key = Key;

    fn specialize(&self, key: Key) -> RenderPipelineDescriptor {
        let switches = [
            (key.opacity_map, "OPACITY_MAP"),
            (key.diffuse_alpha, "DIFFUSE_ALPHA"),
            (key.baked, "BAKED"),
            (key.diffuse_alpha || key.baked, "DROPS_CLEAR_PIXELS"),
            (key.specular, "SPECULAR"),
            (key.player_map, "PLAYER_MAP"),
            (key.specular || key.player_map, "SEEN_NORMAL"),
            (key.cap_overlay, "CAP_OVERLAY"),
            (key.shadows, "SHADOWS"),
        ];
        let shader_defs: Vec<_> =
            switches.into_iter().filter(|(on, _)| *on).map(|(_, name)| name.into()).collect();
        let settings = PipelineSettings {
            label: "room",
            shader: &self.shader,
            shader_defs,
            layout: vec![self.view_layout.clone(), material_layout()],
            vertices: vertex_layout(),
            culling: key.culling,
            target: key.target,
            blend: key.blend,
            // The game's "nearer or equal".
            depth_test: CompareFunction::GreaterEqual,
            writes_depth: key.writes_depth,
        };
        settings.descriptor()
    }
}

/// The fields of `litview_scenery::Vertex`.
pub fn vertex_layout() -> VertexBufferLayout {
    use VertexFormat::{Float32x2, Float32x3, Uint8x4};
    let attributes = [Float32x3, Float32x3, Float32x2, Uint8x4];
    VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, attributes)
}
