//! Lamps: which lights in different groups are copies of each other.
//!
//! The file does not say, so lamps are matched by likeness when it is loaded. From then on edits
//! carry them along: a copy that is moved or recoloured in one group stays the same lamp.

mod label;
mod likeness;
mod matching;
mod names;

use std::collections::BTreeMap;
use std::sync::Arc;

use litview_lit::Lit;

pub use label::describe;
pub use names::LightNames;

/// A number that the copies of one lamp have in common. No group has a lamp twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LampId(usize);

impl LampId {
    /// The lamps of a file that was just loaded count from 0, in the order of their first copies.
    pub fn number(self) -> usize {
        self.0
    }
}

/// Where a light is in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LightAt {
    /// The slot of its group.
    pub slot: usize,
    /// Its index in that group.
    pub index: usize,
}

/// The lamp of every light in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lamps {
    /// By slot, then by index.
    slots: Vec<Arc<[LampId]>>,
    /// No lamp has this number or a higher one.
    first_unused: usize,
    /// The names of those that have one.
    names: Arc<BTreeMap<LampId, Arc<str>>>,
}

impl Lamps {
    /// Finds the lamps by likeness: of type, parent, place, direction, targets and behaviour.
    pub fn matched(lit: &Lit) -> Self {
        let mut lamps = Self::default();
        for (slot, in_slot) in matching::lamps_by_slot(lit).into_iter().enumerate() {
            lamps.set_slot(slot, in_slot);
        }
        lamps
    }

    /// The lamp of each light in a slot. An empty slot has none.
    pub fn in_slot(&self, slot: usize) -> &[LampId] {
        self.slots.get(slot).map_or(&[], |lamps| lamps)
    }

    /// The lamp of a light, if there is such a light.
    pub fn of(&self, light: LightAt) -> Option<LampId> {
        self.in_slot(light.slot).get(light.index).copied()
    }

    /// Every copy of a lamp, in the order of the slots.
    pub fn copies(&self, lamp: LampId) -> impl Iterator<Item = LightAt> {
        self.slots.iter().enumerate().filter_map(move |(slot, lamps)| {
            let index = lamps.iter().position(|&other| other == lamp)?;
            Some(LightAt { slot, index })
        })
    }

    /// Whether there is one lamp for each light of `lit`.
    pub fn fit(&self, lit: &Lit) -> bool {
        let light_count = |slot| lit.group(slot).map_or(0, |group| group.lights.len());
        let slot_count = self.slots.len().max(lit.slots.len());
        (0..slot_count).all(|slot| self.in_slot(slot).len() == light_count(slot))
    }

    /// The `nth` of the lamps that no light has yet.
    pub(crate) fn unused(&self, nth: usize) -> LampId {
        LampId(self.first_unused + nth)
    }

    pub(crate) fn set_slot(&mut self, slot: usize, lamps: Arc<[LampId]>) {
        if let Some(highest) = lamps.iter().max() {
            self.first_unused = self.first_unused.max(highest.0 + 1);
        }
        if slot >= self.slots.len() {
            self.slots.resize(slot + 1, Arc::default());
        }
        self.slots[slot] = lamps;
    }
}
