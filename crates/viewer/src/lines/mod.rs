//! Draws the lines that gizmos are made of, over the finished picture.
//!
//! Bevy's own renderer for 3D gizmos needs all of `bevy_pbr`, which is large and which nothing
//! else here uses.

mod pass;

use bevy::asset::{embedded_asset, load_embedded_asset};
use bevy::core_pipeline::core_3d::main_transparent_pass_3d;
use bevy::core_pipeline::{Core3d, Core3dSystems};
use bevy::prelude::*;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::{Render, RenderApp, RenderSystems};
use bytemuck::{Pod, Zeroable};

use pass::LinePipeline;

/// The lines that a camera shows in this frame. [`Lines::pens`] adds to them.
#[derive(Component, Clone, Default, ExtractComponent)]
pub struct Lines {
    /// Thin ones that the room hides.
    pub(crate) faint: Vec<Segment>,
    /// Bolder ones, on top of everything.
    pub(crate) strong: Vec<Segment>,
}

/// A straight line, as `lines.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Segment {
    pub from: Vec3,
    pub to: Vec3,
    pub color: [f32; 4],
}

pub(crate) fn plugin(app: &mut App) {
    embedded_asset!(app, "lines.wgsl");
    let shader = load_embedded_asset!(app, "lines.wgsl");
    app.add_plugins(ExtractComponentPlugin::<Lines>::default()).add_systems(First, clear);
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .insert_resource(LinePipeline::new(shader))
        .init_resource::<SpecializedRenderPipelines<LinePipeline>>()
        .add_systems(Render, pass::prepare.in_set(RenderSystems::PrepareResources))
        .add_systems(
            Core3d,
            pass::draw.in_set(Core3dSystems::MainPass).after(main_transparent_pass_3d),
        );
}

fn clear(cameras: Query<&mut Lines>) {
    for mut lines in cameras {
        lines.faint.clear();
        lines.strong.clear();
    }
}
