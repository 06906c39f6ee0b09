//! Which files make up a table, and in what order.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

const BASE_NAME: &str = "lightning.tbl";
const MOST_BYTES: u64 = 16 << 20;

/// Whether the name ends in `.tbl` or `-ltng.tbm`, in any letter case.
pub fn is_table(path: &Path) -> bool {
    lowercase_name(path).ends_with(".tbl") || is_modular(path)
}

/// Whether a search of folders should open it. One file stands for all the tables of its folder:
/// `lightning.tbl`, or without that the `*-ltng.tbm` that loads first.
pub fn is_searched_for(path: &Path) -> bool {
    let loads_first =
        || !load_order(path).is_ok_and(|files| files.first().is_some_and(|f| f != path));
    lowercase_name(path) == BASE_NAME || is_modular(path) && loads_first()
}

pub(crate) fn is_modular(path: &Path) -> bool {
    lowercase_name(path).ends_with("-ltng.tbm")
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The base table, if there is one, then the modular ones from Z to A. `path` is among them.
pub(crate) fn load_order(path: &Path) -> io::Result<Vec<PathBuf>> {
    let own_name = lowercase_name(path);
    let mut files = vec![path.to_owned()];
    for entry in fs::read_dir(folder_of(path))? {
        let file = path.with_file_name(entry?.file_name());
        let name = lowercase_name(&file);
        let belongs = is_modular(&file) || is_modular(path) && name == BASE_NAME;
        if belongs && name != own_name && file.is_file() {
            files.push(file);
        }
    }
    files.sort_by_cached_key(|file| (is_modular(file), Reverse(lowercase_name(file))));
    Ok(files)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    if litview_base::size(path)? > MOST_BYTES {
        let limit = MOST_BYTES >> 20;
        return Err(io::Error::other(format!("larger than the limit of {limit} MiB for a table")));
    }
    litview_base::patiently(|| fs::read(path))
}

fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
