//! The window, which holds one [`Document`] at a time and does for it what every kind needs.

mod browser;
mod camera;
mod close_button;
mod dialogs;
mod document;
mod fonts;
mod kinds;
mod loading;
mod originals;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use litview_editor::Action;
use litview_panels::{Request, install_theme};
use litview_viewer::{Preview, RoomPlugin};
use litview_windowing::{Clock, GraphicsFault, Waker};

pub use browser::Browser;
pub use camera::{FirstView, ViewCamera};
pub use document::{Close, Document};
pub(crate) use kinds::{OfDocument, cancel_loads, switch_to};
pub use loading::{Files, Purpose};

/// Makes an app from [`litview_windowing::window_app`] into litview's window, which opens rooms.
/// Add a [`document_plugin`] after it for each other kind, and insert the document to start with.
#[derive(Default)]
pub struct HostPlugin {
    /// Where the camera starts.
    pub first_view: FirstView,
}

/// The steps of a frame, in their order. The first two are in `EguiPrimaryContextPass`, and the
/// others in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum HostSystems {
    /// The document shows its panels and the viewport.
    Panels,
    /// Dialogs are shown on top of them.
    Dialogs,
    /// The document is given the user's requests.
    Requests,
    /// The document starts the work that those call for.
    Effects,
    /// Loads start and end. Another document may take the window.
    Loading,
    /// The clock, the camera and the title follow the document.
    Following,
    /// The document has its last word before it is drawn.
    Last,
}

impl Plugin for HostPlugin {
    fn build(&self, app: &mut App) {
        use HostSystems::*;
        app.add_message::<Asked>()
            .add_message::<Close>()
            .add_message::<Problem>()
            .insert_resource(camera::Viewing::new(self.first_view))
            .init_resource::<kinds::Kinds>()
            .init_resource::<dialogs::Dialogs>()
            .init_resource::<originals::OriginalsWindow>()
            .add_systems(EguiPrimaryContextPass, originals::show.in_set(Dialogs))
            .add_systems(Update, originals::open_when_asked.before(Requests))
            .configure_sets(EguiPrimaryContextPass, (Panels, Dialogs).chain())
            .configure_sets(Update, (Requests, Effects, Loading, Following, Last).chain())
            .add_systems(
                EguiPrimaryContextPass,
                (set_theme.run_if(run_once).before(Panels), dialogs::show_prompt.in_set(Dialogs)),
            )
            .add_systems(PreUpdate, report_fault.run_if(resource_changed::<GraphicsFault>))
            .add_systems(Update, (dialogs::ask.before(Requests), quit.in_set(Loading)))
            .add_plugins(close_button::plugin)
            .add_plugins((RoomPlugin, browser::plugin, document_plugin::<Preview>));
    }
}

/// Lets the window of [`HostPlugin`] open one kind of document.
pub fn document_plugin<D: Document>(app: &mut App) {
    app.world_mut().resource_mut::<kinds::Kinds>().add::<D>();
    let is_open = resource_exists::<D>;
    let loading = (
        loading::start_opening::<D>,
        loading::note_requests::<D>.run_if(is_open),
        loading::start_reloading::<D>.run_if(is_open),
        loading::finish::<D>,
    );
    let following = (loading::watch::<D>, pass_time::<D>, camera::point::<D>, set_title::<D>);
    app.init_resource::<Files<D>>()
        .add_systems(Startup, camera::spawn::<D>.run_if(is_open))
        // A save that woke the window is read while the frame deals with its input.
        .add_systems(First, loading::start_reloading::<D>.run_if(is_open))
        .add_systems(
            Update,
            (
                hand_over_requests::<D>.run_if(is_open).in_set(HostSystems::Requests),
                loading.chain().in_set(HostSystems::Loading),
                following.chain().run_if(is_open).in_set(HostSystems::Following),
            ),
        );
    D::plugin(app);
}

/// A request of the user's, for whichever system can carry it out.
#[derive(Message, Deref)]
pub struct Asked(pub Request);

/// Something that went wrong, for the open document to show.
#[derive(Message)]
pub(crate) struct Problem(pub String);

/// The space for a document's panels and its viewport.
pub fn whole_window(context: &egui::Context) -> egui::Ui {
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background());
    egui::Ui::new(context.clone(), "window".into(), builder.max_rect(context.viewport_rect()))
}

fn set_theme(mut contexts: EguiContexts) -> Result {
    let context = contexts.ctx_mut()?;
    install_theme(context);
    fonts::add_to(context);
    Ok(())
}

fn hand_over_requests<D: Document>(
    mut asked: MessageReader<Asked>,
    mut problems: MessageReader<Problem>,
    mut closes: MessageWriter<Close>,
    mut document: ResMut<D>,
    mut browser: ResMut<Browser>,
) {
    for Asked(request) in asked.read() {
        if browser.takes(request) {
            continue;
        }
        if matches!(request, Request::Edit(Action::SetProblem(None))) {
            document.set_problem(None);
        } else if let Some(close) = document.handle(request) {
            closes.write(close);
        }
    }
    for Problem(text) in problems.read() {
        document.set_problem(Some(text.clone()));
    }
}

fn quit(mut closes: MessageReader<Close>, mut exit: MessageWriter<AppExit>, waker: Res<Waker>) {
    if closes.read().any(|close| *close == Close::Quit) {
        exit.write(AppExit::Success);
        waker.wake();
    }
}

fn pass_time<D: Document>(mut clock: Local<Clock>, mut document: ResMut<D>, waker: Res<Waker>) {
    let frames = clock.ticks(document.is_playing(), &waker);
    if frames > 0 {
        document.advance(frames);
    }
}

fn set_title<D: Document>(document: Res<D>, mut window: Single<&mut Window>) {
    let title = format!("{} - litview", document.title());
    if window.title != title {
        window.title = title;
    }
}

fn report_fault(fault: Res<GraphicsFault>, mut problems: MessageWriter<Problem>) {
    if let Some(cause) = &fault.0 {
        problems.write(Problem(format!("The graphics adapter reported: {cause}")));
    }
}
