//! Giving a piece the settings of its record, in a way that can be taken back.

use std::sync::Arc;

use crate::{Material, Piece, Settings, Smx};

/// What a piece's own file says of the values that a record replaces.
#[derive(Debug)]
pub(crate) struct OwnValues {
    settings: Settings,
    materials: Vec<Material>,
}

impl Piece {
    /// Gives it the settings that `smx` has for its id, in the place of those of any earlier SMX.
    /// A piece that moves gets its pose of frame 0.
    pub fn apply_smx(&mut self, smx: Option<&Smx>) {
        self.take_back_record();
        let Some(smx) = smx else { return };
        let Some(record) = self.identity.id.and_then(|id| smx.record(id)) else { return };
        let own_values = OwnValues { settings: self.settings, materials: self.materials.clone() };
        self.own_values = Some(Arc::new(own_values));

        let settings = record.settings();
        let refuses_torches = self.status_refuses_torches() || settings.refuses_torches;
        self.settings = Settings { refuses_torches, ..settings };
        for material in &mut self.materials {
            material.alpha_threshold = record.alpha_threshold().unwrap_or(material.alpha_threshold);
            if let Some(specular) = &mut material.specular {
                specular.color = record.specular_color().unwrap_or(specular.color);
            }
        }
        self.motion = smx.motion(record);
        self.pose(0);
    }

    /// Whether its status bit in the SMD refuses torches, whatever its record says.
    pub fn status_refuses_torches(&self) -> bool {
        self.own_values.as_ref().map_or(self.settings, |own| own.settings).refuses_torches
    }

    fn take_back_record(&mut self) {
        let Some(own) = self.own_values.take() else { return };
        self.settings = own.settings;
        self.stop();
        for (material, own) in self.materials.iter_mut().zip(&own.materials) {
            material.specular = own.specular;
            material.alpha_threshold = own.alpha_threshold;
        }
    }
}
