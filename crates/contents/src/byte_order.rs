//! Tells the byte order of files that do not state it.

use binrw::Endian;
use litview_base::ByteReader;

/// For a file that begins with a small `u32`, which is huge when it is read in the wrong order.
pub(crate) fn by_first_word(bytes: &[u8]) -> ByteReader<'_> {
    let word = bytes.first_chunk().copied().unwrap_or_default();
    let is_big_endian = u32::from_be_bytes(word) < u32::from_le_bytes(word);
    ByteReader { bytes, endian: if is_big_endian { Endian::Big } else { Endian::Little } }
}
