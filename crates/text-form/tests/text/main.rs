//! The text form from outside.
#![allow(clippy::unwrap_used)]

mod faults;
mod generated;
mod parts;
mod reading;
mod schema;
mod updating;
