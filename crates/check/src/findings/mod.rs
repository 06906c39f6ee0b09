//! The checks. Each gives findings without a file, and those of a group without the group.

mod aim;
mod areas;
mod enemy_starts;
mod file;
mod group_values;
mod lights;
mod over_cap;
mod pool;
mod prop_parents;
mod ranges;
mod references;
mod strength;
mod values;

use std::cmp::Reverse;

use glam::Vec3;
use litview_room::name::Role;
use rayon::prelude::*;

use crate::subject::{SharedGroup, Subject};
use crate::trace::Traced;
use crate::{CapReport, Severity, TracedFinding};
pub use references::LAST_SCENERY_ID;

/// Without a cap report, the slow checks are left out: those of the cap and of the areas.
pub(crate) fn of(subject: &Subject, cap: Option<&CapReport>) -> Vec<TracedFinding> {
    let of_group = |shared: &SharedGroup| {
        let slot = shared.slot();
        let group = shared.group;
        let mut found = values::check(subject, group);
        // The game takes only lights from the other files, and not their fog or filters.
        if matches!(subject.source.role, Role::Main | Role::Cutscene) {
            found.extend(group_values::check(group, subject.stored.group(slot).unwrap_or(group)));
        }
        found.extend(pool::check(subject, group));
        found.extend(lights::check(subject, group));
        if let Some(cap) = cap {
            found.extend(over_cap::check(subject, shared, cap));
        }
        found.into_iter().map(move |finding| finding.in_group(slot))
    };
    let (mut found, of_areas): (Vec<_>, _) = rayon::join(
        || subject.groups.par_iter().flat_map_iter(of_group).collect(),
        || cap.map(|cap| areas::check(subject, cap.rules)).unwrap_or_default(),
    );
    found.extend(of_areas.into_iter().chain(file::check(subject)));
    found.extend(cap.into_iter().flat_map(|cap| enemy_starts::check(subject, cap)));
    for finding in &mut found {
        finding.file.clone_from(&subject.source.file);
        finding.entry.clone_from(&subject.source.entry);
        finding.trace.role = subject.source.role;
    }
    sort(&mut found);
    found
}

/// Worst first: by severity, and within a code by size.
pub(crate) fn sort(findings: &mut [TracedFinding]) {
    findings.sort_by_key(|it| {
        (Reverse(it.severity), it.code != over_cap::CODE, it.code, Reverse(it.trace.size))
    });
}

/// A note about a value whose effect is slight or unknown.
fn unusual(topic: &str, message: impl Into<String>, remedy: &str) -> TracedFinding {
    TracedFinding::new("unusual-value", Severity::Note, message, remedy).about(topic)
}

/// The advice for a finding that `litview fix` can repair too.
fn or_fix(remedy: &str) -> String {
    format!("{remedy} (`litview fix` can do that)")
}

/// As `--at` takes it.
fn point(feet: Vec3) -> String {
    let whole = feet.round().as_ivec3();
    format!("{},{},{}", whole.x, whole.y, whole.z)
}
