//! litview's window, and the kinds of document that it opens.
//!
//! The window, [`HostPlugin`], holds one [`Document`] at a time. It does what every kind needs:
//! opening, reloading, the camera, the clock, the title and the file dialogs. There are three kinds:
//!
//! | Kind | Its resource |
//! |---|---|
//! | a room, which can be edited | [`litview_viewer::Preview`] |
//! | a light rig | [`Shown`] of a [`RigDocument`] |
//! | a lightning table | [`Shown`] of a [`LightningDocument`] |
//!
//! Another crate can add a kind. It implements [`Listing`] if a list of entries is all the panels
//! that it needs, and otherwise [`Document`] itself.

#![warn(missing_docs)]

mod host;
mod lightning;
mod listing;
mod rig;
mod room;

pub use host::{
    Asked, Browser, Close, Document, Files, FirstView, HostPlugin, HostSystems, Purpose,
    ViewCamera, document_plugin, whole_window,
};
pub use lightning::{LightningDocument, LightningOptions};
pub use listing::{Listing, Shown, listing_picture_plugin};
pub use litview_rig::RigOptions;
pub use rig::RigDocument;
pub use room::stand_where_the_player_does;
