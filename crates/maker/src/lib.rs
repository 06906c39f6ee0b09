//! Writes the room files of Resident Evil 4 (2005), in their PC layouts, from plain data.
//!
//! It serves the demo room, tests and benchmarks, and shares no code with the readers. What it
//! writes has not been tried in the game. Lengths are millimetres, Y up.
//!
//! ```
//! use litview_maker::*;
//!
//! let corner = |x, z| Vertex { position: glam::vec3(x, 0.0, z), ..Default::default() };
//! let strips = vec![vec![corner(0.0, 0.0), corner(0.0, 900.0), corner(900.0, 0.0)]];
//! let floor = Model { parts: vec![Part { strips, ..Default::default() }], has_colors: false };
//! let scenery = smd(&[SmdEntry::default()], &[floor], &[])?;
//! let r101_udas_lfs = lfs(&udas(&dat(&[("SMD", &scenery)])?)?)?;
//! # Ok::<(), Error>(())
//! ```

#![warn(missing_docs)]

mod bin;
mod cam;
mod containers;
mod error;
mod esl;
mod gamecube;
mod images;
mod lzx;
mod props;
mod ps2;
mod sar;
mod sat;
mod smd;
mod smx;
mod writer;

pub use bin::{Model, Part, Vertex, bin};
pub use cam::{Area, Camera, CameraKind, Key, cam};
pub use containers::{dat, lfs, pack, udas};
pub use error::Error;
pub use esl::esl;
pub use gamecube::{CmprImage, gamecube_bin, gamecube_smd, gamecube_tpl};
pub use images::{dds, tga};
pub use props::{Effect, EtsRecord, eff, etm, ets};
pub use ps2::{Ps2Image, ps2_bin, ps2_smd, ps2_tpl};
pub use sar::{SarRecord, sar};
pub use sat::sat;
pub use smd::{SmdEntry, TextureRef, smd, split_smd, tpl};
pub use smx::{SmxRecord, smx};
