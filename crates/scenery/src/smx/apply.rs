//! Giving a piece the settings of its record, in a way that can be taken back.

use std::sync::Arc;

use crate::{Piece, Settings, Smx};

/// What a piece's own file says of the values that a record replaces.
#[derive(Debug)]
pub(crate) struct OwnValues {
    settings: Settings,
    /// One for each material.
    alpha_thresholds: Vec<u8>,
}

impl Piece {
    /// Gives it the settings that `smx` has for its id, in the place of those of any earlier SMX.
    pub fn apply_smx(&mut self, smx: Option<&Smx>) {
        self.take_back_record();
        let Some(record) = self.identity.id.and_then(|id| smx?.record(id)) else {
            return;
        };
        let alpha_thresholds = self.materials.iter().map(|it| it.alpha_threshold).collect();
        self.own_values = Some(Arc::new(OwnValues { settings: self.settings, alpha_thresholds }));

        let settings = record.settings();
        let refuses_torches = self.status_refuses_torches() || settings.refuses_torches;
        self.settings = Settings { refuses_torches, ..settings };
        if let Some(threshold) = record.alpha_threshold() {
            for material in &mut self.materials {
                material.alpha_threshold = threshold;
            }
        }
    }

    /// Whether its status bit in the SMD refuses torches, whatever its record says.
    pub fn status_refuses_torches(&self) -> bool {
        self.own_values.as_ref().map_or(self.settings, |own| own.settings).refuses_torches
    }

    fn take_back_record(&mut self) {
        let Some(own) = self.own_values.take() else { return };
        self.settings = own.settings;
        for (material, &threshold) in self.materials.iter_mut().zip(&own.alpha_thresholds) {
            material.alpha_threshold = threshold;
        }
    }
}
