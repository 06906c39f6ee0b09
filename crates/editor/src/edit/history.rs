//! Undo and redo.

use std::collections::VecDeque;

use litview_room::Room;

use crate::Editor;

/// The most steps that can be undone.
const DEPTH: usize = 1000;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    undone: Vec<Step>,
    done: VecDeque<Step>,
    /// Whether more edits join the last step, as those of one drag do.
    is_open: bool,
}

/// The room on the other side of a step, and the slot that the step was taken in.
#[derive(Clone, Debug)]
struct Step {
    room: Room,
    slot: usize,
}

impl History {
    /// Lets go of the scenery of earlier loads.
    pub fn move_onto(&mut self, fresh: &Room) {
        for step in self.done.iter_mut().chain(&mut self.undone) {
            step.room = fresh.with_edits_of(&step.room);
        }
    }
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Whether edits still join the last step. [`Action::EndStep`](crate::Action::EndStep) ends it.
    pub fn is_in_step(&self) -> bool {
        self.history.is_open
    }

    /// The room as it was before the step that is under way.
    pub(super) fn step_start(&self) -> &Room {
        let open = self.history.done.back().filter(|_| self.history.is_open);
        open.map_or(self.room(), |step| &step.room)
    }

    /// Shows `room`, in a way that can be undone.
    pub(crate) fn record(&mut self, room: Room) {
        if room.same_lights_as(self.room()) && room.same_masks_as(self.room()) {
            return;
        }
        if !self.history.is_open {
            let step = self.present(self.choices.slot);
            let History { undone, done, is_open } = &mut self.history;
            done.drain(..done.len().saturating_sub(DEPTH - 1));
            done.push_back(step);
            undone.clear();
            *is_open = true;
        }
        self.show(room);
    }

    pub(crate) fn end_step(&mut self) {
        self.history.is_open = false;
    }

    /// Takes back the step that is under way, with no redo.
    pub(crate) fn cancel_step(&mut self) {
        if self.history.is_open {
            self.undo();
            self.history.undone.pop();
        }
    }

    pub(crate) fn undo(&mut self) {
        if let Some(step) = self.history.done.pop_back() {
            let present = self.return_to(step);
            self.history.undone.push(present);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(step) = self.history.undone.pop() {
            let present = self.return_to(step);
            self.history.done.push_back(present);
        }
    }

    /// Gives the step that leads back again.
    fn return_to(&mut self, Step { room, slot }: Step) -> Step {
        let present = self.present(slot);
        self.end_step();
        self.notices.clear();
        self.show(self.room().with_edits_of(&room));
        self.choose_group(slot);
        present
    }

    fn present(&self, slot: usize) -> Step {
        Step { room: self.room().clone(), slot }
    }
}
