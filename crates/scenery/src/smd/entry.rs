//! An entry of the SMD's list, with the layout that it has on every release but the PS2's.

use binrw::BinRead;
use glam::Vec3;
use litview_base::{ByteError, ByteReader};

pub(super) const SIZE: u64 = 72;

/// One entry of the SMD's list: a model, and where it stands.
#[derive(BinRead, Clone, Debug)]
pub(super) struct SmdEntry {
    #[br(map = Vec3::from_array)]
    pub position: Vec3,
    #[br(map = Vec3::from_array)]
    pub angles: Vec3,
    #[br(map = Vec3::from_array)]
    pub scale: Vec3,
    #[br(map = table_number)]
    pub bin: u8,
    #[br(map = table_number)]
    pub tpl: u8,
    #[br(pad_before = 1)]
    pub id: u8,
    #[br(pad_before = 28)]
    pub status: u32,
}

impl SmdEntry {
    /// A bit of the status.
    pub const HAS_SHARED_BIN: u32 = 0x10;

    /// False for an unused entry and for the all-zero spares of retail files.
    pub fn is_placed(&self) -> bool {
        self.id != 0xFF && self.scale != Vec3::ZERO
    }

    pub fn refuses_torches(&self) -> bool {
        self.status & 0x01 != 0
    }

    pub fn has_shared_bin(&self) -> bool {
        self.status & Self::HAS_SHARED_BIN != 0
    }
}

pub(super) fn read(file: ByteReader, start: u64, what: &str) -> Result<SmdEntry, ByteError> {
    file.read(start, what)
}

/// The number of a BIN or a TPL, in which 0xFF stands for 0.
pub(super) fn table_number(stored: u8) -> u8 {
    if stored == 0xFF { 0 } else { stored }
}
