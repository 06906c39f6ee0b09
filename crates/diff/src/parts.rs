//! The differences in camera areas and SMX records.

use std::fmt::Debug;

use litview_camera::CamFile;
use litview_lit::Value;
use litview_scenery::{Smx, SmxRecord};
use litview_text_form::{PartField, PartValue, PieceKey, TextArea, pair_areas};
use serde::{Serialize, Serializer};

use crate::fields::plain;
use crate::text::in_words;
use crate::{Diff, MaskChange};

/// A key of an area or a piece, with two values.
#[derive(Clone, Debug, PartialEq, Serialize, derive_more::Display)]
#[display("{field}: {} → {}", in_words(old), in_words(new))]
pub struct PartChange {
    /// Its key in the text form.
    pub field: &'static str,
    /// Its value in the old room.
    #[serde(serialize_with = "plain_part")]
    pub old: PartValue,
    /// Its value in the new room.
    #[serde(serialize_with = "plain_part")]
    pub new: PartValue,
}

/// Which area a difference is about. It is in the new room, unless it has been removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, derive_more::Display)]
#[display("area {number}-{suffix}")]
pub struct AreaName {
    /// Its place in the search order.
    pub index: usize,
    /// The slot of its light group.
    pub number: i8,
    /// Tells apart the areas of one number.
    pub suffix: i8,
}

/// One difference between two CAMs.
#[derive(Clone, Debug, PartialEq, Serialize, strum::Display)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum AreaChange {
    /// Only the new room has this area.
    #[strum(to_string = "{0}: added")]
    AreaAdded(AreaName),
    /// Only the old room has this area.
    #[strum(to_string = "{0}: removed")]
    AreaRemoved(AreaName),
    /// It is now searched before an area that it used to follow.
    #[strum(to_string = "{area}: now searched before an area that it followed")]
    AreaMoved {
        /// The area.
        #[serde(flatten)]
        area: AreaName,
        /// Its place in the old search order.
        old_index: usize,
    },
    /// A field of an area has changed.
    #[strum(to_string = "{area}: {field}")]
    AreaField {
        /// The area.
        #[serde(flatten)]
        area: AreaName,
        /// The field, with both values.
        #[serde(flatten)]
        field: PartChange,
    },
    /// The camera of an area is of another kind, or has other keys.
    #[strum(to_string = "{0}: its camera has changed")]
    AreaCamera(AreaName),
    /// The camera glides otherwise from area to area.
    #[strum(to_string = "CAM: the blends between cameras have changed")]
    Blends,
}

/// A field other than the select mask, in the SMX record with one id.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PieceChange {
    /// The id of the record.
    pub id: u8,
    /// The field, with both values.
    #[serde(flatten)]
    pub field: PartChange,
}

impl Diff {
    /// Adds the differences in the areas, and if `with_cameras` in their cameras and blends.
    pub(crate) fn add_areas(&mut self, old: &CamFile, new: &CamFile, with_cameras: bool) {
        let old_areas = TextArea::all_in(old);
        let new_areas = TextArea::all_in(new);
        let old_cam = old.cam();
        let new_cam = new.cam();
        let pairs = pair_areas(&old_areas, &new_areas);

        let removed = (0..old_areas.len()).filter(|&index| !pairs.contains(&Some(index)));
        self.areas.extend(removed.map(|index| AreaChange::AreaRemoved(name(&old_areas, index))));
        for (index, &pair) in pairs.iter().enumerate() {
            let area = name(&new_areas, index);
            let Some(old_index) = pair else {
                self.areas.push(AreaChange::AreaAdded(area));
                continue;
            };
            if pairs[index..].iter().flatten().any(|&later| later < old_index) {
                self.areas.push(AreaChange::AreaMoved { area, old_index });
            }
            let mut fields = changes(old_areas[old_index].fields(), new_areas[index].fields());
            // The game never reads this copy.
            fields.retain(|change| change.field != "link_attributes");
            self.areas
                .extend(fields.into_iter().map(|field| AreaChange::AreaField { area, field }));

            let old_camera = &old_cam.areas[old_index].camera;
            let new_camera = &new_cam.areas[index].camera;
            let is_same_number = old_areas[old_index].number == area.number;
            if let (Some(old_camera), Some(new_camera)) = (old_camera, new_camera)
                && with_cameras
                && is_same_number
                && !is_same(old_camera, new_camera)
            {
                self.areas.push(AreaChange::AreaCamera(area));
            }
        }
        if with_cameras && old_cam.blends != new_cam.blends {
            self.areas.push(AreaChange::Blends);
        }
    }

    /// Adds the differences in those keys of the records that `counts` accepts. It is given an id
    /// and a key, or `None` for the fields that the text form has no key for.
    pub(crate) fn add_pieces(
        &mut self,
        old: &Smx,
        new: &Smx,
        counts: impl Fn(u8, Option<PieceKey>) -> bool,
    ) {
        for id in 0..=Smx::LAST_ID {
            let old_record = old.record_in_force(id);
            let new_record = new.record_in_force(id);
            if old_record == new_record {
                continue;
            }
            let masks = MaskChange { id, old: old_record.select_mask, new: new_record.select_mask };
            if masks.old != masks.new && counts(id, Some(PieceKey::ShutOut)) {
                self.masks.push(masks);
            }
            let fields_of = |record: &SmxRecord, smx: &Smx| {
                let keys = PieceKey::ALL.into_iter().filter(|&key| key != PieceKey::ShutOut);
                let keys = keys.filter(|&key| counts(id, Some(key)));
                let mut fields: Vec<_> = keys.map(|key| key.field_of(record)).collect();
                if counts(id, None) {
                    fields.extend(other_fields(record, smx));
                }
                fields
            };
            let old_fields = fields_of(&old_record, old);
            let new_fields = fields_of(&new_record, new);
            let found = changes(old_fields, new_fields).into_iter();
            self.pieces.extend(found.map(|field| PieceChange { id, field }));
        }
    }
}

/// The fields of a record that litview does not edit.
fn other_fields(record: &SmxRecord, smx: &Smx) -> Vec<PartField> {
    /// A spin has three speeds. A swing has three values for each axis, and a word between them.
    fn floats_in_use(movement: u8) -> usize {
        match movement {
            1 => 3,
            2 => 10,
            _ => 0,
        }
    }
    let read_float = if smx.is_big_endian { f32::from_be_bytes } else { f32::from_le_bytes };
    let (words, _) = record.movement_data.as_chunks();
    let movement = words[..floats_in_use(record.movement)].iter().copied().map(read_float);
    let [red, green, blue, _] = record.specular;
    let field = |key, value| PartField { key, value };
    vec![
        field("movement", PartValue::Single(record.movement.into())),
        field("movement_data", PartValue::list(movement)),
        field("own_axes", PartValue::Single(smx.spins_about_own_axes(record).into())),
        field("specular", PartValue::list([red, green, blue])),
        field("texture_scroll", PartValue::list(record.texture_scroll.map(f32::from_bits))),
    ]
}

fn name(areas: &[TextArea], index: usize) -> AreaName {
    AreaName { index, number: areas[index].number, suffix: areas[index].suffix }
}

/// Both lists have the same keys in the same order.
fn changes(old: Vec<PartField>, new: Vec<PartField>) -> Vec<PartChange> {
    let changed = old.into_iter().zip(new).filter(|(old, new)| old != new);
    changed
        .map(|(old, new)| PartChange { field: new.key, old: old.value, new: new.value })
        .collect()
}

/// As `==`, but a value with a NaN in it equals itself.
fn is_same<T: PartialEq + Debug>(a: &T, b: &T) -> bool {
    a == b || format!("{a:?}") == format!("{b:?}")
}

fn plain_part<S: Serializer>(value: &PartValue, out: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Item<'a>(#[serde(serialize_with = "plain_part")] &'a PartValue);

    match value {
        PartValue::Single(value) => plain(&Some(Value::clone(value)), out),
        PartValue::List(values) => out.collect_seq(values.iter().map(Item)),
    }
}
