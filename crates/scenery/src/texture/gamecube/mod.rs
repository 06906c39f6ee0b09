//! The TPL of the GameCube and Wii, which holds its own pixels.
//!
//! `docs/reference/console-scenery.md` has the layouts.

mod colors;
mod tiles;

use binrw::{BinRead, Endian};
use litview_base::{ByteError, ByteReader};

use super::stored::{self, Encoding, Fault, Layout, Level, Listing, Size, Span};
use crate::ImageRef;
use colors::ColorFormat;
pub(super) use tiles::Format;

const MAGIC: u32 = 0x0020_AF30;
/// An index has at most 8 bits, so no texel can name more colours.
const MOST_COLORS: usize = 256;

#[derive(BinRead)]
struct Header {
    magic: u32,
    count: u32,
    list: u32,
}

#[derive(BinRead)]
struct Descriptor {
    height: u16,
    width: u16,
    format: u32,
    pixels: u32,
    #[br(pad_before = 0x15)]
    lowest_level: u8,
    highest_level: u8,
}

#[derive(BinRead)]
struct PaletteHeader {
    count: u16,
    #[br(pad_before = 2)]
    format: u32,
    colors: u32,
}

/// A TPL in its file. Its offsets count from its start.
#[derive(Clone, Copy)]
struct Tpl<'a> {
    file: ByteReader<'a>,
    start: u64,
}

/// Lists the images of the TPLs that begin at `starts`, without decoding them. Give all of a
/// file's TPLs in one call, so that they share one copy of its bytes.
pub fn read_tpls(file: ByteReader, starts: &[u64]) -> Vec<Result<Vec<ImageRef>, ByteError>> {
    let file = ByteReader { endian: Endian::Big, ..file };
    let listings = starts.iter().map(|&start| Tpl { file, start }.list());
    stored::images_of(file, listings.collect())
}

impl Tpl<'_> {
    fn at(self, offset: u32) -> u64 {
        self.start + u64::from(offset)
    }

    fn list(self) -> Listing {
        let header: Header = self.file.read(self.start, "the TPL header")?;
        if header.magic != MAGIC {
            return Err(ByteError::new(self.start, "no GameCube TPL starts here"));
        }
        let count = header.count.min(stored::MOST_IMAGES);
        let items = self.file.words(self.at(header.list), count.into(), "the TPL's list")?;
        Ok(items.map(|[descriptor, palette]| self.image(descriptor, palette)).collect())
    }

    fn image(self, descriptor_offset: u32, palette_offset: u32) -> Result<Layout, Fault> {
        if descriptor_offset == 0 {
            return Err(Fault::Gap);
        }
        let descriptor: Descriptor =
            self.file.read(self.at(descriptor_offset), "its descriptor")?;
        let without_palette = |format| Ok((format, Span::default()));
        let with_palette = |format: fn(ColorFormat) -> Format| {
            self.palette(palette_offset).map(|(colors, span)| (format(colors), span))
        };
        let (format, palette) = match descriptor.format {
            0 => without_palette(Format::I4),
            1 => without_palette(Format::I8),
            2 => without_palette(Format::Ia4),
            3 => without_palette(Format::Direct(ColorFormat::Ia8)),
            4 => without_palette(Format::Direct(ColorFormat::Rgb565)),
            5 => without_palette(Format::Direct(ColorFormat::Rgb5a3)),
            6 => without_palette(Format::Rgba8),
            8 => with_palette(Format::C4),
            9 => with_palette(Format::C8),
            14 => without_palette(Format::Cmpr),
            other => Err(Fault::UnknownFormat(other)),
        }?;
        Ok(Layout { palette, levels: self.levels(&descriptor, format)? })
    }

    /// The largest level, and as many of the smaller ones as the file holds.
    fn levels(self, descriptor: &Descriptor, format: Format) -> Result<Vec<Level>, Fault> {
        let level = |size: Size, start: u64| {
            let pixels = Span::new(self.file, start, format.byte_count(size), "its pixel data")?;
            Ok::<_, ByteError>(Level { size, encoding: Encoding::GameCube(format), pixels })
        };
        let size = Size::new(descriptor.width, descriptor.height)?;
        let largest = level(size, self.at(descriptor.pixels))?;
        let has_mipmaps = descriptor.lowest_level != descriptor.highest_level;
        let count = if has_mipmaps { usize::from(descriptor.highest_level) + 1 } else { 1 };
        let next = |before: &Level| level(before.size.halved()?, before.pixels.end()).ok();
        Ok(std::iter::successors(Some(largest), next).take(count).collect())
    }

    fn palette(self, offset: u32) -> Result<(ColorFormat, Span), Fault> {
        if offset == 0 {
            return Err(Fault::NoPalette);
        }
        let header: PaletteHeader = self.file.read(self.at(offset), "its palette's header")?;
        let format = match header.format {
            0 => ColorFormat::Ia8,
            1 => ColorFormat::Rgb565,
            2 => ColorFormat::Rgb5a3,
            other => return Err(Fault::UnknownPaletteFormat(other)),
        };
        let length = 2 * usize::from(header.count).min(MOST_COLORS);
        Ok((format, Span::new(self.file, self.at(header.colors), length, "its palette")?))
    }
}
