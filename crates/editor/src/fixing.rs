//! "Fix it" and "Fix all".
//!
//! A large room takes a moment to fix, so the editor only notes the request. The window runs the
//! work in the background, and hands the result back as an action.

use std::sync::Arc;

use litview_check::Finding;
use litview_fix::{Fix, Scope, fix};
use litview_room::{FileKind, Room};

use crate::{Comparison, Editor, Notice, Other, words};

/// A fix that has been worked out, with the room that it started from.
#[derive(Debug)]
pub struct FinishedFix {
    /// The fixed room, the changes and what is left.
    pub fix: Fix,
    pub(crate) before: Room,
    /// The name of its step of undo.
    label: String,
}

/// Where the editor is with a fix.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fixing {
    progress: Progress,
    /// The latest one that was carried out.
    pub last: Option<Arc<FinishedFix>>,
}

#[derive(Clone, Debug, Default)]
enum Progress {
    #[default]
    Idle,
    /// For one finding, or for all.
    Asked(Option<Box<Finding>>),
    Running,
}

impl Editor {
    /// Whether a fix has been asked for, and is not finished yet.
    pub fn is_fixing(&self) -> bool {
        !matches!(self.fixing.progress, Progress::Idle)
    }

    /// The latest fix, for as long as the room is as that fix left it.
    pub fn last_fix(&self) -> Option<&Fix> {
        let fix = &self.fixing.last.as_ref()?.fix;
        fix.room.files_unlike(self.room()).is_empty().then_some(fix)
    }

    /// The work of the fix that was asked for, once. Its result goes into
    /// [`Action::FixFinished`](crate::Action::FixFinished).
    pub fn take_fix_work(&mut self) -> Option<impl FnOnce() -> FinishedFix + Send + use<>> {
        let Progress::Asked(finding) = self.fixing.progress.clone() else { return None };
        self.fixing.progress = Progress::Running;
        let before = self.room().clone();
        let rules = self.lighting().rules;
        Some(move || {
            let scope = finding.as_deref().map_or(Scope::Everything, Scope::Finding);
            let label = format!("Fix {}", finding.as_ref().map_or("all", |finding| finding.code));
            FinishedFix { fix: fix(&before, rules, scope), before, label }
        })
    }

    pub(crate) fn ask_for_fix(&mut self, finding: Option<Box<Finding>>) {
        if self.is_idle() && !self.is_fixing() {
            self.fixing.progress = Progress::Asked(finding);
        }
    }

    pub(crate) fn finish_fix(&mut self, finished: Option<Arc<FinishedFix>>) {
        // Another room may have been opened in the meantime.
        if !matches!(self.fixing.progress, Progress::Running) {
            return;
        }
        self.fixing.progress = Progress::Idle;
        let Some(finished) = finished else { return };
        if !self.is_idle() || !self.room().files_unlike(&finished.before).is_empty() {
            let line = "The room changed while it was being fixed, so the fix was dropped.";
            self.notice = Some(Notice::warning(line));
            return;
        }

        let Fix { room, changes, .. } = &finished.fix;
        self.end_step();
        self.record(self.room().with_files_of(room, &FileKind::ALL), &finished.label);
        self.end_step();
        if changes.is_empty() {
            self.notice = Some(Notice::information("The fix found nothing that it can change."));
        } else {
            let line = format!("The fix made {}.", words::count(changes.len(), "change"));
            self.notice = Some(Notice::success(line));
            self.choices.comparison = Some(Comparison::with(Other::BeforeFix));
        }
        self.fixing.last = Some(finished);
    }

    /// Puts away the list of the latest fix, and its wipe.
    pub(crate) fn dismiss_fix(&mut self) {
        self.fixing.last = None;
        self.choices.comparison.take_if(|comparison| comparison.other == Other::BeforeFix);
    }
}
