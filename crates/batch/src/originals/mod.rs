//! The rooms that differ from their originals: taking them back, and exporting them as a mod.

mod export;
mod restore;
mod rooms;

use std::path::{Path, PathBuf};

use litview_base::{FileError, ForFile, name_of};
use litview_room::Originals;
use rayon::prelude::*;

use crate::{Done, RoomError, RoomOutcome};
pub use export::Export;
pub use restore::Restore;
use rooms::RoomFiles;

/// How many rooms are in memory at once, each with its files and their originals.
const ROOMS_AT_ONCE: usize = 4;

/// What became of a room, with the files that were left alone.
pub type OriginalsOutcome = RoomOutcome<Vec<LeftAlone>>;

/// A file with an original beside it that is neither restored nor exported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LeftAlone {
    /// Another program has replaced more than its lights since the backup was made.
    #[error(
        "{} is left alone: another program has changed more than its lights since {} was made",
        name_of(file),
        name_of(backup)
    )]
    Outdated {
        /// The file.
        file: PathBuf,
        /// Its `.bak`.
        backup: PathBuf,
    },
    /// It is a plain archive, and the game loads the `.lfs` beside it.
    #[error("{} is left alone: the game loads the .lfs beside it", name_of(.0))]
    HiddenByLfs(PathBuf),
}

/// Does `work` for every room in parallel, and keeps the outcomes that have something to tell.
fn for_each_room(
    rooms: &[RoomFiles],
    on_room_done: impl Fn() + Sync,
    work: impl Fn(&RoomFiles, &Originals) -> Result<Done<Vec<LeftAlone>>, RoomError> + Sync,
) -> Vec<OriginalsOutcome> {
    let originals = Originals::default();
    let share = rooms.len().div_ceil(ROOMS_AT_ONCE).max(1);
    let outcomes = rooms.par_chunks(share).flatten_iter().map(|room| {
        let path = room.path().to_owned();
        let result = work(room, &originals);
        on_room_done();
        RoomOutcome { path, result }
    });
    let is_silent = |done: &Done<Vec<_>>| done.files.is_empty() && done.report.is_empty();
    outcomes.filter(|outcome| !outcome.result.as_ref().is_ok_and(is_silent)).collect()
}

/// The bytes of a file that has to exist.
fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    const SIZE_LIMIT: u64 = 1 << 30;
    litview_base::read(path, SIZE_LIMIT).for_file(path)
}
