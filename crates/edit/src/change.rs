//! What an edit can do, and what comes of it.

use litview_lit::{Group, Light, Value};

use crate::paste::paste;
use crate::{
    Clipping, EditError, LampId, LightAt, NamedLight, Selector, Snapshot, fields, groups, lights,
};

/// What to do to the groups or lights that a [`Selector`] chooses.
#[derive(Clone, Debug, PartialEq)]
pub enum Change<'a> {
    /// Sets a field of each chosen light that has it. A direction is brought to length 1.
    LightField {
        /// The field's key in the text form, such as `radius`.
        key: &'a str,
        /// The new value.
        value: Value,
        /// The light that the user is editing, if the others are to follow it. They then move as
        /// far as it does, and keep the flags and colour channels that did not change in it.
        leader: Option<LightAt>,
    },
    /// Sets a field of each chosen group.
    GroupField {
        /// The field's key in the text form, such as `fog.start`.
        key: &'a str,
        /// The new value.
        value: Value,
        /// The distance across the room in millimetres. Fog that is switched on without usable
        /// distances gets them from it.
        room_size: f32,
    },
    /// Adds a light to the end of each chosen group, as one new lamp.
    Add(&'a Light),
    /// Sets the clipping's fields in each chosen group, and adds its lights to the end as new lamps.
    /// A name that is in use gets a number.
    Paste(&'a Clipping),
    /// Adds a new lamp beside each chosen one.
    Duplicate,
    /// Names a lamp, whatever is chosen. An empty name takes its name away. A lamp in other groups
    /// that has this name already becomes one with it.
    Rename(LampId, &'a str),
    /// Removes the chosen lights from the end of their group. SMX masks name lights by index, so
    /// the others are only switched off.
    Delete,
    /// Switches the chosen lights on.
    SwitchOn,
    /// Empties the chosen slots. The others keep their numbers.
    DeleteGroup,
    /// Copies the chosen lights of a group to the other chosen groups. A group that has the lamp
    /// already gets its copy updated.
    Copy {
        /// The slot of the group to copy from.
        from: usize,
    },
    /// Gives each chosen slot, which must be empty, a copy of a group with the same lamps.
    Fill {
        /// The slot of the group to copy. If that is empty too, the new group has no lights.
        from: usize,
    },
}

/// What an edit has made.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The lights after the edit.
    pub snapshot: Snapshot,
    /// The lights that are new in their group.
    pub added: Vec<LightAt>,
    /// The lights that [`Change::Copy`] has replaced with another copy of their lamp.
    pub updated: Vec<LightAt>,
    /// The lights that [`Change::Delete`] could only switch off.
    pub switched_off: Vec<LightAt>,
}

impl From<Snapshot> for Outcome {
    fn from(snapshot: Snapshot) -> Self {
        Self { snapshot, added: Vec::new(), updated: Vec::new(), switched_off: Vec::new() }
    }
}

/// Makes a change to what `selector` chooses in `snapshot`.
pub fn apply(
    snapshot: &Snapshot,
    selector: &Selector,
    change: &Change,
) -> Result<Outcome, EditError> {
    match *change {
        Change::LightField { key, ref value, leader } => {
            fields::set_in_lights(snapshot, selector, key, value, leader)
        }
        Change::GroupField { key, ref value, room_size } => {
            let set = |group: &mut Group| Ok(group.set(snapshot.lit.layout, key, value)?);
            snapshot.map_groups(&selector.groups, room_size, set).map(Outcome::from)
        }
        Change::Add(light) => {
            let lights = vec![NamedLight { light: light.clone(), name: None }];
            paste(snapshot, &selector.groups, &Clipping { fields: Vec::new(), lights })
        }
        Change::Paste(clipping) => paste(snapshot, &selector.groups, clipping),
        Change::Duplicate => lights::duplicate(snapshot, selector),
        Change::Rename(lamp, name) => crate::lamps::rename(snapshot, lamp, name),
        Change::Delete => lights::delete(snapshot, selector),
        Change::SwitchOn => lights::switch_on(snapshot, selector),
        Change::DeleteGroup => groups::delete(snapshot, &selector.groups),
        Change::Copy { from } => groups::copy(snapshot, selector, from),
        Change::Fill { from } => groups::fill(snapshot, &selector.groups, from),
    }
}
