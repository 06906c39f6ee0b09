//! Why a file gives no scenery.

use std::io;

use litview_base::{ByteError, SyntaxError};

use crate::Release;

/// One line with the place and the cause. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A mistake in a binary file, or a limit that it passes.
    #[error(transparent)]
    AtByte(#[from] ByteError),
    /// A mistake in a text file, or a limit that it passes.
    #[error(transparent)]
    AtLine(SyntaxError),
    /// A mistake that has no one place.
    #[error("{0}")]
    Invalid(String),
    /// A sound SMD of a release whose models are not read.
    #[error(
        "this is {0} scenery, which litview does not read; an OBJ extracted from it would do better"
    )]
    OtherRelease(Release),
    /// A file of another format that has the same extension.
    #[error("this is a text model in Valve's .smd format, not the scenery of a room")]
    ValveSmd,
    /// The file cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    pub(crate) fn at_line(line: usize, cause: impl ToString) -> Self {
        Self::AtLine(SyntaxError::new(line, cause.to_string()))
    }

    pub(crate) fn at_byte(offset: u64, cause: impl Into<String>) -> Self {
        Self::AtByte(ByteError::new(offset, cause))
    }
}
