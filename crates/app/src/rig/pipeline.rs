//! The render pipelines of a rig.

use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::*;
use bevy::render::render_resource::*;
use litview_scenery::{Blend, Culling};

use litview_viewer::shading::{RoomPipeline, blend_state, hidden_face, vertex_layout};

#[derive(Resource)]
pub(super) struct RigPipeline {
    shader: Handle<Shader>,
    pub pass_layout: BindGroupLayoutDescriptor,
    material_layout: BindGroupLayoutDescriptor,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub purpose: Purpose,
    pub culling: Culling,
    pub opacity_map: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Purpose {
    ShadowMap,
    /// The first pass finds the nearest surfaces, and each later one adds a light to them.
    Light {
        format: TextureFormat,
        samples: u32,
        is_first: bool,
    },
}

impl RigPipeline {
    pub fn new(shader: Handle<Shader>, room: &RoomPipeline) -> Self {
        let entries = (
            uniform_buffer_sized(false, None),
            storage_buffer_read_only_sized(false, None),
            sampler(SamplerBindingType::Filtering),
            texture_2d(TextureSampleType::Float { filterable: true }),
            texture_depth_2d(),
            sampler(SamplerBindingType::Comparison),
        );
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries);
        let pass_layout = BindGroupLayoutDescriptor::new("rig", &entries);
        Self { shader, pass_layout, material_layout: room.material_layout.clone() }
    }
}

impl SpecializedRenderPipeline for RigPipeline {
    type Key = Key;

    fn specialize(&self, Key { purpose, culling, opacity_map }: Key) -> RenderPipelineDescriptor {
        let shader_defs = Vec::from_iter(opacity_map.then(|| "OPACITY_MAP".into()));
        let (entry_point, target, count, writes_depth, depth_compare) = match purpose {
            Purpose::ShadowMap => ("shadow_map", None, 1, true, CompareFunction::Less),
            Purpose::Light { format, samples, is_first } => {
                let blend = blend_state(if is_first { Blend::Replace } else { Blend::Add });
                let target = ColorTargetState { format, blend, write_mask: ColorWrites::COLOR };
                ("light", Some(Some(target)), samples, is_first, CompareFunction::GreaterEqual)
            }
        };
        RenderPipelineDescriptor {
            label: Some("rig".into()),
            layout: vec![self.pass_layout.clone(), self.material_layout.clone()],
            vertex: VertexState {
                shader: self.shader.clone(),
                shader_defs: shader_defs.clone(),
                buffers: vec![vertex_layout()],
                ..default()
            },
            fragment: Some(FragmentState {
                shader: self.shader.clone(),
                shader_defs,
                entry_point: Some(entry_point.into()),
                targets: target.into_iter().collect(),
            }),
            primitive: PrimitiveState { cull_mode: hidden_face(culling), ..default() },
            depth_stencil: Some(DepthStencilState {
                format: CORE_3D_DEPTH_FORMAT,
                depth_write_enabled: Some(writes_depth),
                depth_compare: Some(depth_compare),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count, ..default() },
            ..default()
        }
    }
}
