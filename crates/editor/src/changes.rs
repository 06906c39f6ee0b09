//! What differs between two states of a light file.

use std::collections::{BTreeMap, BTreeSet};

use litview_lit::{Field, Group, Lit};

/// The keys of the changed fields, by group and then by light; `None` is the group's own record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes(BTreeMap<usize, BTreeMap<Option<usize>, BTreeSet<&'static str>>>);

impl Changes {
    pub fn between(old: &Lit, new: &Lit) -> Self {
        let slots = 0..old.slots.len().max(new.slots.len());
        let groups = slots.filter(|&slot| old.group(slot) != new.group(slot)).map(|slot| {
            let light_count = |lit: &Lit| lit.group(slot).map_or(0, |group| group.lights.len());
            let records =
                [None].into_iter().chain((0..light_count(old).max(light_count(new))).map(Some));
            let changed = records.map(|record| {
                (
                    record,
                    changed_keys(
                        &record_fields(old, slot, record),
                        &record_fields(new, slot, record),
                    ),
                )
            });
            (slot, changed.filter(|(_, keys)| !keys.is_empty()).collect::<BTreeMap<_, _>>())
        });
        Self(groups.filter(|(_, records)| !records.is_empty()).collect())
    }

    pub fn in_group(&self, slot: usize) -> bool {
        self.0.contains_key(&slot)
    }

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

fn changed_keys(old: &[Field], new: &[Field]) -> BTreeSet<&'static str> {
    let holds = |fields: &[Field], field: &Field| {
        fields.iter().any(|other| other.info.key == field.info.key && other.value == field.value)
    };
    old.iter()
        .chain(new)
        .filter(|field| !holds(old, field) || !holds(new, field))
        .map(|field| field.info.key)
        .collect()
}
