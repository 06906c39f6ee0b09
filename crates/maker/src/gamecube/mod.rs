//! The scenery of the GameCube release, whose SMD holds its images as well as its models.

mod bin;
mod tpl;

use glam::Vec3;

use crate::{Error, Model, SmdEntry, smd::write_smd, writer::Writer};
pub use bin::gamecube_bin;
pub use tpl::{CmprImage, gamecube_tpl};

/// The scenery of a GameCube room, or of one block. For the main SMD of a split room, `blocks` has
/// the number of entries in each block.
pub fn gamecube_smd(
    entries: &[SmdEntry],
    models: &[Model],
    images: &[CmprImage],
    blocks: &[u32],
) -> Result<Vec<u8>, Error> {
    let bins: Vec<_> =
        models.iter().map(|model| gamecube_bin(model, Vec3::ZERO)).collect::<Result<_, _>>()?;
    write_smd(Writer::big_endian(), entries, &bins, gamecube_tpl(images)?, blocks)
}
