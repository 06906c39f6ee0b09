//! Keeping the rooms of one batch from undoing each other's changes. The earlier room wins.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use litview_room::{FileKind, Room};

use crate::RoomError;
use crate::paths::{resolved, resolved_for_the_game};

/// An editable file of a room: its kind, and the resolved path of the file or archive that holds it.
type RoomFile = (FileKind, PathBuf);

/// The editable files of one room, each with whether the room changes it.
#[derive(Clone)]
pub(crate) struct Uses(Vec<(RoomFile, bool)>);

impl Uses {
    pub fn of(room: &Room) -> Self {
        let edited = room.edited_files();
        let use_of = |kind| {
            let path = resolved(room.origin(kind)?.path());
            Some(((kind, path), edited.contains(&kind)))
        };
        Self(FileKind::ALL.into_iter().filter_map(use_of).collect())
    }
}

/// The room that changed a file, or else the first that used it.
struct User {
    room: PathBuf,
    has_changed_it: bool,
}

/// What the rooms that are done have used and written.
#[derive(Default)]
pub(crate) struct Claims {
    users: BTreeMap<RoomFile, User>,
    /// The room that each path was written for.
    writers: BTreeMap<PathBuf, PathBuf>,
}

impl Claims {
    /// Fails if a room that uses these files and writes these paths clashes with an earlier one.
    pub fn check(&self, uses: &Uses, targets: &[PathBuf]) -> Result<(), RoomError> {
        for (file, changes_it) in &uses.0 {
            if let Some(user) = self.users.get(file)
                && (*changes_it || user.has_changed_it)
            {
                return Err(RoomError::Shared { kind: file.0, other: user.room.clone() });
            }
        }
        for target in targets {
            if let Some(other) = self.writers.get(&resolved_for_the_game(target)) {
                return Err(RoomError::Collision { file: target.clone(), other: other.clone() });
            }
        }
        Ok(())
    }

    /// Notes a room that is done.
    pub fn add(&mut self, room: &Path, uses: Uses, targets: &[PathBuf]) {
        for (file, has_changed_it) in uses.0 {
            if has_changed_it || !self.users.contains_key(&file) {
                self.users.insert(file, User { room: room.to_owned(), has_changed_it });
            }
        }
        for target in targets {
            self.writers.insert(resolved_for_the_game(target), room.to_owned());
        }
    }
}
