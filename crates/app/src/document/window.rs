//! A document in litview's window.

use std::any::TypeId;
use std::marker::PhantomData;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use litview_editor::{Action, AfterClose};
use litview_panels::document::{self, Contents};
use litview_panels::{Playback, Request, WindowState};
use litview_windowing::{
    Clock, Dormant, Memory, OrbitCamera, SavedView, Viewport, Waker, navigate,
};

use super::loading::{self, Loading};
use super::{Document, DocumentPlugin, Shown};
use crate::FirstView;
use crate::window::{Asked, CameraOf, Desk, OpenPath, showing, whole_window};
use litview_viewer::ExactCamera;
use litview_viewer::gizmos::{Marker, Screen};
use litview_windowing::pixel_of;

/// How much of its surroundings is framed with an entry, in millimetres.
const SURROUNDINGS: f32 = 3000.0;

/// Lets the window of [`RoomWindowPlugin`](crate::RoomWindowPlugin) open this kind too. If the app
/// already has a [`Shown`] of it, the window starts with that.
pub struct DocumentWindowPlugin<D>(pub PhantomData<D>);

impl<D: Document> Plugin for DocumentWindowPlugin<D> {
    fn build(&self, app: &mut App) {
        let starts = app.world().contains_resource::<Shown<D>>();
        let mut desk = app.world_mut().resource_mut::<Desk>();
        desk.claims.push(D::recognises);
        if starts {
            desk.show::<Shown<D>>();
        }
        let while_showing =
            (loading::reload::<D>, carry_out::<D>, point_camera::<D>, pass_time::<D>, refresh::<D>);
        app.add_plugins(DocumentPlugin::<D>::default())
            .init_resource::<Loading<D>>()
            .add_systems(Startup, spawn_camera::<D>)
            .add_systems(EguiPrimaryContextPass, show::<D>.run_if(showing::<Shown<D>>))
            .add_systems(
                Update,
                (loading::open::<D>, while_showing.chain().run_if(showing::<Shown<D>>)).chain(),
            );
    }
}

fn spawn_camera<D: Document>(mut commands: Commands, viewport: Res<Viewport>) {
    let orbit = OrbitCamera::looking(Vec3::Z, Vec3::ZERO, 1.0);
    let owner = CameraOf(TypeId::of::<Shown<D>>());
    commands.spawn((ExactCamera, D::Camera::default(), orbit, viewport.target(), owner, Dormant));
}

type Eye<'a> = (&'a mut OrbitCamera, &'a Camera, &'a GlobalTransform);

fn show<D: Document>(
    mut contexts: EguiContexts,
    (mut shown, mut loading): (ResMut<Shown<D>>, ResMut<Loading<D>>),
    (mut viewport, memory): (ResMut<Viewport>, Res<Memory>),
    camera: Single<Eye, With<D::Camera>>,
    mut asked: MessageWriter<Asked>,
) -> Result {
    let (mut ui, document) = (whole_window(contexts.ctx_mut()?), &shown.document);
    let lists = loading
        .lists
        .get_or_insert_with(|| Arc::new((document.entries(), document.findings())))
        .clone();
    let contents = Contents {
        path: document.path(),
        entries: &lists.0,
        facts: &shown.controls.selected.map(|entry| document.facts(entry)).unwrap_or_default(),
        findings: &lists.1,
        notes: document.notes(),
        problem: loading.problem.as_deref(),
    };
    let (mut controls, recent) = (shown.controls, Vec::from_iter(memory.recent_files()));
    let window =
        WindowState { recent_files: &recent, panel_widths: memory.panel_widths, ..default() };
    let mut requests = document::show(&mut ui, &contents, &mut controls, window);

    let (response, (mut orbit, camera, transform)) = (viewport.show(&mut ui), camera.into_inner());
    if let Some(entry) = Screen::of(camera, transform)
        .and_then(|it| clicked(document, lists.0.len(), &response, &it))
    {
        controls.selected = Some(entry);
    }
    if let Some(frame) = document
        .first_frame(controls.selected)
        .filter(|_| controls.selected != shown.controls.selected)
    {
        controls.playback = Some(Playback { frame, playing: true });
        requests.push(Request::FrameAll);
    }
    let is_changed = controls != shown.controls;
    if is_changed {
        shown.controls = controls;
    }
    if orbit.set_if_neq(navigate(*orbit, &response)) || is_changed || !requests.is_empty() {
        ui.request_repaint();
    }
    asked.write_batch(requests.into_iter().map(Asked));
    Ok(())
}

fn clicked(
    document: &impl Document,
    entries: usize,
    viewport: &egui::Response,
    screen: &Screen,
) -> Option<usize> {
    let pixel = pixel_of(viewport, viewport.interact_pointer_pos().filter(|_| viewport.clicked())?);
    let distances = (0..entries)
        .filter_map(|at| Some((screen.project(document.position(at)?)?.distance(pixel), at)));
    distances
        .filter(|(distance, _)| *distance <= Marker::REACH)
        .min_by_key(|it| it.0 as u32)
        .map(|it| it.1)
}

fn carry_out<D: Document>(
    (mut asked, mut closes): (MessageReader<Asked>, MessageReader<WindowCloseRequested>),
    (mut paths, mut exit): (MessageWriter<OpenPath>, MessageWriter<AppExit>),
    mut loading: ResMut<Loading<D>>,
    waker: Res<Waker>,
) {
    let quit = Request::Edit(Action::Close(AfterClose::Quit));
    for request in asked.read().map(|asked| &asked.0).chain(closes.read().map(|_| &quit)) {
        match request {
            Request::Open(path) => drop(paths.write(OpenPath(path.clone()))),
            Request::Edit(Action::Close(_)) => drop(exit.write(AppExit::Success)),
            Request::Edit(Action::SetProblem(None)) => loading.problem = None,
            _ => continue,
        }
        waker.wake();
    }
}

fn point_camera<D: Document>(
    mut asked: MessageReader<Asked>,
    shown: Res<Shown<D>>,
    mut camera: Single<&mut OrbitCamera, With<D::Camera>>,
    (viewport, mut first_view, waker): (Res<Viewport>, ResMut<FirstView>, Res<Waker>),
    mut memory: ResMut<Memory>,
    mut started: Local<bool>,
) {
    let Some(aspect) = viewport.aspect() else { return waker.wake() };
    let (path, first) = (shown.document.path(), !std::mem::replace(&mut *started, true));
    let usual = FirstView { fov: first_view.fov, ..default() };
    for request in
        first.then_some(&Request::Arrive).into_iter().chain(asked.read().map(|asked| &asked.0))
    {
        let selected = shown.controls.selected.and_then(|entry| shown.document.position(entry));
        match (request, selected) {
            (Request::Arrive, _) => {
                let given = std::mem::replace(&mut *first_view, usual);
                // What moves has a view of its own for each entry.
                let saved = memory.view_of(path).filter(|_| shown.controls.playback.is_none());
                let saved = saved.filter(|_| given.eye.or(given.target).is_none());
                let view = saved.map_or(given, |it| FirstView {
                    eye: Some(it.eye.into()),
                    target: Some(it.target.into()),
                    ..usual
                });
                **camera = shown.orbit(view, aspect);
            }
            (Request::FrameSelection, Some(position)) => camera.frame(position, SURROUNDINGS),
            (Request::FrameAll | Request::FrameSelection, _) => {
                **camera = shown.orbit(usual, aspect)
            }
            _ => {}
        }
    }
    memory.visit(
        path,
        SavedView { eye: camera.eye().into(), target: camera.focus().into(), is_overview: false },
    );
}

fn pass_time<D: Document>(mut clock: Local<Clock>, mut shown: ResMut<Shown<D>>, waker: Res<Waker>) {
    let frames = clock.ticks(shown.controls.playback.is_some_and(|it| it.playing), &waker);
    if let Some(playback) = shown.controls.playback.filter(|_| frames > 0) {
        shown.controls.playback =
            Some(Playback { frame: playback.frame.saturating_add(frames), ..playback });
    }
}

fn refresh<D: Document>(
    shown: Res<Shown<D>>,
    mut viewport: ResMut<Viewport>,
    mut window: Single<&mut Window>,
) {
    if shown.is_changed() {
        viewport.invalidate();
        let title = format!(
            "{} - litview",
            shown.document.path().file_name().unwrap_or_default().display()
        );
        if window.title != title {
            window.title = title;
        }
    }
}
