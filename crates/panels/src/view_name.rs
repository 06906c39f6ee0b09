//! The name of an unusual view, in a corner of the viewport.

use egui::{Align2, Color32, Rect, Ui, vec2};
use litview_editor::{Editor, ViewMode};

use crate::theme;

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
    let corner = viewport.right_bottom() - vec2(12.0, 12.0);
    let text = parts.join(" · ");
    theme::caption(&ui.painter_at(viewport), corner, Align2::RIGHT_BOTTOM, &text, Color32::WHITE);
}
