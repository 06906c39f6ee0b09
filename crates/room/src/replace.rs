//! Writing a file so that it is either all old or all new.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::Error;

/// Puts `bytes` at `path` in one step. A failure, or a crash at any moment, leaves the old file.
///
/// A link is followed and permissions are kept. A read-only file is refused.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes).map_err(|cause| Error::new(path, format!("cannot write it: {cause}")))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    // `create_new` gives a new file the usual permissions, where `tempfile` would make it private.
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
