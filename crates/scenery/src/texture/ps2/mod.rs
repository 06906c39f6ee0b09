//! The TPL of the PS2, which holds its own pixels.
//!
//! `docs/reference/console-scenery.md` has the layouts.

mod texels;

use binrw::BinRead;

use super::stored::{Encoding, Layout, Level, Size, Span};
use super::tpl::{Fault, Listing, TplReader};
use texels::Depth;
pub(super) use texels::Format;

pub const MAGIC: u32 = 0x1000;
const DESCRIPTOR_SIZE: u64 = 48;

#[derive(BinRead)]
struct Descriptor {
    width: u16,
    height: u16,
    depth: u16,
    #[br(map = |flags: u16| flags & 2 != 0)]
    is_swizzled: bool,
    #[br(pad_before = 2)]
    mip_count: u16,
    #[br(pad_before = 4)]
    mip_descriptors: [u32; 2],
    #[br(pad_before = 8)]
    pixels: u32,
    palette: u32,
}

/// Lists the images of a TPL, without decoding them.
pub fn list(tpl: TplReader) -> Listing {
    let (count, list) = tpl.header(MAGIC, "PS2 TPL")?;
    Ok((0..count).map(|number| read_image(tpl, list + number * DESCRIPTOR_SIZE)).collect())
}

fn read_image(tpl: TplReader, position: u64) -> Result<Layout, Fault> {
    let descriptor: Descriptor = tpl.file.read(position, "its descriptor")?;
    let depth = match descriptor.depth {
        8 => Depth::Four,
        9 => Depth::Eight,
        6 => Depth::ThirtyTwo,
        other => return Err(Fault::UnknownFormat(other.into())),
    };
    let mut before = read_level(tpl, &descriptor, depth)?;
    let mut levels = vec![before];
    // A mip level that is broken, or does not continue the series, costs only the smaller ones.
    for &offset in descriptor.mip_descriptors.iter().take(descriptor.mip_count.into()) {
        if let Ok(mip) = tpl.file.read::<Descriptor>(tpl.at(offset), "a mip level")
            && mip.depth == descriptor.depth
            && let Ok(level) = read_level(tpl, &mip, depth)
            && before.size.halved() == Some(level.size)
        {
            levels.push(level);
            before = level;
        }
    }
    let palette = match depth.palette_byte_count() {
        0 => Span::default(),
        _ if descriptor.palette == 0 => return Err(Fault::NoPalette),
        length => tpl.span(tpl.at(descriptor.palette), length, "its palette")?,
    };
    Ok(Layout { palette, levels })
}

fn read_level(tpl: TplReader, descriptor: &Descriptor, depth: Depth) -> Result<Level, Fault> {
    let size = Size::new(descriptor.width, descriptor.height)?;
    if descriptor.is_swizzled && !depth.has_swizzle_for(size) {
        return Err(Fault::UnknownSwizzle { bits: depth.bits(), size });
    }
    let format = Format { depth, is_swizzled: descriptor.is_swizzled };
    let length = (size.area() * depth.bits()).div_ceil(8);
    let pixels = tpl.span(tpl.at(descriptor.pixels), length, "its pixel data")?;
    Ok(Level { size, encoding: Encoding::Ps2(format), pixels })
}
