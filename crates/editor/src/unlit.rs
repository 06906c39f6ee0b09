//! Showing a room that has no lights yet, which would otherwise be black.

use crate::{Editor, ViewMode};

impl Editor {
    /// Changes from the lit view to the unlit one, if no group has a light and none is baked into
    /// the scenery.
    pub(crate) fn show_unlit_until_first_light(&mut self) {
        if self.choices.view == ViewMode::Lit && !self.has_any_light() {
            self.choices.view = ViewMode::Unlit;
            self.choices.awaits_first_light = true;
        }
    }

    /// Goes back to the lit view once there is a light.
    pub(crate) fn notice_first_light(&mut self) {
        if self.choices.awaits_first_light && self.has_any_light() {
            self.set_view(ViewMode::Lit);
        }
    }

    pub(crate) fn set_view(&mut self, view: ViewMode) {
        self.choices.view = view;
        self.choices.awaits_first_light = false;
    }

    fn has_any_light(&self) -> bool {
        let mut groups = self.room().lit().slots.iter().flatten();
        let mut pieces = self.room().scenery().pieces.iter();
        groups.any(|group| !group.lights.is_empty())
            || pieces.any(|piece| piece.mesh.baked().is_some())
    }
}
