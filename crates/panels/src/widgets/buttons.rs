//! The row of buttons at the foot of a dialog.

use egui::{Button, Ui};

/// Shows buttons side by side. Each is given as its answer, its label and whether it is enabled.
/// Gives the answer of the one that was clicked.
pub(crate) fn button_row<T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (T, impl Into<String>, bool)>,
) -> Option<T> {
    let mut clicked = None;
    ui.horizontal(|ui| {
        for (answer, label, is_enabled) in buttons {
            if ui.add_enabled(is_enabled, Button::new(label.into())).clicked() {
                clicked = Some(answer);
            }
        }
    });
    clicked
}
