//! Finds mistakes in Resident Evil 4 (2005) light files, and where the light cap is broken.
//!
//! [`Report::new`] checks one open room. [`find_inputs`], [`check_files`] and
//! [`subtract_baseline`] check a whole mod by the same rules. `docs/check.md` lists the codes.
//!
//! ```
//! use litview_check::{Report, Severity};
//! use litview_lighting::{Class, RuleSet, Rules};
//! use litview_room::Room;
//!
//! let report = Report::new(&Room::demo()?, Rules::new(RuleSet::Pc), Class::Player);
//! assert!(report.findings.iter().all(|finding| finding.severity != Severity::Error));
//! # Ok::<(), litview_room::Error>(())
//! ```

#![warn(missing_docs)]

mod added;
mod anchors;
mod cap;
mod cap_inputs;
mod enemy_sight;
mod files;
mod findings;
mod repeats;
mod subject;
mod trace;
mod walk;

use litview_lighting::{Class, Pressure, Rules};
use litview_room::Room;

pub use added::{added_findings, added_findings_in_values, may_select_more};
pub use anchors::{
    carried_everywhere, character_anchor, piece_anchors, prop_anchor, room_surroundings,
};
pub use cap::{ALWAYS_CHECKED, CapReport, CapSpot, GroupReport, Place};
pub use cap_inputs::{CapInputs, GroupInputs};
pub use enemy_sight::is_enemy_in_sight;
pub use files::{Added, Options, check_files, find_inputs, subtract_baseline, twin_notes};
pub use findings::LAST_SCENERY_ID;
pub use litview_base::{Finding, Severity};
use subject::Subject;
pub use trace::{Trace, TracedFinding};

/// All that is wrong with one room.
#[derive(Clone, Debug)]
pub struct Report {
    /// Where the light cap is reached or broken.
    pub cap: CapReport,
    /// Worst first.
    pub findings: Vec<Finding>,
}

impl Report {
    /// `class` is the character whose spots the cap report lists.
    pub fn new(room: &Room, rules: Rules, class: Class) -> Self {
        let subject = Subject::of_room(room);
        let cap = CapReport::of(&subject, rules, class, Pressure::At);
        Self { findings: without_traces(findings::of(&subject, Some(&cap))), cap }
    }
}

/// The findings of [`Report::new`] but those of the cap and of the areas, which are slow to find.
pub fn quick_findings(room: &Room) -> Vec<Finding> {
    without_traces(findings::of(&Subject::of_room(room), None))
}

/// The findings of [`Report::new`], for a caller that has no use for the cap report.
pub fn findings_under(room: &Room, rules: Rules) -> Vec<Finding> {
    without_traces(findings_alone(&Subject::of_room(room), rules))
}

/// The findings as they are shown, once no baseline is left to subtract.
pub fn without_traces(findings: Vec<TracedFinding>) -> Vec<Finding> {
    findings.into_iter().map(|finding| finding.with_trace(())).collect()
}

/// All the findings, without the search for the spots that are only at the cap.
fn findings_alone(subject: &Subject, rules: Rules) -> Vec<TracedFinding> {
    findings::of(subject, Some(&CapReport::of(subject, rules, Class::Player, Pressure::Over)))
}
