//! Opening rooms and reloading them, off the main thread.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use litview_editor::{Action, AfterClose, Effect};
use litview_panels::Request;
use litview_room::{Error, Loader, OpenOptions, Progress, Room};
use litview_scenery::is_scene_file;
use litview_windowing::{FileWatcher, FilesChanged, Job, JobPanic, Waker};

use super::recovery::Offer;
use super::{Asked, Desk, OpenPath, Problem};
use litview_viewer::Preview;

/// A file may be half written, or still locked by its editor, when word of the save arrives.
const RETRY_PAUSES: [Duration; 3] =
    [Duration::from_millis(40), Duration::from_millis(100), Duration::from_millis(250)];

/// A load that ends this soon is shown in the frame that started it.
const QUICK_LOAD: Duration = Duration::from_millis(12);

/// How often the progress bar moves. A load that is quicker than this shows none.
const PROGRESS_STEP: Duration = Duration::from_millis(150);

/// Reads the files of the room in the window.
#[derive(Resource, Default)]
pub struct Files {
    loader: Arc<Mutex<Loader>>,
    job: Job<Result<Room, Error>>,
    load: Option<Load>,
    /// Whether a save came while another load was under way.
    is_outdated: bool,
    /// What the last good load gave, and whether one has failed since.
    last: Option<Room>,
    has_failed: bool,
}

struct Load {
    purpose: Purpose,
    /// What is being read, for messages.
    path: PathBuf,
    progress: Progress,
    start: Instant,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Open,
    /// The same room with other options.
    Reopen,
    Reload,
}

impl Files {
    /// Goes on with the loader that read the first room, so that nothing is read twice.
    pub fn new(loader: Loader) -> Self {
        Self { loader: Arc::new(Mutex::new(loader)), ..default() }
    }

    pub(super) fn slow_load(&self) -> Option<&Progress> {
        let load = self.load.as_ref().filter(|load| load.start.elapsed() >= PROGRESS_STEP)?;
        Some(&load.progress)
    }

    /// Without a path it loads the demo room.
    fn start(
        &mut self,
        purpose: Purpose,
        path: Option<&Path>,
        options: OpenOptions,
        waker: &Waker,
    ) {
        let (loader, path, progress) =
            (self.loader.clone(), path.map(PathBuf::from), Progress::default());
        self.load = Some(Load {
            purpose,
            path: path.clone().unwrap_or_else(|| "the demo".into()),
            progress: progress.clone(),
            start: Instant::now(),
        });
        self.job.start(waker, move || {
            let Some(path) = path else { return Room::demo_with(&options) };
            let mut loader = loader.lock().unwrap_or_else(|poisoned| {
                // A load that panicked may have left its caches half changed.
                loader.clear_poison();
                let mut fresh = poisoned.into_inner();
                *fresh = Loader::default();
                fresh
            });
            let mut load = || loader.load(&path, &options, &progress);
            if purpose == Purpose::Reload { patiently(load) } else { load() }
        });
    }

    fn cancel(&mut self) {
        self.job = Job::default();
        self.load = None;
    }

    fn reopen(&mut self, room: &Room, options: OpenOptions, waker: &Waker) {
        let options = OpenOptions { skip_textures: false, ..options };
        self.start(Purpose::Reopen, room.path(), options, waker);
    }
}

/// A panic while reading, as the failure of that load.
pub(crate) fn as_file_error(file: impl Into<PathBuf>, panic: &JobPanic) -> Error {
    Error::new(file.into(), panic.to_string())
}

/// Loads a file that was just saved, and tries again for a moment if that fails.
pub(crate) fn patiently<T>(mut load: impl FnMut() -> Result<T, Error>) -> Result<T, Error> {
    RETRY_PAUSES.into_iter().fold(load(), |outcome, pause| {
        outcome.or_else(|_| {
            thread::sleep(pause);
            load()
        })
    })
}

pub(super) fn open_unclaimed(
    mut paths: MessageReader<OpenPath>,
    mut files: ResMut<Files>,
    desk: Res<Desk>,
    waker: Res<Waker>,
) {
    for OpenPath(path) in paths.read().filter(|OpenPath(path)| !desk.is_claimed(path)) {
        files.start(Purpose::Open, Some(path), default(), &waker);
        waker.wake_within(PROGRESS_STEP);
    }
}

/// The first room may come without its textures, so that the window need not wait for them.
pub(super) fn load_textures(mut files: ResMut<Files>, preview: Res<Preview>, waker: Res<Waker>) {
    let room = preview.room();
    if room.options().skip_textures {
        files.reopen(room, room.options().clone(), &waker);
    }
}

pub(super) fn start_loading(
    mut asked: MessageReader<Asked>,
    mut saved: MessageReader<FilesChanged>,
    (mut exit, mut paths): (MessageWriter<AppExit>, MessageWriter<OpenPath>),
    mut files: ResMut<Files>,
    (mut preview, mut offer): (ResMut<Preview>, ResMut<Offer>),
    waker: Res<Waker>,
) {
    files.is_outdated |= saved.read().count() > 0;
    for Asked(request) in asked.read() {
        match request {
            Request::Drop(path)
                if let Some(options) = with_part(preview.room().options(), path) =>
            {
                files.reopen(preview.room(), options, &waker);
            }
            Request::Open(path) | Request::Drop(path) => {
                preview.apply(Action::Close(AfterClose::Open(path.clone())))
            }
            Request::Reopen(options) => files.reopen(preview.room(), options.clone(), &waker),
            Request::Reload => files.is_outdated = true,
            _ => {}
        }
    }
    let effects = preview.take_effects();
    let room = preview.room();
    for effect in effects {
        match effect {
            Effect::RecoverEdits => {
                // A load of the room that is being left must not arrive afterwards.
                files.cancel();
                offer.recover(&waker);
            }
            Effect::DiscardRecoverableEdits => offer.discard(),
            Effect::Refresh => files.reopen(room, room.options().clone(), &waker),
            Effect::Close(AfterClose::Reopen(options)) => files.reopen(room, options, &waker),
            Effect::Close(AfterClose::Open(path)) => {
                paths.write(OpenPath(path));
                waker.wake();
            }
            Effect::Close(AfterClose::Quit) => {
                exit.write(AppExit::Success);
                waker.wake();
            }
        }
    }
    if files.load.is_none() && mem::take(&mut files.is_outdated) {
        let options = OpenOptions { skip_textures: false, ..room.options().clone() };
        files.start(Purpose::Reload, room.path(), options, &waker);
    }
    if files.load.is_some() {
        waker.wake_within(PROGRESS_STEP);
    }
}

/// The options that bring `path` into the open room, if it is geometry or cameras.
fn with_part(options: &OpenOptions, path: &Path) -> Option<OpenOptions> {
    let (options, part) = (options.clone(), Some(path.to_owned()));
    if path.extension()?.eq_ignore_ascii_case("cam") {
        Some(OpenOptions { cam: part, ..options })
    } else {
        is_scene_file(path).then_some(OpenOptions { scene: part, scene_scale: None, ..options })
    }
}

pub(super) fn finish_loading(
    mut files: ResMut<Files>,
    mut preview: ResMut<Preview>,
    (mut asked, mut problems): (MessageWriter<Asked>, MessageWriter<Problem>),
    mut desk: ResMut<Desk>,
    waker: Res<Waker>,
) {
    let age = files.load.as_ref().map_or(Duration::ZERO, |load| load.start.elapsed());
    let Some(outcome) = files.job.take_within(QUICK_LOAD.saturating_sub(age)) else { return };
    if files.is_outdated {
        waker.wake();
    }
    let Some(Load { purpose, path, .. }) = files.load.take() else { return };
    let outcome = outcome.unwrap_or_else(|panic| Err(as_file_error(path, &panic)));
    let is_new_place = outcome.as_ref().is_ok_and(|room| {
        purpose == Purpose::Open || room.options().scene != preview.room().options().scene
    });
    let had_failed = mem::replace(&mut files.has_failed, outcome.is_err());
    let is_no_news =
        outcome.as_ref().is_ok_and(|room| files.last.as_ref().is_some_and(|it| it.same_as(room)));
    files.last = outcome.as_ref().ok().cloned().or(files.last.take());
    let action = match (purpose, outcome) {
        (Purpose::Open, Ok(room)) => {
            desk.show::<Preview>();
            Action::Open(room)
        }
        (Purpose::Reopen, Ok(room)) => Action::Replace(room),
        (Purpose::Reload, Ok(_)) if is_no_news && had_failed => Action::SetProblem(None),
        (Purpose::Reload, Ok(_)) if is_no_news => return,
        (Purpose::Reload, Ok(room)) => Action::Reload(room),
        (Purpose::Reload, Err(error)) => {
            Action::SetProblem(Some(format!("Showing the last good save. {error}")))
        }
        (_, Err(error)) => {
            problems.write(Problem(format!("Cannot open {error}")));
            return waker.wake();
        }
    };
    preview.apply(action);
    if is_new_place {
        waker.wake();
        asked.write(Asked(if purpose == Purpose::Open {
            Request::Arrive
        } else {
            Request::FrameAll
        }));
    }
}

pub(super) fn watch(mut watcher: ResMut<FileWatcher>, mut preview: ResMut<Preview>) {
    if let Err(error) = watcher.watch(preview.room().watched_paths()) {
        preview.apply(Action::SetProblem(Some(format!(
            "Saves will not show by themselves; press F5 to reload. {error}"
        ))));
    }
}
