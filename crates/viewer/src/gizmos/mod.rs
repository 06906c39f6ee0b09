//! Lines that show the lights and what chooses them.
//!
//! The public part is for an editor: a [`Pen`] to draw more of them, and the [`Marker`]s and
//! [`Handles`] that a pointer can hit.

mod area_drawing;
mod area_handles;
mod area_picking;
mod areas;
mod enemy_starts;
mod explain;
mod handles;
mod labels;
mod light_areas;
mod marker;
mod pen;
mod reach;
mod scene_marks;
mod screen;
mod stand_ins;

use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
use litview_editor::Layer;

pub use area_handles::{AreaDrag, AreaHandles};
pub use area_picking::AreasUnder;
pub use handles::{Drag, Handles};
pub use labels::{AppDrawsLabels, Label, LabelRank, Labels};
pub use marker::Marker;
pub use scene_marks::place_at;
pub use screen::Screen;

use crate::{MainCamera, Preview, RoomGizmos};

pub use crate::lines::Lines;
pub use pen::{Pen, ink, polygon, ring};

/// Draws, while [`Layer::Gizmos`] is on:
///
/// - a marker for every light that can be placed, on top of everything;
/// - each light's radius and cone, faintly;
/// - the hovered and the selected light in full, with its handles and the pieces that it lights;
/// - the box of a selected piece, and a line to each light of the selected model;
/// - the camera areas and light areas, the wind, the stand-ins, and a scene's bones and places.
pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        draw.after(TransformSystems::Propagate)
            .after(CameraUpdateSystems)
            .in_set(RoomGizmos)
            .run_if(resource_exists::<Preview>),
    );
}

/// Plain ASCII text for the top left corner of the picture.
#[derive(Resource)]
pub struct Caption(pub String);

fn draw(
    preview: Res<Preview>,
    caption: Option<Res<Caption>>,
    app_draws_labels: Option<Res<AppDrawsLabels>>,
    camera: Single<(&Camera, &GlobalTransform, &mut Lines), MainCamera>,
) {
    let (camera, transform, mut lines) = camera.into_inner();
    let Some(screen) = Screen::of(camera, transform) else { return };
    let Some(size) = camera.logical_viewport_size() else { return };
    let (mut faint, mut strong) = lines.pens(screen);
    if preview.choices().shows(Layer::Gizmos) {
        areas::draw(&preview, &mut faint, &mut strong);
        light_areas::draw(&preview, &mut faint, &mut strong);
        scene_marks::draw(preview.room().scenery(), &mut faint, &mut strong);
        stand_ins::draw(&preview, &mut faint, &mut strong);
        enemy_starts::draw(&preview, &mut faint, &mut strong);
        reach::draw(&preview, &mut faint, &mut strong);
        explain::draw(&preview, &mut faint, &mut strong);
        marker::draw(&preview, &mut strong);
        Handles::of(&preview).inspect(|handles| handles.draw(&mut strong));
        AreaHandles::of(&preview).inspect(|handles| handles.draw(&mut strong));
        if let Some(drawing) = preview.choices().drawing() {
            area_drawing::draw(drawing, &mut strong);
        }
    }
    if app_draws_labels.is_none() {
        labels::draw(&preview, size, &mut strong);
    }
    if let Some(caption) = caption {
        let middle = screen.ray_through(Vec2::ZERO).at(1000.0);
        let corner = (size / 2.0 - Vec2::new(8.0, 14.0)) * Vec2::new(-1.0, 1.0);
        strong.label(middle, corner, &caption.0, ink([255; 3], 1.0));
    }
}
