//! Edits of whole groups: copying lights between them, and filling empty slots.

use std::collections::HashMap;
use std::sync::Arc;

use litview_lit::{ColorScale, Group, Lit, Mipmaps, Rgba, State};

use crate::snapshot::Draft;
use crate::{EditError, Groups, LampId, Lights, Outcome, Selector, Snapshot};

/// The highest slot that a camera area can name.
pub const LAST_SLOT: usize = 127;

pub(crate) fn copy(
    snapshot: &Snapshot,
    selector: &Selector,
    from: usize,
) -> Result<Outcome, EditError> {
    refuse_damaged(&snapshot.lit, from)?;
    let source = snapshot.lit.group(from).ok_or(EditError::NoSource(from))?;
    let source_lamps = snapshot.lamps.in_slot(from);
    let chosen = selector.groups.existing(&snapshot.lit);
    let others = Groups::Slots(chosen.into_iter().filter(|&slot| slot != from).collect());
    snapshot.edit_groups(&others, |draft| {
        copy_lights(source, source_lamps, &selector.lights, draft);
        Ok(())
    })
}

fn copy_lights(source: &Group, source_lamps: &[LampId], lights: &Lights, target: &mut Draft) {
    let target_indices: HashMap<LampId, usize> = target.lamps.iter().copied().zip(0..).collect();
    for index in lights.indices(source_lamps) {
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

pub(crate) fn fill(
    snapshot: &Snapshot,
    groups: &Groups,
    from: usize,
) -> Result<Outcome, EditError> {
    let lit = &snapshot.lit;
    let slots = match groups {
        Groups::Slots(slots) => slots.clone(),
        Groups::All => (0..lit.slots.len()).collect(),
    };
    refuse_damaged(lit, from)?;
    let group = Arc::new(lit.group(from).cloned().unwrap_or_else(new_group));
    let lamps: Arc<[LampId]> = snapshot.lamps.in_slot(from).into();

    let mut filled = snapshot.clone();
    for slot in slots {
        refuse_damaged(lit, slot)?;
        if lit.group(slot).is_some() {
            return Err(EditError::SlotTaken(slot));
        }
        if slot >= filled.lit.slots.len() {
            if slot > LAST_SLOT {
                return Err(EditError::SlotTooHigh);
            }
            filled.lit.slots.resize(slot + 1, None);
        }
        filled.lit.slots[slot] = Some(group.clone());
        filled.lamps.set_slot(slot, lamps.clone());
    }
    Ok(filled.into())
}

pub(crate) fn delete(snapshot: &Snapshot, groups: &Groups) -> Result<Outcome, EditError> {
    if let Groups::Slots(slots) = groups {
        slots.iter().try_for_each(|&slot| refuse_damaged(&snapshot.lit, slot))?;
    }
    let mut emptied = snapshot.clone();
    for slot in groups.existing(&snapshot.lit) {
        if slot == 0 {
            return Err(EditError::GroupZero);
        }
        emptied.lit.slots[slot] = None;
        emptied.lamps.set_slot(slot, Arc::default());
    }
    Ok(emptied.into())
}

/// The slot of a damaged group only looks empty.
fn refuse_damaged(lit: &Lit, slot: usize) -> Result<(), EditError> {
    if lit.damaged_group(slot).is_some() { Err(EditError::DamagedGroup(slot)) } else { Ok(()) }
}

/// A group in which the scenery can be seen. The game's own new group is all zero, and black.
pub fn new_group() -> Group {
    let dim = Rgba::new(32, 32, 32, 0);
    Group {
        scenery_ambient: dim,
        actor_ambient: dim,
        effect_ambient: dim,
        model_scale: ColorScale::X2,
        player_scale: ColorScale::X2,
        mipmaps: Mipmaps { max_level: 5, ..Default::default() },
        ..Default::default()
    }
}
