//! Pointing the camera at the room.

use std::any::TypeId;

use bevy::prelude::*;
use litview_editor::{Action, Editor, Lens, Viewpoint};
use litview_panels::Request;
use litview_windowing::{Memory, OrbitCamera, SavedView, Viewport, Waker};

use super::{Asked, CameraOf};
use litview_viewer::{MainCamera, Preview, RoomCamera};

/// The viewpoint to start from. What is left out comes from framing the room.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct FirstView {
    pub eye: Option<Vec3>,
    pub target: Option<Vec3>,
    /// The vertical angle of the picture, in degrees.
    pub fov: Option<f32>,
}

impl FirstView {
    /// Fills in what is left out from `usual`.
    pub(crate) fn or(self, usual: Viewpoint) -> Viewpoint {
        let target = self.target.unwrap_or(usual.target);
        Viewpoint { eye: self.eye.unwrap_or(target + usual.eye - usual.target), target }
    }

    /// The camera for a picture of this aspect ratio. When it frames the whole room, the fog is
    /// kept from hiding it.
    pub fn camera(self, editor: &mut Editor, aspect: f32) -> OrbitCamera {
        let fov = self.fov.unwrap_or(Lens::DEFAULT_FOV);
        let view = self.or(editor.frame_all(Lens { fov, aspect }));
        editor.apply(Action::SetOverview(self.eye.is_none().then_some(view)));
        OrbitCamera::looking(view.eye, view.target, fov)
    }

    /// The game's own camera, while the editor looks through it.
    pub fn game_camera(self, editor: &Editor, aspect: f32) -> Option<OrbitCamera> {
        let view = editor.game_view()?;
        let fov = self.fov.unwrap_or(view.vertical_fov(aspect));
        let mut camera = OrbitCamera::looking(view.eye, view.target, fov);
        camera.roll = view.roll;
        Some(camera)
    }
}

pub(super) fn spawn(mut commands: Commands, viewport: Res<Viewport>) {
    commands.spawn((
        (RoomCamera, CameraOf(TypeId::of::<Preview>())),
        viewport.target(),
        OrbitCamera::looking(Vec3::Z, Vec3::ZERO, Lens::DEFAULT_FOV),
    ));
}

/// Moves the free camera where it is asked to go, and lends the viewport to the game's camera.
pub(super) fn point(
    mut asked: MessageReader<Asked>,
    mut preview: ResMut<Preview>,
    mut camera: Single<&mut OrbitCamera, MainCamera>,
    (viewport, first_view, waker): (Res<Viewport>, Res<FirstView>, Res<Waker>),
    mut memory: ResMut<Memory>,
    mut started: Local<bool>,
    mut parked: Local<Option<OrbitCamera>>,
) {
    // The first view has to wait until the panels have left the viewport its size.
    let Some(aspect) = viewport.aspect() else { return waker.wake() };
    let mut free = parked.take().unwrap_or(**camera);
    if !std::mem::replace(&mut *started, true) {
        let is_chosen = first_view.eye.or(first_view.target).is_some();
        let recalled = if is_chosen { None } else { recall(&memory, &mut preview, first_view.fov) };
        free = recalled.unwrap_or_else(|| first_view.camera(&mut preview, aspect));
    }
    for Asked(request) in asked.read() {
        match request {
            Request::Arrive
                if let Some(recalled) = recall(&memory, &mut preview, Some(free.fov)) =>
            {
                free = recalled
            }
            Request::FrameAll | Request::Arrive => {
                free = FirstView { fov: Some(free.fov), ..default() }.camera(&mut preview, aspect);
            }
            Request::FrameSelection if let Some(sphere) = preview.selection_sphere() => {
                free.frame(sphere.centre, sphere.radius);
            }
            _ => continue,
        }
        preview.apply(Action::SetWalking(false));
    }
    if let Some(path) = preview.room().path() {
        let (eye, target) = (free.eye().into(), free.focus().into());
        memory.visit(path, SavedView { eye, target, is_overview: preview.is_overview(free.eye()) });
    }
    let game = first_view.game_camera(&preview, aspect);
    *parked = game.map(|_| free);
    camera.set_if_neq(game.unwrap_or(free));
}

/// The camera as it was when this room was last open.
fn recall(memory: &Memory, editor: &mut Editor, fov: Option<f32>) -> Option<OrbitCamera> {
    let saved = memory.view_of(editor.room().path()?).filter(|view| view.eye != view.target)?;
    let view = Viewpoint { eye: saved.eye.into(), target: saved.target.into() };
    editor.apply(Action::SetOverview(saved.is_overview.then_some(view)));
    Some(OrbitCamera::looking(view.eye, view.target, fov.unwrap_or(Lens::DEFAULT_FOV)))
}
