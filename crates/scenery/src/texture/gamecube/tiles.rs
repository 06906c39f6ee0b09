//! Decodes the GameCube's images, which are stored as rows of small tiles.

use super::colors::{ColorFormat, block_colors, grey};
use crate::texture::{Rgba, stored::Size};

/// The texels of one tile, of which the smaller tiles fill the top left corner.
type Tile = [[Rgba; 8]; 8];

/// Widens 4 bits to 8.
const NIBBLE_SCALE: u8 = 17;

/// How an image's texels are stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::texture) enum Format {
    /// 4 bits that give grey and alpha alike.
    I4,
    /// 8 bits that give grey and alpha alike.
    I8,
    /// 4 bits of alpha and 4 of grey.
    Ia4,
    /// A 16-bit colour: IA8, RGB565 or RGB5A3.
    Direct(ColorFormat),
    /// A byte for each channel.
    Rgba8,
    /// 4-bit indices into a palette of such colours.
    C4(ColorFormat),
    /// 8-bit indices into a palette of such colours.
    C8(ColorFormat),
    /// Compressed in blocks of 4 × 4.
    Cmpr,
}

impl Format {
    fn tile_size(self) -> Size {
        match self {
            Self::I4 | Self::C4(_) | Self::Cmpr => Size { width: 8, height: 8 },
            Self::I8 | Self::Ia4 | Self::C8(_) => Size { width: 8, height: 4 },
            Self::Direct(_) | Self::Rgba8 => Size { width: 4, height: 4 },
        }
    }

    fn bytes_per_tile(self) -> usize {
        if self == Self::Rgba8 { 64 } else { 32 }
    }

    /// How many bytes a level of this size takes. Partial tiles are stored whole.
    pub(super) fn byte_count(self, size: Size) -> usize {
        let tile = self.tile_size();
        size.width.div_ceil(tile.width) * size.height.div_ceil(tile.height) * self.bytes_per_tile()
    }

    /// Fills `texels`, row by row, from the [`Self::byte_count`] bytes of `pixels`.
    pub fn decode(self, size: Size, pixels: &[u8], palette: &[u8], texels: &mut [Rgba]) {
        let colors = self.colors_by_value(palette);
        let tile_size = self.tile_size();
        let mut stored_tiles = pixels.chunks_exact(self.bytes_per_tile());
        let mut tile = Tile::default();
        for band in texels.chunks_mut(size.width * tile_size.height) {
            let lefts = (0..size.width).step_by(tile_size.width);
            for (left, stored) in lefts.zip(&mut stored_tiles) {
                self.decode_tile(stored, &colors, &mut tile);
                let width = tile_size.width.min(size.width - left);
                for (row, tile_row) in band.chunks_exact_mut(size.width).zip(&tile) {
                    row[left..][..width].copy_from_slice(&tile_row[..width]);
                }
            }
        }
    }

    /// The colour of each value that a texel of 4 or 8 bits can have.
    fn colors_by_value(self, palette: &[u8]) -> [Rgba; 256] {
        let table = |color: fn(u8) -> Rgba| std::array::from_fn(|value| color(value as u8));
        match self {
            Self::I4 => table(|value| [(value & 15) * NIBBLE_SCALE; 4]),
            Self::I8 => table(|value| [value; 4]),
            Self::Ia4 => {
                table(|value| grey((value & 15) * NIBBLE_SCALE, (value >> 4) * NIBBLE_SCALE))
            }
            Self::C4(format) | Self::C8(format) => format.palette(palette),
            Self::Direct(_) | Self::Rgba8 | Self::Cmpr => [Rgba::default(); 256],
        }
    }

    fn decode_tile(self, stored: &[u8], colors: &[Rgba; 256], tile: &mut Tile) {
        match self {
            Self::I4 | Self::C4(_) => {
                let (pairs, _) = tile.as_flattened_mut().as_chunks_mut();
                for (pair, &byte) in pairs.iter_mut().zip(stored) {
                    *pair = [colors[usize::from(byte >> 4)], colors[usize::from(byte & 15)]];
                }
            }
            Self::I8 | Self::Ia4 | Self::C8(_) => {
                for (texel, &byte) in tile.as_flattened_mut().iter_mut().zip(stored) {
                    *texel = colors[usize::from(byte)];
                }
            }
            Self::Direct(format) => {
                let (pairs, _) = stored.as_chunks();
                for (number, &pair) in pairs.iter().enumerate() {
                    tile[number / 4][number % 4] = format.decode(pair);
                }
            }
            Self::Rgba8 => {
                let (pairs, _) = stored.as_chunks();
                for number in 0..16 {
                    let [alpha, red] = pairs[number];
                    let [green, blue] = pairs[16 + number];
                    tile[number / 4][number % 4] = [red, green, blue, alpha];
                }
            }
            Self::Cmpr => decode_blocks(stored, tile),
        }
    }
}

/// A CMPR tile is four blocks. Each has two colours, and then a byte of choices for each row.
fn decode_blocks(stored: &[u8], tile: &mut Tile) {
    let (blocks, _) = stored.as_chunks::<8>();
    for (number, block) in blocks.iter().enumerate() {
        let colors = block_colors([block[0], block[1]], [block[2], block[3]]);
        let top = 4 * (number / 2);
        let left = 4 * (number % 2);
        for (row, choices) in tile[top..].iter_mut().zip(&block[4..]) {
            for column in 0..4 {
                let choice = (choices >> (6 - 2 * column)) & 3;
                row[left + column] = colors[usize::from(choice)];
            }
        }
    }
}
