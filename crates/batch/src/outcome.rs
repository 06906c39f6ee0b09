//! What an edit gives, and what became of each room.

use std::path::PathBuf;

use litview_room::Room;
use litview_writer::{Change, Step};
use serde::Serialize;

use crate::RoomError;

/// What an edit makes of one room.
#[derive(Debug)]
pub struct Edited<R> {
    /// Its unsaved edits are what will be saved. With none, nothing is written.
    pub room: Room,
    /// Whatever the caller wants to know later. The reports of all rooms stay in memory.
    pub report: R,
    /// Whether an output folder gets a copy of its lights even if it has no edits.
    pub belongs_in_mod: bool,
}

/// What became of one room.
#[derive(Debug)]
pub struct RoomOutcome<R> {
    /// Its archive or light file.
    pub path: PathBuf,
    /// After an error, none of its files has changed.
    pub result: Result<Done<R>, RoomError>,
}

impl<R> RoomOutcome<R> {
    /// The paths that changed, or in a dry run those that would. A room that failed has none.
    pub fn files(&self) -> &[FileChange] {
        self.result.as_ref().map_or(&[], |done| &done.files)
    }
}

/// A room that went well.
#[derive(Debug)]
pub struct Done<R> {
    /// The edit's report.
    pub report: R,
    /// The paths that changed, or in a dry run those that would.
    pub files: Vec<FileChange>,
}

/// A [`Step`] of a save, without the contents of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileChange {
    /// The path that changes.
    pub path: PathBuf,
    /// What happens to it.
    pub action: FileAction,
    /// Where its earlier content is kept, if it had any.
    pub kept_at: Option<PathBuf>,
    /// All of that in words, such as "create mod/r101.udas".
    pub description: String,
}

/// What happens to a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileAction {
    /// A new file is made.
    Create,
    /// The file gets a new content.
    Replace,
    /// The file goes, and only its kept copy stays.
    MoveAside,
}

impl From<&Step> for FileChange {
    fn from(step: &Step) -> Self {
        let action = match (&step.change, &step.kept) {
            (Change::MoveAside, _) => FileAction::MoveAside,
            (Change::Write(_), Some(_)) => FileAction::Replace,
            (Change::Write(_), None) => FileAction::Create,
        };
        Self {
            path: step.path().to_owned(),
            action,
            kept_at: step.kept.as_ref().map(|kept| kept.at.clone()),
            description: step.to_string(),
        }
    }
}
