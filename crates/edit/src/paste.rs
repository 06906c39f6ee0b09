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

impl From<Light> for Clipping {
    fn from(light: Light) -> Self {
        Self { fields: Vec::new(), lights: vec![NamedLight { light, name: None }] }
    }
}

impl Snapshot {
    /// Sets the clipping's fields in each chosen group, and adds its lights to the end as new lamps.
    /// A name that is in use gets a number.
    pub fn paste(&self, groups: &Groups, clipping: &Clipping) -> Result<Outcome, EditError> {
        let lamp_of = |nth| self.lamps.unused(nth);
        let mut outcome = self.edit_groups(groups, |draft| {
            for (key, value) in &clipping.fields {
                draft.group.set(self.lit.layout, key, value)?;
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
}
