//! Tells whether an image can be read, with far less work than reading it.

use image::ImageFormat;

use super::{Texture, dds, decoder_for};
use crate::Error;

const PNG_SIGNATURE_SIZE: usize = 8;

impl Texture {
    /// How many of a file's first bytes [`Self::check_header`] needs.
    pub const HEADER_SIZE: u64 = dds::LONGEST_HEADER;

    /// Judges a DDS by its first bytes and the size of its file, as [`Self::decode`] would. Any other
    /// kind of image gives `None`, and needs [`Self::check`].
    pub fn check_header(start: &[u8], file_size: u64) -> Option<Result<(), Error>> {
        start.starts_with(dds::MAGIC).then(|| dds::Layout::read(start, file_size).map(drop))
    }

    /// Gives the error that [`Self::decode`] would. The slow formats are not unpacked: a PNG counts
    /// by its header and checksums, and a JPEG, whose decoder forgives damage, by its header.
    pub fn check(bytes: &[u8]) -> Result<(), Error> {
        match image::guess_format(bytes) {
            Ok(format @ ImageFormat::Jpeg) => decoder_for(bytes, format).map(drop),
            Ok(format @ ImageFormat::Png) if png_is_intact(bytes) => {
                decoder_for(bytes, format).map(drop)
            }
            _ => Self::decode(bytes).map(drop),
        }
    }
}

/// Whether every chunk up to the closing one is whole and matches its checksum.
fn png_is_intact(bytes: &[u8]) -> bool {
    let mut rest = bytes.get(PNG_SIGNATURE_SIZE..).unwrap_or_default();
    while let Some((length, after_length)) = rest.split_first_chunk()
        && let size = (u32::from_be_bytes(*length) as usize).saturating_add(4)
        && let Some((kind_and_data, after_data)) = after_length.split_at_checked(size)
        && let Some((checksum, after_chunk)) = after_data.split_first_chunk()
        && crc32fast::hash(kind_and_data) == u32::from_be_bytes(*checksum)
    {
        if kind_and_data == b"IEND" {
            return true;
        }
        rest = after_chunk;
    }
    false
}
