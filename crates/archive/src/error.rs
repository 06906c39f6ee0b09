//! Why a container cannot be read.

use std::io;

use litview_base::TooLarge;

use crate::LzxError;
use crate::dat::MOST_ENTRIES;
use crate::pack::MOST_IMAGES;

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
        cause: Damage,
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
    /// It is a GCA, which is not read.
    #[error("this is a GCA archive of many rooms: unpack it, and open one of them")]
    Gca,
    /// It has the PS3's compression, which is not read.
    #[error("the PS3's kind of LFS is not supported")]
    Ps3Lfs,
    /// It can be read, but not changed.
    #[error(
        "this archive is compressed with YZ2, which litview cannot write: \
         save the lights as a .lit, and repack the room with a YZ2 tool"
    )]
    Yz2NotWritable,
    /// The caller named an entry past the last.
    #[error("there is no such entry")]
    NoSuchEntry,
}

/// The rule of its format that a layer breaks.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum Damage {
    #[error("{chunks} chunks cannot hold {bytes} bytes")]
    TooFewChunks { chunks: u64, bytes: u64 },
    #[error("chunks out of order")]
    ChunksOutOfOrder,
    #[error("chunk {number} does not unpack: {cause}")]
    Chunk { number: usize, cause: LzxError },
    #[error("no DAT is listed, so this archive holds no room")]
    NoDat,
    #[error("the compressed data is damaged or cut short")]
    Yz2Stream,
    #[error("the entry count is not from 1 to {MOST_ENTRIES}")]
    EntryCount,
    #[error("entry {number} starts at byte {start}, out of order")]
    EntryOutOfOrder { number: usize, start: u64 },
    #[error("no entry has a tag")]
    NoTags,
    #[error("{0} images is over the limit of {MOST_IMAGES}: it is damaged, or not a PC pack")]
    TooManyImages(u64),
    #[error("there is no image {0}")]
    NoSuchImage(u32),
}

impl Damage {
    /// This damage, found at `offset` of the layer called `format`.
    pub(crate) fn at(self, format: &'static str, offset: u64) -> Error {
        Error::Damaged { format, offset, cause: self }
    }
}
