//! Why a file cannot be read or written.

use crate::{Layout, Lit};

/// A place in the file and what is wrong there. Shown as one line, without the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("byte {offset} ({offset:#x}): {cause}")]
pub struct Error {
    /// From the start of the file.
    pub offset: u64,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("this is {0}, not a Resident Evil 4 light file")]
    Foreign(ForeignFormat),
    #[error("the file ends inside its header or slot table: it is truncated, or not a LIT file")]
    TruncatedTable,
    #[error(
        "slot {slot} points to byte {start}, outside the file's groups: \
         it is damaged, or not a LIT file"
    )]
    BadOffset { slot: usize, start: u64 },
    #[error("the file is truncated: it ends before group {slot}, which starts at byte {start}")]
    MissingGroup { slot: usize, start: u64 },
    #[error(
        "the file is truncated or damaged: group {slot} and its {lights} light(s) \
         need {needed} bytes in the {layout} format"
    )]
    TruncatedGroup { slot: usize, lights: u32, needed: u64, layout: Layout },
    #[error("group {slot} starts inside group {other} and its {lights} light(s)")]
    Overlap { slot: usize, other: usize, lights: u32 },
    #[error(
        "only filler follows where groups or lights should be: the file looks half written \
         (name its format to read it anyway)"
    )]
    Unwritten,
    #[error(
        "the file is truncated, unless it is a ps2 file too bare to recognise \
         (name that format to read it so)"
    )]
    TruncatedOrCompact,
    #[error(
        "no format accounts for the bytes here: the file is damaged, or not a LIT file \
         (name its format to read it anyway)"
    )]
    Unrecognised,
    #[error("the slots hold {0} lights in all, and the limit is {limit}", limit = Lit::LIGHT_LIMIT)]
    TooManyLights(u64),
    #[error("group {slot} has {lights} lights, and the limit is {}", Lit::GROUP_LIGHT_LIMIT)]
    GroupTooLarge { slot: usize, lights: usize },
    #[error("there are {0} slots, and a file holds at most 65535")]
    TooManySlots(usize),
    /// To give that group up, remove it from [`Lit::damaged`].
    #[error("slot {0} holds a damaged group, whose bytes a new group there would replace")]
    DamagedSlotFilled(usize),
    /// A damaged group at the end of a file looks like a file that was cut short.
    #[error("group {0} is damaged, and a file that has no sound group besides could not be opened")]
    OnlyDamagedGroups(usize),
    /// The layout is no longer the one that a damaged group was read in.
    #[error("group {0} is damaged, so its bytes cannot be converted to another format")]
    DamagedInOtherLayout(usize),
    #[error("the record cannot be converted: {0}")]
    Codec(String),
}

/// Another format with the extension `.lit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[expect(missing_docs, reason = "each name explains its variant")]
pub enum ForeignFormat {
    #[strum(to_string = "a Quake coloured-light file")]
    Quake,
    #[strum(to_string = "a Microsoft Reader e-book")]
    EBook,
}

/// Their first bytes.
const FOREIGN: [(&[u8], ForeignFormat); 2] =
    [(b"QLIT", ForeignFormat::Quake), (b"ITOLITLS", ForeignFormat::EBook)];

impl Error {
    pub(crate) fn new(offset: u64, cause: Cause) -> Self {
        Self { offset, cause }
    }

    pub(crate) fn codec(offset: u64, error: &binrw::Error) -> Self {
        Self::new(offset, Cause::Codec(error.root_cause().to_string()))
    }

    /// Replaces the error if the file is plainly something else.
    pub(crate) fn or_foreign(self, bytes: &[u8]) -> Self {
        match FOREIGN.iter().find(|(magic, _)| bytes.starts_with(magic)) {
            Some((_, format)) => Self::new(0, Cause::Foreign(*format)),
            None => self,
        }
    }
}
