//! Showing a room as a recipe would leave it, without that counting as an edit.
//!
//! The room cannot be edited meanwhile, since the values in sight are not those of its files.

use litview_room::Room;

use crate::{Action, Editor, Notice};

impl Editor {
    /// Whether the room is shown with the lights of [`Action::PreviewRecipe`]. That ends whenever the
    /// room is loaded again, or another is opened.
    pub fn is_previewing_recipe(&self) -> bool {
        self.without_recipe.is_some()
    }

    /// Shows `graded`, unless that would hide unsaved edits.
    pub(crate) fn preview_recipe(&mut self, graded: Room) {
        self.end_recipe_preview();
        if self.has_unsaved_edits() {
            return;
        }
        self.end_step();
        self.without_recipe = Some(self.room().clone());
        self.show(graded);
    }

    pub(crate) fn end_recipe_preview(&mut self) {
        if let Some(room) = self.without_recipe.take() {
            self.notice = None;
            self.show(room);
        }
    }

    /// Says whether an action may go ahead, and ends the preview if the action needs the real room.
    pub(crate) fn recipe_preview_allows(&mut self, action: &Action) -> bool {
        use Action::*;
        match action {
            Edit(_) | Paste(..) | Draw(_) | Fix(_) | Undo | Redo | GoToStep(_) | Save(_)
            | AskWhereToSave => !self.refuses_change_in_preview(),
            Reload(_) | Replace(_) | Restored(..) | Recover(_) | FixFinished(_) => {
                self.end_recipe_preview();
                true
            }
            _ => true,
        }
    }

    /// If it does, it tells the user why.
    pub(crate) fn refuses_change_in_preview(&mut self) -> bool {
        if self.is_previewing_recipe() {
            let text = "This is the preview of a recipe. Apply or cancel that to edit the room.";
            self.notice = Some(Notice::warning(text));
        }
        self.is_previewing_recipe()
    }
}
