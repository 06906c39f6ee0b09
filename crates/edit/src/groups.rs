//! Edits of whole groups: copying lights between them, and filling empty slots.

use std::collections::HashMap;
use std::sync::Arc;

use litview_lit::{ColorScale, Group, Lit, Rgba, State};

use crate::snapshot::Draft;
use crate::{EditError, Groups, LampId, Outcome, Selector, Snapshot};

/// The highest slot that a camera area can name.
pub const LAST_SLOT: usize = 127;

impl Snapshot {
    /// Copies the chosen lights of the group in slot `from` to the other chosen groups. A group
    /// that has the lamp already gets its copy updated.
    pub fn copy(&self, selector: &Selector, from: usize) -> Result<Outcome, EditError> {
        refuse_damaged(&self.lit, from)?;
        let source = self.lit.group(from).ok_or(EditError::NoSource(from))?;
        let chosen = selector.groups.existing(&self.lit);
        let others = Groups::Slots(chosen.into_iter().filter(|&slot| slot != from).collect());
        self.edit_groups(&others, |draft| {
            copy_lights(source, self.lamps.in_slot(from), selector, draft);
            Ok(())
        })
    }

    /// Gives an empty slot a copy of the group in slot `from`, with the same lamps. If that is
    /// empty too, the new group has no lights.
    pub fn fill(&self, slot: usize, from: usize) -> Result<Self, EditError> {
        refuse_damaged(&self.lit, from)?;
        refuse_damaged(&self.lit, slot)?;
        if self.lit.group(slot).is_some() {
            return Err(EditError::SlotTaken(slot));
        }
        let mut filled = self.clone();
        if slot >= filled.lit.slots.len() {
            if slot > LAST_SLOT {
                return Err(EditError::SlotTooHigh);
            }
            filled.lit.slots.resize(slot + 1, None);
        }
        let group = self.lit.group(from).cloned().unwrap_or_else(new_group);
        filled.lit.slots[slot] = Some(Arc::new(group));
        filled.lamps.set_slot(slot, self.lamps.in_slot(from).into());
        Ok(filled)
    }

    /// Empties a slot. The others keep their numbers.
    pub fn delete_group(&self, slot: usize) -> Result<Self, EditError> {
        refuse_damaged(&self.lit, slot)?;
        let mut emptied = self.clone();
        if self.lit.group(slot).is_some() {
            if slot == 0 {
                return Err(EditError::GroupZero);
            }
            emptied.lit.slots[slot] = None;
            emptied.lamps.set_slot(slot, Arc::default());
        }
        Ok(emptied)
    }
}

fn copy_lights(source: &Group, source_lamps: &[LampId], selector: &Selector, target: &mut Draft) {
    let target_indices: HashMap<LampId, usize> = target.lamps.iter().copied().zip(0..).collect();
    for index in selector.indices(source_lamps) {
        let mut light = source.lights[index].clone();
        let lamp = source_lamps[index];
        match target_indices.get(&lamp) {
            Some(&existing) => {
                if existing + 1 < target.lamps.len() {
                    // SMX masks count the live lights, so the later ones would shift.
                    let was_live = target.group.lights[existing].state.contains(State::LIVE);
                    if !light.state.contains(State::LIVE) {
                        light.state.remove(State::ON);
                    }
                    light.state.set(State::LIVE, was_live);
                }
                target.group.lights[existing] = light;
                target.touched.updated.push(existing);
            }
            None => target.push(light, lamp),
        }
    }
}

/// The slot of a damaged group only looks empty.
fn refuse_damaged(lit: &Lit, slot: usize) -> Result<(), EditError> {
    if lit.damaged_group(slot).is_some() { Err(EditError::DamagedGroup(slot)) } else { Ok(()) }
}

/// A group in which the scenery can be seen. The game's own new group is all zero, and black.
pub fn new_group() -> Group {
    Group::with_ambient(Rgba::new(32, 32, 32, 0), ColorScale::X2)
}
