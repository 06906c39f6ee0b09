//! What a recipe did in all of the rooms, in a few lines.

use std::collections::BTreeSet;

use litview_base::{Finding, words};
use litview_recipe::Recipe;
use serde::Serialize;

use super::{RoomReport, Status};
use crate::RoomOutcome;

/// The most failures, and the most findings, that are listed in words.
const MOST_LISTED: usize = 10;

/// How many rooms have each [`Status`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// Those that get other lights.
    pub changed: usize,
    /// Those whose lights are the result of the recipe already.
    pub already_applied: usize,
    /// Those in which the recipe finds nothing to change.
    pub unaffected: usize,
    /// Those that are left as they are because they were modified before.
    pub modified: usize,
    /// Those that a cancelled run did not come to.
    pub cancelled: usize,
    /// Those that could not be read, changed or written.
    pub failed: usize,
}

impl Tally {
    pub(super) fn of<R>(rooms: &[RoomOutcome<R>], status_of: impl Fn(&R) -> Status) -> Self {
        let mut tally = Self::default();
        for room in rooms {
            let count = match room.result.as_ref().map(|done| status_of(&done.report)) {
                Ok(Status::Changed) => &mut tally.changed,
                Ok(Status::AlreadyApplied) => &mut tally.already_applied,
                Ok(Status::Unaffected) => &mut tally.unaffected,
                Ok(Status::Modified) => &mut tally.modified,
                Ok(Status::Cancelled) => &mut tally.cancelled,
                Err(_) => &mut tally.failed,
            };
            *count += 1;
        }
        tally
    }

    /// How many rooms there are in all.
    pub fn rooms(&self) -> usize {
        let done = self.changed + self.already_applied + self.unaffected;
        done + self.modified + self.cancelled + self.failed
    }

    /// Such as "300 rooms: 297 changed, 3 with nothing to change". A plan says "would change".
    pub fn in_words(&self, is_plan: bool) -> String {
        let changed = if is_plan { "would change" } else { "changed" };
        let others = [
            (self.already_applied, "with this recipe already"),
            (self.unaffected, "with nothing to change"),
            (self.modified, "already modified and left alone"),
            (self.cancelled, "not reached"),
            (self.failed, "failed"),
        ];
        let mut text =
            format!("{}: {} {changed}", words::count(self.rooms(), "room"), self.changed);
        for (count, words) in others.into_iter().filter(|(count, _)| *count > 0) {
            text += &format!(", {count} {words}");
        }
        text
    }
}

/// What a recipe did in all of the rooms.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Summary {
    /// How many rooms have each status.
    #[serde(flatten)]
    pub tally: Tally,
    /// How many groups changed, in all.
    pub groups_changed: usize,
    /// How many lights changed, in all.
    pub lights_changed: usize,
    /// The steps that change nothing in any room, counted from 1.
    pub idle_steps: Vec<usize>,
    /// The worst first.
    #[serde(skip)]
    new_findings: Vec<Finding>,
    #[serde(skip)]
    failures: Vec<String>,
}

impl Summary {
    /// Sums up what [`Batch::apply`](crate::Batch::apply) gave for this recipe.
    pub fn new(recipe: &Recipe, rooms: &[RoomOutcome<RoomReport>]) -> Self {
        let mut summary = Self { tally: Tally::of(rooms, |it| it.status), ..Self::default() };
        let mut effective_steps = BTreeSet::<usize>::new();
        for room in rooms {
            match &room.result {
                Ok(done) => {
                    summary.groups_changed += done.report.groups_changed;
                    summary.lights_changed += done.report.lights_changed;
                    summary.new_findings.extend_from_slice(&done.report.new_findings);
                    effective_steps.extend(&done.report.effective_steps);
                }
                Err(error) => {
                    let path = room.path.display().to_string();
                    let cause = error.to_string();
                    let names_room = cause.starts_with(&path);
                    let line = if names_room { cause } else { format!("{path}: {cause}") };
                    summary.failures.push(line);
                }
            }
        }
        summary.new_findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
        let has_tried_steps = summary.tally.cancelled == 0 && summary.tally.failed < rooms.len();
        if has_tried_steps {
            let idle = (0..recipe.steps.len()).filter(|step| !effective_steps.contains(step));
            summary.idle_steps = idle.map(|step| step + 1).collect();
        }
        summary
    }

    /// Whether every room has ended with the recipe applied.
    pub fn is_complete(&self) -> bool {
        self.tally.modified + self.tally.cancelled + self.tally.failed == 0
    }

    /// The summary in words. Its length does not grow with the number of rooms.
    pub fn lines(&self, is_dry_run: bool) -> Vec<String> {
        let mut lines = vec![self.tally.in_words(is_dry_run)];
        if self.tally.changed > 0 {
            let groups = words::count(self.groups_changed, "group");
            let lights = words::count(self.lights_changed, "light");
            lines.push(format!("That is {groups} and {lights} in all."));
            lines.push("Cutscenes keep their own lights.".to_owned());
        }
        for step in &self.idle_steps {
            lines.push(format!("Step {step} changes nothing in any room. Is it a mistake?"));
        }
        if self.tally.changed > 0 && self.new_findings.is_empty() {
            lines.push("No new findings.".to_owned());
        }
        lines.extend(listed("New findings", &self.new_findings));
        lines.extend(listed("Failed, and left as they were", &self.failures));
        lines
    }
}

/// A heading and the first few items, or nothing if there are none.
fn listed(heading: &str, items: &[impl std::fmt::Display]) -> Vec<String> {
    if items.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![format!("{heading}: {}", items.len())];
    lines.extend(words::first_lines(items, MOST_LISTED));
    lines
}
