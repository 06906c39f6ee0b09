//! What is going to happen to which files.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_base::FileError;

use crate::versions::original_of;
use crate::{OldFile, Source, VersionStore};

/// Changes to several files. Nothing on disk changes before [`Plan::execute`].
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) store: VersionStore,
    pub(crate) steps: Vec<Step>,
    pub(crate) makes_bak_files: bool,
}

/// The change to one path.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) old: OldFile,
    /// What happens to it.
    pub change: Change,
    /// Where its present content is kept. `None` if there is no file yet.
    pub kept: Option<Kept>,
}

/// What happens to a path.
#[derive(Clone, PartialEq, Eq, derive_more::Debug)]
pub enum Change {
    /// It gets these bytes.
    Write(#[debug("{} bytes", _0.len())] Arc<Vec<u8>>),
    /// The file goes, and only its kept copy stays.
    MoveAside,
}

/// A content that is replaced, and the place of its copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// Who wrote it.
    pub source: Source,
    /// The path of the copy.
    pub at: PathBuf,
    /// Whether the plan makes the copy. Otherwise it exists already.
    pub is_new: bool,
}

impl Plan {
    /// A plan that changes nothing yet.
    pub fn new(store: VersionStore) -> Self {
        Self { store, steps: Vec::new(), makes_bak_files: true }
    }

    /// The same plan, but whatever later steps replace is kept in the store, and never beside it.
    #[must_use]
    pub fn without_bak_files(self) -> Self {
        Self { makes_bak_files: false, ..self }
    }

    /// Adds the writing of a file, unless it holds these bytes already. An `Arc` is not copied.
    pub fn write(&mut self, old: OldFile, bytes: impl Into<Arc<Vec<u8>>>) -> Result<(), FileError> {
        let bytes = bytes.into();
        if old.bytes() == Some(bytes.as_slice()) {
            return Ok(());
        }
        self.add(old, Change::Write(bytes))
    }

    /// Adds moving a file out of its place, if it exists.
    pub fn move_aside(&mut self, old: OldFile) -> Result<(), FileError> {
        if old.bytes().is_none() {
            return Ok(());
        }
        self.add(old, Change::MoveAside)
    }

    /// The changes, in the order in which they are made.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn add(&mut self, old: OldFile, change: Change) -> Result<(), FileError> {
        let kept = old.bytes().map(|bytes| self.where_to_keep(old.path(), bytes)).transpose()?;
        self.steps.push(Step { old, change, kept });
        Ok(())
    }

    fn where_to_keep(&self, file: &Path, bytes: &[u8]) -> Result<Kept, FileError> {
        let original = original_of(file);
        let is_first_change = original.symlink_metadata().is_err();
        let is_the_original = litview_base::size(&original).ok() == Some(bytes.len() as u64)
            && OldFile::read(&original)?.bytes() == Some(bytes);
        if self.makes_bak_files && (is_first_change || is_the_original) {
            return Ok(Kept { source: Source::Original, at: original, is_new: is_first_change });
        }
        let source = self.store.source_of(file, bytes);
        let at = self.store.place_for(file, bytes, source);
        Ok(Kept { source, is_new: !at.exists(), at })
    }
}

impl Step {
    /// The path that changes.
    pub fn path(&self) -> &Path {
        self.old.path()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let path = self.path().display();
        let Some(Kept { source, at, .. }) = &self.kept else { return write!(f, "create {path}") };
        match self.change {
            Change::Write(_) => write!(f, "replace {path}, and keep {source} as {}", at.display()),
            Change::MoveAside => write!(f, "move {path} to {}", at.display()),
        }
    }
}
