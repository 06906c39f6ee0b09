//! Work off the main thread.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use bevy::platform::cell::SyncCell;

use crate::Waker;

/// Slow work, one run at a time, that wakes the window when it is done.
///
/// Each run has a thread of its own, so it may block on files or on a dialog.
pub struct Job<T> {
    running: Option<SyncCell<Receiver<Result<T, JobPanic>>>>,
}

/// The work of a [`Job`] panicked, with this message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("litview ran into a bug of its own: {0}")]
pub struct JobPanic(String);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None }
    }
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`. The result of any earlier run is discarded.
    pub fn start(&mut self, waker: &Waker, work: impl FnOnce() -> T + Send + 'static) {
        let waker = waker.clone();
        self.spawn(work, move || waker.wake());
    }

    /// Whether a run has started and its result is yet to be taken.
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The result, once, when the work is done.
    pub fn take(&mut self) -> Option<Result<T, JobPanic>> {
        self.take_within(Duration::ZERO)
    }

    /// The same, after a short wait. Work that is usually quick then shows a frame sooner.
    pub fn take_within(&mut self, patience: Duration) -> Option<Result<T, JobPanic>> {
        let value = self.running.as_mut()?.get().recv_timeout(patience).ok()?;
        self.running = None;
        Some(value)
    }

    fn spawn(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        when_done: impl FnOnce() + Send + 'static,
    ) {
        let (sender, receiver) = mpsc::channel();
        self.running = Some(SyncCell::new(receiver));
        thread::spawn(move || {
            let result = panic::catch_unwind(AssertUnwindSafe(work)).map_err(JobPanic::new);
            // Nobody listens to a run that has been replaced.
            sender.send(result).ok();
            when_done();
        });
    }
}

impl JobPanic {
    fn new(payload: Box<dyn Any + Send>) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let literal = payload.downcast_ref::<&str>().copied();
        Self(formatted.or(literal).unwrap_or("no message").to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_reported_and_the_job_can_run_again() {
        let forever = Duration::from_secs(600);
        let mut job = Job::<u8>::default();
        job.spawn(|| panic!("index {} is out of range", 7), || {});
        let panic = JobPanic("index 7 is out of range".into());
        assert_eq!(job.take_within(forever), Some(Err(panic)));
        assert!(!job.is_running());
        job.spawn(|| 5, || {});
        assert_eq!(job.take_within(forever), Some(Ok(5)));
    }
}
