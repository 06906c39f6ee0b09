//! Edits of single lights.

use std::collections::BTreeSet;

use glam::Vec3;
use litview_lighting::Placement;
use litview_lit::{Group, Layout, Light, ParentKind, Rgba, State, Value};
use litview_room::Room;

use super::Edited;
use super::groups::with_groups;
use crate::{Editor, Layer, words};

/// A duplicate stands this far from its original, so that both can be seen and clicked.
const DUPLICATE_OFFSET: Vec3 = Vec3::new(300.0, 0.0, 0.0);

impl Editor {
    /// The slots of the groups that have this light of the group in force, that one included.
    pub fn groups_with_light(&self, index: usize) -> BTreeSet<usize> {
        let groups = self.room().groups();
        groups
            .filter(|(_, group)| twin(self.group(), index, group).is_some())
            .map(|(slot, _)| slot)
            .collect()
    }

    /// The space that a light's position and direction are stored in, unless it is unplaced.
    pub fn frame_of_light(&self, index: usize) -> Option<Placement> {
        let parent = self.group().lights.get(index)?.parent;
        match parent.kind {
            ParentKind::World | ParentKind::Unknown(_) => Some(Placement::IDENTITY),
            _ => Some(self.surroundings().anchor(parent)?.placement),
        }
    }

    pub(super) fn with_light_field(&self, key: &str, to: &Value) -> Result<Room, String> {
        let layout = self.room().lit().layout;
        let leader = self.choices.selected_light().and_then(|index| self.group().lights.get(index));
        let Some(from) = leader.and_then(|light| field(light, layout, key)) else {
            return Ok(self.room().clone());
        };
        let mut outcome = Ok(());
        let room = self.with_selected(|group, indices| {
            for &index in indices {
                let light = &mut group.lights[index];
                if let Some(own) = field(light, layout, key) {
                    let changed = light.set(layout, key, &follow(key, own, &from, to));
                    outcome = outcome.clone().and(changed.map_err(|cause| cause.to_string()));
                }
            }
        });
        outcome.map(|()| room)
    }

    pub(super) fn with_added(&self, lights: Vec<Light>) -> Edited {
        let (slot, first) = (self.slot(), self.group().lights.len());
        let room =
            with_groups(self.room(), [slot], |group| group.lights.extend_from_slice(&lights));
        Edited {
            placed: (first..first + lights.len()).map(|index| (slot, index)).collect(),
            ..room.into()
        }
    }

    pub(super) fn with_duplicates(&self) -> Edited {
        let originals = self.choices.selected_lights().into_iter().map(|i| &self.group().lights[i]);
        let beside =
            |light: &Light| Light { position: light.position + DUPLICATE_OFFSET, ..light.clone() };
        self.with_added(originals.map(beside).collect())
    }

    pub(super) fn with_deleted(&self) -> Edited {
        let mut kept = BTreeSet::new();
        let room = self.with_selected(|group, indices| {
            for &index in indices.iter().rev() {
                if index + 1 == group.lights.len() {
                    group.lights.pop();
                } else {
                    group.lights[index].state.remove(State::ON);
                    kept.insert(index);
                }
            }
        });
        let notice = (!kept.is_empty()).then(|| {
            format!(
                "Switched off, not removed: light {}. SMX masks name the later lights by index.",
                words::list(kept)
            )
        });
        Edited { notice, ..room.into() }
    }

    /// Changes the selected lights, and if the user wants that, the same ones in other groups.
    fn with_selected(&self, mut change: impl FnMut(&mut Group, &BTreeSet<usize>)) -> Room {
        let selected = self.choices.selected_lights();
        let mut slots = BTreeSet::from([self.slot()]);
        if self.choices.shows(Layer::EditEverywhere) {
            slots.extend(selected.iter().flat_map(|&index| self.groups_with_light(index)));
        }
        with_groups(self.room(), slots, |group| {
            let twins = selected.iter().filter_map(|&index| twin(self.group(), index, group));
            let twins = twins.collect();
            change(group, &twins);
        })
    }
}

/// Where `other` has the same light as `group` has at `index`: one of its type, in its place. If
/// several stand there, as suns do, it must also have the same index.
pub(super) fn twin(group: &Group, index: usize, other: &Group) -> Option<usize> {
    let identity = |light: &Light| {
        (light.shape.name(), light.position.to_array().map(f32::to_bits), light.parent)
    };
    let wanted = identity(group.lights.get(index)?);
    let alike = |group: &Group| -> Vec<_> {
        (0..group.lights.len()).filter(|&at| identity(&group.lights[at]) == wanted).collect()
    };
    match (&alike(group)[..], &alike(other)[..]) {
        ([_], &[only]) => Some(only),
        (_, theirs) => theirs.contains(&index).then_some(index),
    }
}

fn field(light: &Light, layout: Layout, key: &str) -> Option<Value> {
    light.fields(layout).into_iter().find(|field| field.info.key == key).map(|field| field.value)
}

/// What becomes of a light's `own` value when the leading light's goes `from` one `to` another.
/// Lights move together, and keep the flags and the channels that were not touched.
fn follow(key: &str, own: Value, from: &Value, to: &Value) -> Value {
    match (own, from, to) {
        (own, ..) if own == *from => to.clone(),
        (Value::Vector(own), Value::Vector(from), Value::Vector(to)) if key == "position" => {
            Value::Vector(own + (*to - *from))
        }
        (Value::Flags(mut own), Value::Flags(from), Value::Flags(to)) => {
            own.retain(|word| from.contains(word) == to.contains(word));
            own.extend(to.iter().filter(|word| !from.contains(word)).cloned());
            Value::Flags(own)
        }
        (Value::Color(own), Value::Color(from), Value::Color(to)) => {
            let [own, from, to] = [own, *from, *to].map(|it| [it.r, it.g, it.b, it.a]);
            // One channel is typed or dragged. Several change only in the picker, which means a colour.
            let is_picked = (0..3).filter(|&at| from[at] != to[at]).count() > 1;
            let follows = |at: usize| from[at] != to[at] || (is_picked && at < 3);
            let [r, g, b, a] = [0, 1, 2, 3].map(|at| if follows(at) { to[at] } else { own[at] });
            Value::Color(Rgba::new(r, g, b, a))
        }
        _ => to.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_follower_takes_one_channel_or_a_whole_picked_colour() {
        let color = |[r, g, b, a]: [u8; 4]| Value::Color(Rgba::new(r, g, b, a));
        let after =
            |to| follow("color", color([60, 70, 220, 9]), &color([255, 142, 28, 128]), &color(to));
        assert_eq!(after([100, 142, 28, 128]), color([100, 70, 220, 9]));
        assert_eq!(after([255, 142, 28, 64]), color([60, 70, 220, 64]));
        assert_eq!(after([255, 0, 0, 128]), color([255, 0, 0, 9]));
    }
}
