//! The buttons that carry out remedies.

use egui::{Button, Label, TextWrapMode, Ui};
use litview_editor::{Action, Edit, Editor, Goal, Layer, Remedies, Remedy};

use super::section;
use crate::Requests;

/// The rest are beside their lights.
const MOST_SUGGESTED: usize = 3;

/// The few remedies that are worth naming first.
pub(super) fn show_suggested(
    ui: &mut Ui,
    editor: &Editor,
    remedies: &Remedies,
    out: &mut Requests,
) {
    let Some(cheapest) = remedies.suggested().next() else { return };
    let title = match cheapest.goal {
        Goal::ShutOut => "To get under the cap, cheapest first",
        Goal::Use => "To brighten this point, cheapest first",
    };
    section(ui, title, |ui| {
        for remedy in remedies.suggested().take(MOST_SUGGESTED) {
            ui.horizontal_top(|ui| {
                show_button(ui, editor, remedy, out);
                ui.add(Label::new(editor.describe_remedy(remedy)).wrap());
            });
        }
    });
}

/// One click is one step of undo.
pub(super) fn show_button(ui: &mut Ui, editor: &Editor, remedy: &Remedy, out: &mut Requests) {
    let button = ui.add(Button::new(remedy.title()).wrap_mode(TextWrapMode::Extend));
    let button = button.on_hover_ui(|ui| {
        ui.label(editor.describe_remedy(remedy));
        ui.label(format!("The brightness at this point changes by {:+.0} of 255.", remedy.gain));
        ui.weak(if editor.choices().shows(Layer::EditEverywhere) {
            "A light changes in all groups that have it. A mask holds in every group."
        } else {
            "A light changes in this group only. A mask holds in every group."
        });
    });
    if button.clicked() {
        out.push(Action::EndStep);
        out.push(Edit::Remedy(remedy.clone()));
        out.push(Action::EndStep);
    }
}
