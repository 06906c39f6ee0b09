//! Replaces entries of an archive, and moves all else along unchanged.

use std::ops::Range;

use litview_base::TooLarge;

use crate::dat::ALIGNMENT;
use crate::endian::Endian;
use crate::unpacked::SIZE_LIMIT;
use crate::{Archive, Blob, Entry, Error, dat, udas, yz2};

/// A bare compact LIT can be told from a truncated one only by this padding.
const PADDING: u8 = 0xCD;

/// A whole `.udas`, `.das` or `.dat` in memory, without any LFS compression that it had.
pub struct Repack {
    pub(crate) bytes: Vec<u8>,
    pub(crate) table: Table,
}

/// Where the entries lie in an archive that can be written.
#[derive(Clone)]
pub(crate) struct Table {
    /// Where the DAT lies, if a UDAS holds it.
    pub inner: Option<Range<u64>>,
    endian: Endian,
    pub entries: Vec<Entry>,
}

impl Table {
    pub fn read(file: &Blob) -> Result<Self, Error> {
        let inner = udas::dat_range(file)?;
        let dat = file.slice(inner.clone().unwrap_or(0..file.size()));
        if yz2::unpack(&dat)?.is_some() {
            return Err(Error::Unsupported(
                "this archive is compressed with YZ2, which litview cannot write: \
                 save the lights as a .lit, and repack the room with a YZ2 tool",
            ));
        }
        let entries = Archive::read(file.clone())?.entries().to_vec();
        Ok(Self { inner, endian: dat::order_and_count(&dat)?.0, entries })
    }

    pub fn is_big_endian(&self) -> bool {
        matches!(self.endian, Endian::Big)
    }

    /// Where the entry of this number lies, from the start of the archive.
    pub fn span_of(&self, number: usize) -> Result<Range<usize>, Error> {
        let entry = self.entries.get(number).ok_or(Error::Unsupported("there is no such entry"))?;
        Ok(self.span(entry))
    }

    fn span(&self, entry: &Entry) -> Range<usize> {
        self.dat_start() + entry.range.start as usize..self.dat_start() + entry.range.end as usize
    }

    fn dat_start(&self) -> usize {
        self.inner.as_ref().map_or(0, |dat| dat.start as usize)
    }
}

/// `content`, padded so that what follows an entry of `old_len` bytes keeps its alignment.
pub(crate) fn padded(content: &[u8], old_len: usize) -> Vec<u8> {
    let padding = old_len.wrapping_sub(content.len()) % ALIGNMENT;
    [content, &[PADDING; ALIGNMENT][..padding]].concat()
}

impl Repack {
    /// Refuses an archive that is compressed with YZ2, which we cannot write.
    pub fn new(file: &Blob) -> Result<Self, Error> {
        let bytes = file.read(SIZE_LIMIT)?;
        Ok(Self { bytes, table: Table::read(file)? })
    }

    /// Whether its table is in the byte order of the GameCube.
    pub fn is_big_endian(&self) -> bool {
        self.table.is_big_endian()
    }

    /// Whether it is a DAT with no UDAS around it.
    pub fn is_bare(&self) -> bool {
        self.table.inner.is_none()
    }

    /// The number and the bytes of each entry with this tag, empty ones included.
    pub fn tagged<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = (usize, &'a [u8])> {
        let entries = self.table.entries.iter().filter(move |entry| entry.tag == tag);
        entries.map(|entry| (entry.number, &self.bytes[self.table.span(entry)]))
    }

    /// Gives the entry of this number new bytes, padded so that what follows keeps its alignment.
    pub fn replace(&mut self, number: usize, content: &[u8]) -> Result<(), Error> {
        let old = self.table.span_of(number)?;
        let content = padded(content, old.len());
        let len = content.len();
        let size = (self.bytes.len() - old.len() + len) as u64;
        if size > SIZE_LIMIT {
            return Err(TooLarge { size, limit: SIZE_LIMIT }.into());
        }
        let moved = |offset: u64| offset + len as u64 - old.len() as u64;
        let dat_start = self.table.dat_start();
        self.bytes.splice(old.clone(), content);
        for entry in &mut self.table.entries[number..] {
            entry.range.end = moved(entry.range.end);
            if entry.number > number {
                entry.range.start = moved(entry.range.start);
                dat::put_start(&mut self.bytes[dat_start..], self.table.endian, entry);
            }
        }
        if let Some(dat) = &mut self.table.inner {
            udas::resize_dat(&mut self.bytes[..dat_start], dat.end, moved);
            dat.end = moved(dat.end);
        }
        Ok(())
    }

    /// Adds an empty entry with a tag of up to four letters. The others keep their numbers.
    pub fn append(&mut self, tag: &str) -> Result<(), Error> {
        let dat_start = self.table.dat_start();
        let dat_end = self.table.inner.as_ref().map_or(self.bytes.len(), |dat| dat.end as usize);
        let tag = std::array::from_fn(|place| tag.as_bytes().get(place).copied().unwrap_or(0));
        let old = &self.bytes[dat_start..dat_end];
        let new = dat::with_entry(old, self.table.endian, &self.table.entries, tag);
        let growth = (new.len() - old.len()) as u64;

        let mut bytes = [&self.bytes[..dat_start], &new, &self.bytes[dat_end..]].concat();
        udas::resize_dat(&mut bytes[..dat_start], dat_end as u64, |offset| offset + growth);
        *self = Self::new(&Blob::plain(bytes.into()))?;
        Ok(())
    }

    /// The file as it now stands.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}
