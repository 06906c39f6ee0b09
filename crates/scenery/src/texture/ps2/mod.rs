//! The TPL of the PS2, which holds its own pixels.
//!
//! `docs/reference/console-scenery.md` has the layouts.

mod texels;

use binrw::{BinRead, Endian};
use litview_base::{ByteError, ByteReader};

use super::stored::{self, Encoding, Fault, Layout, Level, Listing, Size, Span};
use crate::ImageRef;
use texels::Depth;
pub(super) use texels::Format;

const MAGIC: u32 = 0x1000;
const DESCRIPTOR_SIZE: u64 = 48;

#[derive(BinRead)]
struct Header {
    magic: u32,
    count: u32,
    descriptors: u32,
}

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

/// A TPL in its file. Its offsets count from its start.
#[derive(Clone, Copy)]
struct Tpl<'a> {
    file: ByteReader<'a>,
    start: u64,
}

/// Lists the images of the TPLs that begin at `starts`, without decoding them. Give all of a
/// file's TPLs in one call, so that they share one copy of its bytes.
pub fn read_tpls(file: ByteReader, starts: &[u64]) -> Vec<Result<Vec<ImageRef>, ByteError>> {
    let file = ByteReader { endian: Endian::Little, ..file };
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
            return Err(ByteError::new(self.start, "no PS2 TPL starts here"));
        }
        let numbers = 0..u64::from(header.count.min(stored::MOST_IMAGES));
        let first = self.at(header.descriptors);
        Ok(numbers.map(|number| self.image(first + number * DESCRIPTOR_SIZE)).collect())
    }

    fn image(self, position: u64) -> Result<Layout, Fault> {
        let descriptor: Descriptor = self.file.read(position, "its descriptor")?;
        let depth = match descriptor.depth {
            8 => Depth::Four,
            9 => Depth::Eight,
            6 => Depth::ThirtyTwo,
            other => return Err(Fault::UnknownFormat(other.into())),
        };
        let mut before = self.level(&descriptor, depth)?;
        let mut levels = vec![before];
        // A mip level that is broken, or does not continue the series, costs only the smaller ones.
        for &offset in descriptor.mip_descriptors.iter().take(descriptor.mip_count.into()) {
            if let Ok(mip) = self.file.read::<Descriptor>(self.at(offset), "a mip level")
                && mip.depth == descriptor.depth
                && let Ok(level) = self.level(&mip, depth)
                && before.size.halved() == Some(level.size)
            {
                levels.push(level);
                before = level;
            }
        }
        let palette = match depth.palette_byte_count() {
            0 => Span::default(),
            _ if descriptor.palette == 0 => return Err(Fault::NoPalette),
            length => Span::new(self.file, self.at(descriptor.palette), length, "its palette")?,
        };
        Ok(Layout { palette, levels })
    }

    fn level(self, descriptor: &Descriptor, depth: Depth) -> Result<Level, Fault> {
        let size = Size::new(descriptor.width, descriptor.height)?;
        if descriptor.is_swizzled && !depth.has_swizzle_for(size) {
            return Err(Fault::UnknownSwizzle { bits: depth.bits(), size });
        }
        let format = Format { depth, is_swizzled: descriptor.is_swizzled };
        let length = (size.area() * depth.bits()).div_ceil(8);
        let pixels = Span::new(self.file, self.at(descriptor.pixels), length, "its pixel data")?;
        Ok(Level { size, encoding: Encoding::Ps2(format), pixels })
    }
}
