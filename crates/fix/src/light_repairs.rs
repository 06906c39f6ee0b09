//! Carrying out repairs of lights, whichever part of the fix has planned them.

use glam::Vec3;
use litview_edit::Groups;
use litview_lit::{Light, Shape, State};

use crate::{Change, Fix, LightRepair, Repair, slots_sharing};

/// The direction of a spot or custom light, or the vector of a parallel one.
pub(crate) fn direction_of(shape: &mut Shape) -> Option<&mut Vec3> {
    match shape {
        Shape::Parallel { vector, .. } => Some(vector),
        other => other.direction_mut(),
    }
}

/// A repair of the light with this index, and its [cost](Change::cost).
#[derive(Clone, Copy)]
pub(crate) struct PlannedRepair {
    pub light: usize,
    pub repair: LightRepair,
    pub cost: Option<f32>,
}

impl Fix {
    /// Repairs lights of the group in `slot`, and lists the changes. Slots that share the group go
    /// on sharing it.
    pub(crate) fn repair_lights(&mut self, slot: usize, repairs: &[PlannedRepair]) {
        if repairs.is_empty() {
            return;
        }
        let slots = slots_sharing(&self.room, slot);
        let groups = Groups::Slots(slots.iter().copied().collect());
        let repaired = self.room.light_snapshot().map_lights(&groups, |light, index, _| {
            for planned in repairs.iter().filter(|planned| planned.light == index) {
                planned.repair.apply_to(light);
            }
            Ok(())
        });
        let Ok(snapshot) = repaired else { return };
        for &PlannedRepair { light, repair, cost } in repairs {
            let repair = Repair::Light { light, label: self.room.light_label(slot, light), repair };
            self.changes.push(Change { repair, groups: slots.clone(), cost });
        }
        self.room = self.room.with_light_snapshot(snapshot);
    }
}

impl LightRepair {
    fn apply_to(self, light: &mut Light) {
        match self {
            Self::NarrowTargets { removed } => light.targets.remove(removed),
            Self::ShortenRadius { to, .. } => light.radius = to,
            Self::SwitchOff => light.state.remove(State::ON),
            Self::ScaleDirection { to } => {
                if let Some(direction) = direction_of(&mut light.shape) {
                    *direction = to;
                }
            }
        }
    }
}
