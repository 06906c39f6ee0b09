//! litview's window: the panels, the pointer, and the files behind the room.

mod camera;
mod compare;
mod desk;
mod dialogs;
mod files;
mod fonts;
mod pointer;
mod report;
mod ui;
mod walk;

use std::mem;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::EguiPrimaryContextPass;
use litview_editor::{Action, Departure};
use litview_panels::Request;
use litview_room::{Destination, Room, save};
use litview_shell::{Clock, Viewport, Waker};

pub use camera::FirstView;
pub(crate) use desk::{CameraOf, Desk, OpenPath, Problem, showing};
pub use files::Files;
pub(crate) use files::patiently;
pub(crate) use ui::whole_window;

use crate::{Preview, RoomPlugin};

/// Makes an app from [`litview_shell::window_app`] into litview's window on the [`Preview`]:
///
/// - draws the room, through [`RoomPlugin`];
/// - shows the panels and carries out what they ask;
/// - selects and moves things under the pointer;
/// - opens and saves files, and reloads them when another program does;
/// - plays the lights, and walks the figure under the game's camera;
/// - keeps the cap report up to date.
pub struct RoomWindowPlugin {
    pub first_view: FirstView,
}

impl Plugin for RoomWindowPlugin {
    fn build(&self, app: &mut App) {
        let while_showing = (
            (carry_out_edits, files::start_loading, files::finish_loading, files::watch).chain(),
            pass_time,
            camera::point,
            (redraw_after_changes, set_title),
        );
        app.add_plugins((RoomPlugin, desk::plugin))
            .add_message::<Asked>()
            .insert_resource(self.first_view)
            .init_resource::<Files>()
            .add_systems(Startup, (camera::spawn, compare::spawn, files::load_textures))
            .add_systems(
                EguiPrimaryContextPass,
                (ui::set_theme, ui::show.run_if(showing::<Preview>)).chain(),
            )
            .add_systems(
                Update,
                (
                    dialogs::ask,
                    while_showing.chain().run_if(showing::<Preview>),
                    (files::open_unclaimed, files::finish_loading),
                    (compare::follow, report::keep_current),
                )
                    .chain(),
            )
            .add_systems(Last, rescue_edits);
    }
}

/// A request of the user's, for whichever system can carry it out.
#[derive(Message, Deref)]
pub(crate) struct Asked(pub Request);

fn carry_out_edits(
    mut asked: MessageReader<Asked>,
    mut closes: MessageReader<WindowCloseRequested>,
    mut problems: MessageReader<Problem>,
    mut preview: ResMut<Preview>,
) {
    for Asked(request) in asked.read() {
        if let Request::Edit(action) = request {
            preview.apply(action.clone());
        }
    }
    for Problem(text) in problems.read() {
        preview.apply(Action::SetProblem(Some(text.clone())));
    }
    if closes.read().count() > 0 {
        preview.apply(Action::Leave(Departure::Quit));
    }
}

/// When the graphics adapter is lost there is no window left to ask in.
fn rescue_edits(mut exits: MessageReader<AppExit>, preview: Res<Preview>) {
    if exits.read().any(AppExit::is_error) && preview.has_unsaved_edits() {
        let path = std::env::temp_dir().join(format!("litview-unsaved-{}.lit", std::process::id()));
        let room = Room::from_lit("", preview.room().lit().clone());
        match save(&room, &Destination::As(path.clone()), default()) {
            Ok(_) => eprintln!("litview: your unsaved lights are in {}", path.display()),
            Err(error) => eprintln!("litview: your unsaved lights could not be kept: {error}"),
        }
    }
}

fn pass_time(mut clock: Local<Clock>, mut preview: ResMut<Preview>, waker: Res<Waker>) {
    let frames = clock.ticks(preview.needs_ticks(), &waker);
    if frames > 0 {
        preview.apply(Action::Tick(frames));
    }
}

fn redraw_after_changes(
    preview: Res<Preview>,
    mut viewport: ResMut<Viewport>,
    mut drawn: Local<u64>,
) {
    if mem::replace(&mut *drawn, preview.revision()) != *drawn || preview.highlight().is_some() {
        viewport.invalidate();
    }
}

fn set_title(preview: Res<Preview>, mut window: Single<&mut Window>) {
    let mark = if preview.has_unsaved_edits() { "*" } else { "" };
    let title = format!("{mark}{} - litview", preview.room().name());
    if window.title != title {
        window.title = title;
    }
}
