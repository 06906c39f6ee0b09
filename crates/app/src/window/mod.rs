//! litview's window: the panels, the pointer, and the files behind the room.

mod camera;
mod compare;
mod desk;
mod dialogs;
mod files;
mod fonts;
mod pointer;
mod recovery;
mod report;
mod ui;
mod walk;

use std::mem;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::EguiPrimaryContextPass;
use litview_editor::{Action, AfterClose, apply_with_files};
use litview_panels::Request;
use litview_windowing::{Clock, Viewport, Waker};

pub use camera::FirstView;
pub(crate) use desk::{CameraOf, Desk, OpenPath, Problem, showing};
pub use files::Files;
pub(crate) use files::{as_file_error, patiently};
pub(crate) use ui::whole_window;

use litview_viewer::{Preview, RoomGizmos, RoomPlugin};

/// Makes an app from [`litview_windowing::window_app`] into litview's window on the [`Preview`]:
///
/// - draws the room, through [`RoomPlugin`];
/// - shows the panels and carries out what they ask;
/// - selects and moves things under the pointer;
/// - opens and saves files, and reloads them when another program does;
/// - keeps unsaved edits safe from a crash;
/// - plays the lights, and walks the figure under the game's camera;
/// - keeps the cap report up to date.
pub struct RoomWindowPlugin {
    pub first_view: FirstView,
}

impl Plugin for RoomWindowPlugin {
    fn build(&self, app: &mut App) {
        let while_showing = (
            (carry_out_edits, files::start_loading, files::finish_loading, files::watch).chain(),
            recovery::offer_abandoned,
            pass_time,
            camera::point,
            (redraw_after_changes, set_title),
        );
        app.add_plugins((RoomPlugin, desk::plugin))
            .configure_sets(PostUpdate, RoomGizmos.run_if(showing::<Preview>))
            .add_message::<Asked>()
            .insert_resource(self.first_view)
            .init_resource::<Files>()
            .init_resource::<dialogs::Dialogs>()
            .init_resource::<recovery::UnsavedEdits>()
            .init_resource::<recovery::Offer>()
            .add_systems(
                Startup,
                (camera::spawn, compare::spawn, files::load_textures, recovery::find_abandoned),
            )
            .add_systems(
                EguiPrimaryContextPass,
                (ui::set_theme, ui::show.run_if(showing::<Preview>), dialogs::show_prompt).chain(),
            )
            .add_systems(
                Update,
                (
                    dialogs::ask,
                    while_showing.chain().run_if(showing::<Preview>),
                    (files::open_unclaimed, files::finish_loading),
                    (compare::follow, report::keep_current, recovery::keep_journal),
                )
                    .chain(),
            )
            .add_systems(Last, recovery::close_journal);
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
            apply_with_files(&mut preview, action.clone());
        }
    }
    for Problem(text) in problems.read() {
        preview.apply(Action::SetProblem(Some(text.clone())));
    }
    if closes.read().count() > 0 {
        preview.apply(Action::Close(AfterClose::Quit));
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
