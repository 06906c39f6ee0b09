//! Edits of whole groups.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use litview_lit::{ColorScale, Group, Mipmaps, Rgba, Shape, Value};
use litview_room::Room;

use super::Edited;
use super::lights::twin;
use crate::{Editor, words};

/// What can be copied from one group to others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The selected ones. A group that has the same light gets it updated, not doubled.
    Lights,
    Fog,
    Ambient,
}

/// A change of mood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    /// For red, green and blue.
    pub factors: [f32; 3],
    pub lights: bool,
    pub ambient: bool,
    pub fog: bool,
}

impl Editor {
    /// The highest slot that a camera area can name.
    pub const LAST_SLOT: usize = 127;

    pub(super) fn with_group_field(&self, key: &str, value: &Value) -> Result<Room, String> {
        let mut outcome = Ok(());
        let room = with_groups(self.room(), [self.slot()], |group| {
            outcome = group.set(self.room().lit().layout, key, value);
        });
        outcome.map(|()| room).map_err(|cause| cause.to_string())
    }

    pub(super) fn with_copies(&self, part: Part, slots: &BTreeSet<usize>) -> Edited {
        let (source, selected) = (self.group(), self.choices.selected_lights());
        let exists =
            |slot: &usize| *slot != self.slot() && self.room().lit().group(*slot).is_some();
        let slots: Vec<_> = slots.iter().copied().filter(exists).collect();
        let room = with_groups(self.room(), slots.clone(), |group| match part {
            Part::Fog => (group.fog, group.far_cull_ratio) = (source.fog, source.far_cull_ratio),
            Part::Ambient => {
                group.scenery_ambient = source.scenery_ambient;
                group.actor_ambient = source.actor_ambient;
                group.effect_ambient = source.effect_ambient;
            }
            Part::Lights => {
                for (index, place) in places(source, &selected, group) {
                    match group.lights.get_mut(place) {
                        Some(same) => same.clone_from(&source.lights[index]),
                        None => group.lights.push(source.lights[index].clone()),
                    }
                }
            }
        });
        let targets =
            self.room().groups().filter(|(slot, _)| part == Part::Lights && slots.contains(slot));
        let placed = targets.flat_map(|(slot, group)| {
            places(source, &selected, group).into_iter().map(move |(_, place)| (slot, place))
        });
        let notice = format!("Copied to {}.", words::count(slots.len(), "group"));
        Edited { placed: placed.collect(), notice: Some(notice), room }
    }
}

/// Each of `lights` with the index that its copy gets in `target`.
fn places(source: &Group, lights: &BTreeSet<usize>, target: &Group) -> Vec<(usize, usize)> {
    let mut free = target.lights.len()..;
    let place =
        |&index: &usize| Some((index, twin(source, index, target).or_else(|| free.next())?));
    lights.iter().filter_map(place).collect()
}

/// Changes the groups in these slots. They stop sharing with any other slot, but not with each
/// other. A missing one starts as a new group.
pub(super) fn with_groups(
    room: &Room,
    slots: impl IntoIterator<Item = usize>,
    mut change: impl FnMut(&mut Group),
) -> Room {
    let (mut lit, mut changed) = (room.lit().clone(), HashMap::new());
    for slot in slots {
        let old = room.lit().group(slot);
        let new = changed.entry(old.map(std::ptr::from_ref)).or_insert_with(|| {
            let mut group = old.cloned().unwrap_or_else(new_group);
            change(&mut group);
            Arc::new(group)
        });
        lit.slots.resize(lit.slots.len().max(slot + 1), None);
        lit.slots[slot] = Some(new.clone());
    }
    room.with_lit(lit)
}

/// The game's own new group is all zero, which shows nothing.
fn new_group() -> Group {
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

pub(super) fn filled(room: &Room, slot: usize, from: usize) -> Result<Room, String> {
    if room.lit().group(slot).is_some() {
        return Err(format!("Slot {slot} already has a group."));
    }
    if slot > Editor::LAST_SLOT && slot >= room.lit().slots.len() {
        return Err(format!("No camera area can name a slot above {}.", Editor::LAST_SLOT));
    }
    Ok(with_groups(room, [slot], |group| {
        if let Some(source) = room.lit().group(from) {
            group.clone_from(source);
        }
    }))
}

pub(super) fn tinted(room: &Room, tint: Tint, slots: &BTreeSet<usize>) -> Room {
    let multiply = |color: &mut Rgba| {
        for (channel, factor) in
            [&mut color.r, &mut color.g, &mut color.b].into_iter().zip(tint.factors)
        {
            *channel = (f32::from(*channel) * factor).round() as u8;
        }
    };
    let slots = slots.iter().copied().filter(|&slot| room.lit().group(slot).is_some());
    with_groups(room, slots, |group| {
        // A shadow light's colour is its darkness.
        let shining = group.lights.iter_mut().filter(|it| !matches!(it.shape, Shape::Shadow(_)));
        let lights = shining.map(|light| &mut light.color).filter(|_| tint.lights);
        let ambient =
            [&mut group.scenery_ambient, &mut group.actor_ambient, &mut group.effect_ambient];
        let ambient = ambient.into_iter().filter(|_| tint.ambient);
        lights.chain(ambient).chain(tint.fog.then_some(&mut group.fog.color)).for_each(multiply);
    })
}
