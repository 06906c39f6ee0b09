//! A room under the lights of another file, to compare with its own.

use std::path::{Path, PathBuf};

use crate::find::{Folder, folder_of, is_lfs, name_of, twin_of};
use crate::format::Format;
use crate::{Error, FileKind, OpenOptions, Origin, Room, Tag};

impl Room {
    /// This room with the lights of another file, and with its select masks if it has any.
    pub fn with_lights_from(&self, path: &Path) -> Result<Self, Error> {
        self.with_chosen_lights_from(path, None)
    }

    /// This room with the lights and select masks that its files had before litview first saved
    /// them, from their `.bak` copies.
    pub fn with_original_lights(&self) -> Result<Self, Error> {
        let mut original = None;
        if let Some(origin) = self.origin(FileKind::Lit)
            && let Some(backup) = backup_of(origin.path())
        {
            let is_archive = !matches!(origin, Origin::File(_));
            let light_file = self.light_file().filter(|_| is_archive);
            original = Some(self.with_chosen_lights_from(&backup, light_file)?);
        }
        if let Some(Origin::File(smx)) = self.origin(FileKind::Smx)
            && !self.is_in_text(FileKind::Smx)
            && let Some(backup) = backup_of(smx)
        {
            let lights = original.unwrap_or_else(|| self.as_loaded());
            original = Some(lights.with_loose_masks_from(&backup)?);
        }
        original.ok_or_else(|| {
            let path = self.path().unwrap_or(Path::new(self.name()));
            Error::new(path, "it has no .bak, which litview makes when it first saves a file")
        })
    }

    fn with_chosen_lights_from(
        &self,
        path: &Path,
        light_file: Option<usize>,
    ) -> Result<Self, Error> {
        let options = OpenOptions { light_file, skip_textures: true, ..OpenOptions::default() };
        let other = Self::open(path, &options)?;
        if other.light_files().is_empty() {
            return Err(Error::new(path, "it has no light file"));
        }
        let mut kinds = vec![FileKind::Lit];
        if other.files.current.smx.is_some() {
            kinds.push(FileKind::Smx);
        }
        Ok(self.with_files_of(&other, &kinds))
    }

    fn with_loose_masks_from(&self, smx: &Path) -> Result<Self, Error> {
        let bytes =
            litview_base::read(smx, Tag::Smx.limit()).map_err(|cause| Error::new(smx, cause))?;
        let values = self.files.current.with_bytes(FileKind::Smx, &bytes, Format::Lit);
        Ok(self.with_current(values.map_err(|error| Error::new(smx, error.to_string()))?))
    }
}

/// The `.bak` of a file, or of its `.lfs` or plain twin. The game ships `.lfs` files, so where both
/// have one, that of the `.lfs` is the original.
fn backup_of(file: &Path) -> Option<PathBuf> {
    let mut files = [file.to_owned(), twin_of(file)];
    files.sort_by_key(|file| !is_lfs(file));
    let folder = Folder::list(folder_of(file)).ok()?;
    files.iter().find_map(|file| folder.find(&name_of(&file.with_added_extension("bak"))))
}
