//! DAT: a table of tagged entries, with no signature, names or sizes.

use std::ops::Range;

use crate::endian::Endian;
use crate::{Blob, Error};

/// What the start of each entry is a multiple of.
pub(crate) const ALIGNMENT: usize = 0x20;
const TABLE_START: u64 = 0x10;
const MOST_ENTRIES: u64 = 0xFFFF;

/// A slot of an archive. The game finds one as "the k-th with this tag".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its place in the table, which extractors put in the file's name.
    pub number: usize,
    /// Its kind, such as `LIT`. A blank slot has none.
    pub tag: String,
    /// Its bytes with their padding, from the start of the DAT. It may be empty.
    pub range: Range<u64>,
}

pub(crate) fn order_and_count(dat: &Blob) -> Result<(Endian, u64), Error> {
    // A count that is in range in one byte order is out of range in the other.
    let word = dat.word_at(0)?;
    (Endian::BOTH.into_iter())
        .map(|endian| (endian, endian.word(word)))
        .find(|(_, count)| (1..=MOST_ENTRIES).contains(count))
        .ok_or_else(|| {
            Error::damaged("DAT", 0, format!("the entry count is not from 1 to {MOST_ENTRIES}"))
        })
}

/// Records in the table where an entry now starts.
pub(crate) fn put_start(dat: &mut [u8], endian: Endian, entry: &Entry) {
    endian.put(&mut dat[TABLE_START as usize + 4 * entry.number..], entry.range.start);
}

/// The bytes of a DAT with one more entry after the others, which is empty.
pub(crate) fn with_entry(dat: &[u8], endian: Endian, entries: &[Entry], tag: [u8; 4]) -> Vec<u8> {
    let tags_start = TABLE_START as usize + 4 * entries.len();
    let table_end = tags_start + 4 * entries.len();
    let content_start = entries.first().map_or(dat.len(), |first| first.range.start as usize);
    // The table grows by an offset and a tag. The entries move only if there is no room for those.
    let shift = if table_end + 8 > content_start { ALIGNMENT } else { 0 };

    let mut bytes = [&dat[..tags_start], &[0; 4], &dat[tags_start..table_end], &tag].concat();
    bytes.resize(content_start + shift, 0);
    bytes.extend(&dat[content_start..]);
    endian.put(&mut bytes, entries.len() as u64 + 1);
    let starts = entries.iter().map(|entry| entry.range.start).chain([dat.len() as u64]);
    for (number, start) in starts.enumerate() {
        endian.put(&mut bytes[TABLE_START as usize + 4 * number..], start + shift as u64);
    }
    bytes
}

pub(crate) fn entries(dat: &Blob) -> Result<Vec<Entry>, Error> {
    let (endian, count) = order_and_count(dat)?;
    let table = dat.read_at(TABLE_START, 8 * count)?;
    let (offsets, tags) = table.split_at(table.len() / 2);
    let starts: Vec<_> = endian.words(offsets).collect();
    dat.require(starts.last().copied().unwrap_or_default())?;
    let ends = starts.iter().copied().skip(1).chain([dat.size()]);

    let rows = starts.iter().zip(ends).zip(tags.chunks_exact(4)).enumerate();
    rows.map(|(number, ((&start, end), tag))| {
        if start < TABLE_START + 8 * count || start > end {
            let cause = format!("entry {number} starts at byte {start}, out of order");
            return Err(Error::damaged("DAT", TABLE_START + 4 * number as u64, cause));
        }
        let letters = tag.iter().take_while(|byte| byte.is_ascii_alphanumeric());
        let tag = letters.map(|letter| char::from(letter.to_ascii_uppercase())).collect();
        Ok(Entry { number, tag, range: start..end })
    })
    .collect()
}
