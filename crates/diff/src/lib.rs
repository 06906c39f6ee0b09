//! Compares two Resident Evil 4 (2005) light files by what the game gets from them.
//!
//! Values are compared after the version upgrades. Layout, version, padding, unused bytes, the
//! length of the slot table and the sharing of groups are no differences.
//! [`Diff::between_rooms`] also compares camera areas and SMX records.
//!
//! ```
//! use std::sync::Arc;
//! use litview_diff::Diff;
//! use litview_lit::{Group, Layout, Light, Lit};
//!
//! let file = |layout, radius| {
//!     let lights = vec![Light { radius, ..Default::default() }];
//!     Lit::new(layout, vec![Some(Arc::new(Group { lights, ..Default::default() }))])
//! };
//! let diff = Diff::between(&file(Layout::GameCube, 3000.0), &file(Layout::Pc, 4500.0));
//! assert_eq!(diff.to_string(), "group 0, light 0: Light / Radius: 3000 mm → 4500 mm\n");
//! ```

#![warn(missing_docs)]

mod align;
mod fields;
mod installs;
mod light_areas;
mod parts;
mod rooms;
mod text;

use litview_lighting::Model;
use litview_lit::{DamagedGroup, Group, Light, Lit, Value};
use serde::Serialize;

pub use fields::FieldChange;
use fields::Layouts;
pub use installs::{InstallDiff, RoomDiff};
pub use light_areas::light_area_warnings;
pub use parts::{AreaChange, AreaName, PartChange, PieceChange};

/// What differs between two files. `Display` gives a line for each item.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Diff {
    /// By group, then by light.
    pub differences: Vec<Difference>,
    /// Those of the rooms' SMX files, which [`Diff::between`] does not see.
    pub masks: Vec<MaskChange>,
    /// Those in the other fields of the SMX records, by id.
    pub pieces: Vec<PieceChange>,
    /// Those of the rooms' CAM files.
    pub areas: Vec<AreaChange>,
    /// What follows from them for other files.
    pub warnings: Vec<Warning>,
    /// What could not be compared, a line each. `Display` leaves these out.
    #[serde(skip)]
    pub notes: Vec<String>,
}

/// One difference in one slot.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// Which of the room's LITs it is in. `None` for the first, which lights the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lit: Option<usize>,
    /// The slot.
    pub group: usize,
    /// What differs there.
    #[serde(flatten)]
    pub change: Change,
}

/// What a [`Difference`] is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Change {
    /// The slot was empty, and now holds a group.
    GroupAdded {
        /// How many lights that group has.
        lights: usize,
    },
    /// The slot held a group, and is now empty.
    GroupRemoved {
        /// How many lights that group has.
        lights: usize,
    },
    /// The slot holds a damaged group on one side, or different ones on the two.
    GroupDamaged {
        /// Whether the old file's group is damaged.
        old_damaged: bool,
        /// Whether the new file's group is damaged.
        new_damaged: bool,
    },
    /// A field of the group itself has changed.
    GroupField(FieldChange),
    /// Only the new file has this light.
    LightInserted {
        /// Its index in the new file.
        light: usize,
        /// Its type, position and colour, in words.
        summary: String,
    },
    /// Only the old file has this light.
    LightRemoved {
        /// Its index in the old file.
        old_light: usize,
        /// Its type, position and colour, in words.
        summary: String,
    },
    /// A field of a light has changed.
    LightField {
        /// Its index in the new file.
        light: usize,
        /// Its index in the old file.
        old_light: usize,
        /// The field, with both values.
        #[serde(flatten)]
        field: FieldChange,
    },
}

/// The select masks of the pieces with one id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct MaskChange {
    /// The id of the SMX record.
    pub id: u8,
    /// The mask in the old room.
    pub old: u32,
    /// The mask in the new room.
    pub new: u32,
}

/// Says that the lights of a group have moved under the SMX masks or light areas that name them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, derive_more::Display)]
#[display("warning: group {group}: {message}")]
pub struct Warning {
    /// The slot.
    pub group: usize,
    /// Which lights have moved, in words.
    pub message: String,
}

impl Diff {
    /// The way from `old` to `new`, both as stored.
    pub fn between(old: &Lit, new: &Lit) -> Self {
        let old = old.upgraded();
        let new = new.upgraded();
        let layouts = Layouts { old: old.layout, new: new.layout };
        let mut diff = Self::default();
        for slot in 0..old.slots.len().max(new.slots.len()) {
            let old_bytes = old.damaged_group(slot).map(DamagedGroup::bytes);
            let new_bytes = new.damaged_group(slot).map(DamagedGroup::bytes);
            if old_bytes != new_bytes {
                let old_damaged = old_bytes.is_some();
                let new_damaged = new_bytes.is_some();
                diff.push(slot, Change::GroupDamaged { old_damaged, new_damaged });
                continue;
            }
            match (old.group(slot), new.group(slot)) {
                (None, Some(new)) => {
                    diff.push(slot, Change::GroupAdded { lights: new.lights.len() })
                }
                (Some(old), None) => {
                    diff.push(slot, Change::GroupRemoved { lights: old.lights.len() })
                }
                (Some(old), Some(new)) if old != new => diff.compare(slot, old, new, layouts),
                _ => {}
            }
        }
        diff
    }

    /// Whether the game gets the same from both files.
    pub fn is_empty(&self) -> bool {
        self.differences.is_empty()
            && self.masks.is_empty()
            && self.pieces.is_empty()
            && self.areas.is_empty()
    }

    fn push(&mut self, group: usize, change: Change) {
        self.differences.push(Difference { lit: None, group, change });
    }

    fn compare(&mut self, slot: usize, old: &Group, new: &Group, layouts: Layouts) {
        for field in layouts.changes(old.fields(layouts.old), new.fields(layouts.new)) {
            self.push(slot, Change::GroupField(field));
        }
        let (before, after) = layouts.signatures(old, new);
        let pairs = align::pairs(&before, &after);

        let mut next_old = 0;
        let mut next = 0;
        for &(old_light, light) in pairs.iter().chain([&(before.len(), after.len())]) {
            for old_light in next_old..old_light {
                let summary = summary(&old.lights[old_light]);
                self.push(slot, Change::LightRemoved { old_light, summary });
            }
            for light in next..light {
                let summary = summary(&new.lights[light]);
                self.push(slot, Change::LightInserted { light, summary });
            }
            next_old = old_light + 1;
            next = light + 1;
            if before.get(old_light) != after.get(light) {
                let old = old.lights[old_light].fields(layouts.old);
                for field in layouts.changes(old, new.lights[light].fields(layouts.new)) {
                    self.push(slot, Change::LightField { light, old_light, field });
                }
            }
        }
        self.warnings.extend(shift_warning(slot, &pairs));
    }
}

fn shift_warning(group: usize, pairs: &[(usize, usize)]) -> Option<Warning> {
    let mut shifted = pairs.iter().filter(|(old, new)| old != new);
    let (old, new) = shifted.next().filter(|(old, new)| *old.min(new) < Model::MASK_BITS)?;
    let others = match shifted.count() {
        0 => String::new(),
        1 => ", and 1 more has shifted".into(),
        count => format!(", and {count} more have shifted"),
    };
    let message =
        format!("light {old} is now light {new}{others}, so SMX masks now point elsewhere");
    Some(Warning { group, message })
}

fn summary(light: &Light) -> String {
    let position = Value::from(light.position);
    let color = Value::from(light.color);
    format!("{} at ({position}), colour ({color})", light.shape)
}
