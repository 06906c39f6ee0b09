//! Draws the room with the game's lighting.
//!
//! The game's draw order, blend modes and per-model light lists do not fit Bevy's materials, so
//! the room has a render pass of its own. It runs before Bevy's, on the same colour and depth
//! buffers, so that gizmos and a host app's meshes mix with it.
//!
//! The public part lets another pass draw the same meshes and materials.

mod common;
mod gpu;
mod pass;
mod picture;
mod pipeline;
mod uploads;

use bevy::asset::{embedded_asset, load_embedded_asset};
use bevy::camera::CameraUpdateSystems;
use bevy::core_pipeline::core_3d::main_opaque_pass_3d;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_component::ExtractComponentPlugin;
use bevy::shader::load_shader_library;

pub use common::{
    CameraTextures, PipelineSettings, Target, add_pass, begin_pass, buffer, clip_from_world,
    offscreen_texture, storage, uniform,
};
pub use gpu::matrices;
pub use picture::Picture;
pub use pipeline::{material_layout, vertex_layout};
pub use uploads::{Part, Uploader};

use crate::Preview;
use pipeline::RoomPipeline;

/// The render system that draws the room.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoomPass;

pub(crate) fn plugin(app: &mut App) {
    load_shader_library!(app, "piece.wgsl");
    embedded_asset!(app, "room.wgsl");
    let shader = load_embedded_asset!(app, "room.wgsl");
    app.add_plugins(ExtractComponentPlugin::<Picture>::default()).add_systems(
        PostUpdate,
        picture::compose
            .after(TransformSystems::Propagate)
            .after(CameraUpdateSystems)
            .run_if(resource_exists::<Preview>),
    );
    let prepare = (pass::prepare, uploads::forget_unused).chain();
    let draw = pass::draw.in_set(RoomPass).before(main_opaque_pass_3d);
    add_pass(app, RoomPipeline::new(shader), prepare, draw);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<uploads::Uploads>();
    }
}
