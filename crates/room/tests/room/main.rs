//! Rooms on disk, made of the tool-written fixtures.
#![allow(clippy::unwrap_used)]

mod broken;
#[path = "../../../archive/tests/archive/build.rs"]
mod build;
mod cameras;
mod comparing;
mod converting;
mod discovery;
mod editing;
mod enemies_and_light_areas;
mod figures;
mod floor;
mod gamecube;
mod gltf;
mod install;
#[cfg(unix)]
mod interrupted;
mod listing;
mod names;
mod props;
mod ps2;
mod records;
mod recovery;
mod releases;
mod reload;
mod saving;
mod teatime;
mod whole;
#[path = "../../../archive/tests/archive/yz2.rs"]
mod yz2;
