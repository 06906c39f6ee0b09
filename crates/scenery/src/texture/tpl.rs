//! What the readers of the GameCube's and the PS2's TPLs share.

use litview_base::{ByteError, ByteReader};

use super::stored::{Layout, Size, Span};
use crate::Error;
use crate::error::Damage;

/// The most images that are listed of one TPL. A material names its image by a byte.
const MOST_IMAGES: u32 = 255;

/// Why one image of a TPL cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Bytes(#[from] ByteError),
    #[error(transparent)]
    Size(#[from] Error),
    #[error("the TPL has a gap in its place")]
    Gap,
    #[error("its format, {0}, is unknown")]
    UnknownFormat(u32),
    #[error("its palette's format, {0}, is unknown")]
    UnknownPaletteFormat(u32),
    #[error("it needs a palette and has none")]
    NoPalette,
    #[error("the order of the texels in a swizzled {bits}-bit image of {size} is unknown")]
    UnknownSwizzle { bits: usize, size: Size },
}

/// What a console's reader finds in one TPL.
pub(crate) type Listing = Result<Vec<Result<Layout, Fault>>, ByteError>;

/// A TPL in its file. Its offsets count from its start.
#[derive(Clone, Copy)]
pub(crate) struct TplReader<'a> {
    pub file: ByteReader<'a>,
    pub start: u64,
}

impl TplReader<'_> {
    /// The place in the file that one of its offsets stands for.
    pub fn at(self, offset: u32) -> u64 {
        self.start + u64::from(offset)
    }

    /// The number of images, and where in the file their list is. `name` is for the error.
    pub fn header(self, magic: u32, name: &'static str) -> Result<(u64, u64), ByteError> {
        let [found, count, list]: [u32; 3] = self.file.read(self.start, "the TPL header")?;
        if found != magic {
            return Err(Damage::NoStartOf(name).at(self.start));
        }
        Ok((count.min(MOST_IMAGES).into(), self.at(list)))
    }

    /// Refuses a run that passes the end of the file. `what` names it in the error.
    pub(super) fn span(self, start: u64, length: usize, what: &str) -> Result<Span, ByteError> {
        self.file.slice(start, length as u64, what)?;
        Ok(Span { start: start as usize, length })
    }
}
