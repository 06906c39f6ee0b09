//! The scenery of the GameCube and the Wii.
//!
//! A model has four arrays of fixed-point numbers. Each material is a display list, whose vertices
//! take one item from each array.

mod arrays;
mod display_list;

use binrw::Endian;
use litview_base::{ByteError, ByteReader};

use super::bin::Bin;
use super::bin_layout::Header;
use arrays::Arrays;

/// Whether the BIN at `start` is the GameCube's. The Xbox 360's has the same header, but a body
/// there begins with the top byte of a small count.
pub(super) fn has_display_lists(file: ByteReader, start: u64) -> bool {
    let first_byte = || {
        let materials = Header::read(file, start).ok()?.materials(file, start).ok()?;
        let material = materials.iter().find(|material| !material.body.is_empty())?;
        file.read::<u8>(material.body.start, "a material").ok()
    };
    file.endian == Endian::Big
        && first_byte().is_some_and(|opcode| display_list::run_kind(opcode).is_some())
}

/// Every vertex takes at least six bytes of a display list, and no two lists overlap, so a model
/// needs memory in proportion to its size in the file.
pub(super) fn read_bin(file: ByteReader, start: u64) -> Result<Bin, ByteError> {
    let mut header = Header::read(file, start)?;
    if header.flags & arrays::HAS_COLOR_INDEX == 0 {
        // No vertex can name a colour, so the model has none.
        header.colors = 0;
    }
    let arrays = Arrays::new(file, start, &header);
    let mut vertices = Vec::new();
    let mut materials = Vec::new();
    for material in header.materials(file, start)? {
        let runs = display_list::read(file, material.body, &arrays, &mut vertices)?;
        materials.push((material.surface, runs));
    }
    vertices.shrink_to_fit();
    header.model(file, start, vertices, materials)
}
