//! Undo and redo.
//!
//! Edits are grouped into *steps*. The first edit opens a step, later ones join it, and
//! [`Action::EndStep`](crate::Action::EndStep) closes it, so one drag is one undo. An open step is
//! not yet part of the history: cancelling it leaves both undo and redo as they were.
//!
//! A step has the label of its first edit. After "Move light 3", "Delete light 5" and one undo, there
//! are two steps, of which one is done.

use std::collections::VecDeque;

use litview_edit::Snapshot;
use litview_room::{FileKind, Room};

use super::areas::BeforeReshape;
use crate::{Editor, Selected};

/// The most steps that can be undone.
const DEPTH: usize = 1000;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    undo: VecDeque<State>,
    redo: Vec<State>,
    pub(super) open: Option<OpenStep>,
}

/// A room to go back to, with the slot in which the step was taken and its label.
#[derive(Clone, Debug)]
struct State {
    room: Room,
    slot: usize,
    /// The index of the area that was selected in that room.
    area: Option<usize>,
    label: String,
}

/// The step that is under way.
#[derive(Clone, Debug)]
pub(super) struct OpenStep {
    before: State,
    /// If the latest edit was a grade, the lights as they were without it.
    pub before_grade: Option<Snapshot>,
    /// If the latest edit moved part of an area, the areas as they were before the first such move.
    pub before_reshape: Option<BeforeReshape>,
}

impl History {
    /// Whether undo or redo would change one of these files of the `present` room.
    pub fn has_steps_in(&self, files: &[FileKind], present: &Room) -> bool {
        let open = self.open.as_ref().map(|step| &step.before);
        let mut states = self.undo.iter().chain(&self.redo).chain(open);
        let changes_one = |state: &State| {
            state.room.files_unlike(present).iter().any(|kind| files.contains(kind))
        };
        !files.is_empty() && states.any(changes_one)
    }

    /// Lets go of the scenery of earlier loads, and takes the `changed` files from `fresh`.
    pub fn move_onto(&mut self, fresh: &Room, changed: &[FileKind]) {
        let mut unchanged = FileKind::ALL.to_vec();
        unchanged.retain(|kind| !changed.contains(kind));
        let open = self.open.as_mut().map(|step| &mut step.before);
        for state in self.undo.iter_mut().chain(&mut self.redo).chain(open) {
            state.room = fresh.with_files_of(&state.room, &unchanged);
        }
    }
}

impl Editor {
    /// Whether edits still join the last step. [`Action::EndStep`](crate::Action::EndStep) ends it.
    pub fn is_in_step(&self) -> bool {
        self.history.open.is_some()
    }

    /// The labels of the steps, oldest first: those that are done, then those that can be redone.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        let History { undo, redo, open } = &self.history;
        let under_way = open.iter().map(|step| &step.before);
        let undone = redo.iter().rev().filter(|_| open.is_none());
        undo.iter().chain(under_way).chain(undone).map(|state| state.label.as_str())
    }

    /// How many of the [steps](Self::steps) are done.
    pub fn steps_done(&self) -> usize {
        self.history.undo.len() + usize::from(self.is_in_step())
    }

    /// The label of the step that undo would take back.
    pub fn undo_label(&self) -> Option<&str> {
        self.steps().nth(self.steps_done().checked_sub(1)?)
    }

    /// The label of the step that redo would make again.
    pub fn redo_label(&self) -> Option<&str> {
        self.steps().nth(self.steps_done())
    }

    /// Shows `room`, in a way that can be undone. `label` names the step, if this begins one.
    pub(crate) fn record(&mut self, room: Room, label: impl Into<String>) {
        if self.has_same_values_as(&room) || self.refuses_change_in_preview() {
            return;
        }
        let before = match self.history.open.take() {
            Some(step) => step.before,
            None => self.present_state(self.choices.slot, label.into()),
        };
        self.history.open = Some(OpenStep { before, before_grade: None, before_reshape: None });
        self.show(room);
    }

    /// Adds the step that is under way to the history, unless it has ended where it began.
    pub(crate) fn end_step(&mut self) {
        let Some(step) = self.history.open.take() else { return };
        if self.has_same_values_as(&step.before.room) {
            return;
        }
        if self.history.undo.len() == DEPTH {
            self.history.undo.pop_front();
        }
        self.history.undo.push_back(step.before);
        self.history.redo.clear();
    }

    /// Takes back the step that is under way, as if it had never begun.
    pub(crate) fn cancel_step(&mut self) {
        if let Some(step) = self.history.open.take() {
            self.return_to(step.before);
        }
    }

    pub(crate) fn undo(&mut self) {
        self.end_step();
        if let Some(state) = self.history.undo.pop_back() {
            let present = self.return_to(state);
            self.history.redo.push(present);
        }
    }

    pub(crate) fn redo(&mut self) {
        self.end_step();
        if let Some(state) = self.history.redo.pop() {
            let present = self.return_to(state);
            self.history.undo.push_back(present);
        }
    }

    /// Undoes or redoes until `done` steps are done, or there are no more.
    pub(crate) fn go_to_step(&mut self, done: usize) {
        self.end_step();
        while self.steps_done() > done {
            self.undo();
        }
        while self.steps_done() < done && !self.history.redo.is_empty() {
            self.redo();
        }
    }

    /// Shows an earlier or later state, and gives the one that it has replaced.
    fn return_to(&mut self, State { room, slot, area, label }: State) -> State {
        let present = self.present_state(slot, label);
        let changes_areas = room.files_unlike(self.room()).contains(&FileKind::Cam);
        self.notice = None;
        self.show(self.room().with_files_of(&room, &FileKind::ALL));
        self.choose_group(slot);
        if changes_areas {
            if let Some(index) = area {
                self.select(Some(Selected::Area(index)));
            }
            self.follow_walk();
        }
        present
    }

    fn present_state(&self, slot: usize, label: String) -> State {
        let area = self.selected_area().map(|(index, _)| index);
        State { room: self.room().clone(), slot, area, label }
    }

    fn has_same_values_as(&self, room: &Room) -> bool {
        room.files_unlike(self.room()).is_empty()
    }
}
