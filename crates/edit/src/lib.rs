//! Edits of a light file, as pure functions.
//!
//! Each edit is a method of a [`Snapshot`] of the lights, and most take a [`Selector`] that says
//! where to edit. An edit gives a new snapshot and leaves the old one as it was, so whoever keeps
//! the old one can undo it.
//!
//! A file repeats a light in every group that needs it. Those copies are one *lamp*. [`Lamps`]
//! works out which lights are copies of each other, and every edit carries that knowledge along.
//!
//! ```
//! use std::sync::Arc;
//! use litview_edit::{Groups, Selector, Snapshot};
//! use litview_lit::{Group, Layout, Light, Lit, Value};
//!
//! let group = || Some(Arc::new(Group { lights: vec![Light::default()], ..Group::default() }));
//! let before = Snapshot::new(Lit::new(Layout::Pc, vec![group(), group()]));
//!
//! // Widen the first light of group 0 in every group that has it.
//! let lamp = before.lamps().in_slot(0)[0];
//! let selector = Selector { groups: Groups::All, lamps: [lamp].into() };
//! let after = before.set_in_lights(&selector, "radius", &Value::Float(4500.0), None)?.snapshot;
//!
//! assert_eq!(after.lit().group(1).map(|group| group.lights[0].radius), Some(4500.0));
//! # Ok::<(), litview_edit::EditError>(())
//! ```

#![warn(missing_docs)]

mod brightness;
mod error;
mod fields;
mod filter;
mod groups;
mod lamps;
mod lights;
mod map;
mod outcome;
mod paste;
mod selector;
mod snapshot;

pub use brightness::{Factors, scale_color, scale_light};
pub use error::EditError;
pub use fields::unit_length;
pub use filter::{Candidate, LightFilter};
pub use groups::{LAST_SLOT, new_group};
pub use lamps::{LampId, Lamps, LightAt, LightNames, describe};
pub use outcome::Outcome;
pub use paste::{Clipping, NamedLight};
pub use selector::{Groups, Selector};
pub use snapshot::Snapshot;
