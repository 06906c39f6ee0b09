//! Leaving out the findings that an earlier version of a file has too.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use litview_room::name::Role;

use crate::TracedFinding;
use crate::trace::{Likeness, Trace};

/// Where a finding would be in the earlier version.
pub(crate) struct Earlier<'a> {
    pub file: &'a Path,
    /// Which LIT of that file. `None` is any.
    pub role: Option<Role>,
    pub group: Option<usize>,
}

/// Those of `found` that are not among the `known` ones, or are worse. `earlier` says where to look
/// for a finding, if anywhere.
pub(crate) fn without_repeats<'a>(
    found: &'a [TracedFinding],
    known: &[TracedFinding],
    earlier: impl Fn(&'a TracedFinding) -> Option<Earlier<'a>>,
) -> Vec<TracedFinding> {
    // Findings can repeat each other only within one kind.
    let mut known_by_kind: HashMap<_, Vec<_>> = HashMap::new();
    for it in known {
        let kind = (&*it.file, it.code, it.group, &it.trace.topic);
        known_by_kind.entry(kind).or_default().push(&it.trace);
    }
    let mut by_kind: HashMap<_, Vec<_>> = HashMap::new();
    for (index, it) in found.iter().enumerate() {
        let kind = (&it.file, it.trace.role, it.code, it.group, &it.trace.topic);
        by_kind.entry(kind).or_default().push((index, &it.trace));
    }

    let mut repeated = HashSet::new();
    for alike in by_kind.into_values() {
        let first = &found[alike[0].0];
        let Some(Earlier { file, role, group }) = earlier(first) else { continue };
        let kind = (file, first.code, group, &first.trace.topic);
        let mut known = known_by_kind.get(&kind).cloned().unwrap_or_default();
        known.retain(|trace| role.is_none_or(|role| trace.role == role));
        repeated.extend(repeats(alike, known));
    }
    let added = found.iter().enumerate().filter(|(index, _)| !repeated.contains(index));
    added.map(|(_, finding)| finding.clone()).collect()
}

/// The indices of the findings that repeat a known one. Each known one accounts for one.
fn repeats(mut findings: Vec<(usize, &Trace)>, mut known: Vec<&Trace>) -> Vec<usize> {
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
