//! Where an edit applies.

use std::collections::BTreeSet;

use litview_lit::Lit;

use crate::LampId;

/// The groups that an edit applies to, and the lights in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selector {
    /// Which groups.
    pub groups: Groups,
    /// Which lights of those groups. A change to the groups themselves ignores it.
    pub lights: Lights,
}

/// A choice of groups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Groups {
    /// Every group of the file.
    All,
    /// The groups in these slots. Only [`Change::Fill`](crate::Change::Fill) acts on an empty one.
    Slots(BTreeSet<usize>),
}

/// A choice of lights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lights {
    /// Every light.
    All,
    /// The copies of these lamps.
    Lamps(BTreeSet<LampId>),
}

impl Selector {
    /// The groups in these slots, with all their lights.
    pub fn slots(slots: impl IntoIterator<Item = usize>) -> Self {
        Self { groups: Groups::Slots(slots.into_iter().collect()), lights: Lights::All }
    }
}

impl Groups {
    /// The chosen slots that have a group, in ascending order.
    pub fn existing(&self, lit: &Lit) -> Vec<usize> {
        let has_group = |slot: &usize| lit.group(*slot).is_some();
        match self {
            Self::All => (0..lit.slots.len()).filter(has_group).collect(),
            Self::Slots(slots) => slots.iter().copied().filter(has_group).collect(),
        }
    }
}

impl Lights {
    /// The indices of the chosen lights in a group with these lamps, in ascending order.
    pub(crate) fn indices(&self, lamps: &[LampId]) -> Vec<usize> {
        let all = 0..lamps.len();
        match self {
            Self::All => all.collect(),
            Self::Lamps(chosen) => all.filter(|&index| chosen.contains(&lamps[index])).collect(),
        }
    }
}
