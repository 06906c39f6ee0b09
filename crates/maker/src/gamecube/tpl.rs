//! A GameCube texture list, with the pixels of its images.

use image::RgbaImage;

use crate::images::{compress, mip_levels};
use crate::{Error, error::fit, writer::Writer};

const MAGIC: u32 = 0x0020_AF30;
const HEADER_SIZE: usize = 12;
const CMPR: u32 = 14;
const REPEAT: u32 = 1;
const LINEAR: u32 = 1;
const BLOCK_SIZE: usize = 8;

/// An opaque image in CMPR, the GameCube's relative of DXT1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CmprImage {
    /// In texels.
    pub width: u16,
    /// In texels.
    pub height: u16,
    /// The tiles of each mip level, from the largest.
    pub levels: Vec<Vec<u8>>,
}

impl CmprImage {
    /// Compresses an image, with all of its mip levels.
    pub fn new(image: &RgbaImage) -> Result<Self, Error> {
        Ok(Self {
            width: fit(image.width() as usize, "texels in a row")?,
            height: fit(image.height() as usize, "rows of texels")?,
            levels: mip_levels(image).map(|level| tiles(&level)).collect(),
        })
    }
}

/// A tile is two blocks by two. Blocks that lie outside the image are stored too.
fn tiles(image: &RgbaImage) -> Vec<u8> {
    let dxt1 = compress(image);
    let (blocks, _) = dxt1.as_chunks::<BLOCK_SIZE>();
    let columns = image.width().div_ceil(4) as usize;
    let rows = image.height().div_ceil(4) as usize;
    let mut tiles = Vec::new();
    for top in (0..rows).step_by(2) {
        for left in (0..columns).step_by(2) {
            for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let column = (left + right).min(columns - 1);
                let row = (top + down).min(rows - 1);
                tiles.extend(from_dxt1(blocks[row * columns + column]));
            }
        }
    }
    tiles
}

/// The two colours become big-endian, and the leftmost texel of each row moves to the top bits.
fn from_dxt1(mut block: [u8; BLOCK_SIZE]) -> [u8; BLOCK_SIZE] {
    block.swap(0, 1);
    block.swap(2, 3);
    for row in &mut block[4..] {
        *row = (0..4).fold(0, |reversed, texel| reversed << 2 | *row >> (2 * texel) & 3);
    }
    block
}

/// A GameCube texture list as a file of its own.
pub fn gamecube_tpl(images: &[CmprImage]) -> Result<Vec<u8>, Error> {
    let count: u8 = fit(images.len(), "textures")?;
    let mut file = Writer::big_endian();
    file.numbers([MAGIC, count.into(), HEADER_SIZE as u32]).zeros(8 * images.len());
    for (index, image) in images.iter().enumerate() {
        let descriptor = file.position();
        let last_level: u8 = fit(image.levels.len().saturating_sub(1), "mip levels")?;
        file.link(HEADER_SIZE + 8 * index)?.numbers([image.height, image.width]);
        file.numbers([CMPR, 0, REPEAT, REPEAT, LINEAR, LINEAR]).zeros(6).put([last_level, 0]);
        file.align(32).link(descriptor + 8)?.put_all(&image.levels.concat());
    }
    Ok(file.bytes)
}
