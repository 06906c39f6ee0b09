//! Putting the cap test in the place of a room's lights.

use litview_lighting::cap_test;

use crate::{Editor, Notice};

impl Editor {
    pub(super) fn put_cap_test(&mut self, label: String) {
        // The selection would name other lights.
        self.select(None);
        let lights = cap_test(self.room().lit().layout);
        self.record(self.room().with_lit(lights), label);
        self.notice = Some(Notice::information(
            "Save, and see the player's colour in the game. Then undo, and save again.",
        ));
    }
}
