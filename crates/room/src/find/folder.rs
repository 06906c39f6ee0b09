//! Looking names up in any letter case.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{fs, io};

use litview_base::{absolute, or_current};

use super::name::{LooseName, is_archive, is_room, name_of, tag_of};
use super::{EnemyList, Tag};

/// The deepest extractor leaves a room three folders below `BIO4`.
const LEVELS_UP: usize = 4;

/// The names in a folder.
#[derive(Debug, Default)]
pub(crate) struct Folder {
    pub path: PathBuf,
    /// In lower case and as spelt, sorted.
    names: Vec<(String, OsString)>,
    members: OnceLock<Vec<Member>>,
    /// Its ESL lists, once a room has read them.
    pub enemy_lists: OnceLock<Vec<EnemyList>>,
}

/// A loose file of some room.
#[derive(Debug)]
pub(crate) struct Member {
    pub name: LooseName,
    pub tag: Tag,
    pub file: PathBuf,
}

/// The folders that have been listed so far. Clones share them, so that opening many rooms lists
/// each folder once. Make a new one after files have been added or removed.
#[derive(Clone, Debug, Default)]
pub struct Folders(Arc<Mutex<HashMap<PathBuf, Option<Arc<Folder>>>>>);

impl Folder {
    /// The empty path is the current folder.
    pub fn list(path: &Path) -> io::Result<Self> {
        let entries = fs::read_dir(or_current(path))?.flatten().map(|entry| entry.file_name());
        let mut names: Vec<_> =
            entries.map(|name| (name.to_string_lossy().to_lowercase(), name)).collect();
        names.sort_unstable();
        Ok(Self { path: path.to_owned(), names, ..Self::default() })
    }

    /// Its own name, even if its path is `.`.
    pub fn name(&self) -> String {
        name_of(&absolute(&self.path))
    }

    pub fn find(&self, name: &str) -> Option<PathBuf> {
        let wanted = name.to_lowercase();
        let (lower, spelt) = self.names.get(self.names.partition_point(|(n, _)| *n < wanted))?;
        (*lower == wanted).then(|| self.path.join(spelt))
    }

    /// Whether the game would pass over the file of this name for its `.lfs`.
    pub fn hides(&self, name: &str) -> bool {
        self.find(&format!("{name}.lfs")).is_some()
    }

    /// The archive that the game loads for the room with this number, given in lower case.
    pub fn archive_of(&self, room: &str) -> Option<PathBuf> {
        if !is_room(room) {
            return None;
        }
        let prefix = format!("{room}.");
        let first = self.names.partition_point(|(lower, _)| *lower < prefix);
        let mut own = self.names[first..].iter().take_while(|(it, _)| it.starts_with(&prefix));
        let (_, spelt) = own.find(|(lower, _)| is_archive(lower) && !self.hides(lower))?;
        Some(self.path.join(spelt))
    }

    /// Each name in lower case and as spelt.
    pub fn names(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.names.iter().map(|(lower, spelt)| (lower.as_str(), Path::new(spelt)))
    }

    /// The files of any room, by family and slot. `NAME.bak` is none: its extension is no tag.
    pub fn members(&self) -> &[Member] {
        self.members.get_or_init(|| {
            let member = |(_, file): (_, &Path)| {
                Some(Member { tag: tag_of(file)?, name: LooseName::of(file), file: file.into() })
            };
            let mut members: Vec<_> = self.names().filter_map(member).collect();
            members.sort_by(|a, b| a.name.cmp(&b.name));
            members
        })
    }

    /// The files of one room.
    pub fn family(&self, family: &str) -> &[Member] {
        let members = self.members();
        let rest = &members[members.partition_point(|it| *it.name.family < *family)..];
        &rest[..rest.partition_point(|it| it.name.family == family)]
    }
}

impl Folders {
    /// `None` for a folder that is missing or closed to us.
    pub(crate) fn get(&self, path: &Path) -> Option<Arc<Folder>> {
        let list = || Folder::list(path).ok().map(Arc::new);
        let mut listed = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        listed.entry(path.to_owned()).or_insert_with(list).clone()
    }

    /// The folder of this name inside another.
    pub(crate) fn child(&self, path: &Path, name: &str) -> Option<Arc<Folder>> {
        self.get(&self.get(path)?.find(name)?)
    }
}

/// A room's folder and those above it, as far up as `BIO4` can be. The nearest comes first.
pub(super) fn levels_from(folder: &Path) -> Vec<PathBuf> {
    absolute(folder).ancestors().take(LEVELS_UP + 1).map(Path::to_owned).collect()
}
