//! The rule by which props (doors, crates, torches and so on) are lit.
//!
//! A prop's id says what kind of thing it is. The game's code for that kind gives it a capsule, and
//! may add a grey level to its ambient. For some kinds that level depends on the room.

use litview_lit::Targets;
use strum::Display;

/// The highest id that any release makes a prop of.
const LAST_ID: u16 = 0x69;

/// What sort of thing a prop is.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash)]
#[strum(serialize_all = "lowercase")]
pub enum PropKind {
    /// A torch or a lamp.
    Torch,
    /// A hanging lantern.
    Lantern,
    /// A wooden crate.
    Crate,
    /// A wooden barrel.
    Barrel,
    /// A bird's nest.
    Nest,
    /// A vase.
    Vase,
    /// A barrel that explodes.
    #[strum(to_string = "explosive barrel")]
    ExplosiveBarrel,
    /// A metal drum.
    Drum,
    /// A plank.
    Plank,
    /// A shelf, a statue or a lever.
    Furniture,
    /// A window.
    Window,
    /// A ladder.
    Ladder,
    /// A blue medallion, which is lit as an item.
    Medallion,
    /// A door or a gate.
    Door,
}

impl PropKind {
    /// The kind of the prop with this id, or `None` if the game makes no prop of it.
    pub const fn of(id: u16) -> Option<Self> {
        Some(match id {
            0x0B | 0x0C | 0x10 | 0x14 | 0x19 | 0x1C | 0x38 => Self::Torch,
            0x0A => Self::Lantern,
            0x01 | 0x02 => Self::Crate,
            0x11 | 0x1E => Self::Barrel,
            0x1F => Self::Nest,
            0x2E | 0x2F => Self::Vase,
            0x2D | 0x3C => Self::ExplosiveBarrel,
            0x12 => Self::Drum,
            0x42 => Self::Plank,
            0x04 | 0x05 | 0x0E | 0x15 | 0x30 | 0x66 => Self::Furniture,
            0x00 | 0x07 | 0x1D | 0x25 | 0x29 | 0x2C | 0x35 | 0x36 | 0x44 | 0x48 | 0x4A => {
                Self::Window
            }
            0x50..=0x58 | 0x5A..=0x60 | 0x64 | 0x65 => Self::Window,
            0x06 | 0x08 => Self::Ladder,
            0x1A => Self::Medallion,
            _ if id <= LAST_ID => Self::Door,
            _ => return None,
        })
    }

    /// Whether a light can ride on it.
    pub const fn carries_lights(self) -> bool {
        matches!(self, Self::Torch | Self::Lantern)
    }

    /// The radius of its capsule, which is also the capsule's half-height.
    pub const fn capsule_size(self) -> f32 {
        match self {
            Self::Torch | Self::Lantern | Self::Crate | Self::Barrel => 1000.0,
            Self::Nest | Self::Vase | Self::Medallion => 1000.0,
            Self::ExplosiveBarrel | Self::Drum | Self::Plank => 2000.0,
            Self::Furniture | Self::Window => 2000.0,
            Self::Door => 3000.0,
            Self::Ladder => 5000.0,
        }
    }

    /// The bit that a light's target mask needs to light it.
    pub const fn targets(self) -> Targets {
        match self {
            Self::Medallion => Targets::ITEM,
            _ => Targets::SCENERY,
        }
    }
}

/// The five sets of rooms that differ in the ambient that their props add.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RoomSet {
    /// r400, r403, and every room that is in no other set.
    #[default]
    A,
    /// The village at night, and most rooms from r300 on.
    B,
    /// Nine rooms of the village and the island.
    C,
    /// The castle, and r402.
    D,
    /// r106.
    E,
}

impl RoomSet {
    /// The set of the room with this number: 0x10A for r10a.
    pub const fn of_number(room: u16) -> Self {
        match room {
            0x106 => Self::E,
            0x102 | 0x109 | 0x10A | 0x10B | 0x119 | 0x30F | 0x31D | 0x327 | 0x331 => Self::C,
            0x200..=0x22A | 0x402 => Self::D,
            0x400 | 0x403 => Self::A,
            0x108 | 0x10C..=0x11E | 0x300.. => Self::B,
            _ => Self::A,
        }
    }

    /// The set of the room whose name starts like `r10a`. Any other name gives the default.
    pub fn of_name(name: &str) -> Self {
        let digits = name.strip_prefix(['r', 'R']).and_then(|rest| rest.get(..3));
        let number = digits.and_then(|digits| u16::from_str_radix(digits, 16).ok());
        number.map_or(Self::default(), Self::of_number)
    }
}

/// How one prop is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PropRule {
    /// Decides its capsule and its class, and whether it carries lights.
    pub kind: PropKind,
    /// The grey level that it adds to its ambient.
    pub added_ambient: u8,
}

impl PropRule {
    /// The rule for the prop with this id in a room of this set, or `None` if the game makes no
    /// prop of that id.
    pub fn of(id: u16, rooms: RoomSet) -> Option<Self> {
        let kind = PropKind::of(id)?;
        let by_room_set: [u8; 5] = match (kind, id) {
            (PropKind::Lantern, _) => [32, 32, 32, 32, 20],
            (PropKind::Crate, _) => [90, 16, 40, 64, 80],
            (PropKind::Barrel | PropKind::ExplosiveBarrel, _) => [90, 50, 45, 64, 80],
            (PropKind::Nest, _) => [50, 16, 30, 40, 70],
            (PropKind::Vase, _) => [32, 32, 32, 32, 40],
            (PropKind::Drum | PropKind::Plank, _) => [32; 5],
            (PropKind::Window, 0x55..=0x57) => [90; 5],
            (PropKind::Window, 0x58) => [30; 5],
            (PropKind::Window, 0x5A..=0x5C | 0x5F | 0x60) => [40; 5],
            (PropKind::Window, 0x5D | 0x5E) => [50; 5],
            _ => [0; 5],
        };
        Some(Self { kind, added_ambient: by_room_set[rooms as usize] })
    }
}
