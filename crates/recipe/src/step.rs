//! A recipe, and what each of its steps applies to.

use std::collections::{BTreeMap, BTreeSet};

use litview_edit::{Candidate, Groups, LampId, LightFilter, Snapshot};
use litview_lit::Light;
use wildmatch::WildMatch;

use crate::{Operation, Subject};

/// Steps that run in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipe {
    /// Each works on the result of the one before.
    pub steps: Vec<Step>,
}

/// Some operations, and where they apply.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    /// Patterns for the room's name, in which `*` is any text and `?` any one character. `None` is
    /// every room.
    pub rooms: Option<Vec<String>>,
    /// The slots of the groups. `None` is every group.
    pub groups: Option<BTreeSet<usize>>,
    /// The lights to change. Without them the step changes the groups themselves.
    pub lights: Option<LightChoice>,
    /// They run in this order, except that a new type or behaviour is set first.
    pub operations: Vec<Operation>,
}

/// Which lights of a group a step changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LightChoice {
    /// Those that match the words of a [`LightFilter`].
    Filter(String),
    /// Those with these indices.
    Numbers(BTreeSet<usize>),
}

impl LightChoice {
    /// Whether it chooses the light that has this index in its group, and this name.
    pub fn includes(&self, light: &Light, index: usize, name: Option<&str>) -> bool {
        match self {
            Self::Numbers(numbers) => numbers.contains(&index),
            Self::Filter(words) => {
                let state = if light.is_on() { "" } else { "off" };
                LightFilter::new(words).matches(Candidate { light, index, state, name })
            }
        }
    }
}

impl Step {
    /// Whether it changes lights or groups.
    pub fn subject(&self) -> Subject {
        if self.lights.is_some() { Subject::Light } else { Subject::Group }
    }

    /// Whether it applies to the room of this name, such as `r100`. Case does not matter.
    pub fn is_for_room(&self, room: &str) -> bool {
        let matches = |pattern: &String| WildMatch::new_case_insensitive(pattern).matches(room);
        self.rooms.as_ref().is_none_or(|patterns| patterns.iter().any(matches))
    }

    /// The steps that do this one's operations to exactly these lamps of one room.
    ///
    /// A file can only name lights by index, and a lamp's index may differ between groups. So there
    /// is one step for each set of groups in which the indices are the same.
    pub fn for_lamps(&self, lamps: &BTreeSet<LampId>, lights: &Snapshot, room: &str) -> Vec<Self> {
        let mut slots_by_indices = BTreeMap::<BTreeSet<usize>, BTreeSet<usize>>::new();
        for slot in self.chosen_groups().existing(lights.lit()) {
            let in_slot = lights.lamps().in_slot(slot);
            let indices: BTreeSet<usize> =
                (0..in_slot.len()).filter(|&index| lamps.contains(&in_slot[index])).collect();
            if !indices.is_empty() {
                slots_by_indices.entry(indices).or_default().insert(slot);
            }
        }
        let step = |(indices, slots)| Self {
            rooms: Some(vec![room.to_owned()]),
            groups: Some(slots),
            lights: Some(LightChoice::Numbers(indices)),
            operations: self.operations.clone(),
        };
        slots_by_indices.into_iter().map(step).collect()
    }

    pub(crate) fn chosen_groups(&self) -> Groups {
        self.groups.clone().map_or(Groups::All, Groups::Slots)
    }
}
