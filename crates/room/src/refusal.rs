//! The reasons for which this crate itself refuses a file.
//!
//! Each is the cause in an [`Error`](crate::Error), which names the file. The other causes there
//! come from the system, or from the reader of a format.

use crate::{FileKind, Tag};

/// Why the bytes of a LIT, an SMX or a CAM cannot be read or made: the error of that format's crate.
pub(crate) type CodecError = Box<dyn std::error::Error + Send + Sync>;

/// Why a room, or one of its files, cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum OpenRefusal {
    /// A folder has no room in it.
    #[error("this folder holds no LIT, SMD or room archive")]
    NoRoomInFolder,
    /// A folder has the rooms of these names in it, which are at least two.
    #[error("this folder holds {} rooms, such as {}: open one file", .0.len(), .0[..2].join(" and "))]
    SeveralRooms(Vec<String>),
    /// An archive has nothing to show, as with that of a character.
    #[error("this archive holds no lights and no scenery")]
    NothingInArchive,
    /// An archive has no LIT, SMX or CAM.
    #[error("this archive is not a room's")]
    NotARoomsArchive,
    /// An archive has no entry with this tag.
    #[error("it holds no {0}")]
    NoEntryWithTag(Tag),
    /// An archive has no entry with this number.
    #[error("it has no entry {0}")]
    NoEntryWithNumber(usize),
    /// A file is of another format than its extension stands for.
    #[error("it does not hold what its name says")]
    NotAsNamed,
    /// A scene was given in the place of a room.
    #[error("this is geometry, not lights: open a room, and give it this as its scene")]
    OnlyGeometry,
    /// A glTF was given as bytes.
    #[error("a glTF may name other files, so it is opened by its path")]
    GltfInMemory,
    /// The room has fewer LITs than the one that was asked for needs.
    #[error("there is no light file {index}: the room has {count}")]
    NoSuchLightFile {
        /// The one that was asked for, from 0.
        index: usize,
        /// How many the room has.
        count: usize,
    },
    /// The room to compare with has no LIT.
    #[error("it has no light file")]
    NoLightFile,
    /// The room to convert has no lights.
    #[error("its LIT is missing or empty")]
    NoLights,
    /// The room that was given for its camera areas has none.
    #[error("this room has no CAM")]
    NoCam,
    /// The scene that was given has no pieces.
    #[error(
        "there is nothing to draw in it; a scene is an OBJ, glTF, GLB, SMD, Teatime model or room"
    )]
    NothingToDraw,
    /// A CNS has only this many bytes.
    #[error("it ends after {0} bytes, before the size of the light pool")]
    ShortCns(usize),
    /// The room has no original to compare with.
    #[error(
        "it has no .bak of this version of the room; litview makes one when it first saves a file"
    )]
    NoOriginal,
    /// The original of this file of the room is damaged.
    #[error("cannot read the original {0}: {1}")]
    DamagedOriginal(FileKind, CodecError),
    /// The unsaved edits in a journal are damaged.
    #[error("its edits are damaged: {0}")]
    DamagedEdits(CodecError),
}

/// Why a file is no place for what was to be saved in it.
#[derive(Debug, thiserror::Error)]
pub enum SaveRefusal {
    /// Save As was given the name of another kind of file.
    #[error("the name must end in .lit or .toml")]
    NotALightFileName,
    /// A conversion was given the name of another kind of file.
    #[error("the name must end in .lit, .toml or .gltf")]
    NotAnOutputName,
    /// A whole room was to go into a LIT or a glTF.
    #[error("only a text form can hold a whole room, so the name must end in .toml")]
    WholeRoomNeedsText,
    /// The file is not what its name says, but this, such as "a PNG image".
    #[error("it exists and is {0}, so litview will not replace it; choose another name")]
    ForeignFile(&'static str),
    /// The glTF to replace has more than lights in it.
    #[error("it has meshes, which would be lost; write the lights to another file")]
    HasMeshes,
    /// The game would crash without a group 0.
    #[error("these lights have no group 0, which the game needs here; fill slot 0 first")]
    NoGroup0,
    /// One group was chosen where all are written.
    #[error("all groups are written here; --group goes with a .gltf or with --into")]
    NeedlessGroup,
    /// A single group would replace a file that has this many.
    #[error(
        "it has {0} groups, and these lights are one; \
         use convert with --into and --group to replace that group alone"
    )]
    GroupsWouldBeLost(usize),
    /// A file that may have several groups was to replace one.
    #[error("only a .gltf, .glb or rig can go into one group")]
    NotOneGroup,
    /// One group of a glTF was to be replaced.
    #[error("lights go into a LIT, its text form or an archive")]
    IntoGltf,
    /// One group was to be written in another layout than the rest.
    #[error("replacing one group cannot change the file's format")]
    LayoutWouldChange,
    /// The slot to replace is beyond the last.
    #[error("there is no group {slot}: it has {count}")]
    NoSuchSlot {
        /// The one that was asked for.
        slot: usize,
        /// How many the file has.
        count: usize,
    },
    /// This slot was to be exported, and both it and slot 0 are empty.
    #[error("there is no group {0}")]
    EmptySlot(usize),
    /// The archive does not exist.
    #[error("there is no such file")]
    NoArchive,
    /// The archive has too few entries with a tag.
    #[error("there is no {tag} {nth}: it has {count}")]
    NoSuchEntry {
        /// The tag.
        tag: Tag,
        /// The one that was asked for, from 0.
        nth: usize,
        /// How many the archive has.
        count: usize,
    },
    /// The text form that was the origin of this file has been deleted.
    #[error("it held the {0}, and is gone")]
    TextIsGone(FileKind),
    /// The earlier version to restore has been deleted.
    #[error("this copy is gone")]
    CopyIsGone,
    /// The format cannot hold the edited values.
    #[error(transparent)]
    Unwritable(CodecError),
}
