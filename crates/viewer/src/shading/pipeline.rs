//! The render pipeline for each way of drawing a piece.

use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{
    sampler, storage_buffer_read_only_sized, texture_2d, uniform_buffer_sized,
};
use bevy::render::render_resource::*;
use litview_scenery::{Blend, Culling};

/// The shader and the bind group layouts of the room's pass.
#[derive(Resource)]
pub struct RoomPipeline {
    shader: Handle<Shader>,
    /// What all pieces of one view share.
    pub(super) view_layout: BindGroupLayoutDescriptor,
    /// The layout of [`Uploader::material`](super::Uploader::material).
    pub material_layout: BindGroupLayoutDescriptor,
}

/// What sets one of the room's pipelines apart from the others.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    pub format: TextureFormat,
    pub samples: u32,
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
        let image = texture_2d(TextureSampleType::Float { filterable: true });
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
        Self {
            shader,
            view_layout: BindGroupLayoutDescriptor::new(
                "room view",
                &BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, view),
            ),
            material_layout: BindGroupLayoutDescriptor::new(
                "room material",
                &BindGroupLayoutEntries::sequential(
                    ShaderStages::FRAGMENT,
                    (image, image, uniform, image, image),
                ),
            ),
        }
    }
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
        RenderPipelineDescriptor {
            label: Some("room".into()),
            layout: vec![self.view_layout.clone(), self.material_layout.clone()],
            vertex: VertexState {
                shader: self.shader.clone(),
                shader_defs: shader_defs.clone(),
                buffers: vec![vertex_layout()],
                ..default()
            },
            fragment: Some(FragmentState {
                shader: self.shader.clone(),
                shader_defs,
                targets: vec![Some(ColorTargetState {
                    format: key.format,
                    blend: blend_state(key.blend),
                    write_mask: ColorWrites::COLOR,
                })],
                ..default()
            }),
            primitive: PrimitiveState { cull_mode: hidden_face(key.culling), ..default() },
            depth_stencil: Some(DepthStencilState {
                format: CORE_3D_DEPTH_FORMAT,
                depth_write_enabled: Some(key.writes_depth),
                // The game's "nearer or equal", on Bevy's reversed depth.
                depth_compare: Some(CompareFunction::GreaterEqual),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count: key.samples, ..default() },
            ..default()
        }
    }
}

/// The fields of `litview_scenery::Vertex`.
pub fn vertex_layout() -> VertexBufferLayout {
    use VertexFormat::{Float32x2, Float32x3, Uint8x4};
    let attributes = [Float32x3, Float32x3, Float32x2, Uint8x4];
    VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, attributes)
}

/// The side of a triangle that is not drawn.
pub fn hidden_face(culling: Culling) -> Option<Face> {
    match culling {
        Culling::ShowFront => Some(Face::Back),
        Culling::ShowBack => Some(Face::Front),
        Culling::ShowBoth => None,
    }
}

/// One of the game's blend modes, for a pipeline.
pub fn blend_state(blend: Blend) -> Option<BlendState> {
    let (src_factor, dst_factor) = match blend {
        Blend::Alpha => (BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha),
        Blend::AddByAlpha => (BlendFactor::SrcAlpha, BlendFactor::One),
        Blend::Add => (BlendFactor::One, BlendFactor::One),
        Blend::Brighten => (BlendFactor::Dst, BlendFactor::One),
        Blend::Replace => return None,
    };
    Some(BlendState {
        color: BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add },
        alpha: BlendComponent::REPLACE,
    })
}
