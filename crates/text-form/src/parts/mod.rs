//! The parts of a text that belong in a room's other files: camera areas and SMX records.

mod area;
mod cam;
mod field;
mod piece;
mod write;

use litview_camera::CamFile;
use litview_scenery::Smx;

use crate::Error;
use crate::block::Block;
pub(crate) use area::MOST_AREAS;
pub use area::TextArea;
pub use cam::pair_areas;
pub use field::{PartField, PartValue};
pub use piece::{PieceKey, TextPiece};
pub(crate) use write::update_parts;

/// What a text holds besides lights. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomParts {
    /// The room that the areas and pieces belong to, such as `r101`. `None` stands for any room.
    pub room: Option<String>,
    /// The areas that replace the room's, in search order. `None` leaves the room's alone.
    pub areas: Option<Vec<TextArea>>,
    /// The SMX records to change. No two have the same id.
    pub pieces: Vec<TextPiece>,
}

impl RoomParts {
    /// Every area of a room, and every key of each of its SMX records.
    pub fn of_room(room: &str, cam: Option<&CamFile>, smx: Option<&Smx>) -> Self {
        Self {
            room: Some(room.to_owned()),
            areas: cam.map(TextArea::all_in).filter(|areas| !areas.is_empty()),
            pieces: smx.map(TextPiece::all_in).unwrap_or_default(),
        }
    }

    /// Whether it has neither areas nor pieces.
    pub fn is_empty(&self) -> bool {
        self.areas.is_none() && self.pieces.is_empty()
    }

    pub(crate) fn read(top: &Block) -> Result<Self, Error> {
        let room = top.get("room", "a room's name in quotes, as in \"r101\"", |toml| {
            toml.as_str().map(str::to_owned)
        })?;
        Ok(Self { room, areas: area::read_all(top)?, pieces: piece::read_all(top)? })
    }
}
