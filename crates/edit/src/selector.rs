//! Where an edit applies.

use std::collections::BTreeSet;

use litview_lit::Lit;

use crate::LampId;

/// The lights that an edit applies to: the copies of some lamps, in some groups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selector {
    /// Which groups.
    pub groups: Groups,
    /// Which lamps.
    pub lamps: BTreeSet<LampId>,
}

/// A choice of groups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Groups {
    /// Every group of the file.
    All,
    /// The groups in these slots. Empty slots are passed over.
    Slots(BTreeSet<usize>),
}

impl Selector {
    /// The indices of the chosen lights in a group with these lamps, in ascending order.
    pub(crate) fn indices(&self, lamps: &[LampId]) -> Vec<usize> {
        (0..lamps.len()).filter(|&index| self.lamps.contains(&lamps[index])).collect()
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
