//! The findings that a fix leaves, and why.

use std::fmt;

use litview_check::Finding;
use serde::Serialize;

/// A finding that is still there. `Display` gives its message and the reason, as a sentence.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Unfixed {
    /// As `check` gives it for the fixed room.
    #[serde(flatten)]
    pub finding: Finding,
    /// Why it was left.
    pub reason: Reason,
}

/// Why a finding was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The right value depends on what the author meant.
    #[strum(to_string = "The right value depends on what you meant")]
    NeedsAChoice,
    /// Findings of its kind have a repair, which did not remove this one.
    #[strum(to_string = "The usual repair does not work here")]
    RepairFailed,
}

impl Unfixed {
    pub(crate) fn new(finding: Finding) -> Self {
        let has_repair = crate::can_fix(&finding);
        let reason = if has_repair { Reason::RepairFailed } else { Reason::NeedsAChoice };
        Self { finding, reason }
    }
}

impl fmt::Display for Unfixed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Finding { group, message, remedy, .. } = &self.finding;
        if let Some(group) = group {
            write!(f, "group {group}: ")?;
        }
        write!(f, "{message}. {}: {remedy}.", self.reason)
    }
}
