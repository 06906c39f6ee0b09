//! Reads and writes Resident Evil 4 (2005) LIT light files.
//!
//! A [`Lit`] is a table of slots, one per camera area. A slot holds a [`Group`]: the ambient
//! colours, fog and screen filters of that area, and its [`Light`]s. Reading and then writing gives
//! the same bytes. `docs/reference/lit-format.md` describes the format.
//!
//! Lengths are millimetres and times are frames of 1/30 s. Offsets in comments are hexadecimal and
//! count from the start of the record, in the PC and GameCube layouts.
//!
//! ```
//! use std::sync::Arc;
//! use litview_lit::{Group, Layout, Light, Lit, Rgba};
//!
//! let torch = Light { color: Rgba::new(255, 200, 120, 128), ..Default::default() };
//! let group = Group { lights: vec![torch], ..Default::default() };
//! let bytes = Lit::new(Layout::Pc, vec![Some(Arc::new(group))]).to_bytes()?;
//!
//! let in_game = Lit::read(&bytes)?.upgraded();
//! assert_eq!(in_game.group(0).map(|group| group.lights.len()), Some(1));
//! # Ok::<(), litview_lit::Error>(())
//! ```
//!
//! `examples/brighten.rs` reads a file, changes it and writes it.

#![warn(missing_docs)]

#[macro_use]
mod macros;

mod behaviour;
mod color;
mod convert;
mod damaged;
mod detect;
mod error;
mod fields;
mod group;
mod layout;
mod light;
mod lit;
mod outline;
mod placement;
mod shape;
mod spare;
mod spelling;
mod union;
mod upgrade;

pub use behaviour::{Behaviour, PathFlags, Shadow, ShadowFlags, ShadowKind};
pub use color::{ColorScale, Rgba};
pub use convert::ConvertError;
pub use damaged::DamagedGroup;
pub use error::{Cause, Error, ForeignFormat};
pub use fields::{Domain, Field, FieldInfo, SetError, Value};
pub use group::{
    Anisotropy, Blur, BlurKind, Contrast, Focus, FocusMode, Fog, FogKind, Group, Mipmaps, Tune,
    TuneFlags, Wind,
};
pub use layout::Layout;
pub use light::{Attributes, Leftovers, Light, Parent, ParentKind, State, Targets};
pub use lit::Lit;
pub use placement::Placement;
pub use shape::{ShadowProjection, Shape};
pub use spare::Spare;
pub use upgrade::UpgradeChange;
