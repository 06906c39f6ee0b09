//! Image packs: the DDS and TGA files that a PC room's texture lists point to.

use crate::endian::Endian;
use crate::{Blob, Damage, Error};

const TABLE_START: u64 = 8;
const RECORD_HEADER: u64 = 0x10;
pub(crate) const MOST_IMAGES: u64 = 0x10000;

/// A `.pack` file. On PC, one named `.pack.yz2` is the same thing.
pub struct Pack {
    file: Blob,
    /// 0 is an empty slot.
    offsets: Vec<u64>,
}

impl Pack {
    /// Reads the table of images, and none of the images.
    pub fn read(file: Blob) -> Result<Self, Error> {
        let count = Endian::Little.word(file.word_at(4)?);
        if count > MOST_IMAGES {
            return Err(Damage::TooManyImages(count).at("pack", 4));
        }
        let offsets = Endian::Little.words(&file.read_at(TABLE_START, 4 * count)?).collect();
        Ok(Self { file, offsets })
    }

    /// Whether there is an image in this slot.
    pub fn has(&self, index: u32) -> bool {
        self.offset(index).is_some()
    }

    /// The image file in a slot. One whose length runs past the end of the pack stops there.
    pub fn image(&self, index: u32) -> Result<Blob, Error> {
        let record =
            self.offset(index).ok_or(Damage::NoSuchImage(index).at("pack", TABLE_START))?;
        let start = record + RECORD_HEADER;
        let end = start + Endian::Little.word(self.file.word_at(record)?);
        self.file.require(start)?;
        Ok(self.file.slice(start..end))
    }

    fn offset(&self, index: u32) -> Option<u64> {
        self.offsets.get(index as usize).copied().filter(|&offset| offset != 0)
    }
}
