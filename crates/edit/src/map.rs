//! Edits whose caller works out each new value, as a recipe does.

use std::mem;

use litview_lit::{FogKind, Group, Light};

use crate::fields::{fit_to_room, has_usable_distances};
use crate::{EditError, Groups, LampId, Snapshot};

impl Snapshot {
    /// Runs `edit` on each chosen group, without its lights. Slots that share a group go on
    /// sharing it.
    ///
    /// Fog that is switched on without usable distances gets them from `room_size`, the distance
    /// across the room in millimetres.
    pub fn map_groups(
        &self,
        groups: &Groups,
        room_size: f32,
        mut edit: impl FnMut(&mut Group) -> Result<(), EditError>,
    ) -> Result<Self, EditError> {
        let outcome = self.edit_groups(groups, |draft| {
            let kind_before = draft.group.fog.kind;
            let lights = mem::take(&mut draft.group.lights);
            edit(&mut draft.group)?;
            draft.group.lights = lights;

            let fog = &mut draft.group.fog;
            if fog.kind != kind_before && fog.kind != FogKind::Off && !has_usable_distances(fog) {
                fit_to_room(fog, room_size);
            }
            Ok(())
        })?;
        Ok(outcome.snapshot)
    }

    /// Runs `edit` on each light of the chosen groups, with its index and its lamp. Slots that
    /// share a group go on sharing it.
    pub fn map_lights(
        &self,
        groups: &Groups,
        mut edit: impl FnMut(&mut Light, usize, LampId) -> Result<(), EditError>,
    ) -> Result<Self, EditError> {
        let outcome = self.edit_groups(groups, |draft| {
            for (index, light) in draft.group.lights.iter_mut().enumerate() {
                edit(light, index, draft.lamps[index])?;
            }
            Ok(())
        })?;
        Ok(outcome.snapshot)
    }
}
