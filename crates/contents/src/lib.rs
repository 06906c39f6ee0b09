//! What a room of Resident Evil 4 (2005) holds besides its scenery, as `docs/reference/contents.md` describes it.

#![warn(missing_docs)]

mod character;
mod enemy_starts;
mod fault;
mod light_areas;
mod props;

pub use character::{Body, BodyDraft, PartError, Who};
pub use enemy_starts::{ENEMY_LIST_LIMIT, EnemyStart, read_enemy_starts};
pub use light_areas::read_light_areas;
pub use props::{CopiedLight, Eff, EffectLight, EffectStart, Etm, Ets, EtsRecord, PlacedProps};
