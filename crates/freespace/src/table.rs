//! A base table with its modular tables applied.

use std::path::{Path, PathBuf};

use litview_base::{FileError, Finding, ForFile};
use serde::Serialize;

use crate::read::Reader;
use crate::{Bolt, Storm, files};

const MOST_BYTES: u64 = 16 << 20;

/// A table at one moment. It serializes as `bolts` and `storms`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    /// In the order in which they were first named.
    pub bolts: Vec<Bolt>,
    /// In the order in which they were first named.
    pub storms: Vec<Storm>,
    /// In the order in which they were applied.
    #[serde(skip)]
    pub files: Vec<PathBuf>,
    /// A change to any of these can change the table. A folder stands for the files directly in it.
    #[serde(skip)]
    pub watched_paths: Vec<PathBuf>,
    /// The file that was asked for.
    #[serde(skip)]
    pub path: PathBuf,
    /// The mistakes in all its files, worst first.
    #[serde(skip)]
    pub findings: Vec<Finding>,
}

impl Table {
    /// Reads a `.tbl` and the `*-ltng.tbm` files beside it. Given one of those, it starts from the
    /// `lightning.tbl` beside it, if there is one.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let mut reader = Reader::default();
        for file in files::load_order(path).for_file(path)? {
            reader.add(&file, &litview_base::read(&file, MOST_BYTES).for_file(&file)?)?;
        }
        Ok(reader.finish(path))
    }

    /// Reads one file's bytes and touches no file. `path` says whether it is modular.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let mut reader = Reader::default();
        reader.add(path, bytes)?;
        Ok(reader.finish(path))
    }
}
