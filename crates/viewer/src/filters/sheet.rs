//! The one thing that every filter does: lay a copy of a picture over the target.

use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::*;
use bytemuck::{Pod, Zeroable};
use litview_lighting::{BlurFilter, ContrastFilter, FocusPass, FocusSide};
use litview_lit::BlurKind;
use litview_scenery::{Blend, Culling};

use crate::shading::{PipelineSettings, Target};

/// What the shader is told. Colours run from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Sheet {
    shift: Vec2,
    inset: f32,
    depth: f32,
    bias: f32,
    gain: f32,
    opacity: f32,
}

/// How a sheet joins the target.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Blending {
    adds: bool,
    depth_test: CompareFunction,
}

const MIXED: Blending = Blending { adds: false, depth_test: CompareFunction::Always };

impl Sheet {
    const PLAIN: Self =
        Self { shift: Vec2::ZERO, inset: 0.0, depth: 0.0, bias: 0.0, gain: 1.0, opacity: 1.0 };

    pub fn copy() -> (Self, Blending) {
        (Self::PLAIN, MIXED)
    }

    pub fn blur(BlurFilter { kind, opacity, inset, threshold }: BlurFilter) -> (Self, Blending) {
        let sheet = Self { inset, bias: threshold, opacity, ..Self::PLAIN };
        (sheet, Blending { adds: kind == BlurKind::Add, ..MIXED })
    }

    pub fn contrast(ContrastFilter { gain, power, bias }: ContrastFilter) -> (Self, Blending) {
        (Self { bias, gain, opacity: power, ..Self::PLAIN }, Blending { adds: true, ..MIXED })
    }

    pub fn focus(pass: FocusPass, clip_from_view: Mat4) -> (Self, Blending) {
        let depth = clip_from_view.project_point3(Vec3::NEG_Z * pass.threshold).z.clamp(0.0, 1.0);
        // Bevy's depth is greatest at the eye.
        let depth_test = match pass.covers {
            FocusSide::Near => CompareFunction::Less,
            FocusSide::Far => CompareFunction::Greater,
        };
        let sheet = Self { shift: pass.shift, depth, opacity: FocusPass::OPACITY, ..Self::PLAIN };
        (sheet, Blending { depth_test, ..MIXED })
    }
}

#[derive(Resource)]
pub(super) struct SheetPipeline {
    shader: Handle<Shader>,
    pub layout: BindGroupLayoutDescriptor,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub blending: Blending,
    pub target: Target,
    /// A view has depth, and a half-size copy has none.
    pub has_depth: bool,
}

impl SheetPipeline {
    pub fn new(shader: Handle<Shader>) -> Self {
        let picture = texture_2d(TextureSampleType::Float { filterable: true });
        let entries = (picture, sampler(SamplerBindingType::Filtering));
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
        Self { shader, layout: BindGroupLayoutDescriptor::new("filter", &entries) }
    }
}

impl SpecializedRenderPipeline for SheetPipeline {
    type Key = Key;

    fn specialize(&self, Key { blending, target, has_depth }: Key) -> RenderPipelineDescriptor {
        use VertexFormat::{Float32, Float32x2, Float32x3};
        let attributes = [Float32x2, Float32, Float32, Float32x3];
        let settings = PipelineSettings {
            label: "filter",
            shader: &self.shader,
            shader_defs: Vec::new(),
            layout: vec![self.layout.clone()],
            vertices: VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, attributes),
            culling: Culling::ShowBoth,
            target,
            blend: if blending.adds { Blend::AddByAlpha } else { Blend::Alpha },
            depth_test: blending.depth_test,
            writes_depth: false,
        };
        let mut descriptor = settings.descriptor();
        if !has_depth {
            descriptor.depth_stencil = None;
        }
        descriptor
    }
}
