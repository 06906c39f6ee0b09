//! Lines that show the lights.

mod marker;
mod pen;
mod reach;
mod screen;

use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
use litview_editor::{Editor, Layer, Selected};
use litview_room::Geometry;

pub(crate) use marker::Marker;
pub(crate) use screen::Screen;

use crate::{Preview, RoomCamera};
use pen::{Pen, Pens};

/// Draws, while [`Layer::Gizmos`] is on:
///
/// - a marker for every light that can be placed, on top of everything;
/// - each light's radius and cone, faintly;
/// - the hovered and the selected light in full, and the volume of a selected model.
pub(crate) struct LightGizmoPlugin;

impl Plugin for LightGizmoPlugin {
    fn build(&self, app: &mut App) {
        let shown = |preview: Option<Res<Preview>>| {
            preview.is_some_and(|preview| preview.choices().shows(Layer::Gizmos))
        };
        app.add_plugins(pen::plugin).add_systems(
            PostUpdate,
            draw.after(TransformSystems::Propagate).after(CameraUpdateSystems).run_if(shown),
        );
    }
}

fn draw(
    preview: Res<Preview>,
    camera: Single<(&Camera, &GlobalTransform), With<RoomCamera>>,
    mut pens: Pens,
) {
    let Some(screen) = Screen::of(camera.0, camera.1) else { return };
    let (mut faint, mut strong) = pens.split(screen);
    draw_stand_ins(&preview, &mut faint);
    reach::draw(&preview, &mut faint, &mut strong);
    draw_selected_model(&preview, &mut strong);
    marker::draw(&preview, &mut strong);
}

/// Outlines the stand-ins, which would otherwise be lost where there is no light.
fn draw_stand_ins(editor: &Editor, pen: &mut Pen) {
    let ink = pen::ink([128; 3], 0.22);
    let is_stage = editor.room().geometry() == Geometry::Stage;
    for tile in editor.room().scenery().pieces.iter().take_while(|_| is_stage) {
        let [a, b, _, _, c, ..] = tile.box_corners();
        if pen.screen.pixel_at(a) * 12.0 < a.distance(b) {
            pen.path([b, a, c], ink);
        }
    }
    if editor.choices().shows(Layer::Figure) {
        pen.circle(
            editor.choices().figure.feet + Vec3::Y * 10.0,
            Vec3::Y,
            450.0,
            pen::ink([200; 3], 0.5),
        );
    }
}

fn draw_selected_model(editor: &Editor, pen: &mut Pen) {
    let ink = pen::ink([255; 3], 0.85);
    match editor.choices().selected {
        Some(Selected::Piece(index)) => {
            if let Some(piece) = editor.room().scenery().pieces.get(index) {
                pen.cuboid(piece.box_corners(), ink);
            }
        }
        Some(Selected::Figure) => {
            let figure = editor.choices().figure;
            pen.circle(figure.feet, Vec3::Y, 450.0, ink);
            pen.arrow(
                figure.placement().point(Vec3::Z * 450.0),
                figure.placement().point(Vec3::Z * 800.0),
                ink,
            );
        }
        _ => {}
    }
}
