//! Why a file cannot be used.

use std::error::Error;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The error that a reader or a writer gave. Get its type back with `downcast_ref`.
pub type Cause = Arc<dyn Error + Send + Sync>;

/// A file and what is wrong with it. It is shown on one line, and its clones share their cause.
#[derive(Clone, Debug, thiserror::Error)]
pub struct FileError {
    /// The file at fault.
    pub file: PathBuf,
    /// The name of the entry at fault, if the file is an archive.
    pub entry: Option<String>,
    /// The line at fault, from 1, if the file is a text.
    pub line: Option<usize>,
    /// What is wrong there.
    pub cause: Cause,
}

/// A mistake in a text that stops it from being read. The caller knows the file.
#[derive(Clone, Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct SyntaxError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong on that line.
    pub cause: Cause,
}

impl FileError {
    /// An error about the file as a whole.
    pub fn new(file: impl AsRef<Path>, cause: impl Error + Send + Sync + 'static) -> Self {
        Self { file: file.as_ref().to_owned(), entry: None, line: None, cause: Arc::new(cause) }
    }
}

/// Adds the name of a file to the error of a `Result`.
pub trait ForFile<T> {
    /// Makes the error the cause of a [`FileError`] about `file`.
    fn for_file(self, file: impl AsRef<Path>) -> Result<T, FileError>;
}

impl<T, E: Error + Send + Sync + 'static> ForFile<T> for Result<T, E> {
    fn for_file(self, file: impl AsRef<Path>) -> Result<T, FileError> {
        self.map_err(|cause| FileError::new(file, cause))
    }
}

impl SyntaxError {
    /// A mistake on a line, counted from 1.
    pub fn new(line: usize, cause: impl Error + Send + Sync + 'static) -> Self {
        Self { line, cause: Arc::new(cause) }
    }

    /// A mistake on the line that holds the byte at `offset`.
    pub fn at(text: &str, offset: usize, cause: impl Error + Send + Sync + 'static) -> Self {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self::new(line, cause)
    }

    /// Names the file that the text came from.
    pub fn in_file(self, file: impl AsRef<Path>) -> FileError {
        let file = file.as_ref().to_owned();
        FileError { file, entry: None, line: Some(self.line), cause: self.cause }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ", self.file.display())?;
        if let Some(entry) = &self.entry {
            write!(f, "{entry}: ")?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{}", self.cause)
    }
}

/// Two errors are equal if they tell the user the same.
impl PartialEq for FileError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for FileError {}

/// Likewise.
impl PartialEq for SyntaxError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for SyntaxError {}
