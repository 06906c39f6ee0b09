//! DAT: a table of tagged entries, with no signature, names or sizes.

use std::ops::Range;

use crate::endian::Endian;
use crate::{Blob, Damage, Error};

/// What the start of each entry is a multiple of.
pub(crate) const ALIGNMENT: usize = 0x20;
const TABLE_START: u64 = 0x10;
pub(crate) const MOST_ENTRIES: u64 = 0xFFFF;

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

/// The entries of a DAT, and the byte order in which it lists them.
pub(crate) struct Table {
    pub endian: Endian,
    pub entries: Vec<Entry>,
}

impl Table {
    pub fn read(dat: &Blob) -> Result<Self, Error> {
        // A count that is in range in one byte order is out of range in the other.
        let first_word = dat.word_at(0)?;
        let is_in_range = |endian: &Endian| (1..=MOST_ENTRIES).contains(&endian.word(first_word));
        let endian = Endian::BOTH.into_iter().find(is_in_range);
        let endian = endian.ok_or(Damage::EntryCount.at("DAT", 0))?;
        let table_size = 8 * endian.word(first_word);

        let table = dat.read_at(TABLE_START, table_size)?;
        let (offsets, tags) = table.split_at(table.len() / 2);
        let starts: Vec<_> = endian.words(offsets).collect();
        dat.require(starts.last().copied().unwrap_or_default())?;

        let mut entries = Vec::new();
        for (number, tag) in tags.chunks_exact(4).enumerate() {
            let start = starts[number];
            let end = starts.get(number + 1).copied().unwrap_or(dat.size());
            if start < TABLE_START + table_size || start > end {
                let damage = Damage::EntryOutOfOrder { number, start };
                return Err(damage.at("DAT", start_field(number) as u64));
            }
            let letters = tag.iter().take_while(|byte| byte.is_ascii_alphanumeric());
            let tag = letters.map(|letter| char::from(letter.to_ascii_uppercase())).collect();
            entries.push(Entry { number, tag, range: start..end });
        }
        Ok(Self { endian, entries })
    }

    /// The bytes of this table's `dat` with other bytes in the entry of this number.
    pub fn with_replaced(&self, dat: &[u8], number: usize, content: &[u8]) -> Vec<u8> {
        let Range { start, end } = self.entries[number].range;
        let mut bytes = [&dat[..start as usize], content, &dat[end as usize..]].concat();
        let new_end = start + content.len() as u64;
        for later in &self.entries[number + 1..] {
            let new_start = new_end + (later.range.start - end);
            self.endian.put(&mut bytes[start_field(later.number)..], new_start);
        }
        bytes
    }

    /// The bytes of this table's `dat` with one more entry after the others, which is empty.
    pub fn with_appended(&self, dat: &[u8], tag: [u8; 4]) -> Vec<u8> {
        let Self { endian, entries } = self;
        let tags_start = start_field(entries.len());
        let table_end = tags_start + 4 * entries.len();
        let content_start = entries.first().map_or(dat.len(), |first| first.range.start as usize);
        // The table grows by an offset and a tag. The entries move only if those have no room.
        let shift = if table_end + 8 > content_start { ALIGNMENT } else { 0 };

        let mut bytes = [&dat[..tags_start], &[0; 4], &dat[tags_start..table_end], &tag].concat();
        bytes.resize(content_start + shift, 0);
        bytes.extend(&dat[content_start..]);
        endian.put(&mut bytes, entries.len() as u64 + 1);
        let starts = entries.iter().map(|entry| entry.range.start).chain([dat.len() as u64]);
        for (number, start) in starts.enumerate() {
            endian.put(&mut bytes[start_field(number)..], start + shift as u64);
        }
        bytes
    }
}

/// The place in a DAT that says where the entry of this number starts.
fn start_field(number: usize) -> usize {
    TABLE_START as usize + 4 * number
}
