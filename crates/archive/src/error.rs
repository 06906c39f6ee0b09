//! Why a container cannot be read.

use std::io;

use litview_base::TooLarge;

/// What is wrong with a file. Shown as one line, without the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file has no archive's signature, and no DAT's table either.
    #[error("this is not a room archive, or it is damaged: {0}")]
    NotAnArchive(Box<Error>),
    /// `offset` counts from the start of the layer that `format` names.
    #[error("{format} byte {offset} ({offset:#x}): {cause}")]
    Damaged { format: &'static str, offset: u64, cause: String },
    #[error("the file is truncated: it has {len} bytes where {needed} are needed")]
    Truncated { len: u64, needed: u64 },
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("{0}")]
    Unsupported(&'static str),
}

impl Error {
    pub(crate) fn damaged(format: &'static str, offset: u64, cause: impl ToString) -> Self {
        Self::Damaged { format, offset, cause: cause.to_string() }
    }
}
