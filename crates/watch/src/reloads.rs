//! When to load a document again, and what to do with the result.
//!
//! A program that saves a file may empty it first and write it in parts, so a load can see it half
//! written. Some formats show that, because they state their own length. A change to such a file is
//! loaded at once. Any other file may parse as a valid shorter one, so its load waits until the
//! writing has settled, and is dropped if the writing goes on meanwhile.
//!
//! [`Reloads`] touches no file and reads no clock: its owner tells it what happened, and when.

use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::Change;

/// The pause before a failed load is tried again. The file may still be locked by its editor.
const RETRY_PAUSE: Duration = Duration::from_millis(60);

/// For this long, loads that fail or that a save interrupts are tried again in silence.
const PATIENCE: Duration = Duration::from_millis(400);

/// The state of one document's reloading.
#[derive(Debug, Default)]
pub struct Reloads {
    /// Whether the files may hold something that no load has read.
    is_outdated: bool,
    /// The paths that have changed and not yet settled.
    unsettled: BTreeSet<PathBuf>,
    /// Whether another load is pointless until the next [`Change`].
    waits_for_change: bool,
    running: Option<Running>,
    retry_at: Option<Instant>,
    /// When the silent retries began.
    retrying_since: Option<Instant>,
    has_failed: bool,
}

/// A load that is under way.
#[derive(Debug)]
struct Running {
    started_settled: bool,
    /// The paths that it may see half written.
    unsettled: BTreeSet<PathBuf>,
}

/// How a load ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The files could not be read.
    Failed,
    /// They were read.
    Loaded {
        /// Whether it differs from what the last good load gave.
        is_news: bool,
        /// Whether the files that can prove themselves whole did so.
        is_whole: bool,
    },
}

/// What to do with the result of a load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Show it in place of what is shown.
    Show,
    /// Drop it without a word.
    Ignore,
    /// Keep what is shown, and show the error.
    ShowError,
    /// The files are again as they are shown, so the error no longer holds.
    ClearError,
}

impl Reloads {
    /// Takes note of what the [`Watch`](crate::Watch) has seen.
    pub fn notice(&mut self, change: Change) {
        self.waits_for_change = false;
        match change {
            Change::Settled => self.unsettled.clear(),
            Change::Written(path) => {
                if let Some(running) = &mut self.running {
                    running.unsettled.insert(path.clone());
                }
                self.unsettled.insert(path);
                self.request();
            }
        }
    }

    /// Asks for a load although nothing is known to have changed.
    pub fn request(&mut self) {
        self.is_outdated = true;
        self.retry_at = None;
    }

    /// When [`Self::start`] has to be called again, even if nothing happens until then.
    pub fn retry_at(&self) -> Option<Instant> {
        self.retry_at
    }

    /// Whether to start a load now. If so, [`Self::finish`] or [`Self::abandon`] must follow.
    ///
    /// `can_prove_whole` says whether a load can tell if the file at a path is half written.
    pub fn start(&mut self, now: Instant, can_prove_whole: impl Fn(&Path) -> bool) -> bool {
        self.retry_at.take_if(|retry_at| *retry_at <= now);
        let is_waiting = self.running.is_some() || self.waits_for_change || self.retry_at.is_some();
        if !self.is_outdated || is_waiting {
            return false;
        }
        if !self.unsettled.iter().all(|path| can_prove_whole(path)) {
            return false;
        }
        self.is_outdated = false;
        self.running = Some(Running {
            started_settled: self.unsettled.is_empty(),
            unsettled: self.unsettled.clone(),
        });
        true
    }

    /// Judges the load that was started.
    pub fn finish(
        &mut self,
        outcome: Outcome,
        now: Instant,
        can_prove_whole: impl Fn(&Path) -> bool,
    ) -> Verdict {
        let Some(load) = self.running.take() else { return Verdict::Ignore };
        let is_sound = match outcome {
            Outcome::Failed => false,
            Outcome::Loaded { is_whole, .. } => {
                load.unsettled.iter().all(|path| is_whole && can_prove_whole(path))
            }
        };
        if !is_sound && self.try_again(&load, now) {
            return Verdict::Ignore;
        }
        self.retrying_since = None;
        let had_failed = mem::replace(&mut self.has_failed, outcome == Outcome::Failed);
        match outcome {
            Outcome::Failed => Verdict::ShowError,
            Outcome::Loaded { is_news: true, .. } => Verdict::Show,
            Outcome::Loaded { .. } if had_failed => Verdict::ClearError,
            Outcome::Loaded { .. } => Verdict::Ignore,
        }
    }

    /// Forgets the load that was started, if any, so that it is made again.
    pub fn abandon(&mut self) {
        self.is_outdated |= self.running.take().is_some();
    }

    /// Takes note of a load that the user asked for, whose error the next good reload clears.
    pub fn other_load_ended(&mut self, has_failed: bool) {
        self.has_failed = has_failed;
    }

    /// Plans another load, unless that has been tried for long enough.
    fn try_again(&mut self, load: &Running, now: Instant) -> bool {
        if load.started_settled {
            let since = *self.retrying_since.get_or_insert(now);
            if now - since >= PATIENCE {
                return false;
            }
        }
        if load.unsettled.is_empty() {
            self.retry_at = Some(now + RETRY_PAUSE);
        }
        self.waits_for_change = !self.is_outdated && !self.unsettled.is_empty();
        self.is_outdated = true;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEWS: Outcome = Outcome::Loaded { is_news: true, is_whole: true };
    const NO_NEWS: Outcome = Outcome::Loaded { is_news: false, is_whole: true };
    const DAMAGED: Outcome = Outcome::Loaded { is_news: true, is_whole: false };

    /// Reloads on a clock that moves only when it is told to.
    struct Scene {
        reloads: Reloads,
        now: Instant,
    }

    fn is_lit(path: &Path) -> bool {
        path.ends_with("a.lit")
    }

    impl Scene {
        fn after_writing(path: &str) -> Self {
            let mut scene = Self { reloads: Reloads::default(), now: Instant::now() };
            scene.write(path);
            scene
        }

        fn write(&mut self, path: &str) {
            self.reloads.notice(Change::Written(path.into()));
        }

        fn settle(&mut self) {
            self.reloads.notice(Change::Settled);
        }

        fn starts(&mut self) -> bool {
            self.reloads.start(self.now, is_lit)
        }

        fn finish(&mut self, outcome: Outcome) -> Verdict {
            self.reloads.finish(outcome, self.now, is_lit)
        }

        fn load(&mut self, outcome: Outcome) -> Verdict {
            assert!(self.starts());
            self.finish(outcome)
        }
    }

    #[test]
    fn a_whole_lit_is_shown_before_it_settles_and_is_loaded_once() {
        let mut scene = Scene::after_writing("a.lit");
        assert_eq!(scene.load(NEWS), Verdict::Show);
        scene.settle();
        assert!(!scene.starts());
    }

    #[test]
    fn a_half_written_lit_is_tried_again_at_the_next_change() {
        for half in [Outcome::Failed, DAMAGED] {
            let mut scene = Scene::after_writing("a.lit");
            assert_eq!(scene.load(half), Verdict::Ignore);
            assert!(!scene.starts());
            scene.write("a.lit");
            assert_eq!(scene.load(NEWS), Verdict::Show);
        }
    }

    #[test]
    fn a_lit_that_stays_damaged_is_shown_once_it_has_settled() {
        let mut scene = Scene::after_writing("a.lit");
        assert_eq!(scene.load(DAMAGED), Verdict::Ignore);
        scene.settle();
        assert_eq!(scene.load(DAMAGED), Verdict::Show);
    }

    #[test]
    fn other_files_wait_until_they_have_settled() {
        let mut scene = Scene::after_writing("a.toml");
        scene.write("a.lit");
        assert!(!scene.starts());
        scene.settle();
        assert_eq!(scene.load(NEWS), Verdict::Show);
    }

    #[test]
    fn a_save_during_a_load_brings_another_load() {
        for (path, verdict) in [("a.lit", Verdict::Show), ("a.obj", Verdict::Ignore)] {
            let mut scene = Scene::after_writing("a.lit");
            assert!(scene.starts());
            scene.write(path);
            scene.settle();
            assert!(!scene.starts());
            assert_eq!(scene.finish(NEWS), verdict);
            assert_eq!(scene.load(NO_NEWS), Verdict::Ignore);
            assert!(!scene.starts());
        }
    }

    #[test]
    fn a_file_that_is_written_without_end_does_not_hold_back_every_load() {
        let mut scene = Scene::after_writing("log.txt");
        for verdict in [Verdict::Ignore, Verdict::Show] {
            scene.settle();
            assert!(scene.starts());
            scene.write("log.txt");
            assert_eq!(scene.finish(NEWS), verdict);
            scene.now += PATIENCE;
        }
    }

    #[test]
    fn an_error_is_shown_after_retries_and_cleared_when_the_file_is_put_back() {
        let mut scene = Scene::after_writing("a.toml");
        scene.settle();
        let start = scene.now;
        while scene.load(Outcome::Failed) != Verdict::ShowError {
            assert!(!scene.starts());
            scene.now = scene.reloads.retry_at().unwrap();
        }
        assert!(scene.now - start >= PATIENCE);
        assert!(!scene.starts());
        for verdict in [Verdict::ClearError, Verdict::Ignore] {
            scene.reloads.request();
            assert_eq!(scene.load(NO_NEWS), verdict);
        }
    }

    #[test]
    fn an_abandoned_load_is_made_again() {
        let mut scene = Scene::after_writing("a.lit");
        assert!(scene.starts());
        scene.reloads.abandon();
        assert!(scene.starts());
    }
}
