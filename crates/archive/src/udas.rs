//! UDAS and DAS: a DAT with the room's sounds behind it.

use std::ops::Range;

use crate::endian::Endian;
use crate::{Blob, Error};

const SIGNATURES: [[u8; 4]; 2] = [[0xCA, 0xB6, 0xBE, 0x20], [0x20, 0xBE, 0xB6, 0xCA]];
const RECORD: usize = 0x20;
/// The records end before the first block, which starts no earlier than this in the game's files.
const HEADER: u64 = 0x400;
const DAT_KIND: u64 = 0;
const END_KIND: u64 = 0xFFFF_FFFF;

/// Where the DAT lies, or `None` if the file is not a UDAS.
pub(crate) fn dat_range(file: &Blob) -> Result<Option<Range<u64>>, Error> {
    let header = file.head(HEADER)?;
    if !SIGNATURES.iter().any(|signature| header.starts_with(signature)) {
        return Ok(None);
    }
    // The signature says nothing of the byte order. The DAT comes right after the header, so the
    // wrong order gives the greater offset.
    let ranges = Endian::BOTH.into_iter().filter_map(|endian| dat_record(&header, endian));
    let range = ranges.min_by_key(|range| range.start).ok_or_else(|| {
        Error::damaged("UDAS", RECORD as u64, "no DAT is listed, so this archive holds no room")
    })?;
    file.require(range.end)?;
    Ok(Some(range))
}

fn dat_record(header: &[u8], endian: Endian) -> Option<Range<u64>> {
    let records = header.chunks_exact(RECORD).skip(1).map_while(|record| {
        let mut words = endian.words(record);
        Some((words.next()?, words.next()?, words.nth(1)?))
    });
    let (_, size, offset) =
        records.take_while(|&(kind, ..)| kind != END_KIND).find(|&(kind, ..)| kind == DAT_KIND)?;
    Some(offset..offset + size)
}
