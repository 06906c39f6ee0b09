//! Notices when files are saved. It needs no window and no Bevy.
//!
//! ```no_run
//! let watch = litview_watch::Watch::start(&["room.lit".into()], || println!("saved"))?;
//! # Ok::<(), litview_watch::WatchError>(())
//! ```

#![warn(missing_docs)]

mod watch;

pub use watch::{Watch, WatchError};
