//! The name of an image that has not been loaded.

use std::{path::PathBuf, sync::Arc};

use crate::StoredImage;

/// Where a material's image is to be found.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display, derive_more::Debug)]
pub enum ImageRef {
    /// An image of a texture pack.
    #[display("image {index} of pack {pack:08x}")]
    Packed {
        /// The pack's id, which its file name gives in hexadecimal.
        pack: u32,
        /// The image's place in the pack.
        index: u32,
    },
    /// One of the game's own sphere maps, by its place in [`ImageRef::STOCK_PACK`]. They belong to
    /// no room, so one that is not at hand does not count as missing.
    #[display("image {_0} of pack {:08x}", Self::STOCK_PACK)]
    Stock(u32),
    /// A file that an MTL or glTF names, joined to that file's folder.
    #[display("{}", path.display())]
    File {
        /// Where the file should be. It may not exist.
        path: PathBuf,
        /// The pack and index, if the last folder and the stem spell them.
        packed: Option<(u32, u32)>,
    },
    /// An image file inside a glTF.
    #[display("embedded image {name}")]
    Embedded {
        /// What messages call it.
        name: String,
        /// The whole image file, not yet decoded.
        #[debug(skip)]
        bytes: Arc<[u8]>,
        /// Whether it is a pixel that litview made.
        is_generated: bool,
    },
    /// An image inside a TPL of the GameCube, Wii or PS2.
    Stored(#[debug("{_0}")] StoredImage),
    /// An image that no file holds, with the reason.
    Absent(String),
}

impl ImageRef {
    /// The id of the pack that holds the stock sphere maps.
    pub const STOCK_PACK: u32 = 0x0700_0000;

    /// Whether it is one of the game's own sphere maps.
    pub fn is_stock(&self) -> bool {
        matches!(self, Self::Stock(_))
    }

    /// Whether litview made it to carry a plain colour or opacity, so that it is none of the user's.
    pub fn is_generated(&self) -> bool {
        matches!(self, Self::Embedded { is_generated: true, .. })
    }
}
