//! Writing files so that they are either all old or all new.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use litview_disk::{is_lock, patiently};
use tempfile::TempPath;

use crate::Error;

/// No larger file is overwritten, since the old one is held in memory meanwhile.
const OLD_FILE_LIMIT: u64 = 1 << 30;

/// Puts `bytes` at `path` in one step. A failure, or a crash at any moment, leaves the old file.
///
/// A link is followed and permissions are kept. A read-only file is refused, and a locked one is
/// tried for a second.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    Draft::new(path, bytes).and_then(Draft::commit).map_err(|cause| cannot_write(path, &cause))
}

/// A whole new file, lying beside the one that it is to replace.
struct Draft {
    file: TempPath,
    target: PathBuf,
}

impl Draft {
    fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let permissions = fs::metadata(&target).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        Ok(Self { file: write_beside(&target, bytes, permissions)?, target })
    }

    fn commit(mut self) -> io::Result<()> {
        patiently(|| fs::rename(&self.file, &self.target))?;
        self.file.disable_cleanup(true);
        Ok(())
    }
}

fn write_beside(
    path: &Path,
    bytes: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<TempPath> {
    // `create_new` gives a new file the usual permissions, where `tempfile` would make it private.
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}

/// Several files to be replaced together. Nothing changes before [`Batch::commit`].
#[derive(Default)]
pub(crate) struct Batch(Vec<Staged>);

struct Staged {
    path: PathBuf,
    old: Option<Vec<u8>>,
    draft: Draft,
}

impl Batch {
    /// Does nothing for a file that has these bytes already.
    pub fn stage(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        let mut stage = || {
            let old = read_if_present(path)?;
            if old.as_deref() != Some(bytes) {
                self.0.push(Staged { path: path.to_owned(), old, draft: Draft::new(path, bytes)? });
            }
            Ok(())
        };
        stage().map_err(|cause| cannot_write(path, &cause))
    }

    /// Gives the files that were written and the backups that were made. After a failure, all is as
    /// it was.
    pub fn commit(self) -> Result<(Vec<PathBuf>, Vec<PathBuf>), Error> {
        let (mut done, mut backups) = (Vec::new(), Vec::new());
        let outcome = self.0.into_iter().try_for_each(|Staged { path, old, draft }| {
            backups.extend(old.as_deref().map(|old| back_up(&path, old)).transpose()?.flatten());
            draft.commit().map_err(|cause| cannot_write(&path, &cause))?;
            done.push((path, old));
            Ok::<_, Error>(())
        });
        let Err(mut error) = outcome else {
            return Ok((done.into_iter().map(|(path, _)| path).collect(), backups));
        };
        for (path, old) in done {
            let restore = |old: Vec<u8>| Draft::new(&path, &old)?.commit();
            if old.map_or_else(|| fs::remove_file(&path), restore).is_err() {
                error.cause += &format!("; {} is already saved", path.display());
                return Err(error);
            }
        }
        // One that stays does no harm: it is a copy of the file beside it.
        backups.iter().for_each(|backup| drop(fs::remove_file(backup)));
        Err(error)
    }
}

/// Where the original of a file is kept.
pub(crate) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// `None` if the file has a backup already.
fn back_up(path: &Path, old: &[u8]) -> Result<Option<PathBuf>, Error> {
    let backup = backup_of(path);
    if backup.is_file() {
        return Ok(None);
    }
    let write = || {
        let permissions = fs::metadata(path)?.permissions();
        let mut draft = Some(write_beside(&std::path::absolute(&backup)?, old, Some(permissions))?);
        patiently(|| {
            let moved = draft.take().map_or(Ok(()), |draft| draft.persist_noclobber(&backup));
            moved.map_err(|failure| {
                draft = Some(failure.path);
                failure.error
            })
        })
    };
    write().map_err(|cause| cannot_write(&backup, &cause))?;
    Ok(Some(backup))
}

fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match litview_disk::size(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Ok(size) if size > OLD_FILE_LIMIT => Err(io::Error::other("it is over 1 GiB")),
        _ => {
            let mut bytes = Vec::new();
            litview_disk::open(path)?.read_to_end(&mut bytes)?;
            Ok(Some(bytes))
        }
    }
}

fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    let hint = if is_lock(cause) { "; the game or another program may have it open" } else { "" };
    Error::new(path, format!("cannot write it: {cause}{hint}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_on_the_last_file_puts_the_others_back() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, last] = ["old", "new", "last"].map(|name| folder.path().join(name));
        fs::write(&old, "before").unwrap();
        let mut batch = Batch::default();
        [&old, &new, &last].iter().for_each(|path| batch.stage(path, b"after").unwrap());
        fs::create_dir(&last).unwrap();
        assert_eq!(batch.commit().unwrap_err().file, last);
        assert_eq!(fs::read(&old).unwrap(), b"before");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
