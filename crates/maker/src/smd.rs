//! SMD: the placement list, with its models and its texture list (TPL).

use glam::Vec3;

use crate::{Error, Model, bin, error::fit, writer::Writer};

pub(crate) const VERSION: u8 = 0x40;
pub(crate) const NO_MOTION: u8 = 0xFF;
pub(crate) const USUAL_STATUS: u32 = 0x08;
const TPL_MAGIC: u32 = 0x7856_3412;
const TPL_HEADER_SIZE: usize = 12;
/// The GameCube's code for DXT1, which the PC tools write for every image.
const FORMAT: u32 = 0x0E;
const REPEAT: u32 = 1;
const LINEAR: u32 = 1;

/// One placement of a model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmdEntry {
    /// An index into the SMD's models.
    pub model: u8,
    /// The key into the SMX, and the number by which a light names its parent.
    pub id: u8,
    /// Where the model's origin lies in the room.
    pub position: Vec3,
    /// Radians about X, then Y, then Z.
    pub angles: Vec3,
    /// Along the model's own axes.
    pub scale: Vec3,
}

impl Default for SmdEntry {
    fn default() -> Self {
        Self { model: 0, id: 0, position: Vec3::ZERO, angles: Vec3::ZERO, scale: Vec3::ONE }
    }
}

/// An item of the texture list: an image of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureRef {
    /// The pack's id, which its file name gives in hexadecimal.
    pub pack: u32,
    /// The image's place in the pack.
    pub index: u32,
    /// In texels.
    pub width: u16,
    /// In texels.
    pub height: u16,
}

/// The scenery of a room that is not split into blocks, or one block.
pub fn smd(
    entries: &[SmdEntry],
    models: &[Model],
    textures: &[TextureRef],
) -> Result<Vec<u8>, Error> {
    split_smd(entries, models, textures, &[])
}

/// The main scenery of a room. `blocks` has the number of entries in each of its blocks.
pub fn split_smd(
    entries: &[SmdEntry],
    models: &[Model],
    textures: &[TextureRef],
    blocks: &[u32],
) -> Result<Vec<u8>, Error> {
    let bins: Vec<_> =
        models.iter().map(|model| bin(model, Vec3::ZERO)).collect::<Result<_, _>>()?;
    write_smd(Writer::default(), entries, &bins, tpl(textures)?, blocks)
}

/// An SMD of the PC or the GameCube, in the byte order of the empty `file`.
pub(crate) fn write_smd(
    mut file: Writer,
    entries: &[SmdEntry],
    bins: &[Vec<u8>],
    tpl: Vec<u8>,
    blocks: &[u32],
) -> Result<Vec<u8>, Error> {
    fit::<u8>(bins.len(), "models")?;
    let is_split = !blocks.is_empty();
    file.put([VERSION, is_split.into()]).numbers([fit::<u16>(entries.len(), "entries")?]).zeros(12);
    if is_split {
        file.numbers([fit::<u32>(blocks.len(), "blocks")?]).numbers(blocks.iter().copied());
    }
    for entry in entries {
        for vector in [entry.position, entry.angles, entry.scale] {
            file.numbers(vector.to_array());
        }
        file.put([entry.model, 0, NO_MOTION, entry.id]).zeros(28).numbers([USUAL_STATUS]);
    }
    write_tables(&mut file, bins, tpl)?;
    Ok(file.bytes)
}

/// The table of models and that of texture lists. Each has offsets that end with a zero, and then
/// its items.
pub(crate) fn write_tables(file: &mut Writer, bins: &[Vec<u8>], tpl: Vec<u8>) -> Result<(), Error> {
    for (header_field, items) in [(0x04, bins), (0x08, &[tpl])] {
        let table = file.align(16).link(header_field)?.position();
        file.zeros(4 * (items.len() + 1));
        for (index, item) in items.iter().enumerate() {
            file.align(16).link_from(table, table + 4 * index)?.put_all(item);
        }
    }
    Ok(())
}

/// A texture list as a file of its own.
pub fn tpl(textures: &[TextureRef]) -> Result<Vec<u8>, Error> {
    let count: u8 = fit(textures.len(), "textures")?;
    let mut file = Writer::default();
    file.put([TPL_MAGIC, count.into(), TPL_HEADER_SIZE as u32]).zeros(8 * textures.len());
    for (index, texture) in textures.iter().enumerate() {
        let descriptor = file.position();
        file.link(TPL_HEADER_SIZE + 8 * index)?.put([texture.height, texture.width]);
        file.put([FORMAT, 0, REPEAT, REPEAT, LINEAR, LINEAR]).zeros(8);
        file.link(descriptor + 8)?.put([texture.pack, texture.index]);
    }
    Ok(file.bytes)
}
