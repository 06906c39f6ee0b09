//! What the editor is in the middle of, and what it asks its window to do.
//!
//! The editor touches no file. It asks for a [`FileTask`] or an [`Effect`], and is told the result
//! by another [`Action`](crate::Action).

use std::mem;
use std::path::PathBuf;

use litview_room::{EarlierVersion, OpenOptions};

use crate::{Editor, FileTask, Question, Save};

/// The editor's state. Edits are taken only while it is `Editing`.
#[derive(Clone, Debug, Default)]
pub(crate) enum Activity {
    #[default]
    Editing,
    Asking(Question),
    /// Waiting for the plan of this save, or for its writing.
    Saving(Save),
    /// Waiting for other lights, which take the place of those that are open.
    Closing,
}

/// What follows once the lights that are open are closed.
#[derive(Clone, Debug, PartialEq)]
pub enum AfterClose {
    /// The program ends.
    Quit,
    /// Another file is opened.
    Open(PathBuf),
    /// Another light file of the same room is opened.
    Reopen(OpenOptions),
}

/// What the editor needs its window to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Nothing unsaved stands in the way of this any more.
    Close(AfterClose),
    /// Load the room again in silence. After that, our own save is no news to the file watcher.
    Refresh,
}

/// Something that would lose unsaved edits, and so waits until they are saved or discarded.
#[derive(Clone, Debug, PartialEq)]
pub enum Pending {
    /// Closing the lights.
    Close(AfterClose),
    /// Putting an earlier version of a file back.
    Restore(EarlierVersion),
}

impl Editor {
    /// Whether it takes edits, rather than waiting for an answer or a file.
    pub fn is_idle(&self) -> bool {
        matches!(self.activity, Activity::Editing)
    }

    /// The effects that are due. A refresh waits until the editor can take in its result.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let is_idle = self.is_idle();
        self.effects.extract_if(.., |effect| is_idle || *effect != Effect::Refresh).collect()
    }

    /// The work on files that the editor is waiting for, if it has not been taken yet.
    pub fn take_file_task(&mut self) -> Option<FileTask> {
        self.file_task.take()
    }

    /// Ends the present activity, and gives it.
    pub(crate) fn finish_activity(&mut self) -> Activity {
        mem::take(&mut self.activity)
    }

    pub(crate) fn ask_for_refresh(&mut self) {
        if !self.effects.contains(&Effect::Refresh) {
            self.effects.push(Effect::Refresh);
        }
    }

    /// Goes ahead at once unless there are unsaved edits. Then the user is asked first.
    pub(crate) fn once_saved(&mut self, pending: Pending) {
        if self.has_unsaved_edits() || self.has_waiting_edit() {
            self.ask_unless_busy(Question::Unsaved(pending));
        } else {
            self.go_ahead(pending);
        }
    }

    /// Whether an edit waits for the answer to the question about an empty slot.
    pub(crate) fn has_waiting_edit(&self) -> bool {
        matches!(self.question(), Some(Question::EmptySlot { .. }))
    }

    pub(crate) fn go_ahead(&mut self, pending: Pending) {
        self.activity = Activity::Closing;
        self.effects.retain(|effect| *effect != Effect::Refresh);
        match pending {
            Pending::Close(after) => self.effects.push(Effect::Close(after)),
            Pending::Restore(version) => self.file_task = Some(FileTask::Restore(version)),
        }
    }
}
