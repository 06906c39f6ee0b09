//! An `[[area]]`: its keys, their defaults, and how it is read.

use litview_lit::{Domain, Value};
use toml_edit::Value as Toml;

use super::field::{BitWords, PartField, PartValue};
use crate::block::Block;
use crate::setting::Setting;
use crate::{Error, Mistake, literal, toml};

/// A CAM counts its areas in one byte.
pub(crate) const MOST_AREAS: usize = 255;
/// As many as litview reads from a CAM.
const MOST_CORNERS: usize = 64;

const ATTRIBUTES: BitWords = BitWords(TextArea::ATTRIBUTES);
const CHARACTERS: BitWords = BitWords(TextArea::CHARACTERS);
const REQUIRED_KEYS: [&str; 4] = ["number", "base", "height", "corners"];

/// A camera area as a text has it: with its values as stored, and without its camera.
#[derive(Clone, Debug)]
pub struct TextArea {
    /// The slot of its light group.
    pub number: i8,
    /// Tells apart the areas of one number.
    pub suffix: i8,
    /// Whether the search considers it.
    pub enabled: bool,
    /// The bits of [`Attributes`](litview_camera::Attributes).
    pub attributes: u8,
    /// The copy of the attributes in its link, which the game never reads.
    pub link_attributes: u8,
    /// The bits of [`Characters`](litview_camera::Characters).
    pub characters: u8,
    /// A yaw in radians.
    pub direction: f32,
    /// A mask that has no part in the search.
    pub address: u8,
    /// Without a camera, an area never matches.
    pub has_camera: bool,
    /// The Y of its underside.
    pub base: f32,
    /// Its thickness.
    pub height: f32,
    /// Its outline from above, as (x, z).
    pub corners: Vec<[f32; 2]>,
}

/// An area that changes only the lights, for every character, in calm and in battle.
impl Default for TextArea {
    fn default() -> Self {
        Self {
            number: 0,
            suffix: 0,
            enabled: true,
            attributes: 0x03,
            link_attributes: 0x03,
            characters: 0x7F,
            direction: 0.0,
            address: 0xFF,
            has_camera: true,
            base: 0.0,
            height: 0.0,
            corners: Vec::new(),
        }
    }
}

/// Floats compare by their bits.
impl PartialEq for TextArea {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number && self.fields() == other.fields()
    }
}

impl TextArea {
    /// The word for each bit of `attributes`, from the lowest up.
    pub const ATTRIBUTES: &[&str] =
        &["calm", "battle", "event", "door", "once", "ahead", "direction", "keep lights"];
    /// The word for each bit of `characters`, from the lowest up.
    pub const CHARACTERS: &[&str] =
        &["leon", "leon with ashley", "ashley", "ada", "wesker", "hunk", "krauser"];

    /// Every key with its value, always in the same order.
    pub fn fields(&self) -> Vec<PartField> {
        let field = |key, value: Value| PartField { key, value: PartValue::Single(value) };
        vec![
            field("number", self.number.into()),
            field("suffix", self.suffix.into()),
            field("enabled", self.enabled.into()),
            field("attributes", ATTRIBUTES.value(self.attributes.into())),
            field("link_attributes", ATTRIBUTES.value(self.link_attributes.into())),
            field("characters", CHARACTERS.value(self.characters.into())),
            field("direction", self.direction.into()),
            field("address", self.address.into()),
            field("has_camera", self.has_camera.into()),
            field("base", self.base.into()),
            field("height", self.height.into()),
            PartField { key: "corners", value: self.outline() },
        ]
    }

    pub(super) fn outline(&self) -> PartValue {
        PartValue::List(self.corners.iter().copied().map(PartValue::list).collect())
    }

    /// What its block should say, after the blocks of the `earlier` areas.
    pub(super) fn settings(&self, earlier: &[Self]) -> Vec<Setting> {
        let usual = Self {
            suffix: usual_suffix(self.number, earlier),
            link_attributes: self.attributes,
            ..Self::default()
        };
        let with_defaults = self.fields().into_iter().zip(usual.fields());
        let settings = with_defaults.map(|(field, default)| Setting {
            key: field.key,
            literal: field.value.literal(),
            is_default: field == default && !REQUIRED_KEYS.contains(&field.key),
        });
        settings.collect()
    }

    fn read(block: &Block, earlier: &[Self]) -> Result<Self, Error> {
        let usual = Self::default();
        let keys: Vec<_> = usual.fields().iter().map(|field| field.key).collect();
        block.allow_only(&keys)?;
        let missing = |key| block.error(key, Mistake::MissingKey { block: "area", key });
        let signed_byte = |key| block.integer::<i8>(key, i8::MIN.into()..=i8::MAX.into());
        let switch = |key| block.get(key, Domain::Bool, Toml::as_bool);
        let float =
            |key| block.get(key, Domain::Float, |toml| literal::read_float(block.text, toml));

        let number = signed_byte("number")?.ok_or_else(|| missing("number"))?;
        let attributes = ATTRIBUTES.read(block, "attributes")?.unwrap_or(usual.attributes);
        Ok(Self {
            number,
            suffix: signed_byte("suffix")?.unwrap_or(usual_suffix(number, earlier)),
            enabled: switch("enabled")?.unwrap_or(usual.enabled),
            attributes,
            link_attributes: ATTRIBUTES.read(block, "link_attributes")?.unwrap_or(attributes),
            characters: CHARACTERS.read(block, "characters")?.unwrap_or(usual.characters),
            direction: float("direction")?.unwrap_or(usual.direction),
            address: block.integer("address", 0..=255)?.unwrap_or(usual.address),
            has_camera: switch("has_camera")?.unwrap_or(usual.has_camera),
            corners: read_corners(block)?.ok_or_else(|| missing("corners"))?,
            base: float("base")?.ok_or_else(|| missing("base"))?,
            height: float("height")?.ok_or_else(|| missing("height"))?,
        })
    }
}

/// `None` if the text says nothing of areas.
pub(super) fn read_all(top: &Block) -> Result<Option<Vec<TextArea>>, Error> {
    if top.is_empty_list("area") {
        return Ok(Some(Vec::new()));
    }
    let mut areas = Vec::new();
    for block in top.blocks("area")? {
        if areas.len() == MOST_AREAS {
            return Err(block.error("", Mistake::TooManyAreas));
        }
        areas.push(TextArea::read(&block, &areas)?);
    }
    Ok(Some(areas).filter(|areas| !areas.is_empty()))
}

fn read_corners(block: &Block) -> Result<Option<Vec<[f32; 2]>>, Error> {
    let read_corner = |toml: &Toml| {
        let numbers = toml::items(toml, |number| literal::read_float(block.text, number))?;
        <[f32; 2]>::try_from(numbers).ok()
    };
    let expected = format!("a list of at most {MOST_CORNERS} corners, each as [x, z]");
    block.get("corners", expected, |toml| {
        toml::items(toml, read_corner).filter(|corners| corners.len() <= MOST_CORNERS)
    })
}

/// The areas of one number count up from 0.
fn usual_suffix(number: i8, earlier: &[TextArea]) -> i8 {
    let count = earlier.iter().filter(|area| area.number == number).count();
    count.try_into().unwrap_or(i8::MAX)
}
