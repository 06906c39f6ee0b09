//! The numbers of rooms and stages, and what players call them.

use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

use litview_base::name_of;
use litview_room::name::{room_number, room_of};

/// A room and its name on each line, with a tab between them.
const PLACE_NAMES: &str = include_str!("../../../assets/room-names.tsv");
/// The deepest extractor leaves a file two folders below the one that is named after its room.
const LEVELS_UP: usize = 2;

/// The number of a room. `RoomId(0x10a)` is shown as `r10a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("r{_0:03x}")]
pub struct RoomId(pub u16);

/// A part of the game. It is the first digit of its rooms' numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("Stage {_0:x}: {}", self.name())]
pub struct Stage(pub u8);

impl RoomId {
    /// Reads a word such as `r10a`, in any letter case.
    pub fn parse(word: &str) -> Option<Self> {
        room_number(word).map(Self)
    }

    /// The room that a file or a folder is named after, or else the folder that it lies in.
    pub fn of_path(path: &Path) -> Option<Self> {
        let mut levels = path.ancestors().take(LEVELS_UP + 1);
        levels.find_map(|level| Self::parse(&room_of(&name_of(level))))
    }

    /// The stage that it belongs to.
    pub fn stage(self) -> Stage {
        Stage((self.0 >> 8) as u8)
    }

    /// What the place is called, if it is a known room of the game.
    pub fn place_name(self) -> Option<&'static str> {
        static NAMES: LazyLock<HashMap<RoomId, &str>> = LazyLock::new(|| {
            let rows = PLACE_NAMES.lines().filter_map(|line| line.split_once('\t'));
            rows.filter_map(|(room, name)| Some((RoomId::parse(room)?, name))).collect()
        });
        NAMES.get(&self).copied()
    }
}

impl Stage {
    /// What the stage holds.
    pub fn name(self) -> &'static str {
        match self.0 {
            1 => "Village",
            2 => "Castle",
            3 => "Island",
            4 => "The Mercenaries and Assignment Ada",
            5 => "Separate Ways",
            _ => "Other rooms",
        }
    }
}
