//! The crate from outside. Expected values come from `tests/fixtures/toolmade-room/README.md` and
//! from the formats' rules, applied to files that the tests assemble.

#![allow(clippy::unwrap_used, reason = "a helper that cannot go on fails its test")]

mod budget;
mod collision;
mod console_textures;
mod corners;
mod faults;
mod gamecube_models;
mod gltf;
mod images;
mod motion;
mod obj;
mod properties;
mod ps2_models;
mod r100;
mod r101;
mod smd;
mod smd_writer;
mod smx;
mod support;
mod teatime;
