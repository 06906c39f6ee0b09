//! The TPL of the GameCube and Wii, which holds its own pixels.
//!
//! `docs/reference/console-scenery.md` has the layouts.

mod colors;
mod tiles;

use binrw::BinRead;
use litview_base::ByteError;

use super::stored::{Encoding, Layout, Level, Size, Span};
use super::tpl::{Fault, Listing, TplReader};
use colors::ColorFormat;
pub(super) use tiles::Format;

pub const MAGIC: u32 = 0x0020_AF30;
/// An index has at most 8 bits, so no texel can name more colours.
const MOST_COLORS: usize = 256;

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

/// Lists the images of a TPL, without decoding them.
pub fn list(tpl: TplReader) -> Listing {
    let (count, list) = tpl.header(MAGIC, "GameCube TPL")?;
    let items = tpl.file.words(list, count, "the TPL's list")?;
    Ok(items.map(|[descriptor, palette]| read_image(tpl, descriptor, palette)).collect())
}

fn read_image(
    tpl: TplReader,
    descriptor_offset: u32,
    palette_offset: u32,
) -> Result<Layout, Fault> {
    if descriptor_offset == 0 {
        return Err(Fault::Gap);
    }
    let descriptor: Descriptor = tpl.file.read(tpl.at(descriptor_offset), "its descriptor")?;
    let without_palette = |format| Ok((format, Span::default()));
    let with_palette = |format: fn(ColorFormat) -> Format| {
        read_palette(tpl, palette_offset).map(|(colors, span)| (format(colors), span))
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
    Ok(Layout { palette, levels: read_levels(tpl, &descriptor, format)? })
}

/// The largest level, and as many of the smaller ones as the file holds.
fn read_levels(
    tpl: TplReader,
    descriptor: &Descriptor,
    format: Format,
) -> Result<Vec<Level>, Fault> {
    let level = |size: Size, start: u64| {
        let pixels = tpl.span(start, format.byte_count(size), "its pixel data")?;
        Ok::<_, ByteError>(Level { size, encoding: Encoding::GameCube(format), pixels })
    };
    let size = Size::new(descriptor.width, descriptor.height)?;
    let largest = level(size, tpl.at(descriptor.pixels))?;
    let has_mipmaps = descriptor.lowest_level != descriptor.highest_level;
    let count = if has_mipmaps { usize::from(descriptor.highest_level) + 1 } else { 1 };
    let next = |before: &Level| level(before.size.halved()?, before.pixels.end()).ok();
    Ok(std::iter::successors(Some(largest), next).take(count).collect())
}

fn read_palette(tpl: TplReader, offset: u32) -> Result<(ColorFormat, Span), Fault> {
    if offset == 0 {
        return Err(Fault::NoPalette);
    }
    let header: PaletteHeader = tpl.file.read(tpl.at(offset), "its palette's header")?;
    let format = match header.format {
        0 => ColorFormat::Ia8,
        1 => ColorFormat::Rgb565,
        2 => ColorFormat::Rgb5a3,
        other => return Err(Fault::UnknownPaletteFormat(other)),
    };
    let length = 2 * usize::from(header.count).min(MOST_COLORS);
    Ok((format, tpl.span(tpl.at(header.colors), length, "its palette")?))
}
