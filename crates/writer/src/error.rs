//! Why a file cannot be changed.

use std::io;
use std::path::PathBuf;

/// What stopped a change. It is the cause in every [`FileError`](litview_base::FileError) of this crate.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// The file as it is now cannot be read, so it could not be kept.
    #[error("cannot read it: {}", with_hint(.0))]
    Read(io::Error),
    /// The system refused to write or rename it.
    #[error("cannot write it: {}", with_hint(.0))]
    Write(io::Error),
    /// The user has marked it as not to be changed.
    #[error("cannot write it: it is read-only")]
    ReadOnly,
    /// The old content would not fit in memory.
    #[error("cannot write it: it is over 1 GiB")]
    TooLarge,
    /// It no longer holds what the plan was made for.
    #[error("another program changed it just now, so nothing was written")]
    ChangedMeanwhile,
    /// After a failure, an earlier step of the same plan could not be taken back.
    #[error("{cause}; {} is already changed", changed.display())]
    NotUndone {
        /// The first failure.
        cause: litview_base::Cause,
        /// The file that stays changed.
        changed: PathBuf,
    },
}

fn with_hint(cause: &io::Error) -> String {
    if litview_base::is_lock(cause) {
        format!("{cause}; the game or another program may have it open")
    } else {
        cause.to_string()
    }
}
