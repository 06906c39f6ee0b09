//! Taking in a newer state of the room's files, without losing edits.

use std::time::{Duration, Instant};

use litview_room::{Geometry, Room};

use crate::edit::History;
use crate::{Changes, Editor, Errand, Question};

/// How long what a reload changed stays marked.
const HIGHLIGHT: Duration = Duration::from_secs(3);

/// The last reload.
#[derive(Clone, Debug)]
pub struct Reload {
    pub at: Instant,
    pub changes: Changes,
    pub before: Room,
}

impl Editor {
    /// The room as it was last read or saved.
    pub fn on_disk(&self) -> &Room {
        &self.on_disk
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.is_edited
    }

    pub fn last_reload(&self) -> Option<&Reload> {
        self.reload.as_ref()
    }

    /// What the last reload changed, and how strongly to mark it, from 1 down to 0.
    pub fn highlight(&self) -> Option<(&Changes, f32)> {
        let Reload { at, changes, .. } = self.reload.as_ref()?;
        let left = HIGHLIGHT.checked_sub(at.elapsed())?;
        Some((changes, left.as_secs_f32().min(1.0)))
    }

    /// `is_save` says whether another program caused it, and not the user's choice of files.
    pub(crate) fn take_in(&mut self, mut fresh: Room, is_save: bool) {
        self.problem = None;
        if self.question.as_ref().is_some_and(|it| !matches!(it, Question::OutsideChange(_))) {
            self.missed_a_load = true;
            return;
        }
        self.question = None;
        if self.has_moved
            && fresh.geometry() == Geometry::Stage
            && self.on_disk.geometry() != Geometry::Stage
        {
            fresh = fresh.among(&self.on_disk);
        }
        let is_other_file = std::mem::take(&mut self.is_leaving);
        let [edited, changed] = [self.room(), &fresh].map(|room| self.parts_unlike_disk(room));
        let clashes = |own: bool, theirs: bool, same: bool| own && theirs && !same;
        if !is_other_file
            && (clashes(edited.0, changed.0, fresh.same_lights_as(self.room()))
                || clashes(edited.1, changed.1, fresh.same_masks_as(self.room())))
        {
            self.question = Some(Question::OutsideChange(fresh));
            return;
        }
        if is_save {
            self.mark_reload(&fresh);
        }
        let room = if is_other_file { fresh.clone() } else { self.with_own_edits(&fresh) };
        if is_other_file || changed != (false, false) {
            // The steps would undo the other program's work too.
            self.history = History::default();
        }
        self.move_onto(fresh, room);
    }

    /// Asks again for a load that came while the user was being asked something else.
    pub(crate) fn catch_up(&mut self) {
        if self.question.is_none() && std::mem::take(&mut self.missed_a_load) {
            self.errands.push(Errand::Refresh);
        }
    }

    pub(crate) fn settle_conflict(&mut self, fresh: Room, takes_the_files: bool) {
        let mine = self.with_own_edits(&fresh);
        let (kept, other) =
            if takes_the_files { (fresh.clone(), mine) } else { (mine, fresh.clone()) };
        self.mark_reload(&fresh);
        // Whichever loses is one undo away.
        self.end_step();
        self.move_onto(fresh, other);
        self.record(kept);
        self.end_step();
    }

    /// Whether its lights differ from those on disk, and whether its masks do.
    pub(crate) fn parts_unlike_disk(&self, room: &Room) -> (bool, bool) {
        (!room.same_lights_as(&self.on_disk), !room.same_masks_as(&self.on_disk))
    }

    fn with_own_edits(&self, fresh: &Room) -> Room {
        match self.parts_unlike_disk(self.room()) {
            (false, false) => fresh.clone(),
            (true, false) => fresh.with_lit(self.room().lit().clone()),
            (false, true) => fresh.with_edits_of(self.room()).with_lit(fresh.lit().clone()),
            (true, true) => fresh.with_edits_of(self.room()),
        }
    }

    fn mark_reload(&mut self, fresh: &Room) {
        let (before, changes) =
            (self.room().clone(), Changes::between(self.on_disk.lit(), fresh.lit()));
        self.reload = Some(Reload { at: Instant::now(), changes, before });
    }

    fn move_onto(&mut self, fresh: Room, room: Room) {
        self.history.move_onto(&fresh);
        self.on_disk = fresh;
        self.show(room);
    }
}
