//! One line of the table, and the clock behind it.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;

/// A measurement and the most that it may be.
pub struct Row {
    what: String,
    measured: f64,
    target: f64,
    unit: &'static str,
}

impl Row {
    /// The first two lines of a Markdown table.
    pub const HEADING: &str = "| What | Measured | Target | Holds |\n|---|---|---|---|";

    pub fn new(what: impl Into<String>, measured: f64, target: f64, unit: &'static str) -> Self {
        Self { what: what.into(), measured, target, unit }
    }

    pub fn time(what: impl Into<String>, measured: Duration, target_ms: f64) -> Self {
        Self::new(what, measured.as_secs_f64() * 1e3, target_ms, "ms")
    }

    /// How many times as much `larger` measured.
    pub fn growth(&self, larger: &Self, target: f64) -> Self {
        let what = format!("↳ ten times the room ({:.1} {})", larger.measured, self.unit);
        Self::new(what, larger.measured / self.measured, target, "×")
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { what, measured, target, unit } = self;
        let holds = if measured <= target { "yes" } else { "NO" };
        write!(f, "| {what} | {measured:.2} {unit} | ≤ {target} {unit} | {holds} |")
    }
}

/// The median of the times that `run` gives. It gets the number of the run.
pub fn median(runs: usize, run: impl FnMut(usize) -> Result<Duration>) -> Result<Duration> {
    let mut times = (0..runs).map(run).collect::<Result<Vec<_>>>()?;
    times.sort_unstable();
    Ok(times[runs / 2])
}

/// What `work` gives, and how long it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}
