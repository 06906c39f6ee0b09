//! A PS2 texture list, with the palettes and the swizzled pixels of its images.

use crate::{Error, error::fit, writer::Writer};

const MAGIC: u32 = 0x1000;
const HEADER_SIZE: usize = 0x10;
const DESCRIPTOR_SIZE: usize = 48;
const FOUR_BIT: u16 = 8;
const EIGHT_BIT: u16 = 9;
const SWIZZLED: u16 = 2;

/// An image with a palette. It is swizzled if the console has a rule for its size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ps2Image {
    /// In texels.
    pub width: u16,
    /// In texels.
    pub height: u16,
    /// R, G, B and A, where an alpha of 128 is opaque. Up to 16 colours give a 4-bit image, and up
    /// to 256 an 8-bit one.
    pub palette: Vec<[u8; 4]>,
    /// The place in the palette of each texel, row by row. Missing texels are 0.
    pub indices: Vec<u8>,
}

/// A PS2 texture list as a file of its own.
pub fn ps2_tpl(images: &[Ps2Image]) -> Result<Vec<u8>, Error> {
    let count: u8 = fit(images.len(), "textures")?;
    let mut file = Writer::default();
    file.put([MAGIC, count.into(), HEADER_SIZE as u32, 0]);
    for image in images {
        let format = if image.is_four_bit() { FOUR_BIT } else { EIGHT_BIT };
        let arrangement = if image.is_swizzled() { SWIZZLED } else { 0 };
        file.put([image.width, image.height, format, arrangement]).zeros(DESCRIPTOR_SIZE - 8);
    }
    for (index, image) in images.iter().enumerate() {
        let descriptor = HEADER_SIZE + DESCRIPTOR_SIZE * index;
        file.align(16).link(descriptor + 0x20)?.put_all(&image.stored_pixels());
        file.align(16).link(descriptor + 0x24)?.put_all(&image.stored_palette()?);
    }
    Ok(file.bytes)
}

impl Ps2Image {
    fn is_four_bit(&self) -> bool {
        self.palette.len() <= 16
    }

    fn is_swizzled(&self) -> bool {
        if self.is_four_bit() {
            self.width.is_multiple_of(128) && self.height.is_multiple_of(128)
        } else {
            self.width.is_multiple_of(16) && self.height.is_multiple_of(4)
        }
    }

    /// A colour's slot is its index with bits 3 and 4 exchanged.
    fn stored_palette(&self) -> Result<Vec<[u8; 4]>, Error> {
        let mut slots = vec![[0; 4]; if self.is_four_bit() { 32 } else { 256 }];
        for (index, &color) in self.palette.iter().enumerate() {
            let index: u8 = fit(index, "colours after a palette's first")?;
            let slot = (index & !0x18) | (index & 0x08) << 1 | (index & 0x10) >> 1;
            slots[usize::from(slot)] = color;
        }
        Ok(slots)
    }

    fn stored_pixels(&self) -> Vec<u8> {
        let width = usize::from(self.width);
        let count = width * usize::from(self.height);
        let is_swizzled = self.is_swizzled();
        let mut bytes = vec![0; if self.is_four_bit() { count.div_ceil(2) } else { count }];
        for (texel, &index) in self.indices.iter().take(count).enumerate() {
            let x = texel % width;
            let y = texel / width;
            if self.is_four_bit() {
                let nibble = if is_swizzled { swizzled_nibble(x, y, width) } else { texel };
                bytes[nibble / 2] |= (index & 0x0F) << (4 * (nibble % 2));
            } else {
                let byte = if is_swizzled { swizzled_byte(x, y, width) } else { texel };
                bytes[byte] = index;
            }
        }
        bytes
    }
}

/// Where a texel's word begins within 32 bytes.
fn column(x: usize, y: usize) -> usize {
    let shift = 4 * ((y + 2) / 4 % 2);
    4 * ((x + shift) % 8)
}

fn swizzled_byte(x: usize, y: usize, width: usize) -> usize {
    let row = 2 * (y / 4) + y % 2;
    2 * width * row + 32 * (x / 16) + column(x, y) + 2 * (x / 8 % 2) + y / 2 % 2
}

/// Counts the low nibble of each byte first.
fn swizzled_nibble(x: usize, y: usize, width: usize) -> usize {
    let row = 32 * (y / 128) + 8 * (x % 128 / 32) + 2 * (y % 16 / 4) + y % 2;
    let byte = 2 * width * row + 256 * (x / 128) + 32 * (y % 128 / 16) + column(x, y) + x % 32 / 8;
    2 * byte + y / 2 % 2
}
