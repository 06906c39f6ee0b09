//! The crate from outside. Expected values come from the engine's rules in `docs/lightning.md`.

#![allow(clippy::unwrap_used, reason = "a helper that cannot go on fails its test")]

mod checking;
mod damaged;
mod modular;
mod playing;
mod reading;
mod support;
