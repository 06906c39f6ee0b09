//! Notices when files are saved ([`Watch`]), and decides when to load them again ([`Reloads`]).
//! It needs no window and no Bevy.
//!
//! ```no_run
//! let watch = litview_watch::Watch::start(&["room.lit".into()], || println!("saved"))?;
//! # Ok::<(), litview_watch::WatchError>(())
//! ```

#![warn(missing_docs)]

mod reloads;
mod watch;

pub use reloads::{Outcome, Reloads, Verdict};
pub use watch::{Change, Watch, WatchError};
