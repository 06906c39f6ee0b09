//! Leaving out the findings that the original files have too.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use litview_room::name::{Role, is_backup};
use litview_room::{Error, Folders};

use super::counterparts::{Counterpart, Counterparts};
use super::{Options, check_files, find_inputs};
use crate::TracedFinding;
use crate::trace::{Likeness, Trace};

/// What is left of a mod's findings once the original's are taken out.
#[derive(Clone, Debug, Default)]
pub struct Added {
    /// Those that the mod added, or made worse.
    pub findings: Vec<TracedFinding>,
    /// How many others there were.
    pub left_out: usize,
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

    let mut known_by_kind: HashMap<_, Vec<_>> = HashMap::new();
    for finding in &known {
        known_by_kind.entry(kind(&finding.file, finding)).or_default().push(&finding.trace);
    }
    let mut by_kind: HashMap<_, Vec<_>> = HashMap::new();
    for (index, it) in findings.iter().enumerate() {
        by_kind.entry((kind(&it.file, it), it.trace.role)).or_default().push((index, &it.trace));
    }
    let mut repeated = HashSet::new();
    for ((_, role), alike) in by_kind {
        let first = &findings[alike[0].0];
        let Some(&Counterpart { file, role, .. }) = partners.get(&(&*first.file, role)) else {
            continue;
        };
        let known = known_by_kind.get(&kind(file, first)).into_iter().flatten().copied();
        let known = known.filter(|trace| role.is_none_or(|role: Role| trace.role == role));
        repeated.extend(repeats(alike, known.collect()));
    }
    let findings = findings.into_iter().enumerate();
    let added = findings.filter(|(index, _)| !repeated.contains(index)).map(|(_, it)| it);
    Ok(Added { findings: added.collect(), left_out: repeated.len(), without_original })
}

/// Whether the mod differs from the baseline nowhere, which means that it is installed there.
fn is_installed(inputs: &[PathBuf], counterparts: &Counterparts) -> bool {
    let folders = Folders::default();
    let mut found = inputs.iter().filter_map(|it| counterparts.of(it, folders.role_of(it), true));
    found.all(|original| original.is_copy || is_backup(original.file))
}

/// Findings can repeat each other only within one kind.
fn kind<'a>(file: &'a Path, it: &'a TracedFinding) -> (&'a Path, &'a str, Option<usize>, &'a str) {
    (file, it.code, it.group, &it.trace.topic)
}

/// The indices of the findings that repeat a known one. Each known one accounts for one.
pub(crate) fn repeats(mut findings: Vec<(usize, &Trace)>, mut known: Vec<&Trace>) -> Vec<usize> {
    let mut repeated = Vec::new();
    // Both lists are in the same order, so from the back most matches are found at once.
    findings.reverse();
    for by in [Likeness::Both, Likeness::Position, Likeness::Index] {
        findings.retain(|&(index, trace)| {
            let Some(place) = known.iter().rposition(|it| trace.repeats(it, by)) else {
                return true;
            };
            if !known[place].is_divisible() {
                known.remove(place);
            }
            repeated.push(index);
            false
        });
    }
    repeated
}
