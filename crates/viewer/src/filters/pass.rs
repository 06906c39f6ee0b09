//! The render passes of the filters, and the half-size copies that they read.

use bevy::prelude::*;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy::render::view::{ExtractedView, ViewDepthTexture, ViewTarget};

use super::sheet::{Blending, Key, Sheet, SheetPipeline};
use super::{ViewFilters, memory};
use crate::shading::{Target, buffer, offscreen_texture};

/// A half-size picture.
#[derive(Clone)]
struct Half {
    target: TextureView,
    source: BindGroup,
}

/// Sheets that are laid in one go.
struct Pass {
    /// `None` is the view itself.
    target: Option<TextureView>,
    /// Each with its instance in the buffer.
    sheets: Vec<(CachedRenderPipelineId, BindGroup, u32)>,
}

/// A view's passes for this frame, and what the next frame needs of it.
#[derive(Component)]
pub(super) struct Prepared {
    passes: Vec<Pass>,
    sheets: Buffer,
    /// The copies of the frame before and of this one.
    copies: [Half; 2],
    size: UVec2,
    /// The frame that the second copy holds, if it was drawn while playing.
    frame: Option<u32>,
}

type View<'a> =
    (Entity, &'a ViewFilters, &'a ExtractedView, &'a ViewTarget, &'a Msaa, Option<&'a Prepared>);

pub(super) fn prepare(
    mut commands: Commands,
    device: Res<RenderDevice>,
    cache: Res<PipelineCache>,
    pipeline: Res<SheetPipeline>,
    mut pipelines: ResMut<SpecializedRenderPipelines<SheetPipeline>>,
    mut bilinear: Local<Option<Sampler>>,
    views: Query<View>,
) {
    for (entity, ViewFilters { filters, frame, playing }, view, target, msaa, last) in &views {
        if filters.is_empty() {
            commands.entity(entity).remove::<Prepared>();
            continue;
        }
        let sampler = &*bilinear.get_or_insert_with(|| {
            let mag_filter = FilterMode::Linear;
            let min_filter = FilterMode::Linear;
            device.create_sampler(&SamplerDescriptor { mag_filter, min_filter, ..default() })
        });
        let bind = |picture: &TextureView| {
            let layout = cache.get_bind_group_layout(&pipeline.layout);
            let entries = BindGroupEntries::sequential((picture, sampler));
            device.create_bind_group("filter", &layout, &entries)
        };
        let size = (view.viewport.zw() / 2).max(UVec2::ONE);
        let format = view.target_format;
        let new_half = |_| {
            let target = offscreen_texture(&device, size, format);
            Half { source: bind(&target), target }
        };
        let last = last.filter(|last| last.size == size);
        let mut copies = last.map_or_else(|| [0, 1].map(new_half), |last| last.copies.clone());

        let mut passes = Vec::new();
        let mut sheets = Vec::new();
        let mut is_ready = true;
        let mut lay = |onto: Option<&Half>, layers: &[((Sheet, Blending), &BindGroup)]| {
            let has_depth = onto.is_none();
            let target = Target { format, samples: if has_depth { msaa.samples() } else { 1 } };
            let layers = layers.iter().map(|&((sheet, blending), source)| {
                let id =
                    pipelines.specialize(&cache, &pipeline, Key { blending, target, has_depth });
                is_ready &= cache.get_render_pipeline(id).is_some();
                sheets.push(sheet);
                (id, source.clone(), sheets.len() as u32 - 1)
            });
            let target = onto.map(|half| half.target.clone());
            passes.push(Pass { target, sheets: layers.collect() });
        };

        let picture = bind(target.main_texture_view());
        let copy = (Sheet::copy(), &picture);
        if let Some(blur) = filters.blur {
            match last.and_then(|last| last.frame).filter(|_| *playing) {
                Some(drawn) if drawn == *frame => {}
                Some(_) => copies.reverse(),
                None => {
                    lay(Some(&copies[0]), &[copy]);
                    for _ in 0..memory(blur).min(*frame) {
                        lay(Some(&copies[1]), &[copy, (Sheet::blur(blur), &copies[0].source)]);
                        copies.reverse();
                    }
                }
            }
            lay(None, &[(Sheet::blur(blur), &copies[0].source)]);
        }
        lay(Some(&copies[1]), &[copy]);
        let focus = filters.focus.iter().map(|&pass| Sheet::focus(pass, view.clip_from_view));
        let rest = focus.chain(filters.contrast.map(Sheet::contrast));
        lay(None, &rest.map(|sheet| (sheet, &copies[1].source)).collect::<Vec<_>>());

        let sheets = buffer(&device, BufferUsages::VERTEX, &sheets);
        let frame = (*playing && is_ready).then_some(*frame);
        commands.entity(entity).insert(Prepared { passes, sheets, copies, size, frame });
    }
}

pub(super) fn draw(
    view: ViewQuery<(&Prepared, &ViewTarget, &ViewDepthTexture)>,
    pipelines: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let (prepared, view_target, depth) = view.into_inner();
    for Pass { target, sheets } in prepared.passes.iter().filter(|pass| !pass.sheets.is_empty()) {
        let color = match target {
            Some(half) => RenderPassColorAttachment {
                view: half,
                depth_slice: None,
                resolve_target: None,
                ops: default(),
            },
            None => view_target.get_color_attachment(),
        };
        let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            label: Some("filter"),
            color_attachments: &[Some(color)],
            depth_stencil_attachment: target
                .is_none()
                .then(|| depth.get_attachment(StoreOp::Store)),
            ..default()
        });
        pass.set_vertex_buffer(0, prepared.sheets.slice(..));
        for (pipeline, source, instance) in sheets {
            let Some(pipeline) = pipelines.get_render_pipeline(*pipeline) else { continue };
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, source, &[]);
            pass.draw(0..3, *instance..instance + 1);
        }
    }
}
