//! Opening and reloading a document, off the main thread.

use std::sync::Arc;

use bevy::prelude::*;
use litview_check::Finding;
use litview_editor::Action;
use litview_lit::{Layout, Lit};
use litview_panels::Request;
use litview_panels::document::Entry;
use litview_room::{Error, Room};
use litview_windowing::{FileWatcher, FilesChanged, Job, Waker};

use super::{Document, Shown};
use crate::window::{Asked, Desk, OpenPath, Problem, as_file_error, patiently};
use litview_viewer::Preview;

/// What the window knows of a document's files.
#[derive(Resource)]
pub(super) struct Loading<D: Document> {
    opening: Job<Result<(D, Option<usize>), Error>>,
    reloading: Job<Result<D, Error>>,
    pub problem: Option<String>,
    /// Worked out once for each load.
    pub lists: Option<Arc<(Vec<Entry>, Vec<Finding>)>>,
}

impl<D: Document> Default for Loading<D> {
    fn default() -> Self {
        Self { opening: default(), reloading: default(), problem: None, lists: None }
    }
}

/// Takes the window once a file of this kind has been read.
pub(super) fn open<D: Document>(
    mut commands: Commands,
    mut paths: MessageReader<OpenPath>,
    (mut asked, mut problems): (MessageWriter<Asked>, MessageWriter<Problem>),
    mut loading: ResMut<Loading<D>>,
    (mut desk, mut preview): (ResMut<Desk>, ResMut<Preview>),
    waker: Res<Waker>,
) {
    if let Some(OpenPath(path)) = paths.read().filter(|OpenPath(path)| D::recognises(path)).last() {
        let path = path.clone();
        loading.opening.start(&waker, move || D::open(&path, &default()));
    }
    let opened = loading.opening.take();
    match opened.map(|it| it.unwrap_or_else(|panic| Err(as_file_error(D::NAME, &panic)))) {
        Some(Ok(opened)) => {
            *loading = default();
            commands.insert_resource(Shown::new(opened));
            desk.show::<Shown<D>>();
            // The user has left the room, so its memory and any discarded edits can go.
            preview.apply(Action::Open(Room::from_lit("", Lit::new(Layout::Pc, Vec::new()))));
            asked.write(Asked(Request::Arrive));
        }
        Some(Err(error)) => drop(problems.write(Problem(format!("Cannot open {error}")))),
        None => return,
    }
    waker.wake();
}

pub(super) fn reload<D: Document>(
    (mut asked, mut saved): (MessageReader<Asked>, MessageReader<FilesChanged>),
    mut problems: MessageReader<Problem>,
    mut loading: ResMut<Loading<D>>,
    mut shown: ResMut<Shown<D>>,
    mut watcher: ResMut<FileWatcher>,
    waker: Res<Waker>,
) {
    if saved.read().count() + asked.read().filter(|it| matches!(it.0, Request::Reload)).count() > 0
    {
        let document = shown.document.clone();
        loading.reloading.start(&waker, move || patiently(|| document.reopen()));
    }
    let reloaded = loading.reloading.take();
    match reloaded.map(|it| it.unwrap_or_else(|panic| Err(as_file_error(D::NAME, &panic)))) {
        Some(Ok(document)) => {
            let selected = shown
                .controls
                .selected
                .map(|at| follow(&shown.document.entries(), at, &document.entries()));
            (shown.document, shown.controls.selected) = (document, selected.flatten());
            (loading.problem, loading.lists) = (None, None);
        }
        Some(Err(error)) => loading.problem = Some(format!("Showing the last good save. {error}")),
        None => {}
    }
    if let Err(error) = watcher.watch(shown.document.watched_paths()) {
        loading.problem =
            Some(format!("Saves will not show by themselves; press F5 to reload. {error}"));
    }
    if let Some(Problem(text)) = problems.read().last() {
        loading.problem = Some(text.clone());
    }
}

/// Where an entry is after a reload: under its name, or else in its old place.
fn follow(old: &[Entry], index: usize, new: &[Entry]) -> Option<usize> {
    let is_same = |entry: &Entry| {
        old.get(index).is_some_and(|it| (&it.name, &it.kind) == (&entry.name, &entry.kind))
    };
    let in_place = (index < new.len()).then_some(index);
    in_place.filter(|&at| is_same(&new[at])).or_else(|| new.iter().position(is_same)).or(in_place)
}
