//! Leaving out the findings that the original files have too.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use litview_room::name::is_backup;
use litview_room::{Error, Folders};

use super::counterparts::Counterparts;
use super::{Options, check_files, find_inputs};
use crate::TracedFinding;
use crate::repeats::{Earlier, without_repeats};

/// What is left of a mod's findings once the original's are taken out.
#[derive(Clone, Debug, Default)]
pub struct Added {
    /// Those that the mod added, or made worse.
    pub findings: Vec<TracedFinding>,
    /// The files that have findings and no original, so that all their findings are kept.
    pub without_original: BTreeSet<PathBuf>,
}

/// Those of `findings` that the mod added. `paths` are what [`find_inputs`] was given, and
/// `baseline` is a file or a folder. Only the originals that are needed are checked.
///
/// # Errors
///
/// When `baseline` or one of `paths` does not exist.
pub fn subtract_baseline(
    findings: Vec<TracedFinding>,
    paths: &[PathBuf],
    baseline: &Path,
    options: &Options,
) -> Result<Added, Error> {
    let inputs = find_inputs(paths)?;
    let counterparts = Counterparts::find(baseline, paths, &inputs)?;
    let allows_copies = !is_installed(&inputs, &counterparts);
    let lits: HashSet<_> = findings.iter().map(|it| (&*it.file, it.trace.role)).collect();
    let mut partners = HashMap::new();
    let mut without_original = BTreeSet::new();
    for (file, role) in lits {
        if let Some(original) = counterparts.of(file, role, allows_copies) {
            partners.insert((file, role), original);
        } else {
            without_original.insert(file.to_owned());
        }
    }
    let needed: BTreeSet<_> = partners.values().map(|it| it.file.to_owned()).collect();
    let known = check_files(&Vec::from_iter(needed), options, || {});

    let added = without_repeats(&findings, &known, |finding| {
        let original = partners.get(&(&*finding.file, finding.trace.role))?;
        Some(Earlier { file: original.file, role: original.role, group: finding.group })
    });
    Ok(Added { findings: added, without_original })
}

/// Whether the mod differs from the baseline nowhere, which means that it is installed there.
fn is_installed(inputs: &[PathBuf], counterparts: &Counterparts) -> bool {
    let folders = Folders::default();
    let mut found = inputs.iter().filter_map(|it| counterparts.of(it, folders.role_of(it), true));
    found.all(|original| original.is_copy || is_backup(original.file))
}
