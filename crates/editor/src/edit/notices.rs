//! What an edit tells the user that it has done.

use std::collections::BTreeSet;

use litview_edit::{LightAt, Outcome};

use super::Edit;
use crate::{Editor, Notice, clipboard, words};

impl Editor {
    /// A line about an edit whose result is not plain to see.
    pub(super) fn notice_of(&self, edit: &Edit, outcome: &Outcome) -> Option<Notice> {
        match edit {
            Edit::Copy(_) => Some(copied_lights(outcome)),
            Edit::Lamp(edit) => self.lamp_edit_notice(edit, outcome),
            Edit::DeleteGroup(slot) => Some(self.deleted_group_notice(*slot)),
            Edit::Paste(clipping) => {
                Some(Notice::success(format!("Pasted {}.", clipboard::describe(clipping))))
            }
            Edit::Rename(lamp, name) => {
                let copies = outcome.snapshot.lamps().copies(*lamp).count();
                let has_joined = copies > self.room().lamps().copies(*lamp).count();
                let name = words::quoted(name.trim());
                let line = format!("Other groups have a {name} too, so these are now one lamp.");
                has_joined.then(|| Notice::information(line))
            }
            Edit::Delete => self.switched_off(&outcome.switched_off).map(Notice::information),
            _ => None,
        }
    }

    fn switched_off(&self, lights: &[LightAt]) -> Option<String> {
        let (here, elsewhere): (Vec<LightAt>, Vec<LightAt>) =
            lights.iter().partition(|light| light.slot == self.slot());
        let mut parts = Vec::new();
        if !here.is_empty() {
            let indices: BTreeSet<_> = here.iter().map(|light| light.index).collect();
            parts.push(format!("light {}", words::listed_or_none(indices)));
        }
        if !elsewhere.is_empty() {
            parts.push(format!("the copies in {}", count_groups(&elsewhere, "other group")));
        }
        let what = parts.join(" and ");
        (!parts.is_empty()).then(|| {
            let users = self.users_of_indices();
            format!("Switched off, not removed: {what}. {users} name the later lights by index.")
        })
    }
}

fn copied_lights(Outcome { added, updated, .. }: &Outcome) -> Notice {
    let mut parts = Vec::new();
    if !added.is_empty() {
        parts.push(format!("added to {}", count_groups(added, "group")));
    }
    if !updated.is_empty() {
        parts.push(format!("updated in {}", count_groups(updated, "group")));
    }
    if parts.is_empty() {
        return Notice::information("Nothing was copied.");
    }
    Notice::success(format!("Copied: {}.", parts.join(", ")))
}

/// Counts the groups that these lights are in.
fn count_groups(lights: &[LightAt], noun: &str) -> String {
    let slots: BTreeSet<_> = lights.iter().map(|light| light.slot).collect();
    words::count(slots.len(), noun)
}
