//! The name of an unusual view, in a corner of the viewport.

use egui::{Align2, Color32, FontId, Rect, Shape, Ui, vec2};
use litview_editor::{Editor, ViewMode};

pub(crate) fn show(ui: &Ui, viewport: Rect, editor: &Editor) {
    let choices = editor.choices();
    let mut parts = Vec::new();
    if let Some(view) = choices.axis_view {
        parts.push(format!("{view} view, without fog"));
    }
    if choices.awaits_first_light {
        parts.push("Unlit until the room has a light".into());
    } else if choices.view == ViewMode::Unlit {
        parts.push("Unlit".into());
    }
    if parts.is_empty() {
        return;
    }
    let painter = ui.painter_at(viewport);
    let backing = painter.add(Shape::Noop);
    let corner = viewport.right_bottom() - vec2(12.0, 12.0);
    let font = FontId::proportional(13.0);
    let text = painter.text(corner, Align2::RIGHT_BOTTOM, parts.join(" · "), font, Color32::WHITE);
    painter.set(backing, Shape::rect_filled(text.expand(4.0), 3.0, Color32::from_black_alpha(190)));
}
