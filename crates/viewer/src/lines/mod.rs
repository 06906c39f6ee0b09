//! Draws the lines that gizmos are made of, over the finished picture.
//!
//! Bevy's own renderer for 3D gizmos needs all of `bevy_pbr`, which is large and which nothing
//! else here uses.

mod pass;

use bevy::asset::{embedded_asset, load_embedded_asset};
use bevy::core_pipeline::core_3d::main_transparent_pass_3d;
use bevy::prelude::*;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use bytemuck::{Pod, Zeroable};

use crate::shading::add_pass;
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
    let draw = pass::draw.after(main_transparent_pass_3d);
    add_pass(app, LinePipeline::new(shader), pass::prepare, draw);
}

fn clear(cameras: Query<&mut Lines>) {
    for mut lines in cameras {
        lines.faint.clear();
        lines.strong.clear();
    }
}
