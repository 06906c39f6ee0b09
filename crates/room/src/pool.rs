//! The pool that the game keeps a room's lights in. The room's CNS file sets its size.

use litview_base::ByteReader;
use litview_lit::{Group, State};

use crate::find::{Files, Tag};
use crate::inventory::LoadLog;
use crate::{ItemKind, OpenRefusal, Room};

/// A CNS is a count, a word of flags and then values, each a `u32`. These are places in that list.
const FLAGS_WORD: u64 = 1;
const POOL_WORD: u64 = 7;
/// The flag which says that the pool's value is used.
const SETS_POOL: u32 = 0x20;

/// The places that the game has for lights while a room is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LightPool {
    /// How many there are.
    pub size: usize,
}

impl Default for LightPool {
    /// The pool of a room whose CNS does not set one.
    fn default() -> Self {
        Self { size: 100 }
    }
}

impl LightPool {
    /// The places that the game writes to after a group's, without checking that it got them.
    pub const RESERVED: usize = 10;

    /// The most lights that a group can have without crashing the game.
    pub fn most_lights(self) -> usize {
        self.size.saturating_sub(Self::RESERVED)
    }

    /// The places that a group takes: one for each live light, whether it is on or off.
    pub fn places_for(group: &Group) -> usize {
        group.lights.iter().filter(|light| light.state.contains(State::LIVE)).count()
    }

    /// Reads a CNS of either byte order.
    pub(crate) fn from_cns(bytes: &[u8]) -> Result<Self, OpenRefusal> {
        let file = ByteReader::by_first_word(bytes);
        let word =
            |at| file.read::<u32>(4 * at, "").map_err(|_| OpenRefusal::ShortCns(bytes.len()));
        if word(FLAGS_WORD)? & SETS_POOL == 0 {
            return Ok(Self::default());
        }
        Ok(Self { size: word(POOL_WORD)? as usize })
    }

    /// The pool of the room with these files. A CNS that cannot be read is logged, and not used.
    pub(crate) fn of_room(files: &Files, log: &mut LoadLog) -> Self {
        let Some(cns) = files.get(Tag::Cns, 0) else { return Self::default() };
        let pool = cns.parse(Self::from_cns).map_err(|error| error.cause);
        log.list_read(cns.item(ItemKind::Limits), pool).unwrap_or_default()
    }
}

impl Room {
    /// The pool that each of the room's groups has to fit in.
    pub fn light_pool(&self) -> LightPool {
        self.info.light_pool
    }
}
