//! The pipeline and the render pass of the lines.

use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::uniform_buffer_sized;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy::render::view::ExtractedView;
use litview_scenery::{Blend, Culling};

use super::Lines;
use crate::shading::{
    CameraTextures, PipelineSettings, Target, begin_pass, buffer, clip_from_world, uniform,
};

#[derive(Resource)]
pub(super) struct LinePipeline {
    shader: Handle<Shader>,
    layout: BindGroupLayoutDescriptor,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    target: Target,
    is_strong: bool,
}

impl LinePipeline {
    pub fn new(shader: Handle<Shader>) -> Self {
        let uniform = uniform_buffer_sized(false, None);
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX, (uniform, uniform));
        Self { shader, layout: BindGroupLayoutDescriptor::new("lines", &entries) }
    }
}

impl SpecializedRenderPipeline for LinePipeline {
    type Key = Key;

    fn specialize(&self, Key { target, is_strong }: Key) -> RenderPipelineDescriptor {
        let fields = [VertexFormat::Float32x3, VertexFormat::Float32x3, VertexFormat::Float32x4];
        let settings = PipelineSettings {
            label: "lines",
            shader: &self.shader,
            shader_defs: Vec::from_iter(is_strong.then(|| "STRONG".into())),
            layout: vec![self.layout.clone()],
            vertices: VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, fields),
            culling: Culling::ShowBoth,
            target,
            blend: Blend::Alpha,
            depth_test: if is_strong { CompareFunction::Always } else { CompareFunction::Greater },
            // Faint lines that lie on each other then stay faint.
            writes_depth: !is_strong,
        };
        settings.descriptor()
    }
}

/// A view's lines, ready to draw.
#[derive(Component)]
pub(super) struct Prepared {
    bindings: BindGroup,
    batches: Vec<Batch>,
}

/// The faint lines or the strong ones.
struct Batch {
    pipeline: CachedRenderPipelineId,
    segments: Buffer,
    count: u32,
}

pub(super) fn prepare(
    mut commands: Commands,
    device: Res<RenderDevice>,
    cache: Res<PipelineCache>,
    pipeline: Res<LinePipeline>,
    mut pipelines: ResMut<SpecializedRenderPipelines<LinePipeline>>,
    views: Query<(Entity, &Lines, &ExtractedView, &Msaa)>,
) {
    for (entity, lines, view, msaa) in &views {
        let mut batches = Vec::new();
        for (segments, is_strong) in [(&lines.faint, false), (&lines.strong, true)] {
            if !segments.is_empty() {
                let key = Key { target: Target::of(view, msaa), is_strong };
                batches.push(Batch {
                    pipeline: pipelines.specialize(&cache, &pipeline, key),
                    segments: buffer(&device, BufferUsages::VERTEX, segments),
                    count: segments.len() as u32,
                });
            }
        }
        if batches.is_empty() {
            commands.entity(entity).remove::<Prepared>();
            continue;
        }
        let matrix = uniform(&device, clip_from_world(view));
        let viewport = uniform(&device, view.viewport.as_vec4());
        let entries = (matrix.as_entire_binding(), viewport.as_entire_binding());
        let layout = cache.get_bind_group_layout(&pipeline.layout);
        let bindings =
            device.create_bind_group("lines", &layout, &BindGroupEntries::sequential(entries));
        commands.entity(entity).insert(Prepared { bindings, batches });
    }
}

pub(super) fn draw(
    view: ViewQuery<(&Prepared, CameraTextures)>,
    pipelines: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let (prepared, textures) = view.into_inner();
    let mut pass = begin_pass(&mut context, "lines", textures);
    pass.set_bind_group(0, &prepared.bindings, &[]);
    for batch in &prepared.batches {
        let Some(pipeline) = pipelines.get_render_pipeline(batch.pipeline) else { continue };
        pass.set_render_pipeline(pipeline);
        pass.set_vertex_buffer(0, batch.segments.slice(..));
        pass.draw(0..6, 0..batch.count);
    }
}
