//! The dialog that copies the selected lights to other groups.

use std::collections::BTreeSet;

use egui::{Button, Label, Ui};
use litview_editor::{Editor, words};

use crate::{Requests, theme, widgets};

/// The groups that are to get the selected lights.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CopyLights {
    pub(super) slots: BTreeSet<usize>,
    /// The groups in which the lights would be over the cap, once they have been found.
    too_full: Option<BTreeSet<usize>>,
}

impl CopyLights {
    /// Shows the choices, and says whether enough has been chosen.
    pub(super) fn show(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) -> bool {
        let lights = words::listed_or_none(editor.choices().selected_lights());
        ui.strong(format!("Copy light {lights} of group {} to", editor.slot()));
        let lamps = editor.selected_lamps();
        widgets::choose_groups(ui, editor, &mut self.slots, Some(editor.slot()), &lamps, out);
        self.show_cap(ui, editor);
        !self.slots.is_empty()
    }

    /// It always takes two lines, so that the buttons under it do not move.
    fn show_cap(&mut self, ui: &mut Ui, editor: &Editor) {
        let too_full = self.too_full.get_or_insert_with(|| editor.groups_too_full_for_selection());
        let breaking = &*too_full & &self.slots;
        let is_broken = !breaking.is_empty();
        if is_broken {
            let line = format!("Over the cap in {}", words::count(breaking.len(), "group"));
            ui.colored_label(theme::WARNING, line).on_hover_text(words::listed_or_none(&breaking));
        } else {
            ui.add_visible(!self.slots.is_empty(), Label::new("It fits under the cap."));
        }
        if ui.add_visible(is_broken, Button::new("Leave those out")).clicked() {
            self.slots = &self.slots - &breaking;
        }
    }
}
