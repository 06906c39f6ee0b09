//! Opening documents and reloading them, off the main thread. [`Reloads`] decides when.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use litview_panels::Request;
use litview_room::{Error, Progress};
use litview_watch::{Change, Outcome, Reloads, Verdict, Watch};
use litview_windowing::{Job, Waker};

use super::kinds::{Kinds, switch_to};
use super::{Asked, Close, Document, Problem};

/// A load that ends this soon is shown in the frame that started it.
const QUICK_LOAD: Duration = Duration::from_millis(12);

/// How often the progress bar moves. A load that is quicker than this shows none.
const PROGRESS_STEP: Duration = Duration::from_millis(150);

/// Reads and watches the files of one kind of document.
#[derive(Resource)]
pub struct Files<D: Document> {
    cache: Arc<Mutex<D::Cache>>,
    job: Job<Result<D::Content, Error>>,
    load: Option<Load>,
    /// What the last good load gave.
    last: Option<D::Content>,
    reloads: Reloads,
    watched: Vec<PathBuf>,
    watch: Option<Watch>,
    /// What the watch has seen and `reloads` has not been told yet.
    changes: Arc<Mutex<Vec<Change>>>,
}

struct Load {
    purpose: Purpose,
    /// What is being read, for messages.
    path: PathBuf,
    progress: Progress,
    start: Instant,
}

/// Why a document was loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The user chose another file.
    Open,
    /// The document asked for its own files again, perhaps with other options.
    Reopen,
    /// Another program saved its files, or the user asked for a reload.
    Reload,
}

impl<D: Document> Default for Files<D> {
    fn default() -> Self {
        Self::new(default())
    }
}

impl<D: Document> Files<D> {
    /// Goes on with the cache that read the first document, so that nothing is read twice.
    pub fn new(cache: D::Cache) -> Self {
        Self {
            cache: Arc::new(Mutex::new(cache)),
            job: default(),
            load: None,
            last: None,
            reloads: default(),
            watched: Vec::new(),
            watch: None,
            changes: default(),
        }
    }

    /// The progress of a load that is taking a while.
    pub fn slow_load(&self) -> Option<&Progress> {
        let load = self.load.as_ref().filter(|load| load.start.elapsed() >= PROGRESS_STEP)?;
        Some(&load.progress)
    }

    /// Starts `read` in place of any load that is under way. `path` is for messages.
    pub(crate) fn start(
        &mut self,
        purpose: Purpose,
        path: Option<&Path>,
        waker: &Waker,
        read: impl FnOnce(&mut D::Cache, &Progress) -> Result<D::Content, Error> + Send + 'static,
    ) {
        if purpose != Purpose::Reload {
            self.reloads.abandon();
        }
        let cache = self.cache.clone();
        let progress = Progress::default();
        self.load = Some(Load {
            purpose,
            path: path.unwrap_or(Path::new("the demo")).to_owned(),
            progress: progress.clone(),
            start: Instant::now(),
        });
        self.job.start(waker, move || {
            let mut cache = cache.lock().unwrap_or_else(|poisoned| {
                // A load that panicked may have left the cache half changed.
                cache.clear_poison();
                let mut fresh = poisoned.into_inner();
                *fresh = default();
                fresh
            });
            read(&mut cache, &progress)
        });
    }

    /// Drops the load that is under way.
    pub(crate) fn cancel(&mut self) {
        self.job = default();
        self.load = None;
        self.reloads.abandon();
    }

    fn notice_changes(&mut self) {
        let changes = mem::take(&mut *self.changes.lock().unwrap_or_else(PoisonError::into_inner));
        for change in changes {
            self.reloads.notice(change);
        }
    }

    fn judge_reload(&mut self, document: &D, fresh: Option<&D::Content>) -> Verdict {
        let outcome = fresh.map_or(Outcome::Failed, |fresh| Outcome::Loaded {
            is_news: self.last.as_ref().is_none_or(|last| !D::is_same(last, fresh)),
            is_whole: document.is_whole(fresh),
        });
        self.notice_changes();
        self.reloads.finish(outcome, Instant::now(), |path| document.can_prove_whole(path))
    }
}

pub(super) fn start_opening<D: Document>(
    mut closes: MessageReader<Close>,
    mut files: ResMut<Files<D>>,
    kinds: Res<Kinds>,
    waker: Res<Waker>,
) {
    for close in closes.read() {
        let Close::Open(path) = close else { continue };
        if kinds.is_opened_by::<D>(path) {
            let chosen = path.clone();
            files.start(Purpose::Open, Some(path), &waker, move |cache, progress| {
                D::open(&chosen, cache, progress)
            });
        } else if files.load.as_ref().is_some_and(|load| load.purpose == Purpose::Open) {
            // The file that was chosen last is the one to end up with.
            files.cancel();
        }
    }
}

pub(super) fn note_requests<D: Document>(
    mut asked: MessageReader<Asked>,
    mut files: ResMut<Files<D>>,
) {
    for _ in asked.read().filter(|asked| matches!(asked.0, Request::Reload)) {
        files.reloads.request();
    }
}

pub(super) fn start_reloading<D: Document>(
    mut files: ResMut<Files<D>>,
    document: Res<D>,
    waker: Res<Waker>,
) {
    files.notice_changes();
    if files.load.is_some() {
        return;
    }
    let now = Instant::now();
    if files.reloads.start(now, |path| document.can_prove_whole(path)) {
        let old = document.content().clone();
        files.start(Purpose::Reload, document.path(), &waker, move |cache, progress| {
            D::reload(&old, cache, progress)
        });
    } else if let Some(retry_at) = files.reloads.retry_at() {
        waker.wake_within(retry_at - now);
    }
}

pub(super) fn finish<D: Document>(
    mut commands: Commands,
    mut files: ResMut<Files<D>>,
    document: Option<ResMut<D>>,
    mut asked: MessageWriter<Asked>,
    mut problems: MessageWriter<Problem>,
    waker: Res<Waker>,
) {
    let Some(age) = files.load.as_ref().map(|load| load.start.elapsed()) else { return };
    let Some(ended) = files.job.take_within(QUICK_LOAD.saturating_sub(age)) else {
        return waker.wake_within(PROGRESS_STEP);
    };
    let Some(load) = files.load.take() else { return };
    // Another load may be due, and the panels have yet to show this one.
    waker.wake();
    let result = ended.unwrap_or_else(|panic| Err(Error::new(&load.path, panic)));
    if load.purpose == Purpose::Reload {
        if let Some(document) = document {
            finish_reload(&mut files, document, &load, result);
        }
        return;
    }
    files.reloads.other_load_ended(result.is_err());
    let content = match result {
        Ok(content) => content,
        Err(error) => {
            problems.write(Problem(format!("Cannot open {error}")));
            return;
        }
    };
    files.last = Some(content.clone());
    let Some(mut document) = document else {
        return commands.queue(|world: &mut World| switch_to::<D>(world, content));
    };
    document.take_in(content, load.purpose);
    if load.purpose == Purpose::Open {
        asked.write(Asked(Request::Arrive));
    }
}

fn finish_reload<D: Document>(
    files: &mut Files<D>,
    mut document: ResMut<D>,
    load: &Load,
    result: Result<D::Content, Error>,
) {
    let verdict = files.judge_reload(&document, result.as_ref().ok());
    let path = load.path.display();
    match (verdict, result) {
        (Verdict::Show, Ok(content)) => {
            info!(%path, took = ?load.start.elapsed(), "reloaded");
            files.last = Some(content.clone());
            document.take_in(content, Purpose::Reload);
        }
        (Verdict::ShowError, Err(error)) => {
            warn!(%path, %error, "cannot reload");
            document.set_problem(Some(format!("Showing the last good save. {error}")));
        }
        (Verdict::ClearError, _) => document.set_problem(None),
        _ => debug!(%path, "dropped a reload that was unchanged or half written"),
    }
}

/// Keeps the watch on the document's files. Paths that the system refuses are not tried again.
pub(super) fn watch<D: Document>(
    mut files: ResMut<Files<D>>,
    mut document: ResMut<D>,
    waker: Res<Waker>,
) {
    if files.watched == document.watched_paths() {
        return;
    }
    files.watched = document.watched_paths().to_vec();
    let changes = files.changes.clone();
    let waker = waker.clone();
    let started = Watch::start_detailed(&files.watched, move |change| {
        changes.lock().unwrap_or_else(PoisonError::into_inner).push(change);
        waker.wake();
    });
    match started {
        Ok(watch) => files.watch = Some(watch),
        Err(error) => document.set_problem(Some(format!(
            "Saves will not show by themselves; press F5 to reload. {error}"
        ))),
    }
}
