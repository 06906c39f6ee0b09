//! Which files are checked.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use litview_archive::{Archive, Blob};
use litview_base::ForFile;
use litview_room::name::{Name, is_backup};
use litview_room::{Error, is_text_form};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::{LIT_LIMIT, lits};

/// The files among `paths`, and the LITs, text forms and archives with lights under the folders among
/// them, each once. A folder that cannot be listed is given too, so that it becomes a finding.
///
/// # Errors
///
/// When one of `paths` does not exist.
pub fn find_inputs(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    find_among(paths, |path, _| !is_backup(path))
}

/// As [`find_inputs`], but a file in a folder is looked at only if it is `wanted`, and may be a `.bak`.
pub(super) fn find_among(
    paths: &[PathBuf],
    wanted: impl Fn(&Path, &Name) -> bool + Sync,
) -> Result<Vec<PathBuf>, Error> {
    let mut inputs = Vec::new();
    for path in paths {
        if !path.metadata().for_file(path)?.is_dir() {
            inputs.push(path.clone());
            continue;
        }
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let found = walk.filter_map(|entry| match entry {
            Ok(entry) => (!entry.file_type().is_dir()).then(|| entry.into_path()),
            Err(error) if error.loop_ancestor().is_some() => None,
            Err(error) => error.path().map(Into::into),
        });
        let found = found.collect::<Vec<_>>().into_par_iter().filter(|path| {
            let name = Name::of(path);
            wanted(path, &name) && (holds_lights(path, &name) || path.is_dir())
        });
        inputs.par_extend(found);
    }
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(path::absolute(input).unwrap_or_else(|_| input.clone())));
    Ok(inputs)
}

fn holds_lights(path: &Path, name: &Name) -> bool {
    if name.extension == "toml" {
        let bytes = Blob::open(path).and_then(|blob| blob.read(LIT_LIMIT));
        // One that cannot be read may be a text form, so it must be reported.
        return bytes.map_or(true, |bytes| is_text_form(&bytes));
    }
    if !name.is_archive {
        return name.extension == "lit";
    }
    match Blob::open(path).and_then(Archive::read) {
        Ok(archive) => lits(&archive).next().is_some(),
        // A damaged room must be reported, but all sorts of files end in `.dat`.
        Err(_) => name.extension != "dat" || (name.owner.is_some() && name.entry.is_none()),
    }
}
