//! Going back to an earlier version of a file, or to the edits of a window that crashed.

use litview_room::{EarlierVersion, Recovered, SaveError, Saved};

use crate::saving::describe;
use crate::{AfterClose, Editor, Notice, Pending, Question};

impl Editor {
    pub(crate) fn start_restoring(&mut self, version: EarlierVersion) {
        if matches!(self.question(), Some(Question::WhichVersion(_))) {
            self.finish_activity();
        }
        if self.is_idle() {
            self.once_saved(Pending::Restore(version));
        }
    }

    pub(crate) fn finish_restoring(
        &mut self,
        version: &EarlierVersion,
        outcome: Result<Box<Saved>, SaveError>,
    ) {
        let restored = match outcome {
            Ok(restored) => restored,
            Err(error) => {
                self.finish_activity();
                self.problem = Some(format!("Not restored. {error}"));
                return;
            }
        };
        self.notice = Some(describe(&restored, "Restored"));
        let after = if self.room().is_opened_from_twin_of(&version.file) {
            AfterClose::Open(version.file.clone())
        } else {
            AfterClose::Reopen(self.room().options().clone())
        };
        self.go_ahead(Pending::Close(after));
    }

    /// The recovered edits are one step of undo. They meet later saves as any unsaved edits would.
    pub(crate) fn recover(&mut self, Recovered { edited, on_disk }: Recovered) {
        self.open(edited.as_loaded());
        self.record(edited, "Recover unsaved edits");
        self.end_step();
        self.notice = Some(Notice::information("Your edits are back. They are not saved yet."));
        self.replace(on_disk);
    }
}
