//! The game's screen filters: blur, depth of field and contrast.
//!
//! They are drawn after the room and before Bevy's own passes, so gizmos stay sharp.

mod pass;
mod sheet;

use bevy::asset::{embedded_asset, load_embedded_asset};
use bevy::core_pipeline::core_3d::main_opaque_pass_3d;
use bevy::prelude::*;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use litview_editor::Editor;
use litview_lighting::{BlurFilter, Filters};

use crate::shading::{RoomPass, add_pass};
use crate::{OtherSide, Preview};
use sheet::SheetPipeline;

/// The strongest blurs never quite forget. Frames older than this are left out.
const LONGEST_MEMORY: u32 = 120;

pub(crate) fn plugin(app: &mut App) {
    embedded_asset!(app, "filters.wgsl");
    let shader = load_embedded_asset!(app, "filters.wgsl");
    app.add_plugins(ExtractComponentPlugin::<ViewFilters>::default())
        .add_systems(PostUpdate, choose.run_if(resource_exists::<Preview>));
    let draw = pass::draw.after(RoomPass).before(main_opaque_pass_3d);
    add_pass(app, SheetPipeline::new(shader), pass::prepare, draw);
}

/// The filters of one camera.
#[derive(Component, Clone, Default, ExtractComponent)]
pub(crate) struct ViewFilters {
    filters: Filters,
    frame: u32,
    /// While time runs, the blur feeds on the frames that were drawn. While it stands still, those
    /// would be a ghost of some earlier view, so the still picture stands in for them.
    playing: bool,
}

fn choose(preview: Res<Preview>, mut cameras: Query<(&mut ViewFilters, Has<OtherSide>)>) {
    let choices = preview.choices();
    for (mut view, is_other) in &mut cameras {
        *view = ViewFilters {
            filters: preview.side(is_other).filters(),
            frame: choices.frame,
            playing: choices.playing,
        };
    }
}

/// How many frames before the present one still show in it. Draw those first, in order and while
/// playing, for the very picture that the game would have.
pub fn frames_remembered(editor: &Editor) -> u32 {
    editor.filters().blur.map_or(0, memory).min(editor.choices().frame)
}

/// The frames after which less than half a level is left of a picture.
fn memory(blur: BlurFilter) -> u32 {
    let faded = |frames: &u32| blur.opacity.powf(*frames as f32) < 1.0 / 512.0;
    (1..LONGEST_MEMORY).find(faded).unwrap_or(LONGEST_MEMORY)
}
