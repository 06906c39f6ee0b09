//! Grouping the files under some paths into rooms, by their names alone.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use litview_base::{FileError, ForFile, folder_of, lower_name, or_current, resolved};
use litview_room::is_editable_file;
use litview_room::name::{LooseName, Name, is_lfs, without_bak};
use walkdir::WalkDir;

/// The files of one room that a save can change: an archive and its twin, or loose files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RoomFiles {
    /// Never empty. One of which only the `.bak` is left is among them.
    files: Vec<PathBuf>,
    /// Why this is a folder that cannot be listed, and no room.
    unlisted: Option<FileError>,
}

impl RoomFiles {
    /// The rooms that `paths` belong to, and those at any depth below the folders among them.
    pub fn find(paths: &[PathBuf]) -> Result<Vec<Self>, FileError> {
        let mut rooms = Vec::new();
        for path in paths {
            if path.metadata().for_file(path)?.is_dir() {
                rooms.extend(Self::below(path, usize::MAX));
                continue;
            }
            let key = room_key(&without_bak(path));
            let neighbours = Self::below(folder_of(path), 1).into_iter();
            rooms.extend(neighbours.filter(|room| room_key(room.path()) == key));
        }
        let mut seen = HashSet::new();
        rooms.retain(|room| seen.insert(resolved(room.path())));
        Ok(rooms)
    }

    /// The file that stands for the room: the archive that the game loads, or its first LIT.
    pub fn path(&self) -> &Path {
        let present = || self.files.iter().filter(|file| file.exists());
        let lit = || present().find(|file| Name::of(file).extension == "lit");
        let main = present().find(|file| is_lfs(file)).or_else(lit).or(present().next());
        main.unwrap_or(&self.files[0])
    }

    /// Fails for a folder that could not be listed.
    pub(super) fn files(&self) -> Result<&[PathBuf], FileError> {
        match &self.unlisted {
            Some(error) => Err(error.clone()),
            None => Ok(&self.files),
        }
    }

    fn below(folder: &Path, depth: usize) -> Vec<Self> {
        let mut by_room: BTreeMap<_, BTreeSet<PathBuf>> = BTreeMap::new();
        let mut unlisted = Vec::new();
        for entry in WalkDir::new(or_current(folder)).follow_links(true).max_depth(depth) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let below = entry.path().strip_prefix(or_current(folder));
                    let file = without_bak(&folder.join(below.unwrap_or(entry.path())));
                    if is_editable_file(&file) {
                        let key = (folder_of(&file).to_owned(), room_key(&file));
                        by_room.entry(key).or_default().insert(file);
                    }
                }
                Ok(_) => {}
                Err(error) => {
                    let folder = error.path().filter(|path| path.is_dir()).map(Path::to_owned);
                    if let (Some(folder), Some(cause)) = (folder, error.into_io_error()) {
                        let error = FileError::new(&folder, cause);
                        unlisted.push(Self { files: vec![folder], unlisted: Some(error) });
                    }
                }
            }
        }
        let room = |files| Self { files: Vec::from_iter(files), unlisted: None };
        by_room.into_values().map(room).chain(unlisted).collect()
    }
}

/// What the names of one room's files have in common.
fn room_key(file: &Path) -> String {
    let name = Name::of(file);
    let loose = LooseName::of(file);
    let is_spare_copy = loose.is_renamed && loose.slot.is_some();
    if name.is_archive || name.extension == "toml" || is_spare_copy {
        lower_name(file).trim_end_matches(".lfs").to_owned()
    } else {
        loose.family
    }
}
