//! A plain file and its `.lfs`. Where both exist, the game loads the `.lfs`.

use std::path::{Path, PathBuf};

use litview_base::{folder_of, name_of};

use super::Folders;
use super::name::is_lfs;

impl Folders {
    /// The `.lfs` of a plain file, or the plain file of a `.lfs`. If it exists, as its folder spells it.
    pub(crate) fn twin_of(&self, path: &Path) -> PathBuf {
        let twin =
            if is_lfs(path) { path.with_extension("") } else { path.with_added_extension("lfs") };
        if twin.exists() {
            return twin;
        }
        self.get(folder_of(path)).and_then(|folder| folder.find(&name_of(&twin))).unwrap_or(twin)
    }

    /// A remark for the user, if the twin of the file that is `used` exists too.
    pub fn twin_note(&self, used: &Path) -> Option<String> {
        let twin = self.twin_of(used);
        let both = format!("{} lies beside {}", name_of(&twin), name_of(used));
        let ending = if is_lfs(used) { ", as here" } else { " instead" };
        twin.is_file().then(|| format!("{both}; the game loads the .lfs file{ending}"))
    }
}
