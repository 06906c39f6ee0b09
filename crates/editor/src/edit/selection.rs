//! The selected lights: changing the selection, and turning it into a selector for an edit.

use std::collections::BTreeSet;

use litview_edit::{Groups, LampId, LightAt, Lights, Selector};
use litview_lighting::Placement;
use litview_lit::ParentKind;

use crate::{Editor, Layer, Selected};

impl Editor {
    /// The slots of the groups that have the lamp of this light of the group in force.
    pub fn groups_with_light(&self, index: usize) -> BTreeSet<usize> {
        let lamps = self.room().lamps();
        match lamps.of(LightAt { slot: self.slot(), index }) {
            Some(lamp) => lamps.copies(lamp).map(|copy| copy.slot).collect(),
            None => BTreeSet::new(),
        }
    }

    /// The name of the lamp of this light of the group in force, if it has one.
    pub fn light_name(&self, index: usize) -> Option<&str> {
        self.room().lamps().name_of(LightAt { slot: self.slot(), index })
    }

    /// The space that a light's position and direction are stored in, unless it is unplaced.
    pub fn frame_of_light(&self, index: usize) -> Option<Placement> {
        let parent = self.group().lights.get(index)?.parent;
        match parent.kind {
            ParentKind::World | ParentKind::Unknown(_) => Some(Placement::IDENTITY),
            _ => Some(self.surroundings().anchor(parent)?.placement),
        }
    }

    /// The lamps of the selected lights.
    pub fn selected_lamps(&self) -> BTreeSet<LampId> {
        let lamp_of = |index| self.room().lamps().of(LightAt { slot: self.slot(), index });
        self.choices.selected_lights().into_iter().filter_map(lamp_of).collect()
    }

    /// The lamps of the selected lights, in these slots.
    pub(super) fn selected_lamps_in(&self, slots: BTreeSet<usize>) -> Selector {
        Selector { groups: Groups::Slots(slots), lights: Lights::Lamps(self.selected_lamps()) }
    }

    /// The selected lights, and if the user wants that, their copies in all other groups.
    pub(super) fn lights_to_edit(&self) -> Selector {
        let mut selector = self.selected_lamps_in([self.slot()].into());
        if self.choices.shows(Layer::EditEverywhere) {
            selector.groups = Groups::All;
        }
        selector
    }

    pub(crate) fn select_lights(&mut self, mut lights: BTreeSet<usize>) {
        self.select(lights.pop_first().map(Selected::Light));
        self.choices.also_selected = lights;
    }

    /// Selects this group's copies of `lamps`. The copy of `leader` leads them, if there is one.
    pub(crate) fn select_copies(&mut self, lamps: &BTreeSet<LampId>, leader: LightAt) {
        let leading_lamp = self.room().lamps().of(leader);
        let here = self.room().lamps().in_slot(self.slot());
        let mut lights: BTreeSet<_> =
            (0..here.len()).filter(|&index| lamps.contains(&here[index])).collect();
        let leading = here.iter().position(|&lamp| Some(lamp) == leading_lamp);
        let leading = leading.or(lights.first().copied());
        lights.retain(|&index| Some(index) != leading);
        self.select(leading.map(Selected::Light));
        self.choices.also_selected = lights;
    }

    /// Adds a light to the selection, or takes it out.
    pub(crate) fn toggle_selected(&mut self, light: usize) {
        let mut lights = self.choices.selected_lights();
        if lights.remove(&light) {
            self.select_lights(lights);
        } else {
            self.select(Some(Selected::Light(light)));
            self.choices.also_selected = lights;
        }
    }
}
