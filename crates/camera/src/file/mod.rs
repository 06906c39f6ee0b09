//! A CAM file as it is stored, for reading, changing and writing it.

mod error;
mod read;
mod records;
mod values;
mod write;

use std::sync::Arc;

use binrw::Endian;

pub use error::Error;
use error::within_limit;
pub use records::{AreaRecord, BlendRecord, CameraRecord, KeyPoint, LinkRecord};

use crate::{Layout, Version};

/// The game's editor allows 16.
const MOST_CORNERS: usize = 64;
/// The game's editor allows 26.
const MOST_KEYS: usize = 256;

/// Everything that a CAM file holds. [`CamFile::cam`] gives what the game makes of it.
///
/// Counts and offsets are not public: [`CamFile::to_bytes`] works them out. The default is a
/// little-endian `EMPT` file.
#[derive(Clone, Debug, Default)]
pub struct CamFile {
    /// Only `B402` and later can hold areas, cameras and blends.
    pub version: Version,
    /// A file without areas may not show its byte order, and one without camera keys does not show
    /// their size. It then reads as [`Layout::Pc`], so call [`CamFile::assume_layout`]
    /// before adding to such a file.
    pub layout: Layout,
    /// The unused end of the header.
    pub spare: [u8; 9],
    /// In the order in which the engine searches them.
    pub areas: Vec<LinkedArea>,
    /// Those that no area uses are included.
    pub cameras: Vec<CameraRecord>,
    /// Those that are not enabled are included.
    pub blends: Vec<BlendRecord>,
    source: Option<Arc<Source>>,
}

/// An area together with the link that leads to it.
#[derive(Clone, Debug, Default)]
pub struct LinkedArea {
    /// The entry in the table that the engine searches.
    pub link: LinkRecord,
    /// The area itself.
    pub area: AreaRecord,
    /// An index into [`CamFile::cameras`]. Without a camera the area never matches.
    pub camera: Option<usize>,
}

/// The bytes that a [`CamFile`] was read from.
#[derive(Debug)]
struct Source {
    bytes: Vec<u8>,
    /// The runs of bytes that belong to no record or array, by their offsets.
    unknown: Vec<(u64, Vec<u8>)>,
    /// The 0xCD bytes at the end.
    padding: Vec<u8>,
}

impl CamFile {
    /// Takes `layout` as the file's own, unless its areas, keys or blends have shown another.
    pub fn assume_layout(&mut self, layout: Layout) {
        let shows_layout = self.layout != Layout::Pc
            || !self.areas.is_empty()
            || self.cameras.iter().any(|camera| camera.key_count != 0 || !camera.eyes.is_empty())
            || self.blends.iter().any(|blend| blend.frames != 0);
        if shows_layout {
            return;
        }
        self.layout = layout;
        if layout.endian() == Endian::Big {
            // The cameras were read in the wrong byte order.
            self.cameras.iter_mut().for_each(CameraRecord::swap_bytes);
        }
    }
}

impl Version {
    /// Whether the engine reads anything after the version.
    fn has_tables(self) -> bool {
        matches!(self, Self::B402 | Self::B403 | Self::B404)
    }
}
