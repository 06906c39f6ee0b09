//! Keeping the rooms of one batch from undoing each other's changes. The earlier room wins.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use litview_base::resolved;
use litview_room::{FileKind, Room};

use crate::RoomError;
use crate::inputs::resolved_for_the_game;

/// An editable file of a room: its kind, and the resolved path of the file or archive that holds it.
type RoomFile = (FileKind, PathBuf);

/// What one room uses and writes.
pub(crate) struct Claim {
    /// The path of the room.
    pub room: PathBuf,
    /// Its editable files, each with whether it changes that file.
    uses: Vec<(RoomFile, bool)>,
    /// The paths that hold its result.
    targets: Vec<PathBuf>,
}

impl Claim {
    pub fn new(path: &Path, room: &Room, targets: Vec<PathBuf>) -> Self {
        let edited = room.edited_files();
        let use_of = |kind| {
            let file = resolved(room.origin(kind)?.path());
            Some(((kind, file), edited.contains(&kind)))
        };
        let uses = FileKind::ALL.into_iter().filter_map(use_of).collect();
        Self { room: path.to_owned(), uses, targets }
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
    /// Fails if a room clashes with an earlier one.
    pub fn check(&self, claim: &Claim) -> Result<(), RoomError> {
        for (file, changes_it) in &claim.uses {
            if let Some(user) = self.users.get(file)
                && (*changes_it || user.has_changed_it)
            {
                return Err(RoomError::Shared { kind: file.0, other: user.room.clone() });
            }
        }
        for target in &claim.targets {
            if let Some(other) = self.writers.get(&resolved_for_the_game(target)) {
                return Err(RoomError::Collision { file: target.clone(), other: other.clone() });
            }
        }
        Ok(())
    }

    /// Notes a room that is done.
    pub fn add(&mut self, claim: &Claim) {
        for &(ref file, has_changed_it) in &claim.uses {
            if has_changed_it || !self.users.contains_key(file) {
                self.users.insert(file.clone(), User { room: claim.room.clone(), has_changed_it });
            }
        }
        for target in &claim.targets {
            self.writers.insert(resolved_for_the_game(target), claim.room.clone());
        }
    }
}
