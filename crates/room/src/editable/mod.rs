//! The files of a room that can be edited.
//!
//! Each has an origin, the values that it was loaded with, and its current values. An edit changes
//! only the current values. Whether there are unsaved edits, whether another program's save
//! conflicts with them, and what a save must write all follow from comparing the two.

mod cam;
mod records;
mod text_parts;
mod values;

use std::collections::BTreeMap;
use std::sync::Arc;

use litview_scenery::Scenery;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::room::RoomInfo;
use crate::{Geometry, Origin, Room};
pub use cam::UnreadableCam;
pub use records::SmxError;
pub(crate) use text_parts::are_parts_for;
pub(crate) use values::Values;

/// One of the editable files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    /// The LIT, with the names of its lamps.
    #[strum(to_string = "lights")]
    Lit,
    /// The SMX.
    #[strum(to_string = "piece settings")]
    Smx,
    /// The CAM.
    #[strum(to_string = "camera areas")]
    Cam,
}

impl FileKind {
    /// Every kind, in the order in which they are saved.
    pub const ALL: [Self; 3] = [Self::Lit, Self::Smx, Self::Cam];
}

#[derive(Clone, Debug)]
pub(crate) struct EditableFiles {
    /// A file that cannot be saved to, such as one of the demo's, has none. One that the room
    /// lacks has the place where a save would make it.
    pub origins: BTreeMap<FileKind, Origin>,
    /// As last read or saved.
    pub loaded: Values,
    pub current: Values,
    /// Counts only for a file whose origin is a text form: see [`Self::beneath_text`].
    beneath_text: Values,
}

impl EditableFiles {
    pub fn unedited(origins: BTreeMap<FileKind, Origin>, values: Values) -> Self {
        Self { origins, loaded: values.clone(), beneath_text: values.clone(), current: values }
    }

    pub fn is_edited(&self, kind: FileKind) -> bool {
        !self.current.same(kind, &self.loaded)
    }

    /// Takes one file, with its origin and edits, from `other`.
    pub fn take(&mut self, kind: FileKind, other: &Self) {
        self.loaded.take(kind, &other.loaded);
        self.current.take(kind, &other.current);
        self.beneath_text.take(kind, &other.beneath_text);
        self.origins.remove(&kind);
        self.origins.extend(other.origins.get(&kind).map(|origin| (kind, origin.clone())));
    }

    /// Whether `other` has another file in the place of this one. Edits must not move over to it.
    fn is_replaced_in(&self, kind: FileKind, other: &Self) -> bool {
        match (self.origins.get(&kind), other.origins.get(&kind)) {
            (Some(own), Some(theirs)) => !own.is_same_as(theirs),
            (own, theirs) => own != theirs,
        }
    }
}

impl Room {
    /// Where an editable file is kept on disk, or where a save would make it. The lights of a glTF
    /// cannot be saved there, and so have no origin.
    pub fn origin(&self, kind: FileKind) -> Option<&Origin> {
        self.files.origins.get(&kind)
    }

    /// The files that have unsaved edits.
    pub fn edited_files(&self) -> Vec<FileKind> {
        FileKind::ALL.into_iter().filter(|&kind| self.files.is_edited(kind)).collect()
    }

    /// Whether any file has unsaved edits.
    pub fn has_edits(&self) -> bool {
        !self.edited_files().is_empty()
    }

    /// The room as it was last read or saved.
    #[must_use]
    pub fn as_loaded(&self) -> Self {
        self.with_current(self.files.loaded.clone())
    }

    /// The files whose current values are not the same in `other`.
    pub fn files_unlike(&self, other: &Self) -> Vec<FileKind> {
        let differs = |&kind: &FileKind| !self.files.current.same(kind, &other.files.current);
        FileKind::ALL.into_iter().filter(differs).collect()
    }

    /// Whether the game would hold the same lights for both.
    pub fn same_lights_as(&self, other: &Self) -> bool {
        self.current_lights().has_same_values_as(other.current_lights())
    }

    /// This room with the current values of some of `other`'s files. A save still expects to find
    /// on disk what this one was loaded from.
    #[must_use]
    pub fn with_files_of(&self, other: &Self, kinds: &[FileKind]) -> Self {
        let mut current = self.files.current.clone();
        for &kind in kinds {
            current.take(kind, &other.files.current);
        }
        self.with_current(current)
    }

    /// The files in which this room's edits and the changes that `reloaded` found on disk cannot
    /// both be kept.
    pub fn conflicts_with(&self, reloaded: &Self) -> Vec<FileKind> {
        let EditableFiles { loaded, current, .. } = &self.files;
        let conflicts = |&kind: &FileKind| {
            !self.files.is_replaced_in(kind, &reloaded.files)
                && loaded.changes_conflict(kind, current, &reloaded.files.loaded)
        };
        FileKind::ALL.into_iter().filter(conflicts).collect()
    }

    /// `reloaded` with this room's unsaved edits. Where the two conflict, the edits win.
    #[must_use]
    pub fn carried_over_to(&self, reloaded: &Self) -> Self {
        let own = &self.files;
        let mut files = reloaded.files.clone();
        for kind in FileKind::ALL {
            if own.is_edited(kind) && own.is_replaced_in(kind, &files) {
                files.take(kind, own);
            } else {
                files.current.apply_changes(kind, &own.loaded, &own.current);
            }
        }
        // Lights that read back as they were keep the lamps that edits have given them.
        if own.loaded.lights.is_same_file_as(&files.loaded.lights) {
            files.loaded.take(FileKind::Lit, &own.loaded);
            files.current.take(FileKind::Lit, &own.current);
        }
        reloaded.with_files(files)
    }

    /// Lights that were saved away from their room would lose it when they are read again. So if
    /// `reloaded` has no geometry, it gets this room's scenery and its other files as loaded.
    #[must_use]
    pub fn lend_surroundings_to(&self, reloaded: Self) -> Self {
        let needs_them =
            reloaded.geometry() == Geometry::TiledFloor && self.geometry() != Geometry::TiledFloor;
        if !(self.info.has_moved && needs_them) {
            return reloaded;
        }
        let info = RoomInfo {
            geometry: self.info.geometry,
            texture_counts: self.info.texture_counts,
            has_moved: true,
            ..RoomInfo::clone(&reloaded.info)
        };
        let mut files = self.as_loaded().files;
        files.take(FileKind::Lit, &reloaded.files);
        if let Some(text) = reloaded.origin(FileKind::Lit) {
            let parts = reloaded.text_parts();
            for kind in FileKind::PARTS {
                let is_in_text = reloaded.is_in_text(kind) && kind.is_in(parts);
                if is_in_text || self.origin(kind).is_some_and(|it| it.is_same_as(text)) {
                    files.load_from_text(kind, text.clone(), parts);
                }
            }
        }
        Self { info: Arc::new(info), ..self.with_files(files) }
    }

    pub(crate) fn with_current(&self, current: Values) -> Self {
        self.with_files(EditableFiles { current, ..self.files.clone() })
    }

    /// The one place where files change, so that the pieces and the areas always follow them.
    pub(crate) fn with_files(&self, files: EditableFiles) -> Self {
        let old = &self.files.current;
        let new = &files.current;
        let mut room = self.clone();
        if new.smx != old.smx {
            let mut scenery = Scenery::clone(&self.scenery);
            for piece in &mut scenery.pieces {
                piece.apply_smx(new.smx.as_deref());
            }
            room.scenery = Arc::new(scenery);
        }
        if !new.same(FileKind::Cam, old) {
            room.cam = Arc::new(new.cam.as_ref().map(|file| file.cam()).unwrap_or_default());
        }
        Self { files, ..room }
    }
}
