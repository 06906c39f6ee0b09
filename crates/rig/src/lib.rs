//! Light rigs: general lights with highlights, shadows and cookies, in a `*.rig.toml` file.
//!
//! [`Rig::open`] gives one immutable snapshot of the lights and of what they shine on.
//! [`Light::shade`] is the reference that a renderer is held to. `docs/rigs.md` describes the file.
//!
//! Lengths are millimetres with Y up, angles are degrees, and colours are stored values from 0 to
//! 1, with no gamma conversion.
//!
//! ```no_run
//! use litview_rig::{Rig, RigOptions};
//!
//! let rig = Rig::open("studio.rig.toml".as_ref(), &RigOptions::default())?;
//! // Once one of `rig.watched_paths` has changed:
//! let rig = Rig::open_after(&rig)?;
//! # Ok::<(), litview_room::Error>(())
//! ```

#![warn(missing_docs)]

mod cookies;
mod describe;
mod findings;
mod light;
mod parse;
mod rig;
mod shading;
mod studio;
mod to_lit;

pub use light::{Cookie, Falloff, Filter, Kind, Light, Shadow};
pub use parse::{MOST_LIGHTS, MOST_SHADOWS, RigFile};
pub use rig::{Rig, RigOptions, is_rig};
pub use shading::{Point, SHININESS, cube_uv, flat_uv};
