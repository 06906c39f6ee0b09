//! A `[[piece]]`: the keys of an SMX record that a text states.

use std::collections::BTreeSet;

use litview_scenery::{Smx, SmxRecord};
use toml_edit::Value as Toml;

use super::field::{BitWords, CodeWords, PartField, PartValue};
use crate::block::Block;
use crate::setting::Setting;
use crate::toml::integers;
use crate::{Error, Mistake};

const FLAGS: BitWords = BitWords(TextPiece::FLAGS);
const SIDES: CodeWords = CodeWords(TextPiece::SIDES);
const BLENDS: CodeWords = CodeWords(TextPiece::BLENDS);

/// What a text says of the SMX record with one id. A key that it leaves out stays as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct TextPiece {
    /// Only its id and its stated fields count.
    record: SmxRecord,
    stated: BTreeSet<PieceKey>,
}

/// A field of an SMX record that a text can state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PieceKey {
    /// The indices of the lights that the select mask shuts out.
    ShutOut,
    /// The colour that multiplies the light.
    Color,
    /// The flags.
    Flags,
    /// Which sides of its triangles are drawn.
    Sides,
    /// How its colour joins what is behind it.
    Blend,
    /// The batch in which it is drawn.
    DrawClass,
}

impl PieceKey {
    /// In the order in which they are written.
    pub const ALL: [Self; 6] =
        [Self::ShutOut, Self::Color, Self::Flags, Self::Sides, Self::Blend, Self::DrawClass];

    /// This key with the value that it has in a record.
    pub fn field_of(self, record: &SmxRecord) -> PartField {
        let is_shut_out = |light: &u8| record.select_mask & (1 << light) == 0;
        let value = match self {
            Self::ShutOut => PartValue::list((0..32).filter(is_shut_out)),
            Self::Color => PartValue::list(record.color),
            Self::Flags => PartValue::Single(FLAGS.value(record.flags)),
            Self::Sides => PartValue::Single(SIDES.value(record.culling)),
            Self::Blend => PartValue::Single(BLENDS.value(record.blend)),
            Self::DrawClass => PartValue::Single(record.draw_class.into()),
        };
        PartField { key: self.into(), value }
    }

    fn copy(self, from: &SmxRecord, to: &mut SmxRecord) {
        match self {
            Self::ShutOut => to.select_mask = from.select_mask,
            Self::Color => to.color = from.color,
            Self::Flags => to.flags = from.flags,
            Self::Sides => to.culling = from.culling,
            Self::Blend => to.blend = from.blend,
            Self::DrawClass => to.draw_class = from.draw_class,
        }
    }
}

impl TextPiece {
    /// The word for each bit of `flags`, from the lowest up.
    pub const FLAGS: &[&str] = &[
        "shadow",
        "vertex color",
        "receives projection",
        "fixed alpha threshold",
        "no lights",
        "no torches",
        "ps2 unknown",
        "ps2 normals",
    ];
    /// The word for each code of `sides`, from 0 up.
    pub const SIDES: &[&str] = &["front", "back", "both"];
    /// The word for each code of `blend`, from 0 up.
    pub const BLENDS: &[&str] = &["alpha", "add by alpha", "add", "brighten", "replace"];

    /// The id of its record.
    pub fn id(&self) -> u8 {
        self.record.id
    }

    /// Whether the text gives a value for this key.
    pub fn states(&self, key: PieceKey) -> bool {
        self.stated.contains(&key)
    }

    /// Every key of each record that the game uses, by id.
    pub fn all_in(smx: &Smx) -> Vec<Self> {
        let records = (0..=Smx::LAST_ID).filter_map(|id| smx.record(id));
        records.map(|record| Self::stating(PieceKey::ALL, record)).collect()
    }

    /// `smx` with what these pieces state. An id that has no record gets one if it needs one.
    pub fn put_into(pieces: &[Self], smx: &Smx) -> Smx {
        let mut smx = smx.clone();
        for piece in pieces {
            let mut record = smx.record_in_force(piece.id());
            for key in &piece.stated {
                key.copy(&piece.record, &mut record);
            }
            smx.set_record(record);
        }
        smx
    }

    /// `pieces`, changed so that they turn `base` into `wanted`. They keep their order and their
    /// keys, and gain those that they need.
    pub fn leading_to(wanted: &Smx, base: &Smx, pieces: &[Self]) -> Vec<Self> {
        let mut pieces = pieces.to_vec();
        for id in 0..=Smx::LAST_ID {
            let old = base.record_in_force(id);
            let new = wanted.record_in_force(id);
            let differs = |key: &PieceKey| key.field_of(&old) != key.field_of(&new);
            let mut keys: Vec<_> = PieceKey::ALL.into_iter().filter(differs).collect();
            if let Some(piece) = pieces.iter_mut().find(|piece| piece.id() == id) {
                keys.extend(&piece.stated);
                *piece = Self::stating(keys, &new);
            } else if !keys.is_empty() {
                pieces.push(Self::stating(keys, &new));
            }
        }
        pieces
    }

    fn stating(keys: impl IntoIterator<Item = PieceKey>, values: &SmxRecord) -> Self {
        let stated = BTreeSet::from_iter(keys);
        let mut record = SmxRecord::neutral(values.id);
        for key in &stated {
            key.copy(values, &mut record);
        }
        Self { record, stated }
    }

    /// What its block should say.
    pub(super) fn settings(&self) -> Vec<Setting> {
        let id = PartField { key: "id", value: PartValue::Single(self.id().into()) };
        let stated = self.stated.iter().map(|key| key.field_of(&self.record));
        let setting = |field: PartField| Setting {
            key: field.key,
            literal: field.value.literal(),
            is_default: false,
        };
        [id].into_iter().chain(stated).map(setting).collect()
    }

    fn read(block: &Block) -> Result<Self, Error> {
        let mut keys = vec!["id"];
        keys.extend(PieceKey::ALL.map(<&str>::from));
        block.allow_only(&keys)?;
        let id = block.integer("id", 0..=Smx::LAST_ID.into())?;
        let id =
            id.ok_or_else(|| block.error("id", Mistake::MissingKey { block: "piece", key: "id" }))?;

        let select_mask = block.get("shut_out", "a list of lights from 0 to 31", read_mask)?;
        let color = block.get("color", "[r, g, b], each from 0 to 255", |toml| {
            integers(toml)?.try_into().ok()
        })?;
        let usual = SmxRecord::neutral(id);
        let record = SmxRecord {
            select_mask: select_mask.unwrap_or(usual.select_mask),
            color: color.unwrap_or(usual.color),
            flags: FLAGS.read(block, "flags")?.unwrap_or(usual.flags),
            culling: SIDES.read(block, "sides")?.unwrap_or(usual.culling),
            blend: BLENDS.read(block, "blend")?.unwrap_or(usual.blend),
            draw_class: block.integer("draw_class", 0..=255)?.unwrap_or(usual.draw_class),
            ..usual
        };
        let stated = PieceKey::ALL.into_iter().filter(|&key| block.has(key.into()));
        Ok(Self::stating(stated, &record))
    }
}

pub(super) fn read_all(top: &Block) -> Result<Vec<TextPiece>, Error> {
    let mut pieces: Vec<TextPiece> = Vec::new();
    for block in top.blocks("piece")? {
        let piece = TextPiece::read(&block)?;
        if pieces.iter().any(|earlier| earlier.id() == piece.id()) {
            return Err(block.error("id", Mistake::IdTaken(piece.id())));
        }
        pieces.push(piece);
    }
    Ok(pieces)
}

/// The select mask that shuts out the listed lights.
fn read_mask(toml: &Toml) -> Option<u32> {
    let shut_out = |mask: u32, light: u8| Some(mask & !1_u32.checked_shl(light.into())?);
    integers(toml)?.into_iter().try_fold(u32::MAX, shut_out)
}
