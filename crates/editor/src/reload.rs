//! Taking in a newer state of the room's files, without losing edits.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use litview_diff::Diff;
use litview_room::Room;

use crate::activity::Activity;
use crate::edit::History;
use crate::{Answer, Changes, Editor, Question, words};

/// How long what a reload changed stays marked.
const HIGHLIGHT: Duration = Duration::from_secs(3);

/// The last reload.
#[derive(Clone, Debug)]
pub struct Reload {
    /// When it was taken in.
    pub at: Instant,
    /// What it changed in the lights.
    pub changes: Changes,
    /// What it changed in the camera areas and the SMX records.
    pub parts: Diff,
    /// The room as it was until then.
    pub before: Room,
}

impl Reload {
    /// What it changed, in a few words, such as `group 2 and camera areas`.
    pub fn summary(&self) -> Option<String> {
        let mut changed = Vec::new();
        let slots = BTreeSet::from_iter(self.changes.groups());
        if !slots.is_empty() {
            changed.push(words::groups(&slots));
        }
        if !self.parts.areas.is_empty() {
            changed.push("camera areas".to_owned());
        }
        if !self.parts.masks.is_empty() || !self.parts.pieces.is_empty() {
            changed.push("piece settings".to_owned());
        }
        (!changed.is_empty()).then(|| changed.join(" and "))
    }
}

impl Editor {
    /// The room as it was last read or saved.
    pub fn on_disk(&self) -> Room {
        self.room().as_loaded()
    }

    /// Whether any of the room's files differs from what was last read or saved.
    pub fn has_unsaved_edits(&self) -> bool {
        self.room().has_edits() && !self.is_previewing_recipe()
    }

    /// The last reload, unless there has been none since the room was opened.
    pub fn last_reload(&self) -> Option<&Reload> {
        self.reload.as_ref()
    }

    /// What the last reload changed, and how strongly to mark it, from 1 down to 0.
    pub fn highlight(&self) -> Option<(&Changes, f32)> {
        let Reload { at, changes, .. } = self.reload.as_ref()?;
        let left = HIGHLIGHT.checked_sub(at.elapsed())?;
        Some((changes, left.as_secs_f32().min(1.0)))
    }

    /// Takes in what another program has saved, and marks what that changed.
    pub(crate) fn reload(&mut self, fresh: Room) {
        if let Some(fresh) = self.without_conflicts(fresh) {
            self.mark_reload(&fresh);
            self.move_onto(&fresh);
        }
    }

    /// Takes in a load that the user or the editor asked for.
    pub(crate) fn replace(&mut self, fresh: Room) {
        if matches!(self.activity, Activity::Closing) {
            // These are the other lights, and any edits were saved or given up.
            self.finish_activity();
            self.problem = None;
            self.history = History::default();
            self.show(self.room().lend_surroundings_to(fresh));
        } else if let Some(fresh) = self.without_conflicts(fresh) {
            self.move_onto(&fresh);
        }
    }

    /// Whichever side loses is one undo away.
    pub(crate) fn settle_conflict(&mut self, fresh: Room, answer: Answer) {
        let conflicts = self.room().conflicts_with(&fresh);
        let mine = self.room().carried_over_to(&fresh);
        let theirs = mine.with_files_of(&fresh, &conflicts);
        let mut merged = self.on_disk().files_unlike(&fresh);
        merged.retain(|kind| !conflicts.contains(kind));
        self.end_step();
        self.history.move_onto(&mine, &merged);
        let (kept, other) = match answer {
            Answer::TakeTheirs => (theirs, mine),
            _ => (mine, theirs),
        };
        // The marks name lights by their places in the file, which our own lights need not share.
        if kept.same_lights_as(&fresh) {
            self.mark_reload(&fresh);
        }
        self.show(other);
        self.record(kept, "Keep my edits over the reloaded file");
        self.end_step();
    }

    /// Gives a load back if it can be taken in now. Otherwise the user is asked about it, or it is
    /// made again once the editor is idle.
    fn without_conflicts(&mut self, fresh: Room) -> Option<Room> {
        if matches!(self.question(), Some(Question::OutsideChange(_))) {
            self.finish_activity();
        }
        if !self.is_idle() {
            self.ask_for_refresh();
            return None;
        }
        self.problem = None;
        let fresh = self.room().lend_surroundings_to(fresh);
        if self.room().conflicts_with(&fresh).is_empty() {
            return Some(fresh);
        }
        self.ask(Question::OutsideChange(fresh));
        None
    }

    fn mark_reload(&mut self, fresh: &Room) {
        let changes = Changes::between(self.on_disk().lit(), fresh.lit());
        if let Some(warning) = self.light_area_warning(self.on_disk().lit(), fresh.lit()) {
            self.notice = Some(warning);
        }
        let parts = Diff::between_parts(&self.on_disk(), fresh);
        self.reload =
            Some(Reload { at: Instant::now(), changes, parts, before: self.room().clone() });
    }

    fn move_onto(&mut self, fresh: &Room) {
        let changed_on_disk = self.on_disk().files_unlike(fresh);
        let room = self.room().carried_over_to(fresh);
        if self.history.has_steps_in(&changed_on_disk, self.room()) {
            // The steps would undo the other program's work too.
            self.history = History::default();
        }
        self.history.move_onto(&room, &changed_on_disk);
        self.show(room);
    }
}
