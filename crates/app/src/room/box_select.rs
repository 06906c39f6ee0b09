//! Selecting the lights in a box that is dragged over the viewport.

use bevy::math::Rect;
use bevy_egui::egui::{self, Color32, CursorIcon, Pos2, Response, Stroke, StrokeKind};
use litview_editor::{Action, Editor, Tool};
use litview_viewer::gizmos::{Marker, Screen};
use litview_windowing::pixel_of;

/// Draws the box from `start` to the pointer. When the drag ends, it gives the actions that select
/// the lights whose marks are inside. With Shift they join those that are selected.
pub(super) fn follow(
    viewport: &Response,
    screen: &Screen,
    editor: &Editor,
    start: Pos2,
) -> Vec<Action> {
    let end = viewport.ctx.pointer_latest_pos().unwrap_or(start);
    let end = viewport.rect.clamp(end);
    if viewport.dragged() {
        viewport.ctx.set_cursor_icon(CursorIcon::Crosshair);
        let painter = viewport.ctx.layer_painter(viewport.layer_id).with_clip_rect(viewport.rect);
        let outline = Stroke::new(1.0, Color32::WHITE);
        let fill = Color32::from_white_alpha(20);
        painter.rect(egui::Rect::from_two_pos(start, end), 0.0, fill, outline, StrokeKind::Inside);
        return Vec::new();
    }
    let area = Rect::from_corners(pixel_of(viewport, start), pixel_of(viewport, end));
    let adds = viewport.ctx.input(|input| input.modifiers.shift);
    let mut lights = if adds { editor.choices().selected_lights() } else { Default::default() };
    let markers = Marker::all(editor, screen);
    let inside = markers.iter().filter(|marker| area.contains(marker.pixel));
    lights.extend(inside.map(|marker| marker.light.index));
    vec![Action::SelectLights(lights), Action::SetTool(Tool::Select)]
}
