//! The findings that an edit of a room's lights has added.

use litview_lighting::{LiveLight, Rules};
use litview_lit::{Group, Light};
use litview_room::Room;

use crate::repeats::{Earlier, without_repeats};
use crate::subject::Subject;
use crate::{Finding, TracedFinding, findings, findings_alone, without_traces};

/// The findings of `after` that `before` lacks, or has in a milder form. The worst come first.
pub fn added_findings(before: &Room, after: &Room, rules: Rules) -> Vec<Finding> {
    subtract(before, after, |subject| findings_alone(subject, rules))
}

/// As [`added_findings`], but it looks only at the values of the lights and the groups. So it is
/// quick, and the rooms need no scenery.
pub fn added_findings_in_values(before: &Room, after: &Room) -> Vec<Finding> {
    subtract(before, after, |subject| {
        let alone = Subject::alone(subject.source.clone(), subject.stored, subject.lit);
        findings::of(&alone, None)
    })
}

/// Whether some model could get a light in `after` that it does not get in `before`. If not, the
/// edit cannot have put anything over the cap.
pub fn may_select_more(before: &Room, after: &Room) -> bool {
    let subject = Subject::of_room(after);
    let group_may_select_more = |old: &Group, new: &Group| {
        let old_live = subject.lights(old, None);
        let new_live = subject.lights(new, None);
        old.lights.len() != new.lights.len()
            || old.lights.iter().zip(&new.lights).any(|(old, new)| reach_differs(old, new))
            || old_live.iter().zip(&new_live).any(|(old, new)| !shines(old) && shines(new))
    };
    let slots = before.lit().slots.len().max(after.lit().slots.len());
    (0..slots).any(|slot| match (before.lit().group(slot), after.lit().group(slot)) {
        (Some(old), Some(new)) => group_may_select_more(old, new),
        (old, new) => old.is_some() != new.is_some(),
    })
}

fn reach_differs(old: &Light, new: &Light) -> bool {
    old.state != new.state
        || old.targets != new.targets
        || old.position != new.position
        || old.radius != new.radius
        || old.parent != new.parent
        || old.attributes != new.attributes
}

fn shines(light: &LiveLight) -> bool {
    light.on && light.color.rgb() != [0; 3] && !light.shape.is_shadow()
}

fn subtract(
    before: &Room,
    after: &Room,
    check: impl Fn(&Subject) -> Vec<TracedFinding>,
) -> Vec<Finding> {
    let found = check(&Subject::of_room(after));
    if found.is_empty() {
        return Vec::new();
    }
    let subject_before = Subject::of_room(before);
    let known = check(&subject_before);

    // A finding is reported under the first slot of its group, and an edit can part shared slots.
    let first_slot_before = |slot: usize| {
        let shared = subject_before.groups.iter().find(|shared| shared.slots.contains(&slot));
        shared.map_or(slot, |shared| shared.slot())
    };
    let file = &subject_before.source.file;
    without_traces(without_repeats(&found, &known, |finding| {
        Some(Earlier { file, role: None, group: finding.group.map(first_slot_before) })
    }))
}
