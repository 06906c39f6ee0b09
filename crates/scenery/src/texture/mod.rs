//! An image, ready for the graphics adapter.

mod blocks;
mod check;
mod dds;
pub mod gamecube;
pub mod ps2;
mod stored;
mod tpl;

use std::io::Cursor;

use glam::{UVec2, Vec2};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::Error;
pub use stored::{StoredImage, read_tpls};

/// The red, green, blue and alpha of a texel.
type Rgba = [u8; 4];

/// How a texture's pixels are stored. DXT stays compressed, at a quarter or an eighth of the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TexelFormat {
    /// Four bytes for each texel.
    Rgba8,
    /// BC1: 8 bytes for each block of 4 × 4 texels.
    Dxt1,
    /// BC2: 16 bytes for each block, with explicit alpha.
    Dxt3,
    /// BC3: 16 bytes for each block, with interpolated alpha.
    Dxt5,
}

impl TexelFormat {
    /// The bytes in one mip level of this size.
    pub fn level_size(self, width: u32, height: u32) -> usize {
        match self.block() {
            Some((block_size, _)) => block_size * (width.div_ceil(4) * height.div_ceil(4)) as usize,
            None => size_of::<Rgba>() * (width * height) as usize,
        }
    }

    /// The bytes in a block of 4 × 4 texels, and its decoder. `None` if it is not compressed.
    fn block(self) -> Option<(usize, blocks::BlockDecoder)> {
        match self {
            Self::Rgba8 => None,
            Self::Dxt1 => Some((8, bcdec_rs::bc1)),
            Self::Dxt3 => Some((16, bcdec_rs::bc2)),
            Self::Dxt5 => Some((16, bcdec_rs::bc3)),
        }
    }
}

/// An image with its mipmaps, top row first.
#[derive(Clone, PartialEq, Eq, derive_more::Debug)]
pub struct Texture {
    /// Of the largest level, in texels.
    pub width: u32,
    /// Of the largest level, in texels.
    pub height: u32,
    /// How the texels are stored.
    pub format: TexelFormat,
    /// The number of mip levels, at least 1.
    pub levels: u32,
    /// Without an alpha channel, an opacity map counts by its brightness.
    pub has_alpha: bool,
    /// Every level in full, the largest first.
    #[debug(skip)]
    pub data: Vec<u8>,
}

impl Texture {
    /// The most pixels along either side.
    pub const MAX_SIDE: u32 = 8192;

    /// Reads a DDS, TGA, PNG, JPEG or BMP file, whatever its name says it is.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.starts_with(dds::MAGIC) {
            return dds::decode(bytes);
        }
        // TGA alone has no signature.
        let format = image::guess_format(bytes).unwrap_or(ImageFormat::Tga);
        let decoder = decoder_for(bytes, format)?;
        let (width, height) = decoder.dimensions();
        let has_alpha = decoder.color_type().has_alpha();
        let image =
            DynamicImage::from_decoder(decoder).map_err(|error| Error::Image(format, error))?;
        let data = image.into_rgba8().into_raw();
        Ok(Self { width, height, format: TexelFormat::Rgba8, levels: 1, has_alpha, data })
    }

    /// The colour of the full-size pixel at `uv`. The image repeats.
    pub fn texel(&self, uv: Vec2) -> Option<[u8; 3]> {
        self.rgba(uv).map(|[red, green, blue, _]| [red, green, blue])
    }

    /// [`Self::texel`] with its alpha.
    pub fn rgba(&self, uv: Vec2) -> Option<[u8; 4]> {
        let size = UVec2::new(self.width, self.height);
        let at = (uv.fract_gl() * size.as_vec2()).as_uvec2().min(size - 1);
        let Some((block_size, decode)) = self.format.block() else {
            let (texels, _) = self.data.as_chunks();
            return texels.get((at.y * self.width + at.x) as usize).copied();
        };
        let number = (at.y / 4 * self.width.div_ceil(4) + at.x / 4) as usize;
        let block = self.data.chunks_exact(block_size).nth(number)?;
        let mut rows = [[Rgba::default(); 4]; 4];
        decode(block, bytemuck::bytes_of_mut(&mut rows), 4 * size_of::<Rgba>());
        Some(rows[at.y as usize % 4][at.x as usize % 4])
    }

    /// The same image as [`TexelFormat::Rgba8`], for adapters and sizes that DXT does not suit.
    pub fn decompressed(&self) -> Self {
        let Some((block_size, decode)) = self.format.block() else { return self.clone() };
        let size = [self.width, self.height];
        let data = blocks::unpack(self.data.chunks_exact(block_size), decode, size, self.levels);
        Self { format: TexelFormat::Rgba8, data, ..*self }
    }
}

/// Reads the header of an image that is not a DDS.
fn decoder_for(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Error> {
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let decoder = reader.into_decoder().map_err(|error| Error::Image(format, error))?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    Ok(decoder)
}

fn check_size(width: u32, height: u32) -> Result<(), Error> {
    let fits = [width, height].iter().all(|side| (1..=Texture::MAX_SIDE).contains(side));
    if fits { Ok(()) } else { Err(Error::ImageSize(width, height)) }
}
