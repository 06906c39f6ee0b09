//! Opening rooms and reloading them, off the main thread.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use litview_editor::Action;
use litview_panels::Request;
use litview_room::{Error, OpenOptions, Room};
use litview_shell::{FileWatcher, FilesChanged, Job, Waker};

use super::Asked;
use crate::Preview;

/// A file may be half written, or still locked by its editor, when word of the save arrives.
const RETRY_PAUSES: [Duration; 3] =
    [Duration::from_millis(40), Duration::from_millis(100), Duration::from_millis(250)];

#[derive(Resource, Default)]
pub(super) struct Files {
    options: OpenOptions,
    dialog: Job<Option<PathBuf>>,
    opening: Job<Result<Room, Error>>,
    reloading: Job<Result<Room, Error>>,
}

impl Files {
    pub fn new(options: OpenOptions) -> Self {
        Self { options, ..default() }
    }

    fn open(&mut self, path: PathBuf, waker: &Waker) {
        self.opening.start(waker, move || Room::open(&path, &OpenOptions::default()));
    }

    fn reload(&mut self, room: &Room, waker: &Waker) {
        let Some(path) = room.path().map(Path::to_owned) else { return };
        let options = self.options.clone();
        self.reloading.start(waker, move || {
            let open = || Room::open(&path, &options);
            RETRY_PAUSES.into_iter().fold(open(), |outcome, pause| {
                outcome.or_else(|_| {
                    thread::sleep(pause);
                    open()
                })
            })
        });
    }

    fn ask_which_file(&mut self, room: &Room, waker: &Waker) {
        let mut dialog = rfd::FileDialog::new()
            .add_filter("Light files", &["lit", "LIT"])
            .add_filter("All files", &["*"]);
        if let Some(folder) = room.path().and_then(Path::parent) {
            dialog = dialog.set_directory(folder);
        }
        self.dialog.start(waker, move || dialog.pick_file());
    }
}

pub(super) fn start_loading(
    mut asked: MessageReader<Asked>,
    mut saved: MessageReader<FilesChanged>,
    mut files: ResMut<Files>,
    preview: Res<Preview>,
    waker: Res<Waker>,
) {
    if saved.read().count() > 0 {
        files.reload(preview.room(), &waker);
    }
    if let Some(Some(path)) = files.dialog.take() {
        files.open(path, &waker);
    }
    for Asked(request) in asked.read() {
        match request {
            Request::Open(path) => files.open(path.clone(), &waker),
            Request::Reload => files.reload(preview.room(), &waker),
            Request::ChooseFile if !files.dialog.is_running() => {
                files.ask_which_file(preview.room(), &waker)
            }
            _ => {}
        }
    }
}

pub(super) fn finish_loading(
    mut files: ResMut<Files>,
    mut preview: ResMut<Preview>,
    mut asked: MessageWriter<Asked>,
) {
    match files.opening.take() {
        Some(Ok(room)) => {
            // The options, and any reload under way, belong to the room before.
            *files = Files::default();
            preview.apply(Action::Open(room));
            asked.write(Asked(Request::FrameAll));
        }
        Some(Err(error)) => preview.apply(Action::SetProblem(Some(format!("Cannot open {error}")))),
        None => {}
    }
    match files.reloading.take() {
        Some(Ok(room)) => preview.apply(Action::Reload(room)),
        Some(Err(error)) => {
            preview.apply(Action::SetProblem(Some(format!("Showing the last good save. {error}"))))
        }
        None => {}
    }
}

pub(super) fn watch(mut watcher: ResMut<FileWatcher>, mut preview: ResMut<Preview>) {
    if let Err(error) =
        watcher.watch(preview.room().path().map(Path::to_owned).into_iter().collect())
    {
        preview.apply(Action::SetProblem(Some(format!(
            "Saves will not show by themselves; press F5 to reload. {error}"
        ))));
    }
}
