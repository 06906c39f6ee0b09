//! Why a batch cannot start, and why one of its rooms was left as it is.

use std::path::PathBuf;

use litview_base::FileError;
use litview_room::{FileKind, ReadOnlyArchive, SaveError};

/// Why a batch cannot start.
#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    /// A path cannot be used.
    #[error(transparent)]
    Path(#[from] FileError),
    /// The output folder is the one that inputs are taken from.
    #[error("{} is the folder of the input, so the output would replace it", .0.display())]
    OutputIsInput(PathBuf),
}

/// Why a path cannot take the files of a mod. It is the cause in a [`FileError`].
#[derive(Debug, thiserror::Error)]
pub enum FolderRefusal {
    /// The output of a batch is a file.
    #[error("this is a file, and the output needs a folder")]
    OutputIsFile,
    /// The folder of an export is a file.
    #[error("this is a file, and a mod needs a folder")]
    ModIsFile,
    /// The folder of an export lies in the install that it is made from.
    #[error("this is in the install; choose another folder")]
    InInstall,
}

/// Why none of a room's files was written.
#[derive(Debug, thiserror::Error)]
pub enum RoomError {
    /// It cannot be read, edited or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// Its save is impossible, or would need consent.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// It lies in an archive that cannot be written, so no work was done on it.
    #[error("{0}: extract the room with a YZ2 tool, give its folder, and repack it afterwards")]
    ReadOnly(ReadOnlyArchive),
    /// A changed file has no path below the one that the room was found by.
    #[error(
        "{} would change, but lies outside {}: give a folder that holds both",
        file.display(),
        base.display()
    )]
    Outside {
        /// The changed file.
        file: PathBuf,
        /// The folder that the output mirrors.
        base: PathBuf,
    },
    /// A file of the output would replace an input.
    #[error("{} is among the inputs, and is no place for the output", .0.display())]
    OntoInput(PathBuf),
    /// The game would not load a file of the output, because of this `.lfs`.
    #[error("the game loads {} and would not see the change: give that file", .0.display())]
    HiddenBy(PathBuf),
    /// An earlier room of the batch has written to the same path.
    #[error("{} is written for {} already", file.display(), other.display())]
    Collision {
        /// The path that both want.
        file: PathBuf,
        /// The earlier room.
        other: PathBuf,
    },
    /// An earlier room of the batch uses the same file, and one of the two changes it.
    #[error(
        "it shares its {kind} with {}, and a change for one would change the other: give it alone",
        other.display()
    )]
    Shared {
        /// The file that both use.
        kind: FileKind,
        /// The earlier room.
        other: PathBuf,
    },
}
