//! The dialog that gives an empty slot a copy of a group.

use std::collections::BTreeSet;

use egui::{Label, RichText, ScrollArea, Ui};
use litview_editor::Editor;

use crate::widgets::{GroupMarks, Number};
use crate::{Requests, theme};

/// Which slot is to be filled, and from which group.
#[derive(Clone, Debug, PartialEq)]
pub struct Fill {
    pub(super) slot: usize,
    pub(super) from: usize,
}

impl Fill {
    /// Starts with the chosen slot if that is empty, or else with the first empty one.
    pub(crate) fn new(editor: &Editor) -> Self {
        let mut slots = [editor.choices().slot].into_iter().chain(0..);
        let slot = slots.find(|&slot| editor.room().lit().group(slot).is_none());
        Self { slot: slot.unwrap_or_default(), from: editor.slot() }
    }

    /// Shows the choices, and says whether enough has been chosen.
    pub(super) fn show(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) -> bool {
        let groups: Vec<_> = editor.room().groups().map(|(slot, _)| slot).collect();
        ui.horizontal(|ui| {
            ui.label("Fill slot");
            ui.add(Number::new(&mut self.slot).range(0..=Editor::LAST_SLOT).speed(0.1));
            ui.label("with a copy of");
        });
        out.point_at_groups([self.slot]);
        let marks = GroupMarks::new(editor, self.slot, &BTreeSet::new());
        ScrollArea::vertical().max_height(190.0).auto_shrink([false, true]).show(ui, |ui| {
            for &slot in &groups {
                marks.row(ui, editor, slot, out, |ui, name| {
                    ui.radio_value(&mut self.from, slot, name)
                });
            }
        });
        let is_taken = groups.contains(&self.slot);
        // The warning keeps its line, so that the buttons under it do not move.
        let warning = RichText::new("That slot already has a group.").color(theme::WARNING);
        ui.add_visible(is_taken, Label::new(warning));
        !is_taken
    }
}
