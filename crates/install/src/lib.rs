//! The rooms of an install of Resident Evil 4 (2005), or of a mod for it.
//!
//! [`Install`] lists them from the names of their files alone, so it opens no archive.
//!
//! ```no_run
//! use litview_install::{Install, steam_install};
//!
//! if let Some(install) = steam_install().and_then(|folder| Install::in_folder(&folder)) {
//!     for room in install.rooms().iter().filter(|room| room.matches("village night")) {
//!         println!("{} is in {}", room.id, room.path.display());
//!     }
//! }
//! ```

#![warn(missing_docs)]

mod folders;
mod game_command;
mod install;
mod preview;
mod room_id;
mod standing;
mod steam;

pub use game_command::{GameCommandError, game_command};
pub use install::{Install, ListedRoom};
pub use preview::{Preview, PreviewOptions, Previews, Thumbnail};
pub use room_id::{RoomId, Stage};
pub use standing::{StandingError, StandingPlace, StandingPlaces};
pub use steam::{game_in_steam_folder, steam_install};
