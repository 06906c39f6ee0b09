//! The list of an install's rooms, and going from one room to the next.
//!
//! The list is no document. It covers the open one, which keeps its unsaved edits meanwhile.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use litview_editor::Action;
use litview_install::{Install, PreviewOptions, Previews, steam_install};
use litview_panels::{
    Request, RoomList, RoomListContents, Wanted, WelcomeAnswer, offer_steam_install,
};
use litview_viewer::Preview;
use litview_windowing::{Job, Memory, Waker};

use super::{Asked, Files, HostSystems, Problem, dialogs, whole_window};

/// The window's list of rooms. Until one is asked for, nothing is listed.
#[derive(Resource, Default)]
pub struct Browser {
    /// The install that was listed last.
    install: Option<Install>,
    is_open: bool,
    /// Whether the window started with the list, and no document has been opened since.
    is_alone: bool,
    list: RoomList,
    previews: Option<(PreviewOptions, Previews)>,
    must_refresh: bool,
    /// The room that the keys led to, until it has opened. The next step goes on from there, so
    /// that a slow or unreadable room is passed.
    stepped_to: Option<PathBuf>,
    problem: Option<String>,
}

/// The search for the Steam install, and its folder while the demo offers it.
#[derive(Resource, Default)]
struct Welcome {
    search: Job<Option<PathBuf>>,
    game_folder: Option<PathBuf>,
}

pub(super) fn plugin(app: &mut App) {
    use HostSystems::*;
    let panels = (show_list.run_if(covers_the_document), welcome.run_if(not(covers_the_document)));
    let after_loading = (notice_loads, keep_previews.run_if(covers_the_document));
    app.init_resource::<Browser>()
        .init_resource::<Welcome>()
        .configure_sets(EguiPrimaryContextPass, Panels.run_if(not(covers_the_document)))
        .configure_sets(Update, Following.run_if(not(covers_the_document)))
        .add_systems(Startup, look_for_steam)
        .add_systems(EguiPrimaryContextPass, panels.after(Panels).before(Dialogs))
        .add_systems(Update, answer.before(dialogs::ask))
        .add_systems(Update, after_loading.chain().after(Loading).before(Following));
}

impl Browser {
    /// For a window that starts with the list of this install.
    pub fn starting_with(install: Install) -> Self {
        let mut browser = Self { is_alone: true, ..default() };
        browser.open(install);
        browser
    }

    /// The install of the list while that is open, and otherwise that of the open room. It is
    /// listed afresh.
    pub fn install(&self, open_room: Option<&Path>) -> Option<Install> {
        let is_in_use = |install: &&Install| {
            self.is_open || open_room.is_some_and(|room| install.position_of(room).is_some())
        };
        match self.install.as_ref().filter(is_in_use) {
            Some(install) => Some(install.listed_again()),
            None => Install::around(open_room?),
        }
    }

    /// Lists the rooms again and renews their thumbnails and marks, as is due when files have been written.
    pub fn refresh(&mut self) {
        self.install = self.install.as_ref().map(Install::listed_again);
        self.must_refresh = true;
    }

    /// Lists the rooms of a folder that is being opened. False leaves the request to the document.
    pub(super) fn takes(&mut self, request: &Request) -> bool {
        let (Request::Open(path) | Request::Drop(path)) = request else { return false };
        let Some(install) = Install::in_folder(path) else { return false };
        self.open(install);
        true
    }

    fn open(&mut self, install: Install) {
        if self.install.as_ref().is_none_or(|old| old.folder() != install.folder()) {
            self.list = default();
            self.previews = None;
        }
        self.install = Some(install);
        self.is_open = true;
        self.must_refresh = true;
        self.problem = None;
    }

    /// Gives a request for the user to choose a folder, if there is no install to list.
    fn toggle(&mut self, open_room: Option<&Path>) -> Option<Request> {
        if self.is_open {
            self.is_open = self.is_alone;
            return None;
        }
        let install = self
            .install(open_room)
            .or_else(|| self.install.as_ref().map(Install::listed_again))
            .or_else(|| Install::in_folder(&steam_install()?));
        let Some(install) = install else { return Some(Request::Choose(Wanted::Folder)) };
        let position = open_room.and_then(|room| install.position_of(room));
        let current = position.map(|position| install.rooms()[position].clone());
        self.open(install);
        if let Some(current) = current {
            self.list.select(&current);
        }
        None
    }

    /// The request to open a neighbour of the open room. After the last room comes the first.
    fn step(&mut self, preview: &Preview, step: isize) -> Option<Request> {
        let open_room = preview.room().path()?;
        // The user may have answered the question about unsaved edits by staying.
        let stepped_to = self.stepped_to.take().filter(|_| !preview.has_unsaved_edits());
        let install = self.install(Some(open_room))?;
        let from = install.position_of(stepped_to.as_deref().unwrap_or(open_room))?;
        let to = (from as isize + step).rem_euclid(install.rooms().len() as isize);
        let path = install.rooms()[to as usize].path.clone();
        self.stepped_to = Some(path.clone());
        Some(Request::Open(path))
    }
}

/// The list steps aside while the room behind it has a question, such as whether to save.
fn covers_the_document(browser: Res<Browser>, preview: Option<Res<Preview>>) -> bool {
    browser.is_open && preview.is_none_or(|preview| preview.question().is_none())
}

fn answer(
    mut asked: ParamSet<(MessageReader<Asked>, MessageWriter<Asked>)>,
    mut problems: MessageWriter<Problem>,
    mut browser: ResMut<Browser>,
    preview: Option<Res<Preview>>,
) {
    let open_room = preview.as_ref().and_then(|preview| preview.room().path());
    let mut follow_ups = Vec::new();
    for Asked(request) in asked.p0().read() {
        match request {
            Request::ToggleRoomList => follow_ups.extend(browser.toggle(open_room)),
            Request::StepRoom(step) if let Some(preview) = &preview => {
                match browser.step(preview, *step) {
                    Some(request) => follow_ups.push(request),
                    None => {
                        let text = "There is no next room: this is not a room of an install.";
                        problems.write(Problem(text.into()));
                    }
                }
            }
            Request::Reload if browser.is_open => browser.refresh(),
            Request::Edit(Action::SetProblem(None)) => browser.problem = None,
            _ => {}
        }
    }
    asked.p1().write_batch(follow_ups.into_iter().map(Asked));
}

/// The list closes once a document has opened, and stays if that has failed.
fn notice_loads(
    mut asked: MessageReader<Asked>,
    mut problems: MessageReader<Problem>,
    mut browser: ResMut<Browser>,
) {
    for _ in asked.read().filter(|asked| matches!(asked.0, Request::Arrive)) {
        browser.is_open = false;
        browser.is_alone = false;
        browser.stepped_to = None;
    }
    if let Some(Problem(text)) = problems.read().last() {
        browser.problem = Some(text.clone());
    }
}

/// Has the previews follow the files and the rules, and the title name the list.
fn keep_previews(
    mut browser: ResMut<Browser>,
    preview: Option<Res<Preview>>,
    mut window: Single<&mut Window>,
    waker: Res<Waker>,
) {
    let Some(install) = &browser.install else { return };
    let title = format!("Rooms in {} - litview", install.folder().display());
    if window.title != title {
        window.title = title;
    }
    if !browser.must_refresh {
        return;
    }
    let rooms: Vec<_> = install.rooms().iter().map(|room| room.path.clone()).collect();
    let rules = preview.map(|preview| preview.choices().rules).unwrap_or_default();
    let options = PreviewOptions { rules, ..default() };
    browser.must_refresh = false;
    waker.wake();
    if let Some((_, previews)) = browser.previews.as_ref().filter(|(old, _)| *old == options) {
        return previews.refresh(rooms);
    }
    let waker = waker.clone();
    match Previews::start(rooms, options.clone(), move || waker.wake()) {
        Ok(previews) => browser.previews = Some((options, previews)),
        Err(error) => browser.problem = Some(format!("There will be no thumbnails: {error}")),
    }
}

fn show_list(
    mut contexts: EguiContexts,
    mut browser: ResMut<Browser>,
    files: Res<Files<Preview>>,
    memory: Res<Memory>,
    mut asked: MessageWriter<Asked>,
) -> Result {
    let browser = &mut *browser;
    let Some(install) = &browser.install else { return Ok(()) };
    let recent_files: Vec<_> = memory.recent_files().collect();
    let contents = RoomListContents {
        install,
        previews: browser.previews.as_ref().map(|(_, previews)| previews),
        can_go_back: !browser.is_alone,
        loading: files.slow_load(),
        problem: browser.problem.as_deref(),
        recent_files: &recent_files,
    };
    let requests = browser.list.show(&mut whole_window(contexts.ctx_mut()?), contents);
    asked.write_batch(requests.into_iter().map(Asked));
    Ok(())
}

fn shows_the_demo(preview: Option<Res<Preview>>) -> bool {
    preview.is_some_and(|preview| preview.room().path().is_none())
}

fn look_for_steam(
    mut welcome: ResMut<Welcome>,
    browser: Res<Browser>,
    preview: Option<Res<Preview>>,
    waker: Res<Waker>,
) {
    if !browser.is_open && shows_the_demo(preview) {
        welcome.search.start(&waker, steam_install);
    }
}

fn welcome(
    mut contexts: EguiContexts,
    mut welcome: ResMut<Welcome>,
    preview: Option<Res<Preview>>,
    mut asked: MessageWriter<Asked>,
    waker: Res<Waker>,
) -> Result {
    if let Some(Ok(found)) = welcome.search.take() {
        welcome.game_folder = found;
    }
    let offered = welcome.game_folder.clone().filter(|_| shows_the_demo(preview));
    let Some(game_folder) = offered else { return Ok(()) };
    let Some(answer) = offer_steam_install(contexts.ctx_mut()?, &game_folder) else {
        return Ok(());
    };
    if answer == WelcomeAnswer::Browse {
        asked.write(Asked(Request::Open(game_folder)));
    }
    welcome.game_folder = None;
    waker.wake();
    Ok(())
}
