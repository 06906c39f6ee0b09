//! Following a run over many rooms from another thread.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Lets another thread follow a run, and cancel it.
#[derive(Debug, Default)]
pub struct RunControl {
    rooms: AtomicUsize,
    rooms_done: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl RunControl {
    /// Starts counting up to `rooms`, and gives the function to call after each of them.
    pub fn counter(&self, rooms: usize) -> impl Fn() + Sync {
        self.rooms.store(rooms, Ordering::Relaxed);
        || _ = self.rooms_done.fetch_add(1, Ordering::Relaxed)
    }

    /// The share of the rooms that have been dealt with, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        let rooms = self.rooms.load(Ordering::Relaxed).max(1);
        self.rooms_done.load(Ordering::Relaxed) as f32 / rooms as f32
    }

    /// Has a recipe leave the rooms that have not been started as they are.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}
