//! Batches, recipes, restoring and exporting, on rooms in temporary folders.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod apply;
mod folder;
mod originals;
mod running;
#[path = "../../../archive/tests/archive/yz2.rs"]
mod yz2;
