//! Work off the main thread.

use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::Waker;

/// Slow work, one run at a time, that wakes the window when it is done.
///
/// Each run has a thread of its own, so it may block on files or on a dialog.
pub struct Job<T> {
    running: Option<Arc<(Mutex<Option<T>>, Condvar)>>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None }
    }
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`. The result of any earlier run is discarded.
    pub fn start(&mut self, waker: &Waker, work: impl FnOnce() -> T + Send + 'static) {
        let (run, waker) = (self.running.insert(Arc::default()).clone(), waker.clone());
        thread::spawn(move || {
            let (value, (result, done)) = (work(), &*run);
            *result.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
            done.notify_all();
            waker.wake();
        });
    }

    /// Whether a run has started and its result is yet to be taken.
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The result, once, when the work is done.
    pub fn take(&mut self) -> Option<T> {
        self.take_within(Duration::ZERO)
    }

    /// The same, after a short wait. Work that is usually quick then shows a frame sooner.
    pub fn take_within(&mut self, patience: Duration) -> Option<T> {
        let (result, done) = &**self.running.as_ref()?;
        let result = result.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = done.wait_timeout_while(result, patience, |result| result.is_none());
        let value = waited.unwrap_or_else(PoisonError::into_inner).0.take()?;
        self.running = None;
        Some(value)
    }
}
