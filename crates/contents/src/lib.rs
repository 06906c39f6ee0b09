//! What a room of Resident Evil 4 (2005) holds besides its scenery, as `docs/reference/contents.md` describes it.

#![warn(missing_docs)]

// Props
mod props;
pub use props::{CopiedLight, Eff, EffectLight, EffectStart, Etm, Ets, EtsRecord, PlacedProps};

// Characters
mod character;
pub use character::{Body, BodyDraft, PartError, Who};

// Enemy starts
mod enemy_starts;
pub use enemy_starts::{ENEMY_LIST_LIMIT, EnemyStart, read_enemy_starts};

// Light areas
mod light_areas;
pub use light_areas::{MOST_LIGHT_AREAS, read_light_areas};
