//! The names that the user gives to lamps.
//!
//! A name belongs to a lamp, so all of its copies have it. Files keep a name with each copy, as
//! [`LightNames`]. When they are read, names count for more than likeness does.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use litview_lit::Lit;

use super::{LampId, Lamps, LightAt};
use crate::{EditError, Snapshot};

/// The name of each light that has one.
pub type LightNames = BTreeMap<LightAt, Arc<str>>;

impl Lamps {
    /// As [`Lamps::matched`], for lights of which some have names.
    ///
    /// Lights with the same name in different groups are one lamp, however unlike they are. Lights
    /// with different names never are. A light without a name takes that of its likely lamp.
    pub fn matched_with_names(lit: &Lit, names: &LightNames) -> Self {
        let by_likeness = Self::matched(lit);
        if names.is_empty() {
            return by_likeness;
        }
        let mut first_names = HashMap::new();
        for (&light, name) in names {
            if let Some(lamp) = by_likeness.of(light) {
                first_names.entry(lamp).or_insert(name);
            }
        }

        // The lights that are alike and have the same name, in the order of their first copies.
        let mut sets: Vec<(Option<&Arc<str>>, Vec<LightAt>)> = Vec::new();
        let mut set_numbers = HashMap::new();
        for (light, lamp) in by_likeness.all() {
            let name = names.get(&light).or(first_names.get(&lamp).copied());
            let number = *set_numbers.entry((lamp, name)).or_insert(sets.len());
            if number == sets.len() {
                sets.push((name, Vec::new()));
            }
            sets[number].1.push(light);
        }

        let mut slots: Vec<_> = by_likeness.slots.iter().map(|lamps| lamps.to_vec()).collect();
        let mut lamp_names = BTreeMap::new();
        // The first lamp with each name, and the slots that have it.
        let mut holders: HashMap<&Arc<str>, (LampId, BTreeSet<usize>)> = HashMap::new();
        let mut lamp_count = 0;
        for (name, lights) in sets {
            let mut lamp = LampId(lamp_count);
            if let Some(name) = name {
                let (holder, taken) = holders.entry(name).or_insert((lamp, BTreeSet::new()));
                if lights.iter().all(|light| !taken.contains(&light.slot)) {
                    taken.extend(lights.iter().map(|light| light.slot));
                    lamp = *holder;
                }
                lamp_names.insert(lamp, name.clone());
            }
            lamp_count = lamp_count.max(lamp.0 + 1);
            for LightAt { slot, index } in lights {
                slots[slot][index] = lamp;
            }
        }
        Self {
            slots: slots.into_iter().map(Arc::from).collect(),
            first_unused: lamp_count,
            names: Arc::new(lamp_names),
        }
    }

    /// The name that the user has given to a lamp.
    pub fn name(&self, lamp: LampId) -> Option<&str> {
        self.names.get(&lamp).map(|name| &**name)
    }

    /// The name of a light's lamp.
    pub fn name_of(&self, light: LightAt) -> Option<&str> {
        self.name(self.of(light)?)
    }

    /// The name of every copy of every named lamp.
    pub fn light_names(&self) -> LightNames {
        if self.names.is_empty() {
            return LightNames::new();
        }
        let named = |(light, lamp)| Some((light, self.names.get(&lamp)?.clone()));
        self.all().filter_map(named).collect()
    }

    /// Names lamps that have just been added. A name that is in use gets a number: "Torch 2".
    pub(crate) fn name_new_lamps<'a>(&mut self, wanted: impl Iterator<Item = (LampId, &'a str)>) {
        let mut in_use: BTreeSet<_> = self.light_names().into_values().collect();
        let mut last_numbers: HashMap<&str, usize> = HashMap::new();
        for (lamp, wanted_name) in wanted {
            let stem = match wanted_name.rsplit_once(' ') {
                Some((stem, number)) if number.parse::<u32>().is_ok() => stem,
                _ => wanted_name,
            };
            let number = last_numbers.entry(stem).or_insert(1);
            let mut name = Arc::<str>::from(wanted_name);
            while !in_use.insert(name.clone()) {
                *number += 1;
                name = format!("{stem} {number}").into();
            }
            Arc::make_mut(&mut self.names).insert(lamp, name);
        }
    }

    /// Every light with its lamp, in the order of the file.
    fn all(&self) -> impl Iterator<Item = (LightAt, LampId)> {
        self.slots.iter().enumerate().flat_map(|(slot, lamps)| {
            lamps.iter().enumerate().map(move |(index, &lamp)| (LightAt { slot, index }, lamp))
        })
    }
}

impl Snapshot {
    /// Names a lamp. An empty name takes its name away. A lamp in other groups that has this name
    /// already becomes one with it.
    pub fn rename(&self, lamp: LampId, name: &str) -> Result<Self, EditError> {
        let mut renamed = self.clone();
        let old = &self.lamps;
        let name = name.trim();
        if old.name(lamp).unwrap_or_default() == name {
            return Ok(renamed);
        }
        if name.is_empty() {
            Arc::make_mut(&mut renamed.lamps.names).remove(&lamp);
            return Ok(renamed);
        }
        // Lights with one name would be one lamp when the file is next read, so they become one now.
        for (light, _) in old.all().filter(|&(_, other)| old.name(other) == Some(name)) {
            let mut in_slot = renamed.lamps.in_slot(light.slot).to_vec();
            if in_slot.contains(&lamp) {
                return Err(EditError::NameTaken { name: name.to_owned(), by: light });
            }
            in_slot[light.index] = lamp;
            renamed.lamps.set_slot(light.slot, in_slot.into());
        }
        Arc::make_mut(&mut renamed.lamps.names).insert(lamp, name.into());
        Ok(renamed)
    }
}
