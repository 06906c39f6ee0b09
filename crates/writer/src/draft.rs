//! Replacing one file in one step, so that a crash leaves either the old or the new one.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use litview_base::{FileError, ForFile, patiently};
use tempfile::NamedTempFile;

use crate::Cause;

const DRAFT_EXTENSION: &str = "litview-draft";

/// Puts `bytes` at `path` in one step, and keeps no copy of the old file.
///
/// A link is followed and permissions are kept. A read-only file is refused, and a locked one is
/// tried for a second.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    DraftFile::new(path, bytes)?.commit()
}

/// A whole new file, lying beside the one that it is to replace. Dropping it deletes it.
pub(crate) struct DraftFile {
    file: NamedTempFile,
    /// As the caller spelt it.
    path: PathBuf,
    /// With links followed.
    target: PathBuf,
}

impl DraftFile {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let target = path.canonicalize().or_else(|_| path::absolute(path));
        let target = target.map_err(Cause::Write).for_file(path)?;
        let permissions = fs::metadata(&target).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(FileError::new(path, Cause::ReadOnly));
        }
        let folder = target.parent().unwrap_or(&target);
        remove_abandoned_drafts(folder);
        let file = write_in(folder, bytes, permissions).map_err(Cause::Write).for_file(path)?;
        Ok(Self { file, path: path.to_owned(), target })
    }

    pub fn commit(mut self) -> Result<(), FileError> {
        let rename = || fs::rename(self.file.path(), &self.target);
        patiently(rename).map_err(Cause::Write).for_file(&self.path)?;
        self.file.disable_cleanup(true);
        Ok(())
    }
}

fn write_in(
    folder: &Path,
    bytes: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<NamedTempFile> {
    let suffix = format!(".{DRAFT_EXTENSION}");
    // `create_new` gives a new file the usual permissions, where `tempfile` would make it private.
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().suffix(&suffix).make_in(folder, create)?;
    // The lock tells other processes that this draft is in use. Where files cannot be locked, they
    // cannot take the lock either, and so leave the draft alone.
    let _ = draft.as_file().try_lock();
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Deletes the drafts that killed processes have left in a folder. A process does that only before
/// its first draft there, so saving every file of a folder lists it once.
fn remove_abandoned_drafts(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    // It stays locked meanwhile, or a draft that another thread has only just created could go too.
    let mut swept = SWEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if !swept.insert(folder.to_owned()) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_draft = path.extension().is_some_and(|extension| extension == DRAFT_EXTENSION);
        if is_draft && litview_base::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(&path);
        }
    }
}
