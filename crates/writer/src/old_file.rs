//! What a path holds before it is changed.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_base::FileError;

use crate::Cause;

/// No larger file is overwritten, since the old one is held in memory meanwhile.
const SIZE_LIMIT: u64 = 1 << 30;

/// A path and its bytes at one moment. A plan is carried out only while the path still holds them.
#[derive(Clone, derive_more::Debug)]
pub struct OldFile {
    path: PathBuf,
    #[debug(skip)]
    bytes: Option<Arc<Vec<u8>>>,
}

impl OldFile {
    /// Reads the file, which need not exist.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bytes = match litview_base::read(path, SIZE_LIMIT) {
            Ok(bytes) => Some(bytes.into()),
            Err(cause) => match cause.kind() {
                ErrorKind::NotFound => None,
                ErrorKind::FileTooLarge => return Err(FileError::new(path, Cause::TooLarge)),
                _ => return Err(FileError::new(path, Cause::Read(cause))),
            },
        };
        Ok(Self { path: path.to_owned(), bytes })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its bytes, or `None` if there is no such file.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_deref().map(Vec::as_slice)
    }

    /// As [`OldFile::bytes`], for a caller that keeps them. They are not copied.
    pub fn shared_bytes(&self) -> Option<Arc<Vec<u8>>> {
        self.bytes.clone()
    }

    pub(crate) fn expect_unchanged(&self) -> Result<(), FileError> {
        if Self::read(&self.path)?.bytes == self.bytes {
            Ok(())
        } else {
            Err(FileError::new(&self.path, Cause::ChangedMeanwhile))
        }
    }
}
