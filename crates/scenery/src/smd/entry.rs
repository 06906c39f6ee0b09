//! An entry of the SMD's list.

use binrw::BinRead;
use glam::Vec3;

/// The size of an entry in every release but the PS2's.
pub(super) const SIZE: u64 = 72;
pub(super) const PS2_SIZE: u64 = 64;

/// Bits of an entry's status.
const REFUSES_TORCHES: u32 = 0x01;
const HAS_SHARED_BIN: u32 = 0x10;

/// One entry of the SMD's list: a model, and where it stands.
///
/// The PS2's vectors have a fourth number, which means nothing here.
#[derive(BinRead, Clone, Debug)]
#[br(import(is_ps2: bool))]
pub(super) struct SmdEntry {
    #[br(map = Vec3::from_array, pad_after = if is_ps2 { 4 } else { 0 })]
    pub position: Vec3,
    #[br(map = Vec3::from_array, pad_after = if is_ps2 { 4 } else { 0 })]
    pub angles: Vec3,
    #[br(map = Vec3::from_array, pad_after = if is_ps2 { 4 } else { 0 })]
    pub scale: Vec3,
    #[br(map = table_number)]
    pub bin: u8,
    #[br(map = table_number)]
    pub tpl: u8,
    #[br(pad_before = 1)]
    pub id: u8,
    #[br(pad_before = if is_ps2 { 4 } else { 28 })]
    status: u32,
    /// There are no shared SMDs on PS2, so the bit cannot mean there what it does elsewhere.
    #[br(calc = !is_ps2 && status & HAS_SHARED_BIN != 0)]
    pub has_shared_bin: bool,
}

impl SmdEntry {
    /// False for an unused entry and for the all-zero spares of retail files.
    pub fn is_placed(&self) -> bool {
        self.id != 0xFF && self.scale != Vec3::ZERO
    }

    pub fn refuses_torches(&self) -> bool {
        self.status & REFUSES_TORCHES != 0
    }
}

/// The number of a BIN or a TPL, in which 0xFF stands for 0.
fn table_number(stored: u8) -> u8 {
    if stored == 0xFF { 0 } else { stored }
}
