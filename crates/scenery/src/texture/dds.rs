//! DDS files as Direct3D 9 knows them.

use binrw::{BinRead, Endian};

use super::{TexelFormat, Texture, check_size};
use crate::{Error, reader::Reader};

pub(super) const MAGIC: &[u8] = b"DDS ";
const PIXEL_FORMAT_OFFSET: u64 = 0x4C;
const DATA_OFFSET: u64 = 0x80;

const HAS_ALPHA: u32 = 0x01;
const HAS_CODE: u32 = 0x04;
const IS_RGB: u32 = 0x40;

#[derive(BinRead)]
struct Header {
    #[br(pad_before = 12)]
    height: u32,
    width: u32,
    /// 0 or 1 without mipmaps.
    #[br(pad_before = 8)]
    levels: u32,
    #[br(pad_before = 44)]
    format: PixelFormat,
}

#[derive(BinRead)]
struct PixelFormat {
    #[br(pad_before = 4)]
    flags: u32,
    code: [u8; 4],
    bits: u32,
    masks: [u32; 4],
}

/// How the file stores its pixels.
#[derive(Clone, Copy)]
enum Encoding {
    Dxt(TexelFormat),
    /// Pixels of `size` bytes, with the bits of R, G, B and A.
    Plain {
        size: usize,
        masks: [u32; 4],
    },
}

pub(super) fn decode(bytes: &[u8]) -> Result<Texture, Error> {
    let file = Reader { bytes, endian: Endian::Little };
    let header: Header = file.read(0, "the DDS header")?;
    let Header { width, height, .. } = header;
    check_size(width, height)?;
    let encoding = Encoding::of(&header.format)?;

    let largest = file.slice(DATA_OFFSET, encoding.size(width, height), "the image's pixels")?;
    let (mut stored, mut levels) = (largest, 1);
    let stated_levels = header.levels.min(width.max(height).ilog2() + 1);
    while levels < stated_levels {
        let size = encoding.size((width >> levels).max(1), (height >> levels).max(1));
        let Ok(longer) = file.slice(DATA_OFFSET, stored.len() as u64 + size, "a mip level") else {
            break;
        };
        (stored, levels) = (longer, levels + 1);
    }

    let (format, has_alpha, data) = match encoding {
        Encoding::Dxt(format) => {
            let has_alpha = format != TexelFormat::Dxt1 || has_holes(largest, width, height);
            (format, has_alpha, stored.to_vec())
        }
        Encoding::Plain { size, masks } => {
            let pixels = stored.chunks_exact(size).flat_map(|pixel| unpack(pixel, masks));
            (TexelFormat::Rgba8, masks[3] != 0, pixels.collect())
        }
    };
    Ok(Texture { width, height, format, levels, has_alpha, data })
}

impl Encoding {
    fn of(format: &PixelFormat) -> Result<Self, Error> {
        let unsupported = |kind: String| {
            let cause = format!("{kind} DDS is not read; save it as DXT1, DXT3, DXT5 or plain RGB");
            Err(Error::at_byte(PIXEL_FORMAT_OFFSET, cause))
        };
        let has = |flag| format.flags & flag != 0;
        match (&format.code, format.bits) {
            (b"DXT1", _) if has(HAS_CODE) => Ok(Self::Dxt(TexelFormat::Dxt1)),
            (b"DXT3", _) if has(HAS_CODE) => Ok(Self::Dxt(TexelFormat::Dxt3)),
            (b"DXT5", _) if has(HAS_CODE) => Ok(Self::Dxt(TexelFormat::Dxt5)),
            (code, _) if has(HAS_CODE) => unsupported(code.escape_ascii().to_string()),
            (_, bits @ (16 | 24 | 32)) if has(IS_RGB) => {
                let [red, green, blue, alpha] = format.masks;
                let masks = [red, green, blue, if has(HAS_ALPHA) { alpha } else { 0 }];
                Ok(Self::Plain { size: bits as usize / 8, masks })
            }
            _ => unsupported("grey, alpha-only or paletted".into()),
        }
    }

    /// The bytes in a level of this size.
    fn size(self, width: u32, height: u32) -> u64 {
        let blocks = u64::from(width.div_ceil(4) * height.div_ceil(4));
        match self {
            Self::Dxt(TexelFormat::Dxt1) => blocks * 8,
            Self::Dxt(_) => blocks * 16,
            Self::Plain { size, .. } => u64::from(width * height) * size as u64,
        }
    }
}

fn unpack(pixel: &[u8], [red, green, blue, alpha]: [u32; 4]) -> [u8; 4] {
    let word = pixel.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
    let channel = |mask: u32, absent| {
        let scaled = u64::from(word & mask) * 255 + u64::from(mask / 2);
        scaled.checked_div(mask.into()).map_or(absent, |value| value as u8)
    };
    [channel(red, 0), channel(green, 0), channel(blue, 0), channel(alpha, 255)]
}

/// Whether a DXT1 level has a transparent texel: index 3 in a block whose colours do not descend.
fn has_holes(level: &[u8], width: u32, height: u32) -> bool {
    let columns = width.div_ceil(4);
    level.as_chunks::<8>().0.iter().zip(0..).any(|(&[a, b, c, d, ref indices @ ..], block)| {
        let indices = u32::from_le_bytes(*indices);
        // Blocks at the edges may reach past the image.
        let inside = |texel: u32| {
            block % columns * 4 + texel % 4 < width && block / columns * 4 + texel / 4 < height
        };
        u16::from_le_bytes([a, b]) <= u16::from_le_bytes([c, d])
            && (0..16).any(|texel| indices >> (2 * texel) & 3 == 3 && inside(texel))
    })
}
