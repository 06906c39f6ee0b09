//! What a save did, or why it did nothing.

use std::path::Path;
use std::sync::Arc;

use litview_lit::{Lit, UpgradeChange};
use litview_writer::{Change, Step};

use super::{Loss, ReadOnlyArchive};
use crate::editable::Values;
use crate::find::name_of;
use crate::room::RoomInfo;
use crate::{Error, FileKind, Origin, Room, Upgrade};

/// What a save, a conversion or an injection did.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    /// The change to each path. A file that already had the right bytes is not listed.
    pub steps: Vec<Step>,
    /// `None` if only other files were saved.
    pub lights: Option<SavedLights>,
    /// The edited files that were not saved, because the room has them in no file that can be written.
    pub left_out: Vec<FileKind>,
    /// What it assumed or could not carry, a line each.
    pub notes: Vec<String>,
    pub(super) other_files: Vec<SavedFile>,
}

/// Where a room's CAM or SMX is after a save.
#[derive(Clone, Debug)]
pub(super) struct SavedFile {
    pub kind: FileKind,
    pub at: Origin,
    /// What it holds, if it was written.
    pub values: Option<Values>,
}

/// The lights that a save wrote.
#[derive(Clone, Debug)]
pub struct SavedLights {
    /// As they are now stored.
    pub lit: Lit,
    /// Where they were put.
    pub at: Origin,
    pub(super) upgrade: Upgrade,
    pub(super) upgrade_changes: Vec<UpgradeChange>,
}

/// Why nothing was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// The plan was carried out before this had consent.
    #[error("{0}")]
    NeedsConsent(Loss),
    /// The lights need a [`Destination::As`](crate::Destination::As).
    #[error("these lights come from no file: choose one to save them as")]
    NoHome,
    /// The lights cannot go back where they came from, and so need one too.
    #[error(transparent)]
    ReadOnly(#[from] ReadOnlyArchive),
    /// A file cannot be read or written, or is no place for these lights.
    #[error(transparent)]
    Failed(#[from] Error),
}

impl Saved {
    /// The files that got a new content.
    pub fn written(&self) -> Vec<&Path> {
        let writes = self.steps.iter().filter(|step| step.change != Change::MoveAside);
        writes.map(Step::path).collect()
    }

    /// The stored values that [`Version::Upgraded`](crate::Version::Upgraded) replaced.
    pub fn upgrade_changes(&self) -> &[UpgradeChange] {
        self.lights.as_ref().map_or(&[], |lights| &lights.upgrade_changes)
    }
}

impl Room {
    /// The room that was saved, as it now is on disk. Its name and path follow the lights to a new
    /// file; its inventory and watched paths stay until it is loaded again.
    #[must_use]
    pub fn as_saved(&self, saved: &Saved) -> Self {
        let mut files = self.files.clone();
        let mut info = RoomInfo::clone(&self.info);
        if let Some(SavedLights { lit, at, upgrade, .. }) = &saved.lights {
            files.current.lights = self.current_lights().stored_as(lit.clone(), *upgrade);
            if files.origins.insert(FileKind::Lit, at.clone()).as_ref() != Some(at) {
                info.has_moved = true;
                info.options.light_file = None;
                info.name = name_of(at.path());
                info.path = Some(at.path().to_owned());
            }
        } else {
            // The light file is as it was, even if it is of an old version and lamps were renamed.
            let loaded = &files.loaded.lights;
            files.current.lights =
                self.current_lights().stored_as(loaded.stored.clone(), loaded.upgrade);
        }
        for SavedFile { kind, at, values } in &saved.other_files {
            files.move_to(*kind, at.clone());
            // A CAM may have been given another layout, or lost the cameras that a text cannot hold.
            if let Some(values) = values.as_ref().filter(|_| *kind == FileKind::Cam) {
                files.current.take(*kind, values);
            }
        }
        for kind in FileKind::ALL.into_iter().filter(|kind| !saved.left_out.contains(kind)) {
            files.loaded.take(kind, &files.current);
        }
        Self { info: Arc::new(info), ..self.with_files(files) }
    }
}
