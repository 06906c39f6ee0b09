//! Exports a mod and restores the originals, off the main thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use litview_batch::{Export, OriginalsOutcome, Restore, RunControl};
use litview_editor::{Action, words};
use litview_panels::{OriginalsAnswer, OriginalsDialog, OriginalsPhase, OriginalsTask, Request};
use litview_room::{Destination, Error, FileKind, Room};
use litview_viewer::Preview;
use litview_windowing::{Job, Waker};
use rfd::FileDialog;

use super::Asked;

/// The dialog, while it is open.
#[derive(Resource, Default)]
pub(super) struct OriginalsWindow(Option<Session>);

struct Session {
    dialog: OriginalsDialog,
    /// The files of the room that was open at the start.
    room_files: Vec<PathBuf>,
    work: Job<Result<Finished, Error>>,
    control: Arc<RunControl>,
    folder_dialog: Job<Option<PathBuf>>,
}

/// What a run of the work gives.
struct Finished {
    rooms: Vec<OriginalsOutcome>,
    warning: Option<String>,
}

/// Opens the dialog when it is asked for.
pub(super) fn open_when_asked(
    mut asked: MessageReader<Asked>,
    mut window: ResMut<OriginalsWindow>,
    preview: Option<Res<Preview>>,
    browser: Res<super::Browser>,
    waker: Res<Waker>,
) {
    for Asked(request) in asked.read() {
        let Request::ShowOriginals(task) = *request else { continue };
        let room = preview.as_ref().map(|preview| preview.room());
        let install = browser.install(room.and_then(Room::path));
        let install = install.map(|install| install.folder().to_owned());
        if window.0.is_none() {
            let mut session = Session::new(task, install, room);
            session.start(false, &waker);
            window.0 = Some(session);
        }
    }
}

/// Shows the dialog, and carries out its answers.
pub(super) fn show(
    mut contexts: EguiContexts,
    mut window: ResMut<OriginalsWindow>,
    preview: Option<Res<Preview>>,
    mut browser: ResMut<super::Browser>,
    mut asked: MessageWriter<Asked>,
    waker: Res<Waker>,
) -> Result {
    let Some(session) = &mut window.0 else { return Ok(()) };
    if session.take_results() && session.dialog.task != OriginalsTask::Export {
        browser.refresh();
        let open_path = preview.as_ref().and_then(|preview| preview.room().path());
        asked.write_batch(open_path.map(show_restored_room).map(Asked));
    }
    // A question about a save goes first.
    if preview.as_ref().is_some_and(|preview| preview.question().is_some()) {
        return Ok(());
    }
    let had_unsaved_edits = session.dialog.has_unsaved_edits;
    session.dialog.has_unsaved_edits = preview.is_some_and(|preview| preview.has_unsaved_edits());
    let was_saved = had_unsaved_edits && !session.dialog.has_unsaved_edits;
    if was_saved && matches!(session.dialog.phase, OriginalsPhase::Listed(_)) {
        session.start(false, &waker);
    }

    let Some(answer) = session.dialog.show(contexts.ctx_mut()?) else { return Ok(()) };
    match answer {
        OriginalsAnswer::Switch(task) => {
            session.dialog.task = task;
            session.start(false, &waker);
        }
        OriginalsAnswer::SaveEdits => {
            asked.write(Asked(Action::Save(Destination::Home).into()));
        }
        OriginalsAnswer::Browse if session.folder_dialog.is_running() => {}
        OriginalsAnswer::Browse => {
            let dialog = FileDialog::new().set_title("The mod's folder");
            session.folder_dialog.start(&waker, || dialog.pick_folder());
        }
        OriginalsAnswer::Start => session.start(true, &waker),
        OriginalsAnswer::Close => window.0 = None,
    }
    waker.wake();
    Ok(())
}

/// A plain archive may have given way to its `.lfs`.
fn show_restored_room(path: &Path) -> Request {
    let lfs = path.with_added_extension("lfs");
    if !path.exists() && lfs.exists() { Request::Open(lfs) } else { Request::Reload }
}

impl Session {
    fn new(task: OriginalsTask, install: Option<PathBuf>, room: Option<&Room>) -> Self {
        let origins = FileKind::ALL.into_iter().filter_map(|kind| room?.origin(kind));
        let room_files: Vec<_> = origins.map(|origin| origin.path().to_owned()).collect();
        let suggestion = std::env::home_dir().unwrap_or_default().join("my-mod");
        let dialog = OriginalsDialog {
            task,
            phase: OriginalsPhase::Listing,
            install,
            has_room: !room_files.is_empty(),
            has_unsaved_edits: false,
            folder: suggestion.display().to_string(),
            progress: 0.0,
            problem: None,
        };
        Self { dialog, room_files, work: default(), control: default(), folder_dialog: default() }
    }

    /// Starts listing the rooms, or writing them.
    fn start(&mut self, writes: bool, waker: &Waker) {
        let dialog = &mut self.dialog;
        let mod_folder = dialog.mod_folder().to_owned();
        let install = dialog.install.clone().unwrap_or_default();
        waker.wake();
        dialog.problem = None;
        if dialog.install.is_none() && dialog.task != OriginalsTask::RestoreRoom {
            dialog.problem = Some("Open a room of an install first, such as one in BIO4.".into());
            dialog.phase = OriginalsPhase::Listed(Vec::new());
            return;
        }
        if writes
            && dialog.task == OriginalsTask::Export
            && let Err(error) = Export::check_folder(&install, &mod_folder)
        {
            dialog.problem = Some(error.to_string());
            return;
        }
        dialog.phase = if writes { OriginalsPhase::Writing } else { OriginalsPhase::Listing };
        self.control = default();
        let control = self.control.clone();
        let task = dialog.task;
        let room_files: Vec<_> = self.room_files.iter().filter(|it| it.exists()).cloned().collect();
        self.work.start(waker, move || match task {
            OriginalsTask::Export => export(&install, writes.then_some(&*mod_folder), &control),
            OriginalsTask::RestoreRoom => restore(&room_files, writes, &control),
            OriginalsTask::RestoreInstall => restore(&[install], writes, &control),
        });
    }

    /// Takes in what the threads have done. Says whether the writing has just ended.
    fn take_results(&mut self) -> bool {
        let dialog = &mut self.dialog;
        dialog.progress = self.control.share_done();
        if let Some(Ok(Some(folder))) = self.folder_dialog.take() {
            dialog.folder = folder.display().to_string();
        }
        let failure = |cause: String| Finished { rooms: Vec::new(), warning: Some(cause) };
        let finished = match self.work.take() {
            None => return false,
            Some(Ok(Ok(finished))) => finished,
            Some(Ok(Err(error))) => failure(error.to_string()),
            Some(Err(panic)) => failure(panic.to_string()),
        };
        let was_writing = matches!(dialog.phase, OriginalsPhase::Writing);
        dialog.problem = finished.warning;
        dialog.phase = match was_writing {
            true => OriginalsPhase::Done(finished.rooms),
            false => OriginalsPhase::Listed(finished.rooms),
        };
        was_writing
    }
}

fn restore(paths: &[PathBuf], writes: bool, control: &RunControl) -> Result<Finished, Error> {
    let restore = Restore::find(paths)?;
    let rooms = restore.run(!writes, control.counter(restore.room_count()));
    Ok(Finished { rooms, warning: None })
}

/// Without a folder, it only lists the files of the mod.
fn export(install: &Path, folder: Option<&Path>, control: &RunControl) -> Result<Finished, Error> {
    let export = Export::find(install)?;
    let count_room = control.counter(export.room_count());
    let Some(folder) = folder else {
        return Ok(Finished { rooms: export.list(count_room), warning: None });
    };
    let rooms = export.run(folder, count_room)?;
    let others = Export::other_rooms_in(folder, &rooms);
    let warning = others.first().map(|first| {
        let count = words::count(others.len(), "other room file");
        format!("The folder also holds {count}, such as {}.", first.display())
    });
    Ok(Finished { rooms, warning })
}
