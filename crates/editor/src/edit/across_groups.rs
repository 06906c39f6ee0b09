//! Edits of one lamp in any group, and deleting a group.

use std::collections::BTreeSet;

use litview_edit::{EditError, Groups, LampId, Outcome, Selector, Snapshot};

use crate::{Editor, Notice, words};

/// A change to one lamp in some groups, whatever is selected.
#[derive(Clone, Debug, PartialEq)]
pub struct LampEdit {
    /// The lamp.
    pub lamp: LampId,
    /// The slots of the groups.
    pub slots: BTreeSet<usize>,
    /// What happens to it there.
    pub verb: LampVerb,
}

/// What a [`LampEdit`] does. None of these shifts an index that an SMX mask names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LampVerb {
    /// Adds the lamp at the end of a group, or replaces the copy that is there.
    CopyFrom(usize),
    /// Switches a copy on again.
    SwitchOn,
    /// Removes a group's last light, and switches any other off.
    Remove,
}

impl LampEdit {
    pub(super) fn applied_to(&self, lights: &Snapshot) -> Result<Outcome, EditError> {
        let groups = Groups::Slots(self.slots.clone());
        let selector = Selector { groups, lamps: [self.lamp].into() };
        match self.verb {
            LampVerb::CopyFrom(from) => lights.copy(&selector, from),
            LampVerb::SwitchOn => lights.switch_on(&selector),
            LampVerb::Remove => lights.delete(&selector),
        }
    }
}

impl Editor {
    /// The groups in which the selected lights would be over the cap if they were copied there.
    pub fn groups_too_full_for_selection(&self) -> BTreeSet<usize> {
        let selector = self.selected_lamps_in(Groups::All);
        let Ok(outcome) = self.room().light_snapshot().copy(&selector, self.slot()) else {
            return BTreeSet::new();
        };
        let mut trial = self.clone();
        trial.show(self.room().with_light_snapshot(outcome.snapshot));
        let placed = outcome.added.into_iter().chain(outcome.updated);
        placed.filter(|&light| trial.is_over_the_cap(light)).map(|light| light.slot).collect()
    }

    pub(super) fn lamp_edit_label(&self, edit: &LampEdit) -> String {
        let lamp = self.room().lamps().label(self.room().lit(), edit.lamp);
        let groups = words::groups(&edit.slots);
        match edit.verb {
            LampVerb::CopyFrom(_) => format!("Copy {lamp} to {groups}"),
            LampVerb::SwitchOn => format!("Switch on {lamp} in {groups}"),
            LampVerb::Remove => format!("Remove {lamp} from {groups}"),
        }
    }

    pub(super) fn lamp_edit_notice(&self, edit: &LampEdit, outcome: &Outcome) -> Option<Notice> {
        let users = self.users_of_indices();
        let line = format!("Switched off, not removed: {users} name the later lights by index.");
        (edit.verb == LampVerb::Remove && !outcome.switched_off.is_empty())
            .then(|| Notice::information(line))
    }

    /// Ask before the group is deleted.
    pub(super) fn deleted_group_notice(&self, slot: usize) -> Notice {
        let labels: Vec<_> = self.areas_using(slot).map(|(_, area)| area.label()).collect();
        let consequence = match &labels[..] {
            [] if self.room().cam().areas.is_empty() => "Its slot now gives group 0".into(),
            [] => "No area used it".into(),
            [only] => format!("Area {only} now falls back to group 0"),
            _ => format!("Areas {} now fall back to group 0", labels.join(", ")),
        };
        Notice::information(format!("Deleted group {slot}. {consequence}."))
    }
}
