//! One file of a room, loose or in an archive.

use std::path::{Path, PathBuf};

use litview_archive::{Archive, Blob, Error as ReadError};

use super::folder::is_same_file;
use super::name::{LooseName, name_of, without_bak};
use crate::digest::Stamp;
use crate::format::{Format, FormatError};
use crate::{Error, Item, ItemKind};

/// The kinds of file that are looked for. Each is an archive's tag and a loose file's extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum Tag {
    Lit,
    Smd,
    Smx,
    Sat,
    Sar,
    Cam,
    Cns,
}

/// Where a file of a room is kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    File(PathBuf),
    /// `nth` counts the archive's entries with this tag from 0, empty ones included.
    Entry {
        archive: PathBuf,
        tag: Tag,
        nth: usize,
    },
}

#[derive(Clone)]
pub(crate) struct Part {
    pub tag: Tag,
    pub name: String,
    pub origin: Origin,
    /// Whether it is a slot that an archive leaves unfilled.
    pub is_empty: bool,
    /// Its bytes and their stamp, if its archive is open already.
    pub(super) opened: Option<(Blob, Option<Stamp>)>,
}

impl Tag {
    /// The most bytes that are read. The game's SMDs have about 7 MB, and the rest under 1 MB.
    pub(crate) fn limit(self) -> u64 {
        if self == Self::Smd { 1 << 30 } else { 128 << 20 }
    }
}

impl Origin {
    /// The loose file or the archive.
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::Entry { archive: path, .. } => path,
        }
    }

    /// Whether both are the same place, however their paths are spelt.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let entry = |origin: &Self| match origin {
            Self::File(_) => None,
            Self::Entry { tag, nth, .. } => Some((*tag, *nth)),
        };
        entry(self) == entry(other) && is_same_file(self.path(), other.path())
    }

    /// How lights that are kept here are stored.
    pub(crate) fn format(&self) -> Format {
        match self {
            Self::File(path) => Format::of(&without_bak(path)).unwrap_or_default(),
            Self::Entry { .. } => Format::Lit,
        }
    }

    fn open(&self) -> Result<Blob, ReadError> {
        let file = Blob::open(self.path())?;
        let Self::Entry { tag, nth, .. } = self else { return Ok(file) };
        let archive = Archive::read(file)?;
        let entry =
            archive.entries().iter().filter(|entry| entry.tag.parse() == Ok(*tag)).nth(*nth);
        let entry = entry.ok_or_else(|| std::io::Error::other(format!("it holds no {tag}")))?;
        Ok(archive.content(entry))
    }
}

impl Part {
    pub fn new(tag: Tag, origin: Origin) -> Self {
        Self { tag, name: name_of(origin.path()), origin, is_empty: false, opened: None }
    }

    /// Whether it is a copy under a name of the user's own, which fills no slot of the room.
    pub fn is_renamed(&self) -> bool {
        matches!(&self.origin, Origin::File(path) if LooseName::of(path).is_renamed)
    }

    pub fn stamp(&self) -> Option<Stamp> {
        let file = match &self.opened {
            Some((_, stamp)) => *stamp,
            None => Stamp::of_file(self.origin.path()),
        };
        Some(file?.part(&self.origin))
    }

    pub fn read(&self) -> Result<Vec<u8>, ReadError> {
        // Lights among geometry make a file as large as an SMD.
        let limit = if self.origin.format().is_whole() { self.tag } else { Tag::Smd }.limit();
        match &self.opened {
            Some((content, _)) => content.read(limit),
            None => self.origin.open()?.read(limit),
        }
    }

    pub fn error(&self, cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
        let entry = self.opened.is_some().then(|| self.name.clone());
        Error { entry, ..Error::new(self.origin.path(), cause) }
    }

    pub fn format_error(&self, cause: FormatError) -> Error {
        match cause {
            FormatError::Text(mistake) => mistake.in_file(self.origin.path()),
            cause => self.error(cause),
        }
    }

    pub fn item(&self, kind: ItemKind) -> Item {
        Item::found(kind, &self.name, self.origin.path())
    }
}
