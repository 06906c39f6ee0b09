//! The ESL lists in the install's `Etc`, which all rooms share.

use std::path::PathBuf;
use std::sync::Arc;

use litview_archive::Error as ReadError;

use super::Files;
use super::folder::{Folder, levels_from};
use crate::digest::Digest;
use crate::inventory::LoadLog;

/// One list, as it was read.
#[derive(Debug)]
pub(crate) struct EnemyList {
    pub path: PathBuf,
    pub content: Result<(Digest, Arc<[u8]>), ReadError>,
}

impl Folder {
    /// The lists that the game would load, by name. An `.lfs` hides its plain twin.
    pub fn enemy_list_paths(&self) -> impl Iterator<Item = PathBuf> {
        let lists = self.names().filter(|(lower, _)| {
            lower.ends_with(".esl.lfs") || (lower.ends_with(".esl") && !self.hides(lower))
        });
        lists.map(|(_, spelt)| self.path.join(spelt))
    }
}

impl Files {
    /// The nearest `Etc` that has lists, in the room's folder or one above it.
    pub fn enemy_list_folder(&self, log: &mut LoadLog) -> Option<Arc<Folder>> {
        let levels = levels_from(self.folder.as_deref()?);
        // The system's own /etc is not the game's.
        levels.iter().filter(|level| level.parent().is_some()).find_map(|level| {
            let etc = self.folders.child(level, "etc")?;
            log.watched.insert(etc.path.clone());
            let has_lists = etc.enemy_list_paths().next().is_some();
            has_lists.then_some(etc)
        })
    }
}
