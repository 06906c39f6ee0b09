//! How far a load has come.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Written by a load and read from any thread. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Mutex<Phase>>);

#[derive(Debug, Default)]
struct Phase {
    label: &'static str,
    /// Its share of the whole load.
    span: Range<f32>,
    steps: usize,
    done: usize,
}

impl Progress {
    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        let Phase { span, steps, done, .. } = &*self.phase();
        span.start + (span.end - span.start) * *done as f32 / (*steps).max(1) as f32
    }

    /// What is being done, such as `Reading textures (12 of 295)`.
    pub fn label(&self) -> String {
        match &*self.phase() {
            Phase { label, steps: 0, .. } => (*label).into(),
            Phase { label, steps, done, .. } => format!("{label} ({done} of {steps})"),
        }
    }

    pub(crate) fn begin(&self, label: &'static str, span: Range<f32>, steps: usize) {
        *self.phase() = Phase { label, span, steps, done: 0 };
    }

    pub(crate) fn step(&self) {
        self.phase().done += 1;
    }

    fn phase(&self) -> MutexGuard<'_, Phase> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
