//! Props: the ETS places them, and the ETM holds their models, texture lists and effect files.

mod assemble;
mod eff;
mod effect_lights;
mod etm;
mod ets;
mod names;

pub use assemble::PlacedProps;
pub use eff::Eff;
pub use effect_lights::{CopiedLight, EffectLight, EffectStart};
pub use etm::Etm;
pub use ets::{Ets, EtsRecord};
