//! The selected lights: changing the selection, and turning it into a selector for an edit.

use std::collections::BTreeSet;

use litview_edit::{Groups, LampId, LightAt, Selector};

use crate::{Editor, Layer, Selected};

impl Editor {
    /// The name of the lamp of this light of the group in force, if it has one.
    pub fn light_name(&self, index: usize) -> Option<&str> {
        self.room().light_name(self.slot(), index)
    }

    /// The lamp of this light of the group in force.
    pub fn lamp_of(&self, index: usize) -> Option<LampId> {
        self.room().lamps().of(LightAt { slot: self.slot(), index })
    }

    /// The lamps of the selected lights.
    pub fn selected_lamps(&self) -> BTreeSet<LampId> {
        self.choices.selected_lights().into_iter().filter_map(|index| self.lamp_of(index)).collect()
    }

    /// The copies of the selected lights in these groups.
    pub(super) fn selected_lamps_in(&self, groups: Groups) -> Selector {
        Selector { groups, lamps: self.selected_lamps() }
    }

    /// Where an edit of a lamp goes: to the group in force, or if the user wants that, to all.
    pub(super) fn groups_to_edit(&self) -> Groups {
        let is_everywhere = self.choices.shows(Layer::EditEverywhere);
        if is_everywhere { Groups::All } else { Groups::Slots([self.slot()].into()) }
    }

    /// Selects `lights`. The inspector shows `leader`, and the others follow it in edits.
    pub(crate) fn select_lights(&mut self, leader: Option<usize>, mut lights: BTreeSet<usize>) {
        self.select(leader.map(Selected::Light));
        lights.retain(|&index| Some(index) != leader && index < self.group().lights.len());
        self.choices.also_selected = lights;
    }

    /// Selects this group's copies of `lamps`. The copy of `leader` leads them, if there is one.
    pub(crate) fn select_copies(&mut self, lamps: &BTreeSet<LampId>, leader: LightAt) {
        let leading_lamp = self.room().lamps().of(leader);
        let here = self.room().lamps().in_slot(self.slot());
        let lights: BTreeSet<_> =
            (0..here.len()).filter(|&index| lamps.contains(&here[index])).collect();
        let leading = here.iter().position(|&lamp| Some(lamp) == leading_lamp);
        self.select_lights(leading.or(lights.first().copied()), lights);
    }

    /// Adds a light to the selection, or takes it out.
    pub(crate) fn toggle_selected(&mut self, light: usize) {
        let mut lights = self.choices.selected_lights();
        let leader = if lights.remove(&light) { lights.first().copied() } else { Some(light) };
        self.select_lights(leader, lights);
    }
}
