//! The archives, compression and image packs of Resident Evil 4 (2005).
//!
//! A room lies in up to four layers, outermost first: LFS, UDAS, YZ2 and DAT. [`Blob`] takes off
//! the first, which may wrap any file, and [`Archive`] the rest. Each is told by its content, never
//! by a name. `docs/reference/rooms.md` describes them. [`ArchiveEdit`] replaces entries, and
//! unpacks only what it must. [`Unpacked`] replaces the whole content of a file.
//!
//! ```no_run
//! use litview_archive::{Archive, Blob};
//!
//! let archive = Archive::read(Blob::open("r101.udas.lfs".as_ref())?)?;
//! if let Some(entry) = archive.entries().iter().find(|entry| entry.tag == "LIT") {
//!     // Only the chunks under this entry are unpacked.
//!     let lights = archive.content(entry).read(1 << 20)?;
//! }
//! # Ok::<(), litview_archive::Error>(())
//! ```

#![warn(missing_docs)]

mod archive;
mod blob;
mod dat;
mod edit;
mod endian;
mod error;
mod lfs;
mod lzx;
mod pack;
mod udas;
mod unpacked;
mod yz2;

pub use archive::Archive;
pub use blob::Blob;
pub use dat::Entry;
pub use edit::ArchiveEdit;
pub use error::{Damage, Error};
pub use lzx::LzxError;
pub use pack::Pack;
pub use unpacked::Unpacked;
