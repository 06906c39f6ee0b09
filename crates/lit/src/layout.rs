//! The three ways in which the platforms store a LIT or a CAM.

use binrw::Endian;
use strum::{Display, EnumString};

/// The byte order and record sizes of a file. Shown and parsed as `pc`, `gamecube` and `ps2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Layout {
    /// Full records, little-endian: the 2014 PC release, PS4 and Switch.
    #[default]
    Pc,
    /// Full records, big-endian: GameCube, and probably Wii, Xbox 360 and PS3.
    GameCube,
    /// Compact records, little-endian: PS2 and the 2007 PC release. Only partly understood.
    Ps2,
}

impl Layout {
    /// Every layout, the most common first.
    pub const ALL: [Self; 3] = [Self::Pc, Self::GameCube, Self::Ps2];

    /// Whether the records are the short ones, whose behaviour parameters are unknown.
    pub const fn is_compact(self) -> bool {
        matches!(self, Self::Ps2)
    }

    /// The byte order of the numbers.
    pub const fn endian(self) -> Endian {
        match self {
            Self::GameCube => Endian::Big,
            Self::Pc | Self::Ps2 => Endian::Little,
        }
    }

    /// Bytes in a group record, without its lights.
    pub(crate) const fn group_size(self) -> u64 {
        if self.is_compact() { 0x64 } else { 0x104 }
    }

    pub(crate) const fn light_size(self) -> u64 {
        if self.is_compact() { 0x70 } else { 0x12C }
    }

    /// How many lights a group of exactly `size` bytes has, if any number gives that size.
    pub(crate) fn lights_filling(self, size: u64) -> Option<u32> {
        let after_record = size.checked_sub(self.group_size())?;
        let lights = u32::try_from(after_record / self.light_size()).ok()?;
        after_record.is_multiple_of(self.light_size()).then_some(lights)
    }
}
