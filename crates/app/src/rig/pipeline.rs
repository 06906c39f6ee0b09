//! The render pipelines of a rig.

use bevy::prelude::*;
use bevy::render::render_resource::binding_types::*;
use bevy::render::render_resource::*;
use litview_scenery::{Blend, Culling};

use litview_viewer::shading::{PipelineSettings, Target, material_layout, vertex_layout};

#[derive(Resource)]
pub(super) struct RigPipeline {
    shader: Handle<Shader>,
    pub pass_layout: BindGroupLayoutDescriptor,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub purpose: Purpose,
    pub target: Target,
    pub culling: Culling,
    pub opacity_map: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Purpose {
    ShadowMap,
    /// Finds the nearest surfaces.
    FirstLight,
    /// Adds a light to them.
    LaterLight,
}

impl RigPipeline {
    pub fn new(shader: Handle<Shader>) -> Self {
        let entries = (
            uniform_buffer_sized(false, None),
            storage_buffer_read_only_sized(false, None),
            sampler(SamplerBindingType::Filtering),
            texture_2d(TextureSampleType::Float { filterable: true }),
            texture_depth_2d(),
            sampler(SamplerBindingType::Comparison),
        );
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries);
        Self { shader, pass_layout: BindGroupLayoutDescriptor::new("rig", &entries) }
    }
}

impl SpecializedRenderPipeline for RigPipeline {
    type Key = Key;

    fn specialize(&self, key: Key) -> RenderPipelineDescriptor {
        let is_shadow_map = key.purpose == Purpose::ShadowMap;
        let adds = key.purpose == Purpose::LaterLight;
        let settings = PipelineSettings {
            label: "rig",
            shader: &self.shader,
            shader_defs: Vec::from_iter(key.opacity_map.then(|| "OPACITY_MAP".into())),
            layout: vec![self.pass_layout.clone(), material_layout()],
            vertices: vertex_layout(),
            culling: key.culling,
            target: key.target,
            blend: if adds { Blend::Add } else { Blend::Replace },
            depth_test: if is_shadow_map {
                CompareFunction::Less
            } else {
                CompareFunction::GreaterEqual
            },
            writes_depth: !adds,
        };
        let mut descriptor = settings.descriptor();
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.entry_point = Some(if is_shadow_map { "shadow_map" } else { "light" }.into());
            if is_shadow_map {
                fragment.targets.clear();
                descriptor.multisample.count = 1;
            }
        }
        descriptor
    }
}
