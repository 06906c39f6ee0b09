//! Bytes that are fetched only when they are asked for.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use litview_base::TooLarge;

use crate::Error;
use crate::lfs::Lfs;

/// A run of bytes in memory, in a file or under LFS compression. Clones share their source, and a
/// file stays open until the last of them is dropped.
#[derive(Clone)]
pub struct Blob {
    source: Arc<Source>,
    range: Range<u64>,
}

enum Source {
    Memory(Cow<'static, [u8]>),
    Shared(Arc<Vec<u8>>),
    File(Mutex<File>),
    Lfs(Lfs),
}

impl Blob {
    /// The content of a file. If that is LFS, what it unpacks to.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let file = litview_base::open(path)?;
        let len = file.metadata()?.len();
        Self::whole(Source::File(Mutex::new(file)), len).unwrapped()
    }

    /// These bytes. If they are LFS, what they unpack to.
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, Error> {
        Self::plain(bytes.into()).unwrapped()
    }

    /// As [`Blob::new`], for a file that is being changed. The caller keeps the bytes too, and reads
    /// the same entries several times.
    pub(crate) fn shared(bytes: Arc<Vec<u8>>) -> Result<Self, Error> {
        let len = bytes.len() as u64;
        let file = Self::whole(Source::Shared(bytes), len);
        let Some(mut lfs) = Lfs::read(&file)? else { return Ok(file) };
        lfs.keeps_whole_chunks = true;
        Ok(Self::of_lfs(lfs))
    }

    /// The LFS file that these bytes are unpacked from, if there is one.
    pub(crate) fn lfs(&self) -> Option<&Lfs> {
        match &*self.source {
            Source::Lfs(lfs) => Some(lfs),
            _ => None,
        }
    }

    pub(crate) fn plain(bytes: Cow<'static, [u8]>) -> Self {
        let len = bytes.len() as u64;
        Self::whole(Source::Memory(bytes), len)
    }

    fn whole(source: Source, len: u64) -> Self {
        Self { source: Arc::new(source), range: 0..len }
    }

    fn unwrapped(self) -> Result<Self, Error> {
        Ok(Lfs::read(&self)?.map_or(self, Self::of_lfs))
    }

    fn of_lfs(lfs: Lfs) -> Self {
        let len = lfs.unpacked_len;
        Self::whole(Source::Lfs(lfs), len)
    }

    /// All of the bytes, unless there are more than `limit`.
    pub fn read(&self, limit: u64) -> Result<Vec<u8>, Error> {
        if self.size() > limit {
            return Err(TooLarge { size: self.size(), limit }.into());
        }
        self.read_at(0, self.size())
    }

    /// The number of bytes, once any LFS is unpacked.
    pub fn size(&self) -> u64 {
        self.range.end - self.range.start
    }

    /// The part of `range` that exists.
    pub(crate) fn slice(&self, range: Range<u64>) -> Self {
        let end = range.end.min(self.size());
        let range = self.range.start + range.start.min(end)..self.range.start + end;
        Self { source: self.source.clone(), range }
    }

    /// The first `len` bytes, or all if there are fewer.
    pub fn head(&self, len: u64) -> Result<Vec<u8>, Error> {
        self.read_at(0, len.min(self.size()))
    }

    pub(crate) fn require(&self, needed: u64) -> Result<(), Error> {
        if needed > self.size() {
            return Err(Error::Truncated { len: self.size(), needed });
        }
        Ok(())
    }

    pub(crate) fn word_at(&self, offset: u64) -> Result<[u8; 4], Error> {
        self.require(offset + 4)?;
        let mut word = [0; 4];
        self.fill(offset, &mut word)?;
        Ok(word)
    }

    /// The caller holds `len` to a limit.
    pub(crate) fn read_at(&self, offset: u64, len: u64) -> Result<Vec<u8>, Error> {
        self.require(offset + len)?;
        let mut bytes = bytemuck::try_zeroed_vec(len as usize)
            .map_err(|()| io::Error::from(io::ErrorKind::OutOfMemory))?;
        self.fill(offset, &mut bytes)?;
        Ok(bytes)
    }

    fn fill(&self, offset: u64, out: &mut [u8]) -> Result<(), Error> {
        let start = self.range.start + offset;
        match &*self.source {
            Source::Memory(bytes) => out.copy_from_slice(&bytes[start as usize..][..out.len()]),
            Source::Shared(bytes) => out.copy_from_slice(&bytes[start as usize..][..out.len()]),
            Source::File(file) => {
                let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
                // A lock on a range of bytes lets the file open, and fails only the read.
                litview_base::patiently(|| {
                    file.seek(SeekFrom::Start(start))?;
                    file.read_exact(out)
                })?;
            }
            Source::Lfs(lfs) => lfs.fill(start, out)?,
        }
        Ok(())
    }
}
