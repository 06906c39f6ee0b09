//! litview's window: the panels, the pointer, and the files behind the room.

mod camera;
mod compare;
mod dialogs;
mod files;
mod pointer;
mod report;
mod ui;
mod walk;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use litview_editor::Action;
use litview_panels::Request;
use litview_shell::{Clock, GraphicsFault, Waker};

pub use camera::FirstView;
pub use files::Files;

use crate::{Preview, RoomPlugin};

/// Makes an app from [`litview_shell::window_app`] into litview's window on the [`Preview`]:
///
/// - draws the room, through [`RoomPlugin`];
/// - shows the panels and carries out what they ask;
/// - selects and moves things under the pointer;
/// - opens files, and reloads them whenever they are saved;
/// - plays the lights, and walks the figure under the game's camera;
/// - keeps the cap report up to date.
pub struct RoomWindowPlugin {
    pub first_view: FirstView,
}

impl Plugin for RoomWindowPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(RoomPlugin)
            .add_message::<Asked>()
            .insert_resource(self.first_view)
            .init_resource::<Files>()
            .add_systems(Startup, (camera::spawn, compare::spawn, files::load_textures))
            .add_systems(EguiPrimaryContextPass, ui::show)
            .add_systems(
                Update,
                (
                    carry_out_edits,
                    (dialogs::ask, files::finish_loading, files::start_loading, files::watch)
                        .chain(),
                    pass_time,
                    (camera::point, compare::follow).chain(),
                    report::keep_current,
                    (set_title, show_graphics_fault.run_if(resource_changed::<GraphicsFault>)),
                )
                    .chain(),
            );
    }
}

/// A request of the user's, for whichever system can carry it out.
#[derive(Message, Deref)]
struct Asked(Request);

fn carry_out_edits(
    mut asked: MessageReader<Asked>,
    mut preview: ResMut<Preview>,
    mut exit: MessageWriter<AppExit>,
    waker: Res<Waker>,
) {
    for Asked(request) in asked.read() {
        match request {
            Request::Edit(action) => preview.apply(action.clone()),
            Request::Quit => {
                exit.write(AppExit::Success);
                waker.wake();
            }
            _ => {}
        }
    }
}

fn pass_time(mut clock: Local<Clock>, mut preview: ResMut<Preview>, waker: Res<Waker>) {
    let frames = clock.ticks(preview.needs_ticks(), &waker);
    if frames > 0 {
        preview.apply(Action::Tick(frames));
    }
}

fn set_title(preview: Res<Preview>, mut window: Single<&mut Window>) {
    let title = format!("{} - litview", preview.room().name());
    if window.title != title {
        window.title = title;
    }
}

fn show_graphics_fault(fault: Res<GraphicsFault>, mut preview: ResMut<Preview>) {
    if let Some(cause) = &fault.0 {
        preview.apply(Action::SetProblem(Some(format!("The graphics adapter reported: {cause}"))));
    }
}
