//! A Resident Evil 4 (2005) room: its lights and what lies around them.
//!
//! [`Room::open`] turns files into one immutable snapshot. Nothing changes a snapshot: a reload
//! makes a new one.

mod demo;
mod error;
mod replace;
mod room;
mod stage;

pub use error::Error;
pub use replace::replace_file;
pub use room::{OpenOptions, Room};
pub use stage::has_real_position;
