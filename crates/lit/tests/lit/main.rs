//! The crate from outside. Expected values come from hand-assembled bytes and from files that
//! Re4QuadNewAge wrote.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod converting;
mod damaged;
mod detection;
mod editing;
mod example;
mod fields;
mod fixtures;
mod properties;
mod records;
mod setting;
mod spellings;
mod support;
mod upgrades;
