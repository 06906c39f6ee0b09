//! Edits whose caller works out each new value, as a recipe does.

use std::mem;

use litview_lit::{Fog, FogKind, Group, Light};

use crate::{EditError, Groups, LampId, Snapshot};

/// New fog ends no nearer than this, in millimetres, however small the room is.
const NEAREST_FOG_END: f32 = 10_000.0;
/// The game draws nothing beyond this depth, so new fog ends no farther.
const FARTHEST_FOG_END: f32 = 1_000_000.0;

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

/// Fog that ends at 0 culls the whole room, and fog that ends where it starts never thickens.
fn has_usable_distances(fog: &Fog) -> bool {
    fog.start.is_finite() && fog.end.is_finite() && fog.end > 0.0 && fog.start != fog.end
}

/// The game culls what lies beyond the end of the fog, so the end is as far as the room is wide.
fn fit_to_room(fog: &mut Fog, room_size: f32) {
    let size = if room_size.is_nan() { 0.0 } else { room_size };
    let whole_metres = (size / 1000.0).ceil() * 1000.0;
    fog.end = whole_metres.clamp(NEAREST_FOG_END, FARTHEST_FOG_END);
    fog.start = fog.end / 10.0;
}
