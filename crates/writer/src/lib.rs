//! Changes files on disk without losing anything.
//!
//! A change is first a [`Plan`], which says for every path what it holds now and where that will be
//! kept. [`Plan::execute`] then carries out all of it or none. What it replaces goes to `NAME.bak`
//! the first time, and later to the [`VersionStore`].
//!
//! ```no_run
//! use litview_writer::{OldFile, Plan, VersionStore};
//!
//! let mut plan = Plan::new(VersionStore::of_user());
//! plan.write(OldFile::read("room.lit".as_ref())?, b"new content".to_vec())?;
//! for step in plan.steps() {
//!     println!("{step}");
//! }
//! plan.execute()?;
//! # Ok::<(), litview_base::FileError>(())
//! ```

#![warn(missing_docs)]

mod draft;
mod error;
mod execute;
mod old_file;
mod plan;
mod versions;

use std::env;
use std::path::PathBuf;

pub use draft::replace_file;
pub use error::Cause;
pub use old_file::OldFile;
pub use plan::{Change, Kept, Plan, Step};
pub use versions::{EarlierVersion, Source, VersionStore};

/// The folder for litview's own data: `LITVIEW_DATA`, or else `litview` in the user's data folder.
pub fn data_folder() -> PathBuf {
    match env::var_os("LITVIEW_DATA") {
        Some(folder) => folder.into(),
        None => dirs::data_local_dir().unwrap_or_else(env::temp_dir).join("litview"),
    }
}
