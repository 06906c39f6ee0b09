//! The numbers that the extractor writes into a group's name.

use std::sync::Arc;

use crate::{Identity, Piece};

/// The id of an entry that the game does not draw.
const UNUSED_ID: u8 = 255;
const STATUS_REFUSES_TORCHES: u32 = 0x01;

/// The warning for a model that came from the extractor and has no label left.
pub(crate) const LABELS_LOST: &str = "no piece has a name like SMD_002#SMX_002, so the pieces \
    have lost their SMX settings and may have merged. In Blender, import the extracted OBJ with \
    Split By Group ticked";

/// Whether a name is the extractor's for a material, or Blender's for a whole extracted OBJ.
pub(crate) fn is_from_extractor(name: &str) -> bool {
    name.starts_with("UHD_MATERIAL_") || name.ends_with(".scenario")
}

/// An entry of a room's main SMD, or of one of its blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EntryKey {
    block: Option<u8>,
    entry: usize,
}

impl EntryKey {
    /// Finds `SMD_002` or `FILE_0_SMD_002`, with any separators and in any letter case.
    pub fn find(text: &str) -> Option<Self> {
        let entry = field(text, "SMD").or_else(|| field(text, "PMD"))?.parse().ok()?;
        // The older extractor calls the main SMD of a split room `FILE_6`.
        let block = field(text, "FILE").filter(|&file| file != "6").and_then(|n| n.parse().ok());
        Some(Self { block, entry })
    }

    pub fn main(entry: usize) -> Self {
        Self { block: None, entry }
    }
}

/// What a name such as `UHDSCENARIO#SMD_002#SMX_002#TYPE_09#BIN_002#` says.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    pub key: EntryKey,
    id: u8,
    status: u32,
    bin: Option<u8>,
}

impl Label {
    pub fn parse(name: &str) -> Option<Self> {
        let status = field(name, "TYPE").and_then(|hex| u32::from_str_radix(hex, 16).ok());
        Some(Self {
            key: EntryKey::find(name)?,
            id: field(name, "SMX")?.parse().ok()?,
            status: status.unwrap_or(0),
            bin: field(name, "BIN").and_then(|number| number.parse().ok()),
        })
    }

    pub fn is_unused(self) -> bool {
        self.id == UNUSED_ID
    }
}

/// Gives a piece its name and what the name says. `place` stands in for a missing entry number.
pub(crate) fn identify(piece: &mut Piece, source: &Arc<str>, place: usize, name: Option<&str>) {
    let label = name.and_then(Label::parse);
    piece.settings.refuses_torches =
        label.is_some_and(|label| label.status & STATUS_REFUSES_TORCHES != 0);
    piece.identity = Identity {
        source: source.clone(),
        entry: label.map_or(place, |label| label.key.entry),
        id: label.map(|label| label.id),
        bin: label.and_then(|label| label.bin),
        name: name.map(str::to_owned),
    };
}

/// The first number that follows the word `key`.
fn field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let mut pairs = words.clone().zip(words.skip(1));
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_hexdigit());
    pairs.find(|(word, next)| word.eq_ignore_ascii_case(key) && is_number(next)).map(|pair| pair.1)
}
