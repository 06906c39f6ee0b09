//! Putting the originals back.

use std::path::PathBuf;

use litview_base::FileError;
use litview_room::{Original, Originals};
use litview_writer::{OldFile, Plan, VersionStore};

use super::{LeftAlone, OriginalsOutcome, RoomFiles, for_each_room, read};
use crate::{Done, FileChange};

/// Puts back the [originals](Originals) of some rooms.
///
/// What it replaces is kept among the earlier versions, and the `.bak` files stay. Each room is
/// restored whole or not at all, and a run that was killed can be repeated.
#[derive(Clone, Debug)]
pub struct Restore {
    rooms: Vec<RoomFiles>,
}

impl Restore {
    /// Finds the rooms that `paths` belong to or hold. It opens none of them.
    pub fn find(paths: &[PathBuf]) -> Result<Self, FileError> {
        Ok(Self { rooms: RoomFiles::find(paths)? })
    }

    /// How many rooms will be looked at.
    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    /// Restores the rooms, or in a dry run only says what that would do. One that fails does not
    /// stop the others. Rooms that are as they came have no outcome.
    pub fn run(&self, is_dry_run: bool, on_room_done: impl Fn() + Sync) -> Vec<OriginalsOutcome> {
        for_each_room(&self.rooms, on_room_done, |room, originals| {
            let (plan, left_alone) = plan(room, originals)?;
            if !is_dry_run {
                plan.execute()?;
            }
            let files = plan.steps().iter().map(FileChange::from).collect();
            Ok(Done { report: left_alone, files })
        })
    }
}

fn plan(room: &RoomFiles, originals: &Originals) -> Result<(Plan, Vec<LeftAlone>), FileError> {
    // A `.bak` made now would hold the mod, and would later pass for the original.
    let mut plan = Plan::new(VersionStore::of_user()).without_bak_files();
    let mut left_alone = Vec::new();
    let mut to_remove = Vec::new();
    for file in room.files()? {
        match originals.of(file)? {
            Original::Absent => {
                // The `.bak` goes last, since it tells a repeated run that the file was added.
                to_remove.extend([file.clone(), file.with_added_extension("bak")]);
            }
            // A file that the user has deleted stays so.
            _ if !file.exists() => {}
            Original::Itself => {}
            Original::Outdated { backup } => {
                left_alone.push(LeftAlone::Outdated { file: file.clone(), backup });
            }
            Original::Kept { home, at, .. } if home == *file => {
                plan.write(OldFile::read(file)?, read(&at)?)?;
            }
            Original::Kept { home: lfs, at, .. } if !lfs.exists() => {
                plan.write(OldFile::read(&lfs)?, read(&at)?)?;
                to_remove.push(file.clone());
            }
            Original::Kept { is_modified, .. } => {
                to_remove.extend(is_modified.then(|| file.clone()));
            }
        }
    }
    // These come after the writes, so that the game has a room to load at every moment.
    for file in to_remove {
        plan.move_aside(OldFile::read(&file)?)?;
    }
    Ok((plan, left_alone))
}
