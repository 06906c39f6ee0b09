//! The render passes of a rig: a shadow map for each light that needs a new one, and then the
//! scenery once for each light.

use std::sync::Arc;

use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy::render::view::ExtractedView;
use litview_lit::Mipmaps;
use litview_rig::{Kind, Light, Shadow};
use litview_scenery::{Culling, Scenery};

use super::pipeline::{Key, Purpose, RigPipeline};
use super::{RigCamera, gpu};
use litview_viewer::shading::{self, CameraTextures, Target, Uploader, storage};

/// A view's rig, ready to draw.
#[derive(Component)]
pub(super) struct Prepared {
    parts: Vec<Part>,
    /// Those that have to be drawn in this frame.
    shadow_passes: Vec<(TextureView, Pass)>,
    light_passes: Vec<Pass>,
    maps: Vec<ShadowMap>,
    /// What the maps show.
    scenery: Arc<Scenery>,
}

/// The triangles of one material of one piece.
struct Part {
    triangles: shading::Part,
    piece: u32,
    culling: Culling,
    opacity_map: bool,
}

struct Pass {
    bindings: BindGroup,
    /// One for each part.
    pipelines: Vec<CachedRenderPipelineId>,
}

struct ShadowMap {
    view: TextureView,
    shadow: Shadow,
    projection: Mat4,
    /// False if a shader was still missing when it was drawn.
    is_complete: bool,
}

/// What never changes: the sampler for shadow maps, and a map for passes that use none.
pub(super) struct Fixtures(Sampler, TextureView);

pub(super) fn prepare(
    mut commands: Commands,
    mut uploader: Uploader,
    pipeline: Res<RigPipeline>,
    mut pipelines: ResMut<SpecializedRenderPipelines<RigPipeline>>,
    mut fixtures: Local<Option<Fixtures>>,
    views: Query<(Entity, &RigCamera, &ExtractedView, &Msaa, Option<&Prepared>)>,
) {
    for (entity, RigCamera(rig), view, msaa, last) in &views {
        let Some(rig) = rig else { continue };
        let Fixtures(comparing, no_map) =
            fixtures.get_or_insert_with(|| Fixtures::new(&uploader.device));
        let parts = parts(&mut uploader, &rig.scenery);
        let models: Vec<_> = rig.scenery.pieces.iter().map(gpu::Model::from).collect();
        let models = storage(&uploader.device, &models);
        let trilinear = uploader.sampler(Mipmaps { max_level: 9, ..default() });
        let device = uploader.device.clone();
        // Gives the pass, and whether all its shaders are ready.
        let mut pass = |uniform: gpu::Pass, light: &Light, map: &TextureView, purpose| {
            let cookie = uploader.texture(light.cookie.as_ref().map(|cookie| &cookie.image));
            let cache = &uploader.pipeline_cache;
            let uniform = shading::uniform(&device, uniform);
            let entries = (
                uniform.as_entire_binding(),
                models.as_entire_binding(),
                &trilinear,
                &cookie,
                map,
                &*comparing,
            );
            let layout = cache.get_bind_group_layout(&pipeline.pass_layout);
            let bindings =
                device.create_bind_group("rig", &layout, &BindGroupEntries::sequential(entries));
            let keys = parts.iter().map(|part| part.key(purpose, Target::of(view, msaa), light));
            let ids: Vec<_> = keys.map(|key| pipelines.specialize(cache, &pipeline, key)).collect();
            let is_ready = ids.iter().all(|&id| cache.get_render_pipeline(id).is_some());
            (Pass { bindings, pipelines: ids }, is_ready)
        };

        let eye = view.world_from_view.translation();
        let clip_from_world = shading::clip_from_world(view);
        let old_maps = last
            .filter(|last| Arc::ptr_eq(&last.scenery, &rig.scenery))
            .map_or(&[][..], |it| &it.maps);
        let mut shadow_passes = Vec::new();
        let mut light_passes = Vec::new();
        let mut maps = Vec::new();
        let darkness = Light { intensity: 0.0, ..Light::new(Kind::Ambient) };
        for light in [&darkness].into_iter().chain(&rig.lights) {
            let mut map = no_map.clone();
            if let Some(shadow) = light.shadow {
                let projection = light.projection;
                let old = old_maps.get(maps.len()).filter(|old| old.shadow.size == shadow.size);
                map =
                    old.map_or_else(|| depth_texture(&device, shadow.size), |old| old.view.clone());
                let is_current = |old: &ShadowMap| {
                    old.is_complete && (old.shadow, old.projection) == (shadow, projection)
                };
                let mut is_complete = light.is_static && old.is_some_and(is_current);
                if !is_complete {
                    let uniform = gpu::Pass::new(projection, eye, light);
                    let (drawing, is_ready) = pass(uniform, light, no_map, Purpose::ShadowMap);
                    shadow_passes.push((map.clone(), drawing));
                    is_complete = is_ready;
                }
                maps.push(ShadowMap { view: map.clone(), shadow, projection, is_complete });
            }
            let purpose =
                if light_passes.is_empty() { Purpose::FirstLight } else { Purpose::LaterLight };
            let (drawing, _) =
                pass(gpu::Pass::new(clip_from_world, eye, light), light, &map, purpose);
            light_passes.push(drawing);
        }
        let scenery = rig.scenery.clone();
        commands.entity(entity).insert(Prepared {
            parts,
            shadow_passes,
            light_passes,
            maps,
            scenery,
        });
    }
}

/// Glows are no surfaces for a light to fall on.
fn parts(uploader: &mut Uploader, scenery: &Scenery) -> Vec<Part> {
    let mut parts = Vec::new();
    for (index, piece) in
        (0..).zip(&scenery.pieces).filter(|(_, piece)| !piece.settings.blend.adds())
    {
        parts.extend(uploader.parts(piece).into_iter().map(|(triangles, material)| Part {
            triangles,
            piece: index,
            culling: piece.settings.culling,
            opacity_map: material.opacity.is_some(),
        }));
    }
    parts
}

impl Part {
    fn key(&self, purpose: Purpose, target: Target, light: &Light) -> Key {
        let second_depth = light.shadow.is_some_and(|shadow| shadow.second_depth);
        let culling = match (purpose, self.culling) {
            (Purpose::FirstLight | Purpose::LaterLight, own) => own,
            (_, Culling::ShowFront) if second_depth => Culling::ShowBack,
            (_, Culling::ShowBack) if second_depth => Culling::ShowFront,
            _ => Culling::ShowBoth,
        };
        Key { purpose, target, culling, opacity_map: self.opacity_map }
    }
}

impl Fixtures {
    fn new(device: &RenderDevice) -> Self {
        let sampler = device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            compare: Some(CompareFunction::LessEqual),
            ..default()
        });
        Self(sampler, depth_texture(device, 1))
    }
}

fn depth_texture(device: &RenderDevice, size: u32) -> TextureView {
    let size = size.min(device.limits().max_texture_dimension_2d);
    shading::offscreen_texture(device, UVec2::splat(size), CORE_3D_DEPTH_FORMAT)
}

pub(super) fn draw(
    view: ViewQuery<(&Prepared, CameraTextures)>,
    pipelines: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let (prepared, textures) = view.into_inner();
    for (map, pass) in &prepared.shadow_passes {
        let depth_ops = Some(Operations { load: LoadOp::Clear(1.0), store: StoreOp::Store });
        let attachment =
            RenderPassDepthStencilAttachment { view: map, depth_ops, stencil_ops: None };
        let mut encoder = context.begin_tracked_render_pass(RenderPassDescriptor {
            label: Some("shadow map"),
            depth_stencil_attachment: Some(attachment),
            ..default()
        });
        pass.draw(&mut encoder, &prepared.parts, &pipelines);
    }
    let mut encoder = shading::begin_pass(&mut context, "rig", textures);
    for pass in &prepared.light_passes {
        pass.draw(&mut encoder, &prepared.parts, &pipelines);
    }
}

impl Pass {
    fn draw<'a>(
        &'a self,
        encoder: &mut TrackedRenderPass<'a>,
        parts: &'a [Part],
        cache: &'a PipelineCache,
    ) {
        encoder.set_bind_group(0, &self.bindings, &[]);
        for (part, &pipeline) in parts.iter().zip(&self.pipelines) {
            let Some(pipeline) = cache.get_render_pipeline(pipeline) else { continue };
            encoder.set_render_pipeline(pipeline);
            part.triangles.draw(encoder, part.piece..part.piece + 1);
        }
    }
}
