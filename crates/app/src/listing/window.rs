//! A [`Listing`] as a document of the window: its panels, and selecting by a click.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use litview_editor::{Action, Layer};
use litview_panels::listing::{Contents, ListItem};
use litview_panels::{Panels, Playback, Request, WindowState};
use litview_room::{Error, Progress};
use litview_viewer::ExactCamera;
use litview_viewer::gizmos::{Marker, Screen};
use litview_windowing::{Memory, OrbitCamera, SavedView, Viewport, navigate, pixel_of};

use super::{Listing, Shown, listing_picture_plugin};
use crate::{Asked, Close, Document, FirstView, HostSystems, Purpose, ViewCamera, whole_window};

/// How much of its surroundings is framed with an entry, in millimetres.
const SURROUNDINGS: f32 = 3000.0;

impl<L: Listing> Document for Shown<L> {
    type Content = L;
    type Cache = ();
    type Camera = (ExactCamera, L::Camera);

    fn plugin(app: &mut App) {
        let panels = show::<L>.run_if(resource_exists::<Self>);
        let redraw = (|mut viewport: ResMut<Viewport>| viewport.invalidate())
            .run_if(resource_exists_and_changed::<Self>);
        app.add_plugins(listing_picture_plugin::<L>)
            .add_systems(EguiPrimaryContextPass, panels.in_set(HostSystems::Panels))
            .add_systems(Update, redraw.in_set(HostSystems::Last));
    }

    fn recognises(path: &Path) -> bool {
        L::recognises(path)
    }

    fn open(path: &Path, _: &mut (), _: &Progress) -> Result<L, Error> {
        L::open(path, &default())
    }

    fn reload(old: &L, _: &mut (), _: &Progress) -> Result<L, Error> {
        old.reopen()
    }

    fn new(listing: L) -> Self {
        Self::from(listing)
    }

    fn take_in(&mut self, listing: L, purpose: Purpose) {
        let mut fresh = Self::from(listing);
        if purpose != Purpose::Open {
            let selected = self.controls.selected;
            fresh.controls = self.controls;
            fresh.controls.selected =
                selected.and_then(|at| follow(&self.entries, at, &fresh.entries));
        }
        *self = fresh;
    }

    fn content(&self) -> &L {
        &self.document
    }

    fn path(&self) -> Option<&Path> {
        Some(self.document.path())
    }

    fn watched_paths(&self) -> &[PathBuf] {
        self.document.watched_paths()
    }

    fn set_problem(&mut self, problem: Option<String>) {
        self.problem = problem;
    }

    fn handle(&mut self, request: &Request) -> Option<Close> {
        let controls = &mut self.controls;
        match (request, &mut controls.playback) {
            (&Request::SelectEntry(entry), playback) if controls.selected != Some(entry) => {
                let first_frame = self.document.first_frame(Some(entry));
                *playback = first_frame.map(|frame| Playback { frame, playing: true });
                controls.selected = Some(entry);
            }
            (Request::Edit(Action::Show(Layer::Gizmos, shown)), _) => controls.gizmos = *shown,
            (Request::Edit(Action::SetFrame(frame)), Some(playback)) => playback.frame = *frame,
            (Request::Edit(Action::SetPlaying(on)), Some(playback)) => playback.playing = *on,
            _ => {}
        }
        Close::asked_by(request)
    }

    fn is_playing(&self) -> bool {
        self.controls.playback.is_some_and(|playback| playback.playing)
    }

    fn advance(&mut self, frames: u32) {
        if let Some(playback) = &mut self.controls.playback {
            playback.frame = playback.frame.saturating_add(frames);
        }
    }

    fn frame_all(&mut self, view: FirstView, aspect: f32) -> OrbitCamera {
        self.orbit(view, aspect)
    }

    fn selected_sphere(&self) -> Option<(Vec3, f32)> {
        Some((self.document.position(self.controls.selected?)?, SURROUNDINGS))
    }

    /// What moves has a view of its own for each entry.
    fn accept_view(&mut self, _: SavedView) -> bool {
        self.controls.playback.is_none()
    }
}

/// Where an entry is after a reload: under its name, or else in its old place.
fn follow(old: &[ListItem], index: usize, new: &[ListItem]) -> Option<usize> {
    let is_same = |entry: &ListItem| {
        old.get(index).is_some_and(|old| old.name == entry.name && old.kind == entry.kind)
    };
    let in_place = (index < new.len()).then_some(index);
    in_place.filter(|&at| is_same(&new[at])).or_else(|| new.iter().position(is_same)).or(in_place)
}

fn show<L: Listing>(
    mut contexts: EguiContexts,
    mut panels: Local<Panels>,
    shown: Res<Shown<L>>,
    mut viewport: ResMut<Viewport>,
    mut memory: ResMut<Memory>,
    camera: Single<(&mut OrbitCamera, &Camera, &GlobalTransform), With<ViewCamera>>,
    mut asked: MessageWriter<Asked>,
) -> Result {
    let mut ui = whole_window(contexts.ctx_mut()?);
    let document = &shown.document;
    let contents = Contents {
        path: document.path(),
        entries: &shown.entries,
        controls: shown.controls,
        facts: &shown.controls.selected.map(|entry| document.facts(entry)).unwrap_or_default(),
        findings: &shown.findings,
        notes: document.notes(),
        problem: shown.problem.as_deref(),
    };
    let recent = Vec::from_iter(memory.recent_files());
    let window =
        WindowState { recent_files: &recent, panel_widths: memory.panel_widths, ..default() };
    let output = panels.show_listing(&mut ui, &contents, window);
    memory.panel_widths = Some(output.panel_widths);
    let mut requests = output.requests;

    let response = viewport.show(&mut ui);
    let (mut orbit, camera, transform) = camera.into_inner();
    if let Some(screen) = Screen::of(camera, transform) {
        requests.extend(clicked(&shown, &response, &screen).map(Request::SelectEntry));
    }
    // What moves has a view of its own for each entry.
    let selects_another = |request: &Request| match request {
        Request::SelectEntry(entry) => shown.controls.selected != Some(*entry),
        _ => false,
    };
    if shown.controls.playback.is_some() && requests.iter().any(selects_another) {
        requests.push(Request::FrameAll);
    }
    if orbit.set_if_neq(navigate(*orbit, &response)) || !requests.is_empty() {
        ui.request_repaint();
    }
    asked.write_batch(requests.into_iter().map(Asked));
    Ok(())
}

/// The entry whose marker is nearest to a click in the viewport.
fn clicked<L: Listing>(
    shown: &Shown<L>,
    viewport: &egui::Response,
    screen: &Screen,
) -> Option<usize> {
    let pixel = pixel_of(viewport, viewport.interact_pointer_pos().filter(|_| viewport.clicked())?);
    let distance_to =
        |entry| Some(screen.project(shown.document.position(entry)?)?.distance(pixel));
    let distances = (0..shown.entries.len()).filter_map(|entry| Some((entry, distance_to(entry)?)));
    let (entry, distance) = distances.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    (distance <= Marker::REACH).then_some(entry)
}
