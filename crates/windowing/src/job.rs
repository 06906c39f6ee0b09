//! Work off the main thread.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::Waker;

/// Slow work, one run at a time, that wakes the window when it is done.
///
/// Each run has a thread of its own, so it may block on files or on a dialog.
pub struct Job<T> {
    running: Option<Arc<Run<T>>>,
}

/// The work of a [`Job`] panicked, with this message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("litview ran into a bug of its own: {0}")]
pub struct JobPanic(String);

struct Run<T> {
    result: Mutex<Option<Result<T, JobPanic>>>,
    done: Condvar,
}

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
        let run = self.running.as_ref()?;
        let result = run.result.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = run.done.wait_timeout_while(result, patience, |result| result.is_none());
        let value = waited.unwrap_or_else(PoisonError::into_inner).0.take()?;
        self.running = None;
        Some(value)
    }

    fn spawn(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        when_done: impl FnOnce() + Send + 'static,
    ) {
        let run = Arc::new(Run { result: Mutex::new(None), done: Condvar::new() });
        self.running = Some(run.clone());
        thread::spawn(move || {
            let result = panic::catch_unwind(AssertUnwindSafe(work)).map_err(JobPanic::new);
            *run.result.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
            run.done.notify_all();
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
