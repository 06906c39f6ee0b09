//! Changing the entries of an archive file, while unpacking as little of it as possible.
//!
//! An entry that keeps its size changes only the LFS chunks under it. One that changes its size
//! moves everything after it into other chunks, so only then is the whole archive unpacked.

use std::collections::BTreeMap;
use std::sync::Arc;

use litview_base::TooLarge;

use crate::dat::{ALIGNMENT, Table};
use crate::endian::Endian;
use crate::lfs::Patch;
use crate::unpacked::SIZE_LIMIT;
use crate::{Archive, Blob, Entry, Error, udas, yz2};

/// A bare compact LIT can be told from a truncated one only by this padding.
const PADDING: u8 = 0xCD;

/// A `.udas`, `.das` or `.dat`, with or without LFS, and the changes to its entries.
pub struct ArchiveEdit {
    /// What the file unpacks to, before any change.
    old: Blob,
    /// All of `old`, once an entry has moved.
    old_content: Option<Vec<u8>>,
    /// The same as `old` until an entry moves, and from then on the rebuilt archive.
    current: Blob,
    /// The entries of `current`.
    archive: Archive,
    /// The new bytes of each entry that has kept its size, by its number. `current` lacks them.
    overwritten: BTreeMap<usize, Vec<u8>>,
}

impl ArchiveEdit {
    /// Reads only the tables of a file. Refuses one that is compressed with YZ2.
    pub fn new(file: Arc<Vec<u8>>) -> Result<Self, Error> {
        let old = Blob::shared(file)?;
        let dat = old.slice(udas::dat_range(&old)?.unwrap_or(0..old.size()));
        if yz2::is_yz2(&dat)? {
            return Err(Error::Yz2NotWritable);
        }
        let archive = Archive::read(old.clone())?;
        let current = old.clone();
        Ok(Self { old, old_content: None, current, archive, overwritten: BTreeMap::new() })
    }

    /// Whether its table is in the byte order of the GameCube.
    pub fn is_big_endian(&self) -> bool {
        self.archive.table.endian == Endian::Big
    }

    /// Whether it is a DAT with no UDAS around it.
    pub fn is_bare(&self) -> bool {
        self.archive.dat_range.is_none()
    }

    /// The number of each entry with this tag, empty ones included.
    pub fn numbers_of(&self, tag: &str) -> Vec<usize> {
        let tagged = self.archive.entries().iter().filter(|entry| entry.tag == tag);
        tagged.map(|entry| entry.number).collect()
    }

    /// The bytes that an entry has now, with their padding.
    pub fn entry(&self, number: usize) -> Result<Vec<u8>, Error> {
        match self.overwritten.get(&number) {
            Some(bytes) => Ok(bytes.clone()),
            None => self.archive.content(self.find(number)?).read(SIZE_LIMIT),
        }
    }

    /// Gives the entry of this number new bytes, padded so that what follows keeps its alignment.
    pub fn replace(&mut self, number: usize, content: &[u8]) -> Result<(), Error> {
        let range = &self.find(number)?.range;
        let old_len = (range.end - range.start) as usize;
        let padding = old_len.wrapping_sub(content.len()) % ALIGNMENT;
        let bytes = [content, &[PADDING; ALIGNMENT][..padding]].concat();
        if bytes.len() == old_len {
            self.overwritten.insert(number, bytes);
        } else {
            self.rebuild(|table, dat| table.with_replaced(dat, number, &bytes))?;
            self.overwritten.remove(&number);
        }
        Ok(())
    }

    /// Adds an empty entry with a tag of up to four letters. The others keep their numbers.
    pub fn append(&mut self, tag: &str) -> Result<(), Error> {
        let tag = std::array::from_fn(|place| tag.as_bytes().get(place).copied().unwrap_or(0));
        self.rebuild(|table, dat| table.with_appended(dat, tag))
    }

    /// The whole archive as it now stands, without any LFS compression.
    pub fn content(&self) -> Result<Vec<u8>, Error> {
        let mut content = self.current.read(SIZE_LIMIT)?;
        for patch in self.patches() {
            patch.apply(0, &mut content);
        }
        Ok(content)
    }

    /// The file as it now stands, in the form that it had. In an LFS file, unchanged chunks keep
    /// their packed bytes and the others are stored without compression.
    pub fn file(&self) -> Result<Vec<u8>, Error> {
        let Some(lfs) = self.old.lfs() else { return self.content() };
        match &self.old_content {
            Some(old_content) => lfs.rewritten(old_content, &self.content()?),
            None => lfs.patched(&self.patches()),
        }
    }

    fn find(&self, number: usize) -> Result<&Entry, Error> {
        self.archive.entries().get(number).ok_or(Error::NoSuchEntry)
    }

    /// The overwritten entries, each at its place in `current`.
    fn patches(&self) -> Vec<Patch<'_>> {
        let dat_start = self.archive.dat_range.as_ref().map_or(0, |dat| dat.start);
        let start_of = |number: usize| dat_start + self.archive.entries()[number].range.start;
        let entries = self.overwritten.iter();
        entries.map(|(&number, bytes)| Patch { start: start_of(number) as usize, bytes }).collect()
    }

    /// Makes a change that moves entries. `change` gives the new bytes of the DAT for the old ones.
    fn rebuild(&mut self, change: impl FnOnce(&Table, &[u8]) -> Vec<u8>) -> Result<(), Error> {
        let before = self.current.read(SIZE_LIMIT)?;
        let after = match self.archive.dat_range.clone() {
            Some(range) => {
                let dat = &before[range.start as usize..range.end as usize];
                udas::with_dat(&before, range, &change(&self.archive.table, dat))
            }
            None => change(&self.archive.table, &before),
        };
        let size = after.len() as u64;
        if size > SIZE_LIMIT {
            return Err(TooLarge { size, limit: SIZE_LIMIT }.into());
        }
        let current = Blob::plain(after.into());
        self.archive = Archive::read(current.clone())?;
        self.current = current;
        self.old_content.get_or_insert(before);
        Ok(())
    }
}
