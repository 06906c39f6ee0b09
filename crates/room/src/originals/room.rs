//! An open room with the values of its original files.

use std::path::Path;

use litview_base::ForFile;

use super::contents::Contents;
use super::{Original, Originals, form_of};
use crate::format::Format;
use crate::{Error, FileKind, OpenOptions, OpenRefusal, Origin, Room, Tag};

impl Room {
    /// This room with the lights, SMX and CAM of its originals, as unsaved edits. A file that is its
    /// own original is as it was loaded. `None` if that holds for all of them.
    pub fn as_original(&self, originals: &Originals) -> Result<Option<Self>, Error> {
        self.with_originals_of(&FileKind::ALL, originals)
    }

    /// This room with the lights and select masks of its originals, to compare with its own.
    pub fn with_original_lights(&self) -> Result<Self, Error> {
        let kinds = [FileKind::Lit, FileKind::Smx];
        let original = self.with_originals_of(&kinds, &Originals::default())?;
        original.ok_or_else(|| self.error(OpenRefusal::NoOriginal))
    }

    fn with_originals_of(
        &self,
        kinds: &[FileKind],
        originals: &Originals,
    ) -> Result<Option<Self>, Error> {
        let mut room = None;
        let mut last_looked_up: Option<(&Path, Original)> = None;
        for &kind in kinds {
            let Some(origin) = self.origin(kind).filter(|it| it.path().exists()) else { continue };
            let original = match last_looked_up {
                Some((path, original)) if path == origin.path() => original,
                _ => originals.of(origin.path())?,
            };
            if matches!(original, Original::Kept { .. } | Original::Absent) {
                let so_far = room.unwrap_or_else(|| self.as_loaded());
                room = Some(so_far.with_original_file(kind, origin, &original)?);
            }
            last_looked_up = Some((origin.path(), original));
        }
        Ok(room)
    }

    fn with_original_file(
        &self,
        kind: FileKind,
        origin: &Origin,
        original: &Original,
    ) -> Result<Self, Error> {
        let bytes = match (original, form_of(origin.path())) {
            (Original::Kept { at, .. }, _) if origin.is_text_form() => {
                let options = OpenOptions { skip_textures: true, ..OpenOptions::default() };
                return Ok(self.with_files_of(&Self::open(at, &options)?, &[kind]));
            }
            (Original::Kept { at, .. }, Some(form)) => {
                let contents = Contents::open(at, form)?;
                match origin {
                    Origin::Entry { tag, nth, .. } => contents.part(*tag, *nth)?,
                    Origin::File(_) => contents.part(Tag::Lit, 0)?,
                }
            }
            _ => Vec::new(),
        };
        let values = self.files.current.with_bytes(kind, &bytes, Format::Lit);
        let values = values.map_err(|cause| OpenRefusal::DamagedOriginal(kind, cause));
        Ok(self.with_current(values.for_file(origin.path())?))
    }
}
