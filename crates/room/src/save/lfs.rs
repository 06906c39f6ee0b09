//! We write no LFS, so such a file is saved as the plain one beside it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::find::{is_lfs, twin_of};
use crate::replace::backup_of;

/// Renames `NAME.lfs` to `NAME.lfs.bak`, so that the game loads the plain `NAME`. Gives the new
/// path, and fails rather than replace a file that is there.
pub fn retire_lfs(path: &Path) -> Result<PathBuf, Error> {
    if !unpacked(path).is_some_and(|plain| plain.is_file()) {
        return Err(Error::new(path, "this is not a .lfs file with its plain file beside it"));
    }
    let backup = backup_of(path);
    // Claiming the name first is the one way not to replace a file that works on all file systems.
    fs::File::create_new(&backup).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => {
            Error::new(&backup, "it exists, and a backup is never replaced")
        }
        _ => Error::new(&backup, format!("cannot write it: {cause}")),
    })?;
    if let Err(cause) = litview_disk::patiently(|| fs::rename(path, &backup)) {
        drop(fs::remove_file(&backup));
        return Err(Error::new(path, format!("cannot rename it: {cause}")));
    }
    Ok(backup)
}

/// The plain file that goes with a `.lfs`, whether or not it exists.
pub(super) fn unpacked(path: &Path) -> Option<PathBuf> {
    is_lfs(path).then(|| twin_of(path))
}

/// The `.lfs` that lies beside a plain file.
pub(super) fn shadow(plain: &Path) -> Option<PathBuf> {
    Some(twin_of(plain)).filter(|lfs| lfs.is_file())
}
