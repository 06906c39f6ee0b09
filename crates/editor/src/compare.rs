//! Two states of the room, side by side.

use std::sync::Arc;

use crate::Editor;

/// What the picture is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Other {
    /// The group of this slot.
    Group(usize),
    /// The same group as it was before the last reload.
    BeforeReload,
    /// The same group without the unsaved edits.
    Saved,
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

    pub(crate) fn update_other_side(&mut self) {
        self.other_side = None;
        let Some(Comparison { other, .. }) = self.choices.comparison else { return };
        let history = std::mem::take(&mut self.history);
        let mut side = self.clone();
        self.history = history;
        side.choices.comparison = None;
        match (other, self.last_reload()) {
            (Other::Group(slot), _) => side.choose_group(slot),
            (Other::BeforeReload, Some(reload)) => side.show(reload.before.clone()),
            (Other::Saved, _) => side.show(self.on_disk()),
            (Other::BeforeReload, None) => {}
        }
        side.choices.frame = self.choices.frame;
        side.relight();
        self.other_side = Some(Arc::new(side));
    }
}
