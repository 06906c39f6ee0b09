//! One file of a room, loose or in an archive.

use std::path::{Path, PathBuf};

use litview_archive::{Archive, Blob, Error as ReadError};
use litview_lit::Layout;
use litview_text_form::TextForm;

use super::is_same_file;
use super::name::{LooseName, name_of, without_bak};
use crate::digest::Stamp;
use crate::format::{Format, FormatError};
use crate::gltf::is_gltf;
use crate::{Error, Item, ItemKind, OpenRefusal};

/// The kinds of file that are looked for. Each is an archive's tag and a loose file's extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum Tag {
    /// Lights.
    Lit,
    /// Scenery.
    Smd,
    /// The settings of the scenery's pieces.
    Smx,
    /// The collision mesh.
    Sat,
    /// Light areas.
    Sar,
    /// Camera areas.
    Cam,
    /// The room's limits.
    Cns,
    /// The places of props.
    Ets,
    /// The models of props.
    Etm,
    /// Effects.
    Eff,
}

/// Where a file of a room is kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// In a file of its own.
    File(PathBuf),
    /// In an entry of an archive.
    Entry {
        /// The path of the archive.
        archive: PathBuf,
        /// The tag of the entry.
        tag: Tag,
        /// Counts the archive's entries with this tag from 0, empty ones included.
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
    /// Whether it is a file of props or effects, which do not make a room by themselves.
    pub(crate) fn is_prop_or_effect(self) -> bool {
        matches!(self, Self::Ets | Self::Etm | Self::Eff)
    }

    /// The content of the `nth` entry with this tag.
    pub(crate) fn entry_in(self, archive: &Archive, nth: usize) -> Option<Blob> {
        let mut tagged = archive.entries().iter().filter(|entry| entry.tag.parse() == Ok(self));
        tagged.nth(nth).map(|entry| archive.content(entry))
    }

    /// The most bytes that are read. The game's SMDs have about 7 MB, and the rest are smaller.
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

    /// Whether it is a glTF or a GLB, or the backup of one.
    pub(crate) fn is_gltf(&self) -> bool {
        matches!(self, Self::File(path) if is_gltf(&without_bak(path)))
    }

    /// How a LIT that is kept here is stored.
    pub(crate) fn format(&self) -> Format {
        match self {
            Self::File(path) => Format::of(&without_bak(path)).unwrap_or_default(),
            Self::Entry { .. } => Format::Lit,
        }
    }

    /// Whether it is a file in the text form, which the game cannot load as it is.
    pub fn is_text_form(&self) -> bool {
        self.format() == Format::Toml
    }

    fn open(&self) -> Result<Blob, ReadError> {
        let file = Blob::open(self.path())?;
        let Self::Entry { tag, nth, .. } = self else { return Ok(file) };
        let entry = tag.entry_in(&Archive::read(file)?, *nth);
        entry.ok_or_else(|| std::io::Error::other(OpenRefusal::NoEntryWithTag(*tag)).into())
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

    pub fn read(&self) -> Result<Vec<u8>, Error> {
        let content = match &self.opened {
            Some((content, _)) => Ok(content.clone()),
            None => self.origin.open(),
        };
        content.and_then(|it| it.read(self.tag.limit())).map_err(|cause| self.error(cause))
    }

    /// Reads the file and parses it. Either error gets its name.
    pub fn parse<T, E: std::error::Error + Send + Sync + 'static>(
        &self,
        parse: impl FnOnce(&[u8]) -> Result<T, E>,
    ) -> Result<T, Error> {
        parse(&self.read()?).map_err(|cause| self.error(cause))
    }

    pub fn error(&self, cause: impl std::error::Error + Send + Sync + 'static) -> Error {
        let is_entry = matches!(self.origin, Origin::Entry { .. }) && self.opened.is_some();
        let entry = is_entry.then(|| self.name.clone());
        Error { entry, ..Error::new(self.origin.path(), cause) }
    }

    /// The LIT in `bytes`, which were read from this file, with any names that they hold.
    pub fn parse_lit(&self, bytes: &[u8], layout: Option<Layout>) -> Result<TextForm, Error> {
        self.origin.format().read(bytes, layout).map_err(|cause| match cause {
            FormatError::Text(mistake) => mistake.in_file(self.origin.path()),
            cause => self.error(cause),
        })
    }

    pub fn item(&self, kind: ItemKind) -> Item {
        Item::found(kind, &self.name, self.origin.path())
    }
}
