//! Resident Evil 4 (2005) lights to and from glTF's `KHR_lights_punctual`.

mod fit;
mod level;

pub use fit::{Beam, Spread, matching_distance, new_group, scale_for};
