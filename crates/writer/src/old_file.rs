//! What a path holds before it is changed.

use std::fmt;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::{Cause, WriteError};

/// No larger file is overwritten, since the old one is held in memory meanwhile.
const SIZE_LIMIT: u64 = 1 << 30;

/// A path and its bytes at one moment. A plan is carried out only while the path still holds them.
#[derive(Clone)]
pub struct OldFile {
    path: PathBuf,
    bytes: Option<Arc<[u8]>>,
}

impl OldFile {
    /// Reads the file, which need not exist.
    pub fn read(path: &Path) -> Result<Self, WriteError> {
        let cannot_read = |cause| WriteError::new(path, Cause::Read(cause));
        let bytes = match litview_base::size(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            Ok(size) if size > SIZE_LIMIT => return Err(WriteError::new(path, Cause::TooLarge)),
            _ => Some(read_all(path).map_err(cannot_read)?.into()),
        };
        Ok(Self { path: path.to_owned(), bytes })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its bytes, or `None` if there is no such file.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_deref()
    }

    pub(crate) fn expect_unchanged(&self) -> Result<(), WriteError> {
        if Self::read(&self.path)?.bytes == self.bytes {
            Ok(())
        } else {
            Err(WriteError::new(&self.path, Cause::ChangedMeanwhile))
        }
    }
}

impl fmt::Debug for OldFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.bytes().map(<[u8]>::len);
        f.debug_struct("OldFile").field("path", &self.path).field("size", &size).finish()
    }
}

fn read_all(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    litview_base::open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}
