//! Changing a file that may be compressed with LFS.

use crate::{Blob, Error};

/// The game's rooms have about 10 MB.
pub(crate) const SIZE_LIMIT: u64 = 1 << 30;

/// The whole content of a file, and what it takes to write another content in the same form.
pub struct Unpacked {
    content: Vec<u8>,
    file: Blob,
}

impl Unpacked {
    /// Unpacks a file if it is LFS. Any other file is its own content.
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        let file = Blob::new(file.to_vec())?;
        Ok(Self { content: file.read(SIZE_LIMIT)?, file })
    }

    /// What the file holds, without any LFS compression.
    pub fn content(&self) -> &[u8] {
        &self.content
    }

    /// A file of the same form with another content. In an LFS file, unchanged chunks keep their
    /// packed bytes and the others are stored without compression.
    pub fn file_with(&self, content: &[u8]) -> Result<Vec<u8>, Error> {
        match self.file.lfs() {
            Some(lfs) => lfs.rewritten(&self.content, content),
            None => Ok(content.to_vec()),
        }
    }
}
