//! Areas and pieces that a text form lays over those of its room.
//!
//! The text is then the origin of the CAM or the SMX. The room's own file lies beneath it, and
//! gives what a text does not hold: cameras, blends, and the records and keys that it leaves out.

use std::sync::Arc;

use litview_scenery::Smx;
use litview_text_form::{RoomParts, TextArea, TextPiece};

use super::{EditableFiles, FileKind, Values};
use crate::name::room_of;
use crate::{Origin, Room};

impl FileKind {
    /// The kinds that a text form may hold besides its lights.
    pub(crate) const PARTS: [Self; 2] = [Self::Smx, Self::Cam];

    /// Whether these parts say anything of this file.
    pub fn is_in(self, parts: &RoomParts) -> bool {
        match self {
            Self::Lit => false,
            Self::Smx => !parts.pieces.is_empty(),
            Self::Cam => parts.areas.is_some(),
        }
    }
}

/// Whether the areas and pieces of a text may go into the room of this name.
pub(crate) fn are_parts_for(parts: &RoomParts, room: &str) -> bool {
    parts.room.as_deref().is_none_or(|named| room_of(named) == room_of(room))
}

impl Values {
    /// These values with what `parts` say of one file.
    pub fn with_parts(&self, kind: FileKind, parts: &RoomParts) -> Self {
        let mut values = self.clone();
        match (kind, &parts.areas) {
            (FileKind::Cam, Some(areas)) => {
                let file = self.cam.clone().unwrap_or_default();
                values.cam = Some(Arc::new(TextArea::put_into(areas, &file)));
            }
            (FileKind::Smx, _) if kind.is_in(parts) => {
                let smx = TextPiece::put_into(&parts.pieces, &self.smx_or_empty());
                values.smx = Some(Arc::new(smx));
            }
            _ => {}
        }
        values
    }

    /// Changes `parts` so that, laid over `beneath`, they give these values for one file.
    pub fn describe_in(&self, parts: &mut RoomParts, kind: FileKind, beneath: &Self) {
        match kind {
            FileKind::Lit => {}
            FileKind::Cam => parts.areas = self.cam.as_deref().map(TextArea::all_in),
            FileKind::Smx => {
                let wanted = self.smx_or_empty();
                parts.pieces =
                    TextPiece::leading_to(&wanted, &beneath.smx_or_empty(), &parts.pieces);
            }
        }
    }

    fn smx_or_empty(&self) -> Arc<Smx> {
        self.smx.clone().unwrap_or_else(|| Arc::new(Smx::empty(false)))
    }
}

impl EditableFiles {
    /// Whether a text form is the origin of this file.
    pub fn is_in_text(&self, kind: FileKind) -> bool {
        self.origins.get(&kind).is_some_and(Origin::is_text_form)
    }

    /// The values in which this file is the room's own, whatever a text says.
    pub fn beneath_text(&self, kind: FileKind) -> &Values {
        if self.is_in_text(kind) { &self.beneath_text } else { &self.loaded }
    }

    /// Gives a file another origin, and remembers what it held in case that is a text.
    pub fn move_to(&mut self, kind: FileKind, origin: Origin) {
        let own = self.beneath_text(kind).clone();
        self.beneath_text.take(kind, &own);
        self.origins.insert(kind, origin);
    }

    /// Loads one file from the text at `origin`, which has these parts.
    pub fn load_from_text(&mut self, kind: FileKind, origin: Origin, parts: &RoomParts) {
        self.move_to(kind, origin);
        let values = self.beneath_text.with_parts(kind, parts);
        self.loaded.take(kind, &values);
        self.current.take(kind, &values);
    }
}

impl Room {
    /// The areas and pieces of the text form that the lights were read from, as they were then.
    pub fn text_parts(&self) -> &RoomParts {
        &self.info.text_parts
    }

    /// Whether a text form is the origin of this file.
    pub fn is_in_text(&self, kind: FileKind) -> bool {
        self.files.is_in_text(kind)
    }
}
