//! Resident Evil 4 (2005) lights to and from glTF's `KHR_lights_punctual`.
//!
//! [`export`] writes one group, with the LIT's own fields in `extras`. [`Import`] reads any glTF or
//! GLB: it restores those fields, and applies what was changed in between. A light made in Blender
//! is fitted to the scene's surfaces, and a rig's goes through [`Beam::fit`].
//! `docs/blender.md` has the rules.
//!
//! ```
//! use std::sync::Arc;
//! use litview_lit::{Group, Layout, Light, Lit};
//! use litview_punctual::{Import, export};
//!
//! let group = Group { lights: vec![Light::default()], ..Default::default() };
//! let lit = Lit::new(Layout::Pc, vec![Some(Arc::new(group))]);
//! let gltf = export(&lit)?;
//! let (back, _notes) = Import::read(gltf.as_bytes(), None)?.to_lit();
//! assert_eq!(back, lit);
//! # Ok::<(), litview_punctual::Error>(())
//! ```

#![warn(missing_docs)]

mod changes;
mod document;
mod emitter;
mod error;
mod export;
mod extras;
mod falloff;
mod fit;
mod frame;
mod import;
mod level;
mod order;
mod punctual_light;
mod scene_fit;
mod surfaces;
mod units;

pub use document::has_meshes;
pub use error::{Error, NodeError};
pub use export::{export, export_notes};
pub use fit::{Beam, Spread, matching_distance, new_group, scale_for};
pub use frame::{distinct_groups, only_group};
pub use import::Import;
pub use units::LightUnits;

/// The most lights in one glTF.
pub const MOST_LIGHTS: usize = 4096;
