//! A base table with its modular tables applied.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_base::{FileError, Finding};
use serde::{Serialize, Serializer};

use crate::read::Reader;
use crate::{Bolt, Storm, files};

const MOST_BYTES: u64 = 16 << 20;

/// One immutable snapshot, which is cheap to clone. It serializes as `bolts` and `storms`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    /// In the order in which they were first named.
    #[serde(serialize_with = "list")]
    pub bolts: Arc<[Bolt]>,
    /// In the order in which they were first named.
    #[serde(serialize_with = "list")]
    pub storms: Arc<[Storm]>,
    /// In the order in which they were applied.
    #[serde(skip)]
    pub files: Arc<[PathBuf]>,
    /// A change to any of these can change the table. A folder stands for the files directly in it.
    #[serde(skip)]
    pub watched_paths: Arc<[PathBuf]>,
    /// The file that was asked for.
    #[serde(skip)]
    pub path: Arc<Path>,
    #[serde(skip)]
    pub(crate) findings: Arc<[Finding]>,
}

impl Table {
    /// Reads a `.tbl` and the `*-ltng.tbm` files beside it. Given one of those, it starts from the
    /// `lightning.tbl` beside it, if there is one.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let mut reader = Reader::default();
        for file in files::load_order(path).map_err(|cause| FileError::new(path, cause))? {
            let bytes = litview_base::read(&file, MOST_BYTES);
            reader.add(&file, &bytes.map_err(|cause| FileError::new(&file, cause))?)?;
        }
        Ok(reader.finish(path))
    }

    /// Reads one file's bytes and touches no file. `path` says whether it is modular.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let mut reader = Reader::default();
        reader.add(path, bytes)?;
        Ok(reader.finish(path))
    }

    /// The mistakes in all its files, worst first.
    pub fn findings(&self) -> Vec<Finding> {
        self.findings.to_vec()
    }
}

/// The findings of the table at `path`. A file that cannot be read is one too.
pub fn check(path: &Path) -> Vec<Finding> {
    Table::open(path)
        .map_or_else(|error| vec![Finding::unreadable(&error)], |table| table.findings())
}

fn list<T: Serialize, S: Serializer>(items: &Arc<[T]>, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(items.iter())
}
