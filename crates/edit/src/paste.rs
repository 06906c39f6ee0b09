//! Putting lights and settings from elsewhere into groups.

use std::sync::Arc;

use litview_lit::{Light, Value};

use crate::{EditError, Groups, Outcome, Snapshot};

/// Part of a group, as the clipboard or a preset holds it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clipping {
    /// Fields of the group, by their keys in the text form. The others are left alone.
    pub fields: Vec<(&'static str, Value)>,
    /// Each becomes a new lamp.
    pub lights: Vec<NamedLight>,
}

/// A light apart from any file.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedLight {
    /// Its values.
    pub light: Light,
    /// The name of its lamp, if that has one.
    pub name: Option<Arc<str>>,
}

pub(crate) fn paste(
    snapshot: &Snapshot,
    groups: &Groups,
    clipping: &Clipping,
) -> Result<Outcome, EditError> {
    let lamp_of = |nth| snapshot.lamps.unused(nth);
    let mut outcome = snapshot.edit_groups(groups, |draft| {
        for (key, value) in &clipping.fields {
            draft.group.set(snapshot.lit.layout, key, value)?;
        }
        for (nth, pasted) in clipping.lights.iter().enumerate() {
            draft.push(pasted.light.clone(), lamp_of(nth));
        }
        Ok(())
    })?;
    if !outcome.added.is_empty() {
        let lights = clipping.lights.iter().enumerate();
        let names = lights.filter_map(|(nth, it)| Some((lamp_of(nth), it.name.as_deref()?)));
        outcome.snapshot.lamps.name_new_lamps(names);
    }
    Ok(outcome)
}
