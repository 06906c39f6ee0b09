//! A room under the lights of another file, to compare with its own.

use std::path::Path;

use crate::{Error, FileKind, OpenOptions, OpenRefusal, Room};

impl Room {
    /// This room with the lights of another file, and with its select masks if it has any.
    pub fn with_lights_from(&self, path: &Path) -> Result<Self, Error> {
        let options = OpenOptions { skip_textures: true, ..OpenOptions::default() };
        let other = Self::open(path, &options)?;
        if other.light_files().is_empty() {
            return Err(Error::new(path, OpenRefusal::NoLightFile));
        }
        let mut kinds = vec![FileKind::Lit];
        if other.files.current.smx.is_some() {
            kinds.push(FileKind::Smx);
        }
        Ok(self.with_files_of(&other, &kinds))
    }
}
