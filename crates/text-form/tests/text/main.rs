//! The text form from outside.
#![allow(clippy::unwrap_used)]

mod faults;
mod generated;
mod reading;
mod schema;
mod updating;
