//! What a save did, or why it did nothing.

use std::path::PathBuf;
use std::sync::Arc;

use litview_lit::{Lit, UpgradeChange};

use crate::find::name_of;
use crate::room::{About, Loaded};
use crate::{Error, Origin, Room};

/// What a save, a conversion or an injection did.
#[derive(Clone, Debug)]
pub struct Saved {
    /// The lights as they are now stored.
    pub lit: Lit,
    /// Where they are. `None` if the room has no LIT and only masks were saved.
    pub lights_at: Option<Origin>,
    /// A file that already had the right bytes is left alone, and is not listed.
    pub written: Vec<PathBuf>,
    /// The `NAME.bak` files that were made this time.
    pub backups: Vec<PathBuf>,
    /// The stored values that [`Version::Upgraded`](crate::Version::Upgraded) replaced.
    pub upgrade_changes: Vec<UpgradeChange>,
    /// The `.lfs` files that the game probably loads instead. See [`retire_lfs`](crate::retire_lfs).
    pub shadowed_by: Vec<PathBuf>,
    /// Whether edited masks were not saved, because the room's SMX is not on disk.
    pub masks_left_out: bool,
    /// What a conversion assumed or could not carry, a line each.
    pub notes: Vec<String>,
    /// Each `.lfs` file that was read, and the plain file that took its place.
    pub(super) unpacked: Vec<(PathBuf, PathBuf)>,
}

/// Why nothing was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// The lights or masks in this file are no longer those that the room was loaded from.
    #[error("{}: it has changed since it was loaded", .0.display())]
    ChangedOnDisk(PathBuf),
    /// A `.lfs` file is saved as the plain file beside it, and that exists.
    #[error("{}: it already lies beside the .lfs file, and would be replaced", .0.display())]
    WouldReplace(PathBuf),
    #[error("these lights come from no file: choose one to save them as")]
    NoHome,
    #[error(transparent)]
    Failed(#[from] Error),
}

impl Room {
    /// The room that was saved, as it now is on disk. Its path and origins follow the lights to a
    /// new file, or out of a `.lfs`; its inventory and watched paths stay until it is loaded again.
    #[must_use]
    pub fn as_saved(&self, saved: &Saved) -> Self {
        let mut about = About::clone(&self.about);
        let old_home = about.lit_origin.as_ref().map(|origin| origin.path().to_owned());
        let new_home = saved.lights_at.as_ref().map(|origin| origin.path().to_owned());
        if let Some(path) = new_home.filter(|path| Some(path) != old_home.as_ref()) {
            if let Some(Origin::File(_)) = saved.lights_at {
                about.options.light_file = None;
            }
            (about.name, about.path) = (name_of(&path), Some(path));
        }
        about.lit_origin.clone_from(&saved.lights_at);
        about.smx_origin = about.smx_origin.map(|origin| moved(origin, &saved.unpacked));
        let lights = self.lights.stored_as(saved.lit.clone(), self.lights.upgrade);
        let masks = if saved.masks_left_out { &self.loaded.masks } else { &self.masks };
        let loaded = Loaded { lights: lights.clone(), masks: masks.clone() };
        Self { lights, loaded, about: Arc::new(about), ..self.clone() }
    }
}

/// Where something is once the files in `moves` have gone from their first path to their second.
pub(super) fn moved(mut origin: Origin, moves: &[(PathBuf, PathBuf)]) -> Origin {
    let (Origin::File(path) | Origin::Entry { archive: path, .. }) = &mut origin;
    if let Some((_, to)) = moves.iter().find(|(from, _)| super::is_same_file(from, path)) {
        path.clone_from(to);
    }
    origin
}
