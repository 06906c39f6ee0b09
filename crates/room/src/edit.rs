//! Snapshots that differ from another in their lights or masks, and share all else with it.

use std::sync::Arc;

use litview_lit::UpgradeChange;
use litview_scenery::Scenery;

use crate::Room;
use crate::masks::{LAST_ID, Masks};
use crate::room::{About, Loaded};

/// Why a piece's select mask cannot be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaskError {
    #[error("the room has no readable SMX to keep select masks in")]
    NoSmx,
    #[error("the piece has no SMX id from 0 to {LAST_ID}, so the game gives it no select mask")]
    NoId,
}

impl Room {
    /// The room with this select mask on every piece that has this id.
    pub fn with_select_mask(
        &self,
        id: impl Into<Option<u8>>,
        mask: u32,
    ) -> Result<Self, MaskError> {
        let mut masks = Masks::clone(self.masks.as_ref().ok_or(MaskError::NoSmx)?);
        masks.set(id.into().filter(|&id| id <= LAST_ID).ok_or(MaskError::NoId)?, mask);
        Ok(self.with_masks(masks))
    }

    /// This room with the lights of `other`, and with its masks if both have an SMX. A save still
    /// expects to find on disk what this one was loaded from.
    #[must_use]
    pub fn with_edits_of(&self, other: &Self) -> Self {
        let room = match (&self.masks, &other.masks) {
            (Some(own), Some(theirs)) => {
                let mut masks = Masks::clone(own);
                masks.narrowed.clone_from(&theirs.narrowed);
                self.with_masks(masks)
            }
            _ => self.clone(),
        };
        Self { lights: other.lights.clone(), ..room }
    }

    /// These lights among the scenery, cameras and masks of `other`. Lights that were saved away
    /// from their room would otherwise lose it.
    #[must_use]
    pub fn among(&self, other: &Self) -> Self {
        let About { geometry, texture_counts, smx_origin, .. } = About::clone(&other.about);
        let about = About { geometry, texture_counts, smx_origin, ..About::clone(&self.about) };
        let loaded = Loaded { lights: self.loaded.lights.clone(), ..other.loaded.clone() };
        Self { lights: self.lights.clone(), loaded, about: Arc::new(about), ..other.clone() }
    }

    /// Whether the game would hold the same lights for both.
    pub fn same_lights_as(&self, other: &Self) -> bool {
        self.lit().same_values(other.lit())
    }

    /// Whether every id has the same select mask in both.
    pub fn same_masks_as(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|room| room.masks.iter().flat_map(|it| &it.narrowed));
        own.eq(theirs)
    }

    /// The ids whose select mask is another in `new`, with both masks. Nothing unless both rooms have
    /// an SMX.
    pub fn mask_changes(&self, new: &Self) -> Vec<(u8, u32, u32)> {
        let (Some(old), Some(new)) = (&self.masks, &new.masks) else { return Vec::new() };
        let all = (0..=LAST_ID).map(|id| (id, old.get(id), new.get(id)));
        all.filter(|(_, old, new)| old != new).collect()
    }

    /// The fields of the loaded file that the game overwrites, but for those edited since. Saving
    /// it upgraded loses their stored values.
    pub fn upgrade_changes(&self) -> Vec<UpgradeChange> {
        let lit = self.lit();
        let mut changes = self.loaded.lights.stored.upgrade_changes();
        changes.retain(|change| {
            let fields = lit.group(change.group).and_then(|group| match change.light {
                Some(index) => Some(group.lights.get(index)?.fields(lit.layout)),
                None => Some(group.fields(lit.layout)),
            });
            fields
                .iter()
                .flatten()
                .any(|it| it.info.key == change.key && it.value == change.in_game)
        });
        changes
    }

    fn with_masks(&self, masks: Masks) -> Self {
        if self.masks.as_deref() == Some(&masks) {
            return self.clone();
        }
        let mut scenery = Scenery::clone(&self.scenery);
        for piece in &mut scenery.pieces {
            if let Some(id) = piece.identity.id {
                piece.settings.select_mask = masks.get(id);
            }
        }
        Self { scenery: Arc::new(scenery), masks: Some(Arc::new(masks)), ..self.clone() }
    }
}
