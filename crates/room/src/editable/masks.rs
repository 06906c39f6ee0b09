//! Editing the select masks of a room's pieces.

use std::sync::Arc;

use litview_scenery::{Scenery, Settings, Smx, SmxRecord};

use super::Values;
use crate::Room;

/// Why a piece's select mask cannot be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaskError {
    /// There is no file to change.
    #[error("the room has no readable SMX to keep select masks in")]
    NoSmx,
    /// No record can apply to the piece.
    #[error(
        "the piece has no SMX id from 0 to {}, so the game gives it no select mask",
        Smx::LAST_ID
    )]
    NoId,
}

impl Room {
    /// Whether [`Self::with_select_mask`] would take this id.
    pub fn can_mask(&self, id: Option<u8>) -> bool {
        self.files.current.smx.is_some() && id.is_some_and(|id| id <= Smx::LAST_ID)
    }

    /// The room with this select mask on every piece that has this id.
    pub fn with_select_mask(
        &self,
        id: impl Into<Option<u8>>,
        select_mask: u32,
    ) -> Result<Self, MaskError> {
        let current = &self.files.current;
        let mut smx = Smx::clone(current.smx.as_ref().ok_or(MaskError::NoSmx)?);
        let id = id.into().filter(|&id| id <= Smx::LAST_ID).ok_or(MaskError::NoId)?;
        smx.set_record(SmxRecord { select_mask, ..smx.record_in_force(id) });
        Ok(self.with_current(Values { smx: Some(Arc::new(smx)), ..current.clone() }))
    }

    /// The ids whose select mask is another in `new`, with both masks. Nothing unless both rooms have
    /// an SMX.
    pub fn mask_changes(&self, new: &Self) -> Vec<(u8, u32, u32)> {
        let (Some(old), Some(new)) = (&self.files.current.smx, &new.files.current.smx) else {
            return Vec::new();
        };
        let masks_of = |id| (id, mask_of(Some(old), id), mask_of(Some(new), id));
        (0..=Smx::LAST_ID).map(masks_of).filter(|(_, old, new)| old != new).collect()
    }
}

/// Gives every piece the select mask of its id.
pub(super) fn apply(smx: Option<&Smx>, scenery: &mut Scenery) {
    for piece in &mut scenery.pieces {
        if let Some(id) = piece.identity.id {
            piece.settings.select_mask = mask_of(smx, id);
        }
    }
}

fn mask_of(smx: Option<&Smx>, id: u8) -> u32 {
    let record = smx.and_then(|smx| smx.record(id));
    record.map_or(Settings::default().select_mask, |record| record.select_mask)
}
