//! DDS files. The `ddsfile` crate reads their headers.

use binrw::Endian;
use ddsfile::{Dds, DxgiFormat, FourCC, PixelFormat};
use litview_base::ByteReader;

use super::{TexelFormat, Texture, blocks, check_size};
use crate::Error;
use crate::error::Damage;

pub(super) const MAGIC: &[u8] = b"DDS ";
const PIXEL_FORMAT_OFFSET: u64 = 0x4C;
const SHORTEST_HEADER: u64 = 0x80;
/// With the part that Direct3D 10 added.
pub(super) const LONGEST_HEADER: u64 = 0x94;

/// How the file stores its pixels.
#[derive(Clone, Copy)]
enum Encoding {
    Dxt(TexelFormat),
    Bc7,
    /// Pixels of `size` bytes, with the bits of R, G, B and A.
    Plain {
        size: usize,
        masks: [u32; 4],
    },
}

/// What a file holds, and where.
pub(super) struct Layout {
    width: u32,
    height: u32,
    encoding: Encoding,
    /// The number of mip levels that are whole.
    levels: u32,
    /// The offset and size of those levels.
    offset: u64,
    size: u64,
}

impl Layout {
    /// `start` need hold no more of the file than its header.
    pub fn read(start: &[u8], file_size: u64) -> Result<Self, Error> {
        let dds = read_header(start)?;
        let width = dds.get_width();
        let height = dds.get_height();
        check_size(width, height)?;
        let encoding = match &dds.header10 {
            Some(header) => Encoding::of_dxgi(header.dxgi_format)?,
            None => Encoding::of(&dds.header.spf)?,
        };
        let offset = if dds.header10.is_some() { LONGEST_HEADER } else { SHORTEST_HEADER };

        let mut layout = Self { width, height, encoding, levels: 0, offset, size: 0 };
        let stated_levels = dds.get_num_mipmap_levels().clamp(1, width.max(height).ilog2() + 1);
        for level in 0..stated_levels {
            let level_size = encoding.size((width >> level).max(1), (height >> level).max(1));
            if offset + layout.size + level_size > file_size {
                break;
            }
            layout.size += level_size;
            layout.levels += 1;
        }
        if layout.levels == 0 {
            return Err(Damage::PixelsCutShort(file_size).at(offset).into());
        }
        Ok(layout)
    }
}

fn read_header(start: &[u8]) -> Result<Dds, Error> {
    let mut header = start[..start.len().min(LONGEST_HEADER as usize)].to_vec();
    // Old tools write wrong sizes for the header's two structs, or leave out the flag that says
    // that mip levels are counted. The crate insists on all three.
    if header.len() >= SHORTEST_HEADER as usize {
        header[4..8].copy_from_slice(&124_u32.to_le_bytes());
        header[PIXEL_FORMAT_OFFSET as usize..][..4].copy_from_slice(&32_u32.to_le_bytes());
        header[10] |= 0x02;
    }
    Dds::read(header.as_slice()).map_err(|error| match error {
        ddsfile::Error::Io(_) => Damage::DdsHeaderCutShort.at(0).into(),
        error => Error::DdsHeader(error),
    })
}

pub(super) fn decode(bytes: &[u8]) -> Result<Texture, Error> {
    let Layout { width, height, encoding, levels, offset, size } =
        Layout::read(bytes, bytes.len() as u64)?;
    let file = ByteReader { bytes, endian: Endian::Little };
    let stored = file.slice(offset, size, "the image's pixels")?;

    let (format, has_alpha, data) = match encoding {
        Encoding::Dxt(format) => {
            let largest = &stored[..encoding.size(width, height) as usize];
            let has_alpha = format != TexelFormat::Dxt1 || has_holes(largest, width, height);
            (format, has_alpha, stored.to_vec())
        }
        Encoding::Bc7 => {
            let size = [width, height];
            let pixels = blocks::unpack(stored.chunks_exact(16), bcdec_rs::bc7, size, levels);
            (TexelFormat::Rgba8, true, pixels)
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
        match (&format.fourcc, format.rgb_bit_count) {
            (Some(FourCC(FourCC::DXT1)), _) => Ok(Self::Dxt(TexelFormat::Dxt1)),
            (Some(FourCC(FourCC::DXT3)), _) => Ok(Self::Dxt(TexelFormat::Dxt3)),
            (Some(FourCC(FourCC::DXT5)), _) => Ok(Self::Dxt(TexelFormat::Dxt5)),
            (Some(FourCC(code)), _) => Err(unsupported(code.to_le_bytes().escape_ascii())),
            (None, Some(bits @ (16 | 24 | 32))) if format.r_bit_mask.is_some() => {
                let masks =
                    [format.r_bit_mask, format.g_bit_mask, format.b_bit_mask, format.a_bit_mask];
                let masks = masks.map(Option::unwrap_or_default);
                Ok(Self::Plain { size: bits as usize / 8, masks })
            }
            _ => Err(unsupported("grey, alpha-only or paletted")),
        }
    }

    /// The game lights the stored bytes, so it makes no difference whether a format says sRGB.
    fn of_dxgi(format: DxgiFormat) -> Result<Self, Error> {
        use DxgiFormat::*;
        let plain = |masks| Self::Plain { size: 4, masks };
        Ok(match format {
            BC1_Typeless | BC1_UNorm | BC1_UNorm_sRGB => Self::Dxt(TexelFormat::Dxt1),
            BC2_Typeless | BC2_UNorm | BC2_UNorm_sRGB => Self::Dxt(TexelFormat::Dxt3),
            BC3_Typeless | BC3_UNorm | BC3_UNorm_sRGB => Self::Dxt(TexelFormat::Dxt5),
            BC7_Typeless | BC7_UNorm | BC7_UNorm_sRGB => Self::Bc7,
            R8G8B8A8_UNorm | R8G8B8A8_UNorm_sRGB => plain([0xFF, 0xFF00, 0xFF_0000, 0xFF00_0000]),
            B8G8R8A8_UNorm | B8G8R8A8_UNorm_sRGB => plain([0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000]),
            B8G8R8X8_UNorm | B8G8R8X8_UNorm_sRGB => plain([0xFF_0000, 0xFF00, 0xFF, 0]),
            other => return Err(unsupported(format!("{other:?}"))),
        })
    }

    /// The bytes in a level of this size.
    fn size(self, width: u32, height: u32) -> u64 {
        match self {
            Self::Dxt(format) => format.level_size(width, height) as u64,
            // Its blocks are the same size as those of DXT5.
            Self::Bc7 => TexelFormat::Dxt5.level_size(width, height) as u64,
            Self::Plain { size, .. } => u64::from(width * height) * size as u64,
        }
    }
}

/// `kind` is the name of the file's pixel format.
fn unsupported(kind: impl ToString) -> Error {
    Damage::UnsupportedDds(kind.to_string()).at(PIXEL_FORMAT_OFFSET).into()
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
