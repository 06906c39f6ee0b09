//! Images whose pixels lie inside a TPL, as on the GameCube, Wii and PS2.

use std::{cmp::Ordering, fmt, hash::Hash, hash::Hasher, ops::Range, sync::Arc};

use litview_base::{ByteError, ByteReader};

use super::tpl::{Fault, Listing, TplReader};
use super::{TexelFormat, Texture, check_size, gamecube, ps2};
use crate::ImageRef;

/// An image inside a TPL that has been found sound, but not decoded. It is cheap to clone and
/// to compare.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct StoredImage {
    /// The place of its TPL in the file, if that has several.
    tpl: Option<usize>,
    number: usize,
    excerpt: Excerpt,
    layout: Arc<Layout>,
}

/// Where in its file an image lies, and how it is stored. All its bytes are within the file.
#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Layout {
    /// Empty if the image has no palette.
    pub(super) palette: Span,
    /// At least one. Each has half the sides of the one before.
    pub(super) levels: Vec<Level>,
}

/// One mip level.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Level {
    pub size: Size,
    pub encoding: Encoding,
    pub pixels: Span,
}

/// The sides of a mip level, in texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
#[display("{width} x {height}")]
pub(crate) struct Size {
    pub width: usize,
    pub height: usize,
}

/// How a level's bytes stand for its texels.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Encoding {
    GameCube(gamecube::Format),
    Ps2(ps2::Format),
}

/// A run of bytes in a file.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Span {
    pub start: usize,
    pub length: usize,
}

/// The part of a file that holds all its images. They share this one copy, so the memory that
/// they take does not grow with the number of descriptors that point at the same pixels.
#[derive(Clone)]
struct Excerpt {
    /// Tells nearly all different excerpts apart without a look at their bytes.
    checksum: u32,
    /// Where in the file it begins.
    start: usize,
    bytes: Arc<[u8]>,
}

/// The images of each of the TPLs that begin at `starts`, which share one copy of the file's bytes.
/// `list` is the console's reader. A broken image is [`ImageRef::Absent`], with the cause.
pub fn read_tpls(
    file: ByteReader,
    starts: &[u64],
    list: fn(TplReader) -> Listing,
) -> Vec<Result<Vec<ImageRef>, ByteError>> {
    let listings: Vec<_> = starts.iter().map(|&start| list(TplReader { file, start })).collect();
    let layouts = listings.iter().flatten().flatten().flatten();
    let excerpt = Excerpt::around(file, layouts.flat_map(Layout::spans));
    let has_several = listings.len() > 1;
    let image = |tpl: usize, number: usize, layout: Result<Layout, Fault>| match layout {
        Ok(layout) => ImageRef::Stored(StoredImage {
            tpl: has_several.then_some(tpl),
            number,
            excerpt: excerpt.clone(),
            layout: Arc::new(layout),
        }),
        Err(fault) if has_several => {
            ImageRef::Absent(format!("texture {number} of TPL {tpl} ({fault})"))
        }
        Err(fault) => ImageRef::Absent(format!("texture {number} ({fault})")),
    };
    let tpls = listings.into_iter().enumerate().map(|(tpl, listing)| {
        let layouts = listing?.into_iter().enumerate();
        Ok(layouts.map(|(number, layout)| image(tpl, number, layout)).collect())
    });
    tpls.collect()
}

impl StoredImage {
    /// Its texels as RGBA, with the mip levels that the file has.
    pub fn decode(&self) -> Texture {
        let levels = &self.layout.levels;
        let palette = self.excerpt.get(self.layout.palette);
        let texel_count: usize = levels.iter().map(|level| level.size.area()).sum();
        let mut data = vec![0; texel_count * 4];
        let (mut remaining, _) = data.as_chunks_mut::<4>();
        for level in levels {
            let (texels, rest) = remaining.split_at_mut(level.size.area());
            let pixels = self.excerpt.get(level.pixels);
            match level.encoding {
                Encoding::GameCube(format) => format.decode(level.size, pixels, palette, texels),
                Encoding::Ps2(format) => format.decode(level.size, pixels, palette, texels),
            }
            remaining = rest;
        }
        Texture {
            width: levels[0].size.width as u32,
            height: levels[0].size.height as u32,
            format: TexelFormat::Rgba8,
            levels: levels.len() as u32,
            // The consoles take opacity from alpha in every format.
            has_alpha: true,
            data,
        }
    }

    /// All that [`Self::decode`] depends on. It stays the same when the image moves in its file.
    pub fn content(&self) -> impl Hash {
        let level = |level: &Level| (level.size, level.encoding, self.excerpt.get(level.pixels));
        let levels: Vec<_> = self.layout.levels.iter().map(level).collect();
        (levels, self.excerpt.get(self.layout.palette))
    }
}

impl fmt::Display for StoredImage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "texture {}", self.number)?;
        self.tpl.map_or(Ok(()), |tpl| write!(f, " of TPL {tpl}"))
    }
}

impl Layout {
    fn spans(&self) -> impl Iterator<Item = Span> {
        self.levels.iter().map(|level| level.pixels).chain([self.palette])
    }
}

impl Size {
    /// Refuses a side of 0 or above [`Texture::MAX_SIDE`].
    pub fn new(width: u16, height: u16) -> Result<Self, Fault> {
        check_size(width.into(), height.into())?;
        Ok(Self { width: width.into(), height: height.into() })
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// The size of the next mip level. A single texel has none.
    pub fn halved(self) -> Option<Self> {
        let half = Self { width: (self.width / 2).max(1), height: (self.height / 2).max(1) };
        (half != self).then_some(half)
    }
}

impl Span {
    pub fn end(self) -> u64 {
        self.range().end as u64
    }

    fn range(self) -> Range<usize> {
        self.start..self.start + self.length
    }
}

impl Excerpt {
    fn around(file: ByteReader, spans: impl Iterator<Item = Span>) -> Self {
        let ranges = spans.filter(|span| span.length > 0).map(Span::range);
        let whole = ranges.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0);
        let start = whole.start;
        let bytes = &file.bytes[whole];
        Self { checksum: crc32fast::hash(bytes), start, bytes: bytes.into() }
    }

    /// The bytes of one of the spans that it was made around.
    fn get(&self, span: Span) -> &[u8] {
        if span.length == 0 {
            return &[];
        }
        &self.bytes[span.start - self.start..][..span.length]
    }
}

impl Ord for Excerpt {
    fn cmp(&self, other: &Self) -> Ordering {
        if Arc::ptr_eq(&self.bytes, &other.bytes) {
            return Ordering::Equal;
        }
        (self.checksum, self.start, &self.bytes).cmp(&(other.checksum, other.start, &other.bytes))
    }
}

impl PartialOrd for Excerpt {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Excerpt {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Excerpt {}

impl Hash for Excerpt {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.checksum.hash(state);
    }
}
