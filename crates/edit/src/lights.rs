//! Duplicating lights, switching them on, and removing them.

use std::collections::BTreeMap;

use glam::Vec3;
use litview_lit::State;

use crate::{EditError, Outcome, Selector, Snapshot};

/// A duplicate stands this far from its original, so that both can be seen and clicked. That is
/// also too far for the two to be taken for one lamp when the file is next opened.
const DUPLICATE_OFFSET: Vec3 = Vec3::new(300.0, 0.0, 0.0);

impl Snapshot {
    /// Adds a new lamp beside each chosen one.
    pub fn duplicate(&self, selector: &Selector) -> Result<Outcome, EditError> {
        // The duplicates of one lamp in several groups are one new lamp.
        let mut new_lamps = BTreeMap::new();
        let mut outcome = self.edit_groups(&selector.groups, |draft| {
            for index in selector.indices(&draft.lamps) {
                let unused = self.lamps.unused(new_lamps.len());
                let lamp = *new_lamps.entry(draft.lamps[index]).or_insert(unused);
                let mut light = draft.group.lights[index].clone();
                light.position += DUPLICATE_OFFSET;
                draft.push(light, lamp);
            }
            Ok(())
        })?;
        let with_name = |(original, duplicate)| Some((duplicate, self.lamps.name(original)?));
        outcome.snapshot.lamps.name_new_lamps(new_lamps.into_iter().filter_map(with_name));
        Ok(outcome)
    }

    /// Switches the chosen lights on.
    pub fn switch_on(&self, selector: &Selector) -> Result<Outcome, EditError> {
        self.edit_groups(&selector.groups, |draft| {
            for index in selector.indices(&draft.lamps) {
                let is_last = index + 1 == draft.lamps.len();
                let state = &mut draft.group.lights[index].state;
                if !is_last && !state.contains(State::LIVE) {
                    return Err(EditError::WouldShiftMasks(index));
                }
                state.insert(State::LIVE | State::ON);
                draft.touched.updated.push(index);
            }
            Ok(())
        })
    }

    /// Removes the chosen lights from the end of their group. SMX masks name lights by index, so
    /// the others are only switched off.
    pub fn delete(&self, selector: &Selector) -> Result<Outcome, EditError> {
        self.edit_groups(&selector.groups, |draft| {
            for index in selector.indices(&draft.lamps).into_iter().rev() {
                let is_last = index + 1 == draft.lamps.len();
                if is_last {
                    draft.pop();
                } else {
                    draft.group.lights[index].state.remove(State::ON);
                    draft.touched.switched_off.push(index);
                }
            }
            Ok(())
        })
    }
}
