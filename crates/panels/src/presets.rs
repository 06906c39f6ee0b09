//! The menu of ready-made lights.

use egui::Ui;
use litview_editor::{Action, Preset, Tool};

use crate::Requests;

/// An item for each preset. The next click in the viewport places the chosen one.
pub(crate) fn show_items(ui: &mut Ui, out: &mut Requests) {
    for preset in Preset::ALL {
        out.on_click(ui.button(preset.to_string()), Action::SetTool(Tool::Place(Some(preset))));
    }
}
