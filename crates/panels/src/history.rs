//! The list of the steps of undo. A click goes to the room as it was after that step.

use egui::containers::menu::{MenuConfig, SubMenuButton};
use egui::{Button, PopupCloseBehavior, RichText, ScrollArea, TextWrapMode, Ui};
use litview_editor::{Action, Editor};

use crate::{Requests, menu};

const TALLEST_LIST: f32 = 360.0;

/// A menu item that opens the list. The list stays open, so that states can be compared.
pub(crate) fn show_submenu(ui: &mut Ui, name: &str, editor: &Editor, out: &mut Requests) {
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    ui.add_enabled_ui(editor.steps().next().is_some(), |ui| {
        let submenu = SubMenuButton::new((menu::tick(false), name)).config(stays_open);
        submenu.ui(ui, |ui| show_list(ui, editor, out));
    });
}

/// The newest step is at the top, where it needs no scrolling.
fn show_list(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let labels: Vec<_> = ["Before these steps"].into_iter().chain(editor.steps()).collect();
    let present = editor.steps_done();
    ScrollArea::vertical().max_height(TALLEST_LIST).show(ui, |ui| {
        for (done, &label) in labels.iter().enumerate().rev() {
            let text = RichText::new(label);
            let text = if done > present { text.weak().italics() } else { text };
            let button = Button::new((menu::tick(done == present), text));
            out.on_click(ui.add(button.wrap_mode(TextWrapMode::Extend)), Action::GoToStep(done));
        }
    });
}
