//! Writing rooms in the background, with the same outcome as if they were written in their order.

use std::collections::VecDeque;
use std::panic;
use std::path::Path;
use std::thread::{Scope, ScopedJoinHandle};

use litview_base::FileError;

use crate::claims::{Claim, Claims};
use crate::out_folder::execute;
use crate::run::Planned;
use crate::{Done, FileChange, RoomError, RoomOutcome};

/// How many rooms are written at once, each with the old and new bytes of its files in memory.
const WRITTEN_AT_ONCE: usize = 2;

/// The rooms whose turn to be written has come.
pub(crate) struct Writes<'scope, 'env, R> {
    scope: &'scope Scope<'scope, 'env>,
    is_dry_run: bool,
    /// The oldest first.
    running: VecDeque<Running<'scope, R>>,
    /// Those of every room whose writing has begun, whether or not it went well.
    begun: Claims,
    /// Those of the rooms that are written.
    written: Claims,
    outcomes: Vec<RoomOutcome<R>>,
}

struct Running<'scope, R> {
    claim: Claim,
    done: Done<R>,
    thread: ScopedJoinHandle<'scope, Result<(), FileError>>,
}

impl<'scope, 'env, R> Writes<'scope, 'env, R> {
    pub fn new(scope: &'scope Scope<'scope, 'env>, is_dry_run: bool) -> Self {
        Self {
            scope,
            is_dry_run,
            running: VecDeque::new(),
            begun: Claims::default(),
            written: Claims::default(),
            outcomes: Vec::new(),
        }
    }

    /// Begins to write the next room, unless it has failed or clashes with an earlier one.
    pub fn add(&mut self, room: &Path, planned: Result<Planned<R>, RoomError>) {
        if let Err(error) = planned.and_then(|planned| self.begin(planned)) {
            self.wait_until_running(0);
            self.outcomes.push(RoomOutcome { path: room.to_owned(), result: Err(error) });
        }
    }

    /// Waits for the last rooms, and gives the outcomes in the order in which they were added.
    pub fn finish(mut self) -> Vec<RoomOutcome<R>> {
        self.wait_until_running(0);
        self.outcomes
    }

    fn begin(&mut self, planned: Planned<R>) -> Result<(), RoomError> {
        let Planned { report, claim, plan } = planned;
        if self.begun.check(&claim).is_err() {
            // The earlier room is in the way only if it could be written.
            self.wait_until_running(0);
            self.written.check(&claim)?;
        }
        self.begun.add(&claim);
        self.wait_until_running(WRITTEN_AT_ONCE - 1);

        let files = plan.steps().iter().map(FileChange::from).collect();
        let is_dry_run = self.is_dry_run;
        let thread = self.scope.spawn(move || if is_dry_run { Ok(()) } else { execute(&plan) });
        let done = Done { report, files };
        self.running.push_back(Running { claim, done, thread });
        Ok(())
    }

    fn wait_until_running(&mut self, most: usize) {
        while self.running.len() > most
            && let Some(Running { claim, done, thread }) = self.running.pop_front()
        {
            let result = result_of(thread).map_err(RoomError::from);
            if result.is_ok() {
                self.written.add(&claim);
            }
            self.outcomes.push(RoomOutcome { path: claim.room, result: result.map(|()| done) });
        }
    }
}

/// Waits for a thread. If it has panicked, so does this one.
pub(crate) fn result_of<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}
