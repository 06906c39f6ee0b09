//! The core archive, which holds what all rooms share.

use std::path::{Path, PathBuf};

use litview_archive::{Archive, Blob, Error as ReadError};

use super::Files;
use super::folder::{Folder, levels_from};
use super::name::LooseName;
use crate::OpenRefusal;
use crate::inventory::LoadLog;

const ARCHIVES: [&str; 4] = ["core.udas.lfs", "core.udas", "core.das", "core.dat"];
/// The engine takes the core's entries by position.
const PATHS_ENTRY: usize = 11;
/// The most bytes that are read: 255 curves of the greatest length.
const PATHS_LIMIT: u64 = 17 << 20;

/// Where the brightness curves of path lights are kept.
pub(crate) enum PathTable {
    Extracted(PathBuf),
    InArchive(PathBuf),
}

impl PathTable {
    pub fn path(&self) -> &Path {
        let (Self::Extracted(path) | Self::InArchive(path)) = self;
        path
    }

    pub fn read(&self) -> Result<Vec<u8>, ReadError> {
        let file = Blob::open(self.path())?;
        let Self::InArchive(_) = self else { return file.read(PATHS_LIMIT) };
        let archive = Archive::read(file)?;
        let entry = archive.entries().get(PATHS_ENTRY);
        let missing = || std::io::Error::other(OpenRefusal::NoEntryWithNumber(PATHS_ENTRY));
        archive.content(entry.ok_or_else(missing)?).read(PATHS_LIMIT)
    }
}

impl Files {
    /// The nearest core: in the room's folder or one above it, or in an `Etc` there.
    pub fn path_table(&self, log: &mut LoadLog) -> Option<PathTable> {
        let table = levels_from(self.folder.as_deref()?).iter().find_map(|level| {
            self.table_in(&*self.folders.get(level)?).or_else(|| {
                let etc = self.folders.child(level, "etc")?;
                // The system's own /etc is no place to wait for a core.
                let is_the_games = level.parent().is_some();
                log.watched.extend(is_the_games.then(|| etc.path.clone()));
                self.table_in(&etc)
            })
        })?;
        log.watched.insert(table.path().to_owned());
        Some(table)
    }

    fn table_in(&self, folder: &Folder) -> Option<PathTable> {
        let packed =
            || ARCHIVES.iter().find_map(|name| folder.find(name)).map(PathTable::InArchive);
        let extracted = || extracted_table(&folder.find("core")?).map(PathTable::Extracted);
        self.in_same_form(packed, extracted)
    }
}

fn extracted_table(core: &Path) -> Option<PathBuf> {
    let folder = Folder::list(core).ok()?;
    let is_table = |file: &&Path| {
        let name = LooseName::of(file);
        name.family.starts_with("core") && !name.is_renamed && name.slot == Some(PATHS_ENTRY as u32)
    };
    let table_of = |folder: &Folder| {
        Some(folder.path.join(folder.names().map(|(_, file)| file).find(is_table)?))
    };
    // MarioKart64n's extractor goes one folder deeper.
    table_of(&folder).or_else(|| table_of(&Folder::list(&folder.find("core_0")?).ok()?))
}
