//! UDAS and DAS: a DAT with the room's sounds behind it.

use std::ops::Range;

use crate::endian::Endian;
use crate::{Blob, Damage, Error};

const SIGNATURES: [[u8; 4]; 2] = [[0xCA, 0xB6, 0xBE, 0x20], [0x20, 0xBE, 0xB6, 0xCA]];
const RECORD: usize = 0x20;
/// The records end before the first block, which starts no earlier than this in the game's files.
const HEADER: u64 = 0x400;
const DAT_KIND: u64 = 0;
const END_KIND: u64 = 0xFFFF_FFFF;

/// A block of the file.
struct Record {
    /// Where the record itself lies.
    at: usize,
    kind: u64,
    size: u64,
    offset: u64,
}

/// Where the DAT lies, or `None` if the file is not a UDAS.
pub(crate) fn dat_range(file: &Blob) -> Result<Option<Range<u64>>, Error> {
    let header = file.head(HEADER)?;
    if !SIGNATURES.iter().any(|signature| header.starts_with(signature)) {
        return Ok(None);
    }
    let (_, dat) = dat_record(&header).ok_or(Damage::NoDat.at("UDAS", RECORD as u64))?;
    file.require(dat.offset + dat.size)?;
    Ok(Some(dat.offset..dat.offset + dat.size))
}

/// A UDAS with `new_dat` in the place of its DAT, which lies at `old`. All that follows moves along.
pub(crate) fn with_dat(file: &[u8], old: Range<u64>, new_dat: &[u8]) -> Vec<u8> {
    let header = &file[..old.start as usize];
    let mut bytes = [header, new_dat, &file[old.end as usize..]].concat();
    let new_end = old.start + new_dat.len() as u64;
    let Some((endian, dat)) = dat_record(header) else { return bytes };
    for record in records(header, endian) {
        if record.at == dat.at {
            endian.put(&mut bytes[record.at + 4..], new_dat.len() as u64);
        } else if record.offset >= old.end {
            endian.put(&mut bytes[record.at + 12..], new_end + (record.offset - old.end));
        }
    }
    bytes
}

/// The signature says nothing of the byte order. The DAT comes right after the header, so the wrong
/// order gives the greater offset.
fn dat_record(header: &[u8]) -> Option<(Endian, Record)> {
    let find = |endian| Some((endian, records(header, endian).find(|it| it.kind == DAT_KIND)?));
    Endian::BOTH.into_iter().filter_map(find).min_by_key(|(_, dat)| dat.offset)
}

fn records(header: &[u8], endian: Endian) -> impl Iterator<Item = Record> {
    let rows = header.chunks_exact(RECORD).take(HEADER as usize / RECORD).enumerate().skip(1);
    let records = rows.map_while(move |(row, bytes)| {
        let mut words = endian.words(bytes);
        let kind = words.next()?;
        let size = words.next()?;
        let offset = words.nth(1)?;
        Some(Record { at: row * RECORD, kind, size, offset })
    });
    records.take_while(|record| record.kind != END_KIND)
}
