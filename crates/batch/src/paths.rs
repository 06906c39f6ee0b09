//! Telling whether two spellings name one place.

use std::path::{self, Component, Path, PathBuf};

/// The absolute path with every link followed. Unlike `canonicalize`, it need not exist.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    let path = litview_base::or_current(path);
    if let Ok(existing) = path.canonicalize() {
        return existing;
    }
    let absolute = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut result = PathBuf::new();
    for component in absolute.components() {
        match component {
            Component::ParentDir => {
                result.pop();
            }
            other => result.push(other),
        }
        if let Ok(existing) = result.canonicalize() {
            result = existing;
        }
    }
    result
}

/// As [`resolved`], in lower case. The game runs on Windows, where letter case tells no files apart.
pub(crate) fn resolved_for_the_game(path: &Path) -> PathBuf {
    resolved(path).to_string_lossy().to_lowercase().into()
}
