//! Why a file cannot be used.

use std::path::{Path, PathBuf};

/// A file and what is wrong with it, on one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct Error {
    pub file: PathBuf,
    /// The place in the file, where there is one, and the cause.
    pub cause: String,
}

impl Error {
    /// The line of a text file that is at fault, from 1, and the cause without it.
    pub fn line(&self) -> Option<(usize, &str)> {
        let (line, cause) = self.cause.strip_prefix("line ")?.split_once(": ")?;
        Some((line.parse().ok()?, cause))
    }

    pub(crate) fn new(file: impl AsRef<Path>, cause: impl ToString) -> Self {
        Self { file: file.as_ref().to_owned(), cause: cause.to_string() }
    }
}

impl From<litview_writer::WriteError> for Error {
    fn from(error: litview_writer::WriteError) -> Self {
        Self::new(error.path, error.cause)
    }
}
