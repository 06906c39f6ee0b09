//! Runs one edit over many rooms, and saves the results in place or into a mod's folder.
//!
//! The edit is any function from a room to an edited room and a report. Each room is saved whole or
//! not at all, and one that fails does not stop the others.
//!
//! ```no_run
//! use litview_batch::{Batch, Edited, Output};
//! use litview_room::{OpenOptions, Room};
//!
//! let batch = Batch::find(&["BIO4".into()], Output::Folder("my-mod".into()))?;
//! let leave_alone = |room: &Room| {
//!     Ok(Edited { room: room.clone(), report: (), belongs_in_mod: false })
//! };
//! for room in batch.run(&OpenOptions::default(), leave_alone, || {}) {
//!     println!("{}: {:?}", room.path.display(), room.result);
//! }
//! # Ok::<(), litview_batch::BatchError>(())
//! ```

#![warn(missing_docs)]

mod apply;
mod claims;
mod control;
mod error;
mod inputs;
mod originals;
mod out_folder;
mod outcome;
mod run;
mod writes;

use std::path::PathBuf;

pub use apply::{ApplyOptions, Decision, IfModified, RoomReport, Status, Summary, Tally};
pub use control::RunControl;
pub use error::{BatchError, FolderRefusal, RoomError};
use inputs::Input;
pub use inputs::{SkipReason, Skipped};
pub use originals::{Export, LeftAlone, OriginalsOutcome, Restore};
use out_folder::OutFolder;
pub use outcome::{Done, Edited, FileAction, FileChange, RoomOutcome};

/// Where the changed files go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Into this folder, each at its path below the path that it was found by.
    Folder(PathBuf),
    /// Back where they came from. The originals are kept, as in every save.
    InPlace,
    /// Nowhere. The outcomes list what [`Output::InPlace`] would do.
    DryRun,
}

/// The rooms to change, and where their changes go.
#[derive(Debug)]
pub struct Batch {
    inputs: Vec<Input>,
    skipped: Vec<Skipped>,
    out_folder: Option<OutFolder>,
    is_dry_run: bool,
}

impl Batch {
    /// Finds the rooms among `paths` and at any depth below them, each once. It writes nothing.
    pub fn find(paths: &[PathBuf], output: Output) -> Result<Self, BatchError> {
        let found = inputs::find(paths)?;
        let out_folder = match &output {
            Output::Folder(folder) => Some(OutFolder::new(folder, paths, &found)?),
            Output::InPlace | Output::DryRun => None,
        };
        let (inputs, skipped) = inputs::choose_rooms(found, out_folder.as_ref());
        Ok(Self { inputs, skipped, out_folder, is_dry_run: output == Output::DryRun })
    }

    /// Leaves out the rooms whose path is not `wanted`.
    pub fn retain(&mut self, wanted: impl Fn(&std::path::Path) -> bool) {
        self.inputs.retain(|input| wanted(&input.path));
    }

    /// How many rooms [`Batch::run`] will open.
    pub fn room_count(&self) -> usize {
        self.inputs.len()
    }

    /// The files with lights that are left alone.
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }
}
