//! Lines between lights and what they shine on.

use bevy::prelude::*;
use litview_editor::{Editor, Pose, Selected, palette};
use litview_lighting::Pressure;
use litview_lit::Shape;
use litview_room::Geometry;

use super::pen::{Pen, ink, polygon};

/// A light that reaches more pieces than this lights the room, and boxes would only hide it.
const MOST_BOXES: usize = 24;
const SUNBEAM_PIXELS: f32 = 90.0;

pub(super) fn draw(editor: &Editor, faint: &mut Pen, strong: &mut Pen) {
    let pieces = &editor.scenery().pieces;
    match editor.choices().selected {
        Some(Selected::Piece(_)) => {
            for index in editor.selected_pieces() {
                let outline = pieces[index].outline_corners();
                let light_box = pieces[index].box_corners();
                strong.cuboid(outline, ink([255; 3], 0.6));
                if light_box != outline {
                    faint.cuboid(light_box, ink([255; 3], 0.3));
                }
            }
            for index in editor.pieces_sharing_ids().into_iter().take(MOST_BOXES) {
                faint.cuboid(pieces[index].box_corners(), ink([255; 3], 0.2));
            }
        }
        Some(Selected::Light(light)) if editor.room().geometry() != Geometry::TiledFloor => {
            let lit: Vec<_> =
                editor.pieces_lit_by(light).filter(|&index| editor.shows_piece(index)).collect();
            for &index in lit.iter().filter(|_| lit.len() <= MOST_BOXES) {
                faint.cuboid(pieces[index].box_corners(), ink([255; 3], 0.2));
            }
        }
        _ => {}
    }
    draw_rays(editor, strong);
}

/// A line from the picked point to each light that its model uses, and a dashed one to each that
/// it drops.
fn draw_rays(editor: &Editor, pen: &mut Pen) -> Option<()> {
    let selection = &editor.selected_model()?.selection;
    let camera = Pose { eye: pen.screen.eye, rotation: pen.screen.rotation };
    let point = editor.explained_surface(Some(camera))?.position();
    pen.screen.project(point)?;
    for &index in selection.used.iter().chain(&selection.dropped) {
        let light = &editor.lighting().lights[index];
        let source = match (light.shape, light.direction(pen.screen.rotation)) {
            (Shape::Parallel { .. }, Some(way)) => {
                point - way * SUNBEAM_PIXELS * pen.screen.pixel_at(point)
            }
            _ => light.position?,
        };
        if selection.used.contains(&index) {
            pen.with_shadow(|pen| {
                pen.line(point, source, ink(palette::light(light.color.rgb()), 1.0))
            });
        } else {
            pen.dashed_line(point, source, ink(palette::pressure(Pressure::Over), 1.0));
        }
    }
    pen.with_shadow(|pen| pen.flat_path(point, polygon(12, 4.0), ink([255; 3], 1.0)));
    Some(())
}
