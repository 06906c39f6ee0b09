//! Finds the archives of the characters, which all rooms of an install share.

use std::path::{Path, PathBuf};

use litview_base::{absolute, folder_of};
use litview_contents::Who;

use super::folder::{Folder, levels_from};

/// The folders such as `BIO4` that have an `Em` in them, with the one that counts most first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CharacterFolders(Vec<PathBuf>);

impl CharacterFolders {
    /// Those at and above a room's file or folder, and then that of `game`, which is the game's
    /// folder or its `BIO4`. So a mod that brings one character takes the others from the game.
    pub fn find(room: Option<&Path>, game: Option<&Path>) -> Self {
        let mut levels = Vec::new();
        if let Some(room) = room {
            levels = levels_from(if room.is_dir() { room } else { folder_of(room) });
        }
        if let Some(game) = game.map(absolute) {
            let data_folder = child(&game, "bio4").unwrap_or(game);
            if !levels.contains(&data_folder) {
                levels.push(data_folder);
            }
        }
        levels.retain(|level| child(level, "em").is_some_and(|em| em.is_dir()));
        Self(levels)
    }

    /// Whether no install was found.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn paths(&self) -> &[PathBuf] {
        &self.0
    }

    /// What each `Em` holds now.
    pub(crate) fn list(&self) -> Vec<Folder> {
        self.0.iter().filter_map(|level| Folder::list(&child(level, "em")?).ok()).collect()
    }

    /// The nearest core archive.
    pub(crate) fn core(&self) -> Option<PathBuf> {
        let etc = self.0.iter().filter_map(|level| Folder::list(&child(level, "etc")?).ok());
        nearest_archive(&etc.collect::<Vec<_>>(), "core.udas")
    }
}

/// The archive of `who` in the first of the `Em` folders that has it.
pub(crate) fn archive_of(who: Who, folders: &[Folder]) -> Option<PathBuf> {
    nearest_archive(folders, who.archive()?)
}

/// The game prefers a `.lfs` to a plain file.
fn nearest_archive(folders: &[Folder], name: &str) -> Option<PathBuf> {
    let packed_name = format!("{name}.lfs");
    folders.iter().find_map(|folder| folder.find(&packed_name).or_else(|| folder.find(name)))
}

fn child(folder: &Path, name: &str) -> Option<PathBuf> {
    Folder::list(folder).ok()?.find(name)
}
