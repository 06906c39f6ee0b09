//! Two states of the room, side by side.

use std::sync::Arc;

use litview_room::{FileKind, Room};

use crate::Editor;

/// What the picture is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Other {
    /// The group of this slot.
    Group(usize),
    /// The same group as it was before the last reload.
    BeforeReload,
    /// The same group as it was before the latest fix.
    BeforeFix,
    /// The same group without the unsaved edits.
    Saved,
    /// The [`ComparedFile`].
    File,
}

/// A file that has been read to compare with.
#[derive(Clone, Debug)]
pub struct ComparedFile {
    /// What to call it.
    pub name: String,
    /// The room with that file's lights and masks. A screenshot has none, and the window draws it.
    pub room: Option<Room>,
}

/// A wipe: the other picture on the left and the present one on the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    /// What the left side shows.
    pub other: Other,
    /// The share of the width that the other picture has.
    pub split: f32,
}

impl Comparison {
    /// A wipe that is split in the middle.
    pub fn with(other: Other) -> Self {
        Self { other, split: 0.5 }
    }

    /// All of one picture, and then all of the other.
    pub fn flipped(self) -> Self {
        Self { split: if self.split > 0.5 { 0.0 } else { 1.0 }, ..self }
    }
}

impl Editor {
    /// The state that is being compared with.
    pub fn other_side(&self) -> Option<&Self> {
        self.other_side.as_deref()
    }

    /// The file that is being compared with.
    pub fn compared_file(&self) -> Option<&ComparedFile> {
        let comparison = self.choices.comparison?;
        self.compared_file.as_ref().filter(|_| comparison.other == Other::File)
    }

    pub(crate) fn compare_with_file(&mut self, file: ComparedFile) {
        self.compared_file = Some(file);
        self.choices.comparison = Some(Comparison::with(Other::File));
    }

    pub(crate) fn update_other_side(&mut self) {
        self.other_side = None;
        let Some(Comparison { other, .. }) = self.choices.comparison else { return };
        let file_room = self.compared_file().and_then(|file| file.room.clone());
        if other == Other::File && file_room.is_none() {
            return;
        }
        let history = std::mem::take(&mut self.history);
        let mut side = self.clone();
        self.history = history;
        side.choices.comparison = None;
        match (other, self.last_reload()) {
            (Other::Group(slot), _) => side.choose_group(slot),
            (Other::BeforeReload, Some(reload)) => side.show(reload.before.clone()),
            (Other::BeforeFix, _) if let Some(last) = &self.fixing.last => {
                side.show(self.room().with_files_of(&last.before, &FileKind::ALL));
            }
            (Other::Saved, _) => side.show(self.on_disk()),
            (Other::File, _) if let Some(file_room) = file_room => {
                side.show(self.room().with_files_of(&file_room, &[FileKind::Lit, FileKind::Smx]));
            }
            (Other::BeforeReload, None) | (Other::BeforeFix | Other::File, _) => {}
        }
        side.choices.frame = self.choices.frame;
        side.relight();
        self.other_side = Some(Arc::new(side));
    }
}
