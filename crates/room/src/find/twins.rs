//! A plain file and its `.lfs`. Where both exist, the game loads the `.lfs`.

use std::path::{Path, PathBuf};

use super::folder::{Folder, Folders};
use super::folder_of;
use super::name::{is_lfs, name_of};

/// The `.lfs` of a plain file, or the plain file of a `.lfs`. If it exists, as its folder spells it.
pub(crate) fn twin_of(path: &Path) -> PathBuf {
    twin_in(Folder::list(folder_of(path)).ok().as_ref(), path)
}

/// The same, given the listing of the folder that `path` lies in.
pub(super) fn twin_in(folder: Option<&Folder>, path: &Path) -> PathBuf {
    let twin =
        if is_lfs(path) { path.with_extension("") } else { path.with_added_extension("lfs") };
    if twin.exists() {
        return twin;
    }
    folder.and_then(|folder| folder.find(&name_of(&twin))).unwrap_or(twin)
}

/// The `.lfs` that the game loads in place of this plain file.
pub(crate) fn hiding_lfs(folders: &Folders, path: &Path) -> Option<PathBuf> {
    let twin = || twin_in(folders.get(folder_of(path)).as_deref(), path);
    (!is_lfs(path)).then(twin).filter(|lfs| lfs.is_file())
}

/// A remark for the user, if the twin of the file that is `used` exists too.
pub(crate) fn twin_note(used: &Path, twin: &Path) -> Option<String> {
    let used_name = name_of(used);
    let twin_name = name_of(twin);
    twin.is_file().then(|| {
        if is_lfs(used) {
            format!("{twin_name} lies beside {used_name}; the game loads the .lfs file, as here")
        } else {
            format!("{twin_name} lies beside {used_name}; the game loads the .lfs file instead")
        }
    })
}
