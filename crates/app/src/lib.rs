//! litview's window, and the kinds of document that it opens.
//!
//! [`RoomWindowPlugin`] puts the panels, the pointer and the files around the room that
//! [`litview_viewer`] draws. Other kinds of file are [`Document`]s, which take turns with the room.

mod document;
mod lightning;
mod rig;
mod window;

pub use document::{Document, DocumentOptions, DocumentPlugin, DocumentWindowPlugin, Shown};
pub use lightning::LightningDocument;
pub use rig::RigDocument;
pub use window::{Files, FirstView, RoomWindowPlugin};
