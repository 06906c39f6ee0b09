//! The one thing that every filter does: lay a copy of a picture over the target.

use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::*;
use bytemuck::{Pod, Zeroable};
use litview_lighting::{BlurFilter, ContrastFilter, FocusPass, FocusSide};
use litview_lit::BlurKind;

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
    pub format: TextureFormat,
    /// Those of the view, or `None` to draw on a half-size copy, which has no depth.
    pub samples: Option<u32>,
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

    fn specialize(&self, Key { blending, format, samples }: Key) -> RenderPipelineDescriptor {
        use VertexFormat::{Float32, Float32x2, Float32x3};
        let attributes = [Float32x2, Float32, Float32, Float32x3];
        let color = BlendComponent {
            src_factor: BlendFactor::SrcAlpha,
            dst_factor: if blending.adds {
                BlendFactor::One
            } else {
                BlendFactor::OneMinusSrcAlpha
            },
            operation: BlendOperation::Add,
        };
        RenderPipelineDescriptor {
            label: Some("filter".into()),
            layout: vec![self.layout.clone()],
            vertex: VertexState {
                shader: self.shader.clone(),
                buffers: vec![VertexBufferLayout::from_vertex_formats(
                    VertexStepMode::Instance,
                    attributes,
                )],
                ..default()
            },
            fragment: Some(FragmentState {
                shader: self.shader.clone(),
                targets: vec![Some(ColorTargetState {
                    format,
                    blend: Some(BlendState { color, alpha: BlendComponent::REPLACE }),
                    write_mask: ColorWrites::COLOR,
                })],
                ..default()
            }),
            depth_stencil: samples.map(|_| DepthStencilState {
                format: CORE_3D_DEPTH_FORMAT,
                depth_write_enabled: Some(false),
                depth_compare: Some(blending.depth_test),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count: samples.unwrap_or(1), ..default() },
            ..default()
        }
    }
}
