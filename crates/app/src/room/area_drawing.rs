//! The pointer and the keys while a camera area is drawn.

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, Key};
use litview_editor::area_tools::{DrawStep, Drawing, DrawnShape};
use litview_panels::is_drag_cancelled;
use litview_windowing::pixel_of;

use super::pointer::{Held, View};

/// A click this near to the first or the last corner ends the outline, in points.
const CLOSING_REACH: f32 = 8.0;

/// The steps that the user has taken in this frame. `held` is what the pointer is dragging.
pub(super) fn follow(view: View, drawing: &Drawing, held: &mut Option<Held>) -> Vec<DrawStep> {
    let context = &view.viewport.ctx;
    if is_drag_cancelled(context) {
        *held = None;
        return vec![DrawStep::Cancel];
    }
    let mut steps = Vec::new();
    let pixel = view.pointer();
    if pixel.is_some() {
        context.set_cursor_icon(CursorIcon::Crosshair);
    }
    let corner = pixel.and_then(|pixel| corner_at(view, pixel));
    if corner != drawing.pointer {
        steps.push(DrawStep::PointAt(corner));
    }

    // With Shift a drag pans.
    let drags_a_box = drawing.shape == DrawnShape::Box && !view.keys.shift;
    if let Some(start) = view.start_of_drag().filter(|_| drags_a_box)
        && let Some(first_corner) = corner_at(view, pixel_of(view.viewport, start))
    {
        *held = Some(Held::NewArea);
        if drawing.corners.is_empty() {
            steps.push(DrawStep::AddCorner(first_corner));
        }
    }
    let drops_box = matches!(held, Some(Held::NewArea)) && view.viewport.drag_stopped();
    if view.is_clicked() && pixel.is_some_and(|pixel| closes(view, drawing, pixel)) {
        steps.push(DrawStep::Finish);
    } else if view.is_clicked() || drops_box {
        steps.extend(corner.map(DrawStep::AddCorner));
    }

    for (key, step) in [(Key::Enter, DrawStep::Finish), (Key::Backspace, DrawStep::TakeBack)] {
        if !context.egui_wants_keyboard_input() && context.input(|input| input.key_pressed(key)) {
            steps.push(step);
        }
    }
    steps
}

fn corner_at(view: View, pixel: Vec2) -> Option<Vec3> {
    view.editor.next_corner(view.screen.ray_through(pixel), view.snapping())
}

/// Whether a click here is on the first corner, or on the last as the second of a double click is.
fn closes(view: View, drawing: &Drawing, pixel: Vec2) -> bool {
    let reach = CLOSING_REACH * view.viewport.ctx.pixels_per_point();
    let ends = drawing.corners.first().into_iter().chain(drawing.corners.last());
    let is_on_an_end =
        ends.filter_map(|&end| view.screen.project(end)).any(|end| end.distance(pixel) <= reach);
    // Snapping can put a corner some way from where it was clicked.
    let repeats_a_corner = corner_at(view, pixel).is_some_and(|it| drawing.corners.contains(&it));
    is_on_an_end || repeats_a_corner
}
