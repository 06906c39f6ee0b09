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
    bytes: Vec<u8>,
    /// Where the DAT lies, if a UDAS holds it.
    inner: Option<Range<u64>>,
    endian: Endian,
    entries: Vec<Entry>,
}

impl Repack {
    /// Refuses an archive that is compressed with YZ2, which we cannot write.
    pub fn new(file: &Blob) -> Result<Self, Error> {
        let bytes = file.read(SIZE_LIMIT)?;
        let file = Blob::plain(bytes.clone().into());
        let inner = udas::dat_range(&file)?;
        let dat = file.slice(inner.clone().unwrap_or(0..file.size()));
        if yz2::unpack(&dat)?.is_some() {
            return Err(Error::Unsupported(
                "this archive is compressed with YZ2, which litview cannot write: \
                 save the lights as a .lit, and repack the room with a YZ2 tool",
            ));
        }
        let entries = Archive::read(file)?.entries().to_vec();
        Ok(Self { bytes, inner, endian: dat::order_and_count(&dat)?.0, entries })
    }

    /// Whether its table is in the byte order of the GameCube.
    pub fn is_big_endian(&self) -> bool {
        matches!(self.endian, Endian::Big)
    }

    /// Whether it is a DAT with no UDAS around it.
    pub fn is_bare(&self) -> bool {
        self.inner.is_none()
    }

    /// The number and the bytes of each entry with this tag, empty ones included.
    pub fn tagged<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = (usize, &'a [u8])> {
        let entries = self.entries.iter().filter(move |entry| entry.tag == tag);
        entries.map(|entry| (entry.number, &self.bytes[self.span(entry)]))
    }

    /// Gives the entry of this number new bytes, padded so that what follows keeps its alignment.
    pub fn replace(&mut self, number: usize, content: &[u8]) -> Result<(), Error> {
        let entry = self.entries.get(number).ok_or(Error::Unsupported("there is no such entry"))?;
        let old = self.span(entry);
        let padding = old.len().wrapping_sub(content.len()) % ALIGNMENT;
        let len = content.len() + padding;
        let size = (self.bytes.len() - old.len() + len) as u64;
        if size > SIZE_LIMIT {
            return Err(TooLarge { size, limit: SIZE_LIMIT }.into());
        }
        let moved = |offset: u64| offset + len as u64 - old.len() as u64;
        let dat_start = self.dat_start();
        self.bytes.splice(old.clone(), [content, &[PADDING; ALIGNMENT][..padding]].concat());
        for entry in &mut self.entries[number..] {
            entry.range.end = moved(entry.range.end);
            if entry.number > number {
                entry.range.start = moved(entry.range.start);
                dat::put_start(&mut self.bytes[dat_start..], self.endian, entry);
            }
        }
        if let Some(dat) = &mut self.inner {
            udas::resize_dat(&mut self.bytes[..dat_start], dat.end, moved);
            dat.end = moved(dat.end);
        }
        Ok(())
    }

    /// Adds an empty entry with a tag of up to four letters. The others keep their numbers.
    pub fn append(&mut self, tag: &str) -> Result<(), Error> {
        let dat_start = self.dat_start();
        let dat_end = self.inner.as_ref().map_or(self.bytes.len(), |dat| dat.end as usize);
        let tag = std::array::from_fn(|place| tag.as_bytes().get(place).copied().unwrap_or(0));
        let old = &self.bytes[dat_start..dat_end];
        let new = dat::with_entry(old, self.endian, &self.entries, tag);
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

    fn dat_start(&self) -> usize {
        self.inner.as_ref().map_or(0, |dat| dat.start as usize)
    }

    fn span(&self, entry: &Entry) -> Range<usize> {
        self.dat_start() + entry.range.start as usize..self.dat_start() + entry.range.end as usize
    }
}
