//! The releases of the game, and how an SMD shows which one it is for.

use binrw::Endian;
use litview_base::ByteReader;

use super::format::Format;
use super::{bin_layout, entry, gamecube, pc};
use crate::texture;

const PS2_MATERIAL_COUNT_OFFSET: u64 = 0x0A;
const PS4_BIN_HEADER_SIZE: u32 = 0x98;

/// A release of the game, or several whose scenery files cannot be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Release {
    /// The PC release of 2014, "Ultimate HD Edition".
    #[strum(to_string = "PC (2014)")]
    Pc2014,
    /// Also the PS3.
    #[strum(to_string = "Xbox 360 or PS3")]
    Xbox360,
    /// Also the Wii.
    #[strum(to_string = "GameCube or Wii")]
    GameCube,
    /// The PlayStation 2.
    #[strum(to_string = "PS2")]
    Ps2,
    /// The PC release of 2007. Its models are in other files, and are not read.
    #[strum(to_string = "PC (2007)")]
    Pc2007,
    /// Also the Switch. Its models are not read.
    #[strum(to_string = "PS4 or Switch")]
    Ps4,
}

impl Release {
    /// How it stores its scenery, if litview reads that.
    pub(super) fn format(self) -> Option<Format> {
        match self {
            Self::Pc2014 | Self::Xbox360 => Some(Format::Pc),
            Self::GameCube => Some(Format::GameCube),
            Self::Ps2 => Some(Format::Ps2),
            Self::Pc2007 | Self::Ps4 => None,
        }
    }
}

/// What can be read of an SMD before its release is known. All offsets count from the file's start.
pub(super) struct Contents<'a> {
    pub file: ByteReader<'a>,
    pub first_entry: u64,
    pub entry_count: u64,
    pub bins: &'a [u64],
    pub tpls: &'a [u64],
}

impl Contents<'_> {
    /// The first TPL decides. Where that is missing or damaged, the models and entries do.
    pub fn release(&self) -> Release {
        let tpl_magic = self.tpls.first().and_then(|&start| self.word(start));
        let has_pc_tpl = tpl_magic.is_some_and(|magic| pc::TPL_MAGICS.contains(&magic));
        if self.file.endian == Endian::Big {
            let is_gamecube = tpl_magic == Some(texture::gamecube::MAGIC)
                || !has_pc_tpl && self.any_bin(gamecube::has_display_lists);
            return if is_gamecube { Release::GameCube } else { Release::Xbox360 };
        }
        if tpl_magic == Some(texture::ps2::MAGIC) {
            self.ps2_or_its_port()
        } else if self.any_bin(bin_layout::starts_at) {
            Release::Pc2014
        } else if self.bins.iter().any(|&start| self.word(start) == Some(PS4_BIN_HEADER_SIZE)) {
            Release::Ps4
        } else if !has_pc_tpl && self.has_ps2_entries() {
            self.ps2_or_its_port()
        } else {
            Release::Pc2014
        }
    }

    /// The port draws from other files, and keeps BINs that have no materials.
    fn ps2_or_its_port(&self) -> Release {
        let has_no_material = |&start: &u64| {
            let count = self.file.read::<u16>(start + PS2_MATERIAL_COUNT_OFFSET, "a BIN");
            matches!(count, Ok(0))
        };
        let is_port = !self.bins.is_empty() && self.bins.iter().all(has_no_material);
        if is_port { Release::Pc2007 } else { Release::Ps2 }
    }

    /// The PS2's shorter entries put numbers where the PC's hold 28 zeros. This tells its files
    /// from PC files that were cut short or have shared models only.
    fn has_ps2_entries(&self) -> bool {
        let size = self.entry_count * entry::PS2_SIZE;
        self.file.slice(self.first_entry, size, "the entries").is_ok_and(|entries| {
            let pc_entries = entries.chunks(entry::SIZE as usize);
            pc_entries.flat_map(|entry| entry.iter().skip(0x28).take(28)).any(|&byte| byte != 0)
        })
    }

    fn any_bin(&self, test: fn(ByteReader, u64) -> bool) -> bool {
        self.bins.iter().any(|&start| test(self.file, start))
    }

    fn word(&self, offset: u64) -> Option<u32> {
        self.file.read(offset, "an item").ok()
    }
}
