//! A room in the window: the one kind of document that can be edited.

mod apply;
mod area_drawing;
mod box_select;
mod character;
mod compare;
mod compared_file;
mod entering;
mod files;
mod fixing;
mod floor_colours;
mod labels;
mod pointer;
mod recovery;
mod report;
mod rules;
mod ui;
mod walk;

use std::mem;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use litview_editor::{Action, AfterClose, AxisView, Editor, Viewpoint, apply_with_files};
use litview_install::RoomId;
use litview_lit::{Layout, Lit};
use litview_panels::Request;
use litview_room::{Error, Loader, Progress, Room};
use litview_viewer::gizmos::AppDrawsLabels;
use litview_viewer::{MainCamera, Preview, RoomCamera};
use litview_windowing::{OrbitCamera, SavedView, Viewport, Waker};

use crate::{Close, Document, FirstView, HostSystems, Purpose};

pub(crate) use compared_file::SCREENSHOT_FILES;
pub use entering::stand_where_the_player_does;

impl Document for Preview {
    type Content = Room;
    type Cache = Loader;
    type Camera = RoomCamera;

    fn plugin(app: &mut App) {
        let is_open = resource_exists::<Self>;
        let following = (
            rules::remember_measured,
            follow_camera,
            character::finish,
            character::start,
            fixing::run_when_asked,
            compare::follow,
            report::keep_current,
            redraw_after_changes,
        );
        let comparing = (compared_file::start_reading, compared_file::finish_reading);
        app.add_plugins(recovery::plugin)
            .add_plugins(apply::plugin)
            .init_resource::<AppDrawsLabels>()
            .init_resource::<character::Loading>()
            .init_resource::<compared_file::Compared>()
            .add_systems(Startup, files::load_textures.run_if(is_open))
            .add_systems(
                EguiPrimaryContextPass,
                ui::show.run_if(is_open).in_set(HostSystems::Panels),
            )
            .add_systems(
                Update,
                (
                    files::carry_out.run_if(is_open).in_set(HostSystems::Effects),
                    comparing.chain().run_if(is_open).in_set(HostSystems::Effects),
                    files::frame_other_scene
                        .run_if(is_open)
                        .after(HostSystems::Loading)
                        .before(HostSystems::Following),
                    compare::spawn.run_if(resource_added::<Self>).in_set(HostSystems::Following),
                    following.chain().run_if(is_open).in_set(HostSystems::Last),
                ),
            );
    }

    /// A room's files go by many names, so it takes whatever no other kind does.
    fn recognises(_: &Path) -> bool {
        true
    }

    fn open(path: &Path, loader: &mut Loader, progress: &Progress) -> Result<Room, Error> {
        loader.load(path, &default(), progress)
    }

    fn reload(old: &Room, loader: &mut Loader, progress: &Progress) -> Result<Room, Error> {
        files::read(old.path(), old.options().clone(), loader, progress)
    }

    fn new(room: Room) -> Self {
        let mut editor = Editor::new(room);
        stand_where_the_player_does(&mut editor);
        editor.apply(Action::SetPlaying(true));
        editor.apply(Action::ShowUnlitUntilFirstLight);
        Self(editor)
    }

    fn take_in(&mut self, room: Room, purpose: Purpose) {
        self.apply(match purpose {
            Purpose::Open => Action::Open(room),
            Purpose::Reopen => Action::Replace(room),
            Purpose::Reload => Action::Reload(room),
        });
        if purpose == Purpose::Open {
            stand_where_the_player_does(self);
            self.apply(Action::ShowUnlitUntilFirstLight);
        }
    }

    /// An empty room frees the memory of this one, and the editor keeps what it keeps between any two.
    fn set_aside(mut self) -> Option<Self> {
        self.apply(Action::Open(Room::from_lit("no room", Lit::new(Layout::Pc, Vec::new()))));
        Some(self)
    }

    fn content(&self) -> &Room {
        self.room()
    }

    fn path(&self) -> Option<&Path> {
        self.room().path()
    }

    fn watched_paths(&self) -> &[PathBuf] {
        self.room().watched_paths()
    }

    fn is_same(old: &Room, fresh: &Room) -> bool {
        old.same_as(fresh)
    }

    fn can_prove_whole(&self, changed: &Path) -> bool {
        files::is_binary_lit_of(self.room(), changed)
    }

    fn is_whole(&self, fresh: &Room) -> bool {
        files::has_whole_lit(self.room(), fresh)
    }

    fn title(&self) -> String {
        let mark = if self.has_unsaved_edits() { "*" } else { "" };
        let name = self.room().name();
        match self.room().path().and_then(RoomId::of_path).and_then(RoomId::place_name) {
            Some(place) => format!("{mark}{name} ({place})"),
            None => format!("{mark}{name}"),
        }
    }

    fn set_problem(&mut self, problem: Option<String>) {
        self.apply(Action::SetProblem(problem));
    }

    /// The editor asks about unsaved edits, and then closes by an effect.
    fn handle(&mut self, request: &Request) -> Option<Close> {
        match request {
            Request::Edit(action) => apply_with_files(self, action.clone()),
            Request::Drop(path) if files::with_part(self.room().options(), path).is_some() => {}
            Request::Drop(path) if compared_file::is_screenshot(path) => {}
            Request::Open(path) | Request::Drop(path) => {
                self.apply(Action::Close(AfterClose::Open(path.clone())));
            }
            _ => {}
        }
        None
    }

    fn is_playing(&self) -> bool {
        self.needs_ticks()
    }

    fn advance(&mut self, frames: u32) {
        self.apply(Action::Tick(frames));
    }

    fn frame_all(&mut self, view: FirstView, aspect: f32) -> OrbitCamera {
        view.camera(self, aspect)
    }

    fn first_camera(&mut self, view: FirstView) -> Option<OrbitCamera> {
        entering::camera(self, view)
    }

    fn frame_all_orthographic(&self, rotation: Quat, aspect: f32) -> Option<(Vec3, f32)> {
        Some(self.0.frame_all_orthographic(rotation, aspect))
    }

    fn selected_sphere(&self) -> Option<(Vec3, f32)> {
        self.selection_sphere().map(|sphere| (sphere.centre, sphere.radius))
    }

    fn accept_view(&mut self, saved: SavedView) -> bool {
        let view = Viewpoint { eye: saved.eye.into(), target: saved.target.into() };
        self.apply(Action::SetOverview(saved.is_overview.then_some(view)));
        true
    }

    fn is_seen_from_afar(&self, eye: Vec3) -> bool {
        self.is_overview(eye)
    }

    fn own_camera(&self, view: FirstView, aspect: f32) -> Option<OrbitCamera> {
        view.game_camera(self, aspect)
    }

    fn leave_own_camera(&mut self) {
        self.apply(Action::SetWalking(false));
    }
}

/// Tells the editor when the camera enters or leaves an orthographic view.
fn follow_camera(
    mut preview: ResMut<Preview>,
    camera: Single<&OrbitCamera, MainCamera>,
    waker: Res<Waker>,
) {
    let direction = camera.rotation() * Vec3::NEG_Z;
    let view = AxisView::along(direction).filter(|_| camera.is_orthographic());
    if view != preview.choices().axis_view {
        preview.apply(Action::SetAxisView(view));
        waker.wake();
    }
}

fn redraw_after_changes(
    preview: Res<Preview>,
    mut viewport: ResMut<Viewport>,
    mut drawn: Local<u64>,
) {
    let last_drawn = mem::replace(&mut *drawn, preview.revision());
    if last_drawn != preview.revision() || preview.highlight().is_some() {
        viewport.invalidate();
    }
}
