//! Lines that show the lights and what chooses them.

mod areas;
mod marker;
mod pen;
mod reach;
mod screen;
mod stand_ins;

use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
use litview_editor::{Editor, Layer, Selected};

pub(crate) use marker::Marker;
pub(crate) use screen::Screen;

use crate::{Preview, RoomCamera};
use pen::{Pen, Pens};

/// Draws, while [`Layer::Gizmos`] is on:
///
/// - a marker for every light that can be placed, on top of everything;
/// - each light's radius and cone, faintly;
/// - the hovered and the selected light in full, and the box of a selected piece;
/// - the camera areas, the wind and the stand-ins.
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
    areas::draw(&preview, &mut faint, &mut strong);
    stand_ins::draw(&preview, &mut faint, &mut strong);
    reach::draw(&preview, &mut faint, &mut strong);
    draw_selected_piece(&preview, &mut strong);
    marker::draw(&preview, &mut strong);
}

fn draw_selected_piece(editor: &Editor, pen: &mut Pen) {
    if let Some(Selected::Piece(index)) = editor.choices().selected {
        pen.cuboid(editor.room().scenery().pieces[index].box_corners(), pen::ink([255; 3], 0.85));
    }
}
