//! Which files make up a table, and in what order.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use litview_base::{folder_of, lower_name, or_current};

const BASE_NAME: &str = "lightning.tbl";

/// Whether the name ends in `.tbl` or `-ltng.tbm`, in any letter case.
pub fn is_table(path: &Path) -> bool {
    lower_name(path).ends_with(".tbl") || is_modular(path)
}

/// Whether a search of folders should open it. One file stands for all the tables of its folder:
/// `lightning.tbl`, or without that the `*-ltng.tbm` that loads first.
pub fn is_searched_for(path: &Path) -> bool {
    let loads_first =
        || !load_order(path).is_ok_and(|files| files.first().is_some_and(|f| f != path));
    lower_name(path) == BASE_NAME || is_modular(path) && loads_first()
}

pub(crate) fn is_modular(path: &Path) -> bool {
    lower_name(path).ends_with("-ltng.tbm")
}

/// The base table, if there is one, then the modular ones from Z to A. `path` is among them.
pub(crate) fn load_order(path: &Path) -> io::Result<Vec<PathBuf>> {
    let own_name = lower_name(path);
    let mut files = vec![path.to_owned()];
    for entry in fs::read_dir(or_current(folder_of(path)))? {
        let file = path.with_file_name(entry?.file_name());
        let name = lower_name(&file);
        let belongs = is_modular(&file) || is_modular(path) && name == BASE_NAME;
        if belongs && name != own_name && file.is_file() {
            files.push(file);
        }
    }
    files.sort_by_cached_key(|file| (is_modular(file), Reverse(lower_name(file))));
    Ok(files)
}
