//! What differs between two states of a light file, for marking it after a reload.

use std::collections::{BTreeMap, BTreeSet};

use litview_diff::{Change, Diff};
use litview_lit::{Field, Group, Lit};

/// The keys of the changed fields, by group and then by light; `None` is the group's own record.
///
/// Lights are given by their index in the new state. One that has only shifted to another index,
/// because a light before it came or went, has not changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes(BTreeMap<usize, BTreeMap<Option<usize>, BTreeSet<&'static str>>>);

impl Changes {
    /// What `litview diff` would list. Both states are given as the game holds them.
    pub fn between(old: &Lit, new: &Lit) -> Self {
        // Under the current version number, the diff does not upgrade the values again.
        let diff = Diff::between(&old.restamped(), &new.restamped());
        let mut changes = Self::default();
        for difference in diff.differences {
            let slot = difference.group;
            let records = changes.0.entry(slot).or_default();
            let all_keys = |record| {
                let fields = record_fields(new, slot, record);
                (record, fields.iter().map(|field| field.info.key).collect())
            };
            match difference.change {
                Change::GroupField(field) => {
                    records.entry(None).or_default().insert(field.field);
                }
                Change::LightField { light, field, .. } => {
                    records.entry(Some(light)).or_default().insert(field.field);
                }
                Change::LightInserted { light, .. } => records.extend([all_keys(Some(light))]),
                Change::GroupAdded { lights } => {
                    records.extend([all_keys(None)]);
                    records.extend((0..lights).map(Some).map(all_keys));
                }
                // Only the group is left to be marked.
                _ => {}
            }
        }
        changes
    }

    /// Whether anything in the group of this slot has changed.
    pub fn in_group(&self, slot: usize) -> bool {
        self.0.contains_key(&slot)
    }

    /// Whether a light is new, or any of its fields has changed.
    pub fn in_light(&self, slot: usize, light: usize) -> bool {
        self.keys(slot, Some(light)).is_some()
    }

    /// Whether a field of a light, or of the group itself, has changed.
    pub fn in_field(&self, slot: usize, light: Option<usize>, key: &str) -> bool {
        self.keys(slot, light).is_some_and(|keys| keys.contains(key))
    }

    /// The slots of the groups that changed.
    pub fn groups(&self) -> impl Iterator<Item = usize> {
        self.0.keys().copied()
    }

    fn keys(&self, slot: usize, light: Option<usize>) -> Option<&BTreeSet<&'static str>> {
        self.0.get(&slot)?.get(&light)
    }
}

/// The fields of a light, or with `None` of its group. There are none if it does not exist.
pub fn record_fields(lit: &Lit, slot: usize, light: Option<usize>) -> Vec<Field> {
    let of = |group: &Group| match light {
        Some(index) => group.lights.get(index).map(|light| light.fields(lit.layout)),
        None => Some(group.fields(lit.layout)),
    };
    lit.group(slot).and_then(of).unwrap_or_default()
}
