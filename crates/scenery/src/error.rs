//! Why a file gives no scenery.

use std::{fmt, io};

/// One line with the place and the cause. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A mistake in a binary file, or a limit that it passes.
    #[error("byte {offset:#X}: {cause}")]
    AtByte { offset: u64, cause: String },
    /// A mistake in a text file, or a limit that it passes. Lines count from 1.
    #[error("line {line}: {cause}")]
    AtLine { line: usize, cause: String },
    /// A mistake that has no one place.
    #[error("{0}")]
    Invalid(String),
    /// A sound SMD of a release whose models are not read.
    #[error(
        "this is {0} scenery, which litview does not read; an OBJ extracted from it would do better"
    )]
    OtherPlatform(Platform),
    #[error("this is a text model in Valve's .smd format, not the scenery of a room")]
    ValveSmd,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    /// Whether the file is of a kind that is not read, as opposed to broken.
    pub fn is_other_platform(&self) -> bool {
        matches!(self, Self::OtherPlatform(_))
    }

    pub(crate) fn at_byte(offset: u64, cause: impl Into<String>) -> Self {
        Self::AtByte { offset, cause: cause.into() }
    }
}

/// The releases whose SMDs hold models in other formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Also the PC release of 2007.
    Ps2,
    /// Also the Wii.
    GameCube,
    /// Also the Switch.
    Ps4,
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Ps2 => "PS2 or PC (2007)",
            Self::GameCube => "GameCube or Wii",
            Self::Ps4 => "PS4 or Switch",
        })
    }
}
