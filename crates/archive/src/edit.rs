//! Changing the entries of an archive file, while unpacking as little of it as possible.
//!
//! An entry that keeps its size changes only the LFS chunks under it. One that changes its size
//! moves everything after it into other chunks, so only then is the whole archive unpacked.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::lfs::Patch;
use crate::repack::{Table, padded};
use crate::unpacked::SIZE_LIMIT;
use crate::{Blob, Entry, Error, Repack};

/// A `.udas`, `.das` or `.dat`, with or without LFS, and the changes to its entries.
///
/// Its content is always what a [`Repack`] would give for the same changes.
pub struct ArchiveEdit {
    /// What the file unpacks to, before any change.
    old: Blob,
    state: State,
}

enum State {
    /// No entry has moved.
    Patched {
        table: Table,
        /// By the number of the entry that each one fills.
        patches: BTreeMap<usize, Patch>,
    },
    Repacked {
        old_content: Vec<u8>,
        repack: Repack,
    },
}

impl ArchiveEdit {
    /// Reads only the tables of a file. Refuses one that is compressed with YZ2.
    pub fn new(file: Arc<Vec<u8>>) -> Result<Self, Error> {
        let old = Blob::shared(file)?;
        let state = State::Patched { table: Table::read(&old)?, patches: BTreeMap::new() };
        Ok(Self { old, state })
    }

    /// Whether its table is in the byte order of the GameCube.
    pub fn is_big_endian(&self) -> bool {
        self.table().is_big_endian()
    }

    /// Whether it is a DAT with no UDAS around it.
    pub fn is_bare(&self) -> bool {
        self.table().inner.is_none()
    }

    /// The number of each entry with this tag, empty ones included.
    pub fn numbers_of(&self, tag: &str) -> Vec<usize> {
        let is_tagged = |entry: &&Entry| entry.tag == tag;
        self.table().entries.iter().filter(is_tagged).map(|entry| entry.number).collect()
    }

    /// The bytes that an entry has now, with their padding.
    pub fn entry(&self, number: usize) -> Result<Vec<u8>, Error> {
        let span = self.table().span_of(number)?;
        match &self.state {
            State::Patched { patches, .. } => match patches.get(&number) {
                Some(patch) => Ok(patch.bytes.clone()),
                None => self.old.slice(span.start as u64..span.end as u64).read(SIZE_LIMIT),
            },
            State::Repacked { repack, .. } => Ok(repack.bytes()[span].to_vec()),
        }
    }

    /// As [`Repack::replace`].
    pub fn replace(&mut self, number: usize, content: &[u8]) -> Result<(), Error> {
        if let State::Patched { table, patches } = &mut self.state {
            let span = table.span_of(number)?;
            let bytes = padded(content, span.len());
            if bytes.len() == span.len() {
                patches.insert(number, Patch { start: span.start, bytes });
                return Ok(());
            }
        }
        self.change_whole(|repack| repack.replace(number, content))
    }

    /// As [`Repack::append`].
    pub fn append(&mut self, tag: &str) -> Result<(), Error> {
        self.change_whole(|repack| repack.append(tag))
    }

    /// The whole archive as it now stands, without any LFS compression.
    pub fn content(&self) -> Result<Vec<u8>, Error> {
        match &self.state {
            State::Patched { patches, .. } => {
                let mut content = self.old.read(SIZE_LIMIT)?;
                patches.values().for_each(|patch| patch.apply(0, &mut content));
                Ok(content)
            }
            State::Repacked { repack, .. } => Ok(repack.bytes().to_vec()),
        }
    }

    /// The file as it now stands, in the form that it had. In an LFS file, unchanged chunks keep
    /// their packed bytes and the others are stored without compression.
    pub fn file(&self) -> Result<Vec<u8>, Error> {
        let Some(lfs) = self.old.lfs() else { return self.content() };
        match &self.state {
            State::Patched { patches, .. } => lfs.patched(&Vec::from_iter(patches.values())),
            State::Repacked { old_content, repack } => lfs.rewritten(old_content, repack.bytes()),
        }
    }

    fn table(&self) -> &Table {
        match &self.state {
            State::Patched { table, .. } => table,
            State::Repacked { repack, .. } => &repack.table,
        }
    }

    /// Makes a change that needs all of the archive unpacked.
    fn change_whole(
        &mut self,
        change: impl FnOnce(&mut Repack) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match &mut self.state {
            State::Repacked { repack, .. } => change(repack),
            State::Patched { table, patches } => {
                let old_content = self.old.read(SIZE_LIMIT)?;
                let mut bytes = old_content.clone();
                patches.values().for_each(|patch| patch.apply(0, &mut bytes));
                let mut repack = Repack { bytes, table: table.clone() };
                change(&mut repack)?;
                self.state = State::Repacked { old_content, repack };
                Ok(())
            }
        }
    }
}
