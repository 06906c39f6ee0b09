//! Why a CAM cannot be read or written.

use litview_base::ByteError;

use crate::Version;

/// A mistake in a CAM, with its `offset` from the start. The caller adds the file's name.
#[derive(Clone, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum Error {
    /// The file ends before a record or an array does.
    #[error(transparent)]
    Truncated(#[from] ByteError),
    #[error("byte 0x0: this is no CAM file: it does not begin with B400 to B404 or EMPT")]
    NotACam,
    #[error("byte 0x0: the file is over 4 GiB")]
    TooLarge,
    #[error("byte 0x0: version {0} cannot hold areas, cameras or blends")]
    TooOld(Version),
    #[error("byte {offset:#X}: {count} {what} are over the limit of {limit}")]
    OverLimit { offset: u64, count: usize, what: &'static str, limit: usize },
    #[error("byte {offset:#X}: area {area} uses camera record {camera}, which is not there")]
    MissingCamera { offset: u64, area: i8, camera: usize },
    #[error("byte {offset:#X}: area {area} uses camera record {camera}, which is damaged")]
    DamagedCamera { offset: u64, area: i8, camera: usize },
    #[error(
        "byte {offset:#X}: camera {camera} needs {views} each of targets, rolls and fields of view"
    )]
    ViewCount { offset: u64, camera: i8, views: usize },
    #[error("byte {offset:#X}: camera {camera} needs {keys} key times")]
    TimeCount { offset: u64, camera: i8, keys: usize },
}

/// Refuses more than `limit` of `what`. `offset` is the place of their count.
pub(super) fn within_limit(
    count: usize,
    limit: usize,
    offset: u64,
    what: &'static str,
) -> Result<usize, Error> {
    if count > limit { Err(Error::OverLimit { offset, count, what, limit }) } else { Ok(count) }
}
