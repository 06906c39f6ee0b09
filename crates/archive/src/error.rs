//! Why a container cannot be read.

use std::io;

use litview_base::TooLarge;

/// What is wrong with a file. Shown as one line, without the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system cannot read it.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file has no archive's signature, and no DAT's table either.
    #[error("this is not a room archive, or it is damaged: {0}")]
    NotAnArchive(Box<Error>),
    /// One of the layers breaks the rules of its format.
    #[error("{format} byte {offset} ({offset:#x}): {cause}")]
    Damaged {
        /// The layer, such as `LFS`.
        format: &'static str,
        /// The place of the damage, from the start of that layer.
        offset: u64,
        /// What is wrong there.
        cause: String,
    },
    /// It ends before something that its tables point to.
    #[error("the file is truncated: it has {len} bytes where {needed} are needed")]
    Truncated {
        /// The bytes that it has.
        len: u64,
        /// The bytes that it should have at least.
        needed: u64,
    },
    /// It is larger than the caller accepts.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// It is sound, but litview does not handle its kind. The text says what to do.
    #[error("{0}")]
    Unsupported(&'static str),
}

impl Error {
    pub(crate) fn damaged(format: &'static str, offset: u64, cause: impl ToString) -> Self {
        Self::Damaged { format, offset, cause: cause.to_string() }
    }
}
