//! Takes paths apart, and spells them in other ways. Only [`absolute`], [`resolved`]
//! and [`is_same_file`] touch the disk.

use std::path::{self, Component, Path, PathBuf};

/// The last part of a path, as messages show it.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The last part of a path, in lower case.
pub fn lower_name(path: &Path) -> String {
    name_of(path).to_lowercase()
}

/// Whether the name ends in this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The folder that a file lies in. It is the empty path for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// Spells the empty path as `.`, which the system can list and watch.
pub fn or_current(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// The path in a spelling whose ancestors are its real ones.
pub fn absolute(path: &Path) -> PathBuf {
    let path = or_current(path);
    let climbs = path.components().any(|part| part == Component::ParentDir);
    let full = if climbs && cfg!(unix) { path.canonicalize() } else { path::absolute(path) };
    full.unwrap_or_else(|_| path.to_owned())
}

/// The absolute path with every link followed. Unlike `canonicalize`, it need not exist.
pub fn resolved(path: &Path) -> PathBuf {
    let path = or_current(path);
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

/// Whether two paths are spelt alike, or lead to the same existing file.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
