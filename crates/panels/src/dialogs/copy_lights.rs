//! The dialog that copies the selected lights to other groups.

use std::collections::BTreeSet;

use egui::Ui;
use litview_editor::{Edit, Editor, Part, words};

use crate::{Requests, widgets};

/// The groups that are to get the selected lights.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CopyLights {
    slots: BTreeSet<usize>,
}

impl CopyLights {
    /// Shows the choices, and says whether enough has been chosen.
    pub(super) fn show(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) -> bool {
        let lights = words::list(editor.choices().selected_lights());
        ui.strong(format!("Copy light {lights} of group {} to", editor.slot()));
        let lamps = editor.selected_lamps();
        widgets::choose_groups(ui, editor, &mut self.slots, Some(editor.slot()), &lamps, out);
        !self.slots.is_empty()
    }

    pub(super) fn edit(&self) -> Edit {
        Edit::Copy(Part::Lights, self.slots.clone())
    }
}
