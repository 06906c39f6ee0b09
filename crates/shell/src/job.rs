//! Work off the main thread.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use crate::Waker;

/// Slow work, one run at a time, that wakes the window when it is done.
///
/// Each run has a thread of its own, so it may block on files or on a dialog.
pub struct Job<T> {
    running: Option<Arc<Mutex<Option<T>>>>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None }
    }
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`. The result of any earlier run is discarded.
    pub fn start(&mut self, waker: &Waker, work: impl FnOnce() -> T + Send + 'static) {
        let result = self.running.insert(Arc::default()).clone();
        let waker = waker.clone();
        thread::spawn(move || {
            let value = work();
            *result.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
            waker.wake();
        });
    }

    /// Whether a run has started and its result is yet to be taken.
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The result, once, when the work is done.
    pub fn take(&mut self) -> Option<T> {
        let value = self.running.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        self.running = None;
        Some(value)
    }
}
