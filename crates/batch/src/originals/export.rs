//! Copying the files that differ from their originals into the folder of a mod.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use litview_archive::Unpacked;
use litview_base::{FileError, ForFile, resolved};
use litview_room::name::{Name, is_lfs};
use litview_room::{Original, Originals};
use litview_writer::{OldFile, Plan, VersionStore};

use super::{LeftAlone, OriginalsOutcome, RoomFiles, for_each_room, read};
use crate::{Done, FileAction, FileChange, FolderRefusal, RoomError, out_folder};

/// Makes a mod of the rooms of an install that differ from their [originals](Originals).
///
/// Each file has the path and the form that its original has in the install, so copying the mod
/// over an untouched install gives the game the same rooms.
#[derive(Clone, Debug)]
pub struct Export {
    install: PathBuf,
    rooms: Vec<RoomFiles>,
}

/// One file of the mod.
struct ModFile {
    source: PathBuf,
    /// Its path below the mod's folder.
    name: PathBuf,
    /// For a plain archive, the original `.lfs` whose place it takes.
    original_lfs: Option<PathBuf>,
}

impl Export {
    /// Finds the rooms at any depth below the folder `install`. It opens none of them.
    pub fn find(install: &Path) -> Result<Self, FileError> {
        let install = install.to_owned();
        let rooms = RoomFiles::find(std::slice::from_ref(&install))?;
        Ok(Self { install, rooms })
    }

    /// How many rooms will be looked at.
    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    /// The files of the mod, by their paths below its folder. Unchanged rooms have no outcome.
    pub fn list(&self, on_room_done: impl Fn() + Sync) -> Vec<OriginalsOutcome> {
        for_each_room(&self.rooms, on_room_done, |room, originals| {
            let (files, left_alone) = self.files_of(room, originals)?;
            Ok(Done { report: left_alone, files: files.iter().map(ModFile::listed).collect() })
        })
    }

    /// Fails if `folder` cannot take the mod: it is a file, or it lies in the install.
    pub fn check_folder(install: &Path, folder: &Path) -> Result<(), FileError> {
        if folder.exists() && !folder.is_dir() {
            return Err(FileError::new(folder, FolderRefusal::ModIsFile));
        }
        if resolved(folder).starts_with(resolved(install)) {
            return Err(FileError::new(folder, FolderRefusal::InInstall));
        }
        Ok(())
    }

    /// Writes the mod into `folder`, and gives what [`Export::list`] does. A file that it replaces
    /// there is kept among the earlier versions.
    pub fn run(
        &self,
        folder: &Path,
        on_room_done: impl Fn() + Sync,
    ) -> Result<Vec<OriginalsOutcome>, FileError> {
        Self::check_folder(&self.install, folder)?;
        let install = resolved(&self.install);
        Ok(for_each_room(&self.rooms, on_room_done, |room, originals| {
            let (files, left_alone) = self.files_of(room, originals)?;
            let mut plan = Plan::new(VersionStore::of_user()).without_bak_files();
            for file in &files {
                let target = folder.join(&file.name);
                // A link may lead back into the install.
                let real_target = resolved(&target);
                let home = resolved(&self.install.join(&file.name));
                if real_target.starts_with(&install) || real_target == home {
                    return Err(RoomError::OntoInput(target));
                }
                plan.write(OldFile::read(&target)?, file.bytes()?)?;
            }
            out_folder::execute(&plan)?;
            Ok(Done { report: left_alone, files: files.iter().map(ModFile::listed).collect() })
        }))
    }

    /// The rooms in `folder` that are no part of this export, such as those of an earlier one.
    pub fn other_rooms_in(folder: &Path, exported: &[OriginalsOutcome]) -> Vec<PathBuf> {
        let files = exported.iter().flat_map(|room| room.files());
        let written: HashSet<_> = files.map(|file| folder.join(&file.path)).collect();
        let rooms = RoomFiles::find(&[folder.to_owned()]).unwrap_or_default();
        let present = rooms.iter().flat_map(|room| room.files().unwrap_or_default());
        present.filter(|file| !written.contains(*file) && !is_text(file)).cloned().collect()
    }

    fn files_of(
        &self,
        room: &RoomFiles,
        originals: &Originals,
    ) -> Result<(Vec<ModFile>, Vec<LeftAlone>), FileError> {
        let mut files = Vec::new();
        let mut left_alone = Vec::new();
        let has_lfs = is_lfs(room.path());
        for file in room.files()?.iter().filter(|file| file.exists() && !is_text(file)) {
            let as_it_is = || ModFile {
                source: file.clone(),
                name: self.name_in_mod(file),
                original_lfs: None,
            };
            match originals.of(file)? {
                Original::Outdated { backup } => {
                    left_alone.push(LeftAlone::Outdated { file: file.clone(), backup });
                }
                original if !original.is_modified() => {}
                _ if has_lfs && !is_lfs(file) => {
                    left_alone.push(LeftAlone::HiddenByLfs(file.clone()));
                }
                // A player's install still has the `.lfs`, which would hide a plain archive.
                Original::Kept { home, at, .. } if home != *file => {
                    let name = self.name_in_mod(&home);
                    files.push(ModFile { name, original_lfs: Some(at), ..as_it_is() });
                }
                _ => files.push(as_it_is()),
            }
        }
        Ok((files, left_alone))
    }

    fn name_in_mod(&self, file: &Path) -> PathBuf {
        file.strip_prefix(&self.install).unwrap_or(file).to_owned()
    }
}

impl ModFile {
    fn bytes(&self) -> Result<Vec<u8>, FileError> {
        let content = read(&self.source)?;
        let Some(lfs) = &self.original_lfs else { return Ok(content) };
        let packed = Unpacked::read(&read(lfs)?).and_then(|original| original.file_with(&content));
        packed.for_file(lfs)
    }

    fn listed(&self) -> FileChange {
        FileChange {
            path: self.name.clone(),
            action: FileAction::Create,
            kept_at: None,
            description: self.name.display().to_string(),
        }
    }
}

/// A text form is a mod's source, which the game cannot load.
fn is_text(file: &Path) -> bool {
    Name::of(file).extension == "toml"
}
