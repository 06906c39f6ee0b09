//! Blender's lighting modes, which decide what a glTF's intensities mean.

use std::f32::consts::PI;

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::punctual_light::{Kind, LUMENS_PER_WATT, PunctualLight};

/// The Lighting Mode of Blender's glTF export. A file does not say which one wrote it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum LightUnits {
    /// Candela and lux, as the glTF specification has it.
    #[default]
    Standard,
    /// Standard, divided by 683 lumens per watt.
    Unitless,
    /// The numbers that Blender shows: a lamp's watts and a sun's strength.
    Raw,
}

impl LightUnits {
    /// Every mode, the likeliest first.
    pub const ALL: [Self; 3] = [Self::Standard, Self::Unitless, Self::Raw];

    /// A lamp that was written in this mode, in candela or lux.
    pub(crate) fn to_standard(self, lamp: PunctualLight) -> PunctualLight {
        let factor = match (self, lamp.kind) {
            (Self::Standard, _) => 1.0,
            (Self::Unitless, _) | (Self::Raw, Kind::Directional) => LUMENS_PER_WATT,
            (Self::Raw, Kind::Point | Kind::Spot) => LUMENS_PER_WATT / (4.0 * PI),
        };
        PunctualLight { intensity: lamp.intensity * factor, ..lamp }
    }
}
