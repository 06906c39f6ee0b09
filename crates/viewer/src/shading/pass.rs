//! The room's render pass.

use std::ops::Range;

use bevy::prelude::*;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::ExtractedView;
use litview_scenery::Blend;

use super::picture::{Contents, Picture};
use super::pipeline::{Key, RoomPipeline};
use super::{
    CameraTextures, Part, Target, Uploader, begin_pass, clip_from_world, storage, uniform,
};

/// A view's picture, ready to draw.
#[derive(Component)]
pub(super) struct Prepared {
    bindings: BindGroup,
    draws: Vec<Draw>,
}

struct Draw {
    pipeline: CachedRenderPipelineId,
    part: Part,
    models: Range<u32>,
}

impl Draw {
    /// Whether `next` is this again for the following model, as with the tiles of a floor.
    fn is_continued_by(&self, next: &Self) -> bool {
        self.models.end == next.models.start
            && self.pipeline == next.pipeline
            && self.part.is_same_as(&next.part)
    }
}

pub(super) fn prepare(
    mut commands: Commands,
    mut uploader: Uploader,
    room: Res<RoomPipeline>,
    mut pipelines: ResMut<SpecializedRenderPipelines<RoomPipeline>>,
    views: Query<(Entity, &Picture, &ExtractedView, &Msaa)>,
) {
    for (entity, Picture(picture), view, msaa) in &views {
        let mut draws: Vec<Draw> = Vec::new();
        for (model, piece) in (0..).zip(&picture.pieces) {
            for (part, material) in uploader.parts(piece) {
                let opacity_map = material.opacity.is_some();
                let is_solid = piece.settings.blend == Blend::Alpha
                    && !opacity_map
                    && !material.alpha_from_diffuse
                    && !piece.mesh.has_colors();
                let key = Key {
                    target: Target::of(view, msaa),
                    culling: piece.settings.culling,
                    blend: match piece.settings.blend {
                        _ if is_solid => Blend::Replace,
                        _ if picture.cap_map.is_some() => Blend::Alpha,
                        own => own,
                    },
                    opacity_map,
                    diffuse_alpha: material.alpha_from_diffuse,
                    baked: piece.mesh.baked().is_some(),
                    specular: picture.shows_specular && material.shines(),
                    player_map: picture.shows_specular && material.player_map.is_some(),
                    cap_overlay: picture.cap_map.is_some(),
                    writes_depth: !picture.is_ghostly,
                    shadows: !picture.shadows.casters.is_empty()
                        && !picture.actor_parts.contains(&(model as usize)),
                };
                let pipeline = pipelines.specialize(&uploader.pipeline_cache, &room, key);
                let draw = Draw { pipeline, part, models: model..model + 1 };
                match draws.last_mut() {
                    Some(last) if last.is_continued_by(&draw) => last.models.end += 1,
                    _ => draws.push(draw),
                }
            }
        }
        let bindings = bind(&mut uploader, &room, picture, view);
        commands.entity(entity).insert(Prepared { bindings, draws });
    }
}

fn bind(
    uploader: &mut Uploader,
    room: &RoomPipeline,
    picture: &Contents,
    view: &ExtractedView,
) -> BindGroup {
    let sampler = uploader.sampler(picture.mipmaps);
    let device = &uploader.device;
    let mut scene = picture.scene;
    scene.clip_from_world = clip_from_world(view);
    scene.camera_right = *view.world_from_view.right();
    scene.camera_up = *view.world_from_view.up();
    let (scale, reaches) =
        picture.cap_map.as_ref().map(|map| (map.scale, &map.reaches[..])).unwrap_or_default();
    let scene = uniform(device, scene);
    let scale = uniform(device, scale);
    let models = storage(device, &picture.models);
    let hardware_lights = storage(device, &picture.hardware_lights);
    let reaches = storage(device, reaches);
    let casters = storage(device, &picture.shadows.casters);
    let limbs = storage(device, &picture.shadows.limbs);
    let entries = (
        scene.as_entire_binding(),
        models.as_entire_binding(),
        hardware_lights.as_entire_binding(),
        &sampler,
        scale.as_entire_binding(),
        reaches.as_entire_binding(),
        casters.as_entire_binding(),
        limbs.as_entire_binding(),
    );
    let layout = uploader.pipeline_cache.get_bind_group_layout(&room.view_layout);
    device.create_bind_group("room view", &layout, &BindGroupEntries::sequential(entries))
}

pub(super) fn draw(
    view: ViewQuery<(&Prepared, CameraTextures)>,
    pipelines: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let (prepared, textures) = view.into_inner();
    let mut pass = begin_pass(&mut context, "room", textures);
    pass.set_bind_group(0, &prepared.bindings, &[]);
    for draw in &prepared.draws {
        let Some(pipeline) = pipelines.get_render_pipeline(draw.pipeline) else { continue };
        pass.set_render_pipeline(pipeline);
        draw.part.draw(&mut pass, draw.models.clone());
    }
}
