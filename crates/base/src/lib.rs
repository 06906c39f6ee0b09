//! What every file format in litview needs, whichever game it is from.
//!
//! - [`FileError`] says why a file cannot be used, and [`Finding`] what is wrong in one that can.
//! - [`read`] and [`open`] cope with files that are too large, endless, or held by another program.
//! - [`ByteReader`] reads at the offsets that a binary file gives, and says where one ends too soon.
//! - [`name_of`] and its neighbours take paths apart.

#![warn(missing_docs)]

mod byte_reader;
mod disk;
mod error;
mod finding;
mod paths;
pub mod words;

pub use byte_reader::{ByteError, ByteReader};
pub use disk::{TooLarge, is_lock, open, patiently, read, size};
pub use error::{Cause, FileError, ForFile, SyntaxError};
pub use finding::{Finding, Severity};
pub use paths::{
    absolute, folder_of, has_extension, is_same_file, lower_name, name_of, or_current, resolved,
};
