//! Editing the SMX records of a room's pieces.

use std::sync::Arc;

use litview_scenery::{Smx, SmxRecord};

use super::Values;
use crate::Room;

/// Why a piece's SMX record cannot be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SmxError {
    /// There is no file to change.
    #[error("the room has no readable SMX to keep the settings of its pieces in")]
    NoSmx,
    /// No record can apply to the piece.
    #[error(
        "the piece has no SMX id from 0 to {}, so the game gives it no settings of its own",
        Smx::LAST_ID
    )]
    NoId,
}

impl Room {
    /// The settings of the pieces with their unsaved edits, if the room has an SMX that can be read.
    pub fn smx(&self) -> Option<&Smx> {
        self.files.current.smx.as_deref()
    }

    /// The room with another SMX. Its pieces look as they would if it had been opened with that.
    #[must_use]
    pub fn with_smx(&self, smx: Smx) -> Self {
        // Edits that cancel out must not leave behind the records that they added.
        let loaded = self.files.loaded.smx.clone().filter(|loaded| loaded.same_values(&smx));
        let smx = loaded.unwrap_or_else(|| Arc::new(smx));
        self.with_current(Values { smx: Some(smx), ..self.files.current.clone() })
    }

    /// The record of the pieces with this id. An id that has none gives the game's defaults.
    pub fn smx_record(&self, id: impl Into<Option<u8>>) -> Result<SmxRecord, SmxError> {
        let smx = self.smx().ok_or(SmxError::NoSmx)?;
        let id = id.into().filter(|&id| id <= Smx::LAST_ID).ok_or(SmxError::NoId)?;
        Ok(smx.record_in_force(id))
    }

    /// The room with each of these records in the place of the one with its id. An id that has
    /// none gets one.
    pub fn with_smx_records(
        &self,
        records: impl IntoIterator<Item = SmxRecord>,
    ) -> Result<Self, SmxError> {
        let mut smx = self.smx().ok_or(SmxError::NoSmx)?.clone();
        for record in records {
            if record.id > Smx::LAST_ID {
                return Err(SmxError::NoId);
            }
            smx.set_record(record);
        }
        Ok(self.with_smx(smx))
    }

    /// Whether [`Self::with_select_mask`] would take this id.
    pub fn can_mask(&self, id: Option<u8>) -> bool {
        self.smx_record(id).is_ok()
    }

    /// The room with this select mask on every piece that has this id.
    pub fn with_select_mask(
        &self,
        id: impl Into<Option<u8>>,
        select_mask: u32,
    ) -> Result<Self, SmxError> {
        self.with_smx_records([SmxRecord { select_mask, ..self.smx_record(id)? }])
    }
}
