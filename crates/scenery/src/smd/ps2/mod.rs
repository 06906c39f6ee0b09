//! The scenery of the PS2.
//!
//! Its entries are shorter than those of the other releases. Each material of a model has its own
//! vertices, which have either baked colours or normals.

mod model;
mod packets;

use binrw::BinRead;
use glam::{Vec3, Vec4};
use litview_base::{ByteError, ByteReader};

use super::entry::{SmdEntry, table_number};
use super::format::Format;
use super::release::PS2_ENTRY_SIZE;
use crate::texture;
pub(super) use model::{Header, starts_at};

pub(super) const FORMAT: Format = Format {
    entry_size: PS2_ENTRY_SIZE,
    read_entry,
    is_bin_start: starts_at,
    read_bin: model::read,
    read_tpls: texture::ps2::read_tpls,
};

#[derive(BinRead)]
struct StoredEntry {
    #[br(map = without_fourth)]
    position: Vec3,
    #[br(map = without_fourth)]
    angles: Vec3,
    #[br(map = without_fourth)]
    scale: Vec3,
    #[br(map = table_number)]
    bin: u8,
    #[br(map = table_number)]
    tpl: u8,
    #[br(pad_before = 1)]
    id: u8,
    #[br(pad_before = 4)]
    status: u32,
}

/// The console's vectors have a fourth number, which means nothing here.
fn without_fourth(vector: [f32; 4]) -> Vec3 {
    Vec4::from(vector).truncate()
}

fn read_entry(file: ByteReader, start: u64, what: &str) -> Result<SmdEntry, ByteError> {
    let StoredEntry { position, angles, scale, bin, tpl, id, status } = file.read(start, what)?;
    // There are no shared SMDs on PS2, so that bit cannot mean what it does elsewhere.
    let status = status & !SmdEntry::HAS_SHARED_BIN;
    Ok(SmdEntry { position, angles, scale, bin, tpl, id, status })
}
