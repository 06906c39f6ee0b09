//! Putting an earlier version of a file back.

use std::collections::BTreeSet;
use std::path::Path;

use litview_base::{ForFile, lower_name};
use litview_writer::{EarlierVersion, OldFile, VersionStore};

use super::staging::Staging;
use super::{SaveError, Saved};
use crate::{Folders, Room, SaveRefusal};

impl Room {
    /// What can be restored of the room's editable files, and of their `.lfs` or plain twins. The
    /// versions of each file come together, the newest first.
    pub fn earlier_versions(&self) -> Vec<EarlierVersion> {
        let store = VersionStore::of_user();
        let paths = self.files.origins.values().map(|origin| origin.path());
        let mut seen = BTreeSet::new();
        let files = paths.flat_map(|path| [path.to_owned(), Folders::default().twin_of(path)]);
        let files = files.filter(|file| seen.insert(file.clone()));
        files.flat_map(|file| store.versions_of(&file)).collect()
    }

    /// Whether it was opened from the `.lfs` of this plain file, or the plain file of this `.lfs`.
    pub fn is_opened_from_twin_of(&self, file: &Path) -> bool {
        let plain_name = |path: &Path| lower_name(path).trim_end_matches(".lfs").to_owned();
        self.path().is_some_and(|own| {
            lower_name(own) != lower_name(file) && plain_name(own) == plain_name(file)
        })
    }
}

/// Makes an earlier version the one that the game loads. What it replaces is kept in turn.
pub fn restore(version: &EarlierVersion) -> Result<Saved, SaveError> {
    let copy = OldFile::read(&version.kept_at)?;
    let bytes = copy.bytes().ok_or(SaveRefusal::CopyIsGone).for_file(copy.path())?;
    let present = OldFile::read(&version.file)?;
    let mut plan = Staging::default().into_plan(Saved::default())?;
    plan.write_for_the_game(present, bytes.to_vec(), &Folders::default())?;
    // Choosing the version is the consent to moving aside a `.lfs` that would hide it.
    plan.losses.clear();
    plan.execute()
}
