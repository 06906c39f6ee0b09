//! Decodes the PS2's images. A swizzled one has its texels in the order of the console's memory.

use crate::texture::{Rgba, stored::Size};

/// The alpha that the PS2 takes for opaque.
const OPAQUE: u16 = 128;

/// How an image's texels are stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::texture) struct Format {
    pub(super) depth: Depth,
    /// Only for a size that [`Depth::has_swizzle_for`] allows.
    pub(super) is_swizzled: bool,
}

/// The bits of a texel. Those of 4 and 8 bits are indices into a palette.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Depth {
    Four,
    Eight,
    ThirtyTwo,
}

impl Depth {
    pub fn bits(self) -> usize {
        match self {
            Self::Four => 4,
            Self::Eight => 8,
            Self::ThirtyTwo => 32,
        }
    }

    /// How much of a palette the indices can reach.
    pub fn palette_byte_count(self) -> usize {
        match self {
            Self::Four => 4 * (palette_slot(15) + 1),
            Self::Eight => 4 * 256,
            Self::ThirtyTwo => 0,
        }
    }

    /// Whether the order of a swizzled image's texels is known for this size.
    pub fn has_swizzle_for(self, Size { width, height }: Size) -> bool {
        match self {
            Self::Four => {
                let is_small_square = width == height && matches!(width, 32 | 64);
                is_small_square || (width.is_multiple_of(128) && height.is_multiple_of(128))
            }
            Self::Eight => width.is_multiple_of(16) && height.is_multiple_of(4),
            Self::ThirtyTwo => false,
        }
    }
}

impl Format {
    /// Fills `texels`, row by row, from `pixels`, which holds exactly that many.
    pub fn decode(self, size: Size, pixels: &[u8], palette: &[u8], texels: &mut [Rgba]) {
        let (slots, _) = palette.as_chunks();
        let colors: [Rgba; 256] = std::array::from_fn(|index| {
            slots.get(palette_slot(index)).copied().map_or([0; 4], with_full_alpha_range)
        });
        let byte = |number: usize| colors[usize::from(pixels[number])];
        let nibble = |number: usize| {
            let shift = 4 * (number % 2);
            colors[usize::from((pixels[number / 2] >> shift) & 15)]
        };
        let width = size.width;
        match (self.depth, self.is_swizzled) {
            (Depth::Four, false) => fill(texels, width, |x, y| nibble(y * width + x)),
            (Depth::Eight, false) => fill(texels, width, |x, y| byte(y * width + x)),
            (Depth::Four, true) => fill_swizzled(texels, width, swizzled_nibble, nibble),
            (Depth::Eight, true) => fill_swizzled(texels, width, swizzled_byte, byte),
            (Depth::ThirtyTwo, _) => {
                let (stored, _) = pixels.as_chunks();
                fill(texels, width, |x, y| with_full_alpha_range(stored[y * width + x]));
            }
        }
    }
}

fn fill(texels: &mut [Rgba], width: usize, color_at: impl Fn(usize, usize) -> Rgba) {
    for (y, row) in texels.chunks_exact_mut(width).enumerate() {
        for (x, texel) in row.iter_mut().enumerate() {
            *texel = color_at(x, y);
        }
    }
}

/// `place` gives where the texel at a width, x and y is stored, and `color_at` the colour there.
///
/// Both swizzles repeat every 8 rows, further on in the data. So the places are worked out for
/// the first 8 rows only, which takes most of the arithmetic out of the inner loop.
fn fill_swizzled(
    texels: &mut [Rgba],
    width: usize,
    place: fn(usize, usize, usize) -> usize,
    color_at: impl Fn(usize) -> Rgba,
) {
    let pattern: Vec<_> = (0..8 * width).map(|at| place(width, at % width, at / width)).collect();
    for (number, band) in texels.chunks_mut(8 * width).enumerate() {
        let band_start = place(width, 0, 8 * number);
        for (texel, offset) in band.iter_mut().zip(&pattern) {
            *texel = color_at(band_start + offset);
        }
    }
}

/// A palette keeps each colour at its index with bits 3 and 4 exchanged.
fn palette_slot(index: usize) -> usize {
    (index & !0x18) | (index & 0x08) << 1 | (index & 0x10) >> 1
}

fn with_full_alpha_range([red, green, blue, alpha]: Rgba) -> Rgba {
    let alpha = u16::from(alpha).min(OPAQUE) * 255 / OPAQUE;
    [red, green, blue, alpha as u8]
}

/// Which byte of a swizzled 8-bit image holds a texel.
fn swizzled_byte(width: usize, x: usize, y: usize) -> usize {
    let row = 2 * (y / 4) + y % 2;
    2 * width * row + 32 * (x / 16) + word_offset(x, y) + 2 * (x / 8 % 2) + y / 2 % 2
}

/// Which nibble of a swizzled 4-bit image holds a texel. A byte's low nibble counts first.
fn swizzled_nibble(width: usize, x: usize, y: usize) -> usize {
    let row = 32 * (y / 128) + 8 * (x % 128 / 32) + 2 * (y % 16 / 4) + y % 2;
    let in_row = 256 * (x / 128) + 32 * (y % 128 / 16) + word_offset(x, y) + x % 32 / 8;
    2 * (2 * width * row + in_row) + y / 2 % 2
}

/// The offset of a texel's 4-byte word within a run of 8 words. Half of the rows begin at the fifth.
fn word_offset(x: usize, y: usize) -> usize {
    let first_word = 4 * ((y + 2) / 4 % 2);
    4 * ((x + first_word) % 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_swizzles_match_the_examples_of_the_reference() {
        let bytes = [(1, 0), (0, 2), (37, 21)].map(|(x, y)| swizzled_byte(128, x, y));
        assert_eq!(bytes, [4, 17, 2884]);
        let nibbles = [(1, 0), (0, 2), (165, 21)].map(|(x, y)| swizzled_nibble(256, x, y));
        assert_eq!(nibbles, [2 * 4, 2 * 16 + 1, 2 * 5924]);
    }

    #[test]
    fn every_allowed_size_reads_each_stored_texel_once() {
        let sides = [4, 12, 16, 32, 48, 64, 128, 256, 384];
        let swizzles =
            [(Depth::Four, swizzled_nibble as fn(_, _, _) -> _), (Depth::Eight, swizzled_byte)];
        for (depth, place) in swizzles {
            let sizes = sides.iter().flat_map(|&width| sides.map(|height| Size { width, height }));
            for size in sizes.filter(|&size| depth.has_swizzle_for(size)) {
                let mut texels = vec![[0; 4]; size.area()];
                fill_swizzled(&mut texels, size.width, place, |at| (at as u32).to_le_bytes());
                let mut places: Vec<_> = texels.into_iter().map(u32::from_le_bytes).collect();
                places.sort_unstable();
                assert!(places.into_iter().eq(0..size.area() as u32), "{size}");
            }
        }
    }
}
