//! Reads, checks and plays FreeSpace 2 lightning tables. See `docs/lightning.md`.
//!
//! A table's own values are in metres and milliseconds. The [`Camera`] and the [`Frame`] are in
//! millimetres, like the rest of litview.
//!
//! ```no_run
//! use glam::Quat;
//! use litview_freespace::{Camera, Table};
//!
//! let table = Table::open("data/tables/lightning.tbl".as_ref())?;
//! let show = table.show_named(Some("b_red"), None)?;
//! let fov_degrees = 50.0;
//! let aspect = 16.0 / 9.0;
//! let (eye, _) = show.home_view(aspect, fov_degrees);
//! let frame = table.frame(show, 0, &Camera { eye, rotation: Quat::IDENTITY, fov_degrees, aspect });
//! assert_eq!(frame.bolts.len(), 1);
//! # Ok::<(), litview_base::FileError>(())
//! ```

#![warn(missing_docs)]

mod entries;
mod facts;
mod files;
mod play;
mod read;
mod show;
mod table;

pub use entries::{Bolt, Emp, Span, Storm};
pub use files::{is_searched_for, is_table};
pub use play::{Camera, FRAMES_PER_SECOND, Frame, LiveBolt};
pub use show::Show;
pub use table::Table;
