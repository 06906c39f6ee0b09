//! Pointing the camera at the room.

use bevy::prelude::*;
use litview_editor::{Action, Editor, Lens, Viewpoint};
use litview_panels::Request;
use litview_shell::{OrbitCamera, Viewport, Waker};

use super::Asked;
use crate::{MainCamera, Preview, RoomCamera};

/// The viewpoint to start from. What is left out comes from framing the room.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct FirstView {
    pub eye: Option<Vec3>,
    pub target: Option<Vec3>,
    /// The vertical angle of the picture, in degrees.
    pub fov: Option<f32>,
}

impl FirstView {
    /// The camera for a picture of this aspect ratio. When it frames the whole room, the fog is
    /// kept from hiding it.
    pub fn camera(self, editor: &mut Editor, aspect: f32) -> OrbitCamera {
        let fov = self.fov.unwrap_or(Lens::DEFAULT_FOV);
        let whole = editor.frame_all(Lens { fov, aspect });
        let target = self.target.unwrap_or(whole.target);
        let view = Viewpoint { eye: self.eye.unwrap_or(target + whole.eye - whole.target), target };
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
        RoomCamera,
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
    mut started: Local<bool>,
    mut parked: Local<Option<OrbitCamera>>,
) {
    // The first view has to wait until the panels have left the viewport its size.
    let Some(aspect) = viewport.aspect() else { return waker.wake() };
    let mut free = parked.take().unwrap_or(**camera);
    if !std::mem::replace(&mut *started, true) {
        free = first_view.camera(&mut preview, aspect);
    }
    for Asked(request) in asked.read() {
        match request {
            Request::FrameAll => {
                free = FirstView { fov: Some(free.fov), ..default() }.camera(&mut preview, aspect);
            }
            Request::FrameSelection if let Some(sphere) = preview.selection_sphere() => {
                free.frame(sphere.centre, sphere.radius);
            }
            _ => continue,
        }
        preview.apply(Action::SetWalking(false));
    }
    let game = first_view.game_camera(&preview, aspect);
    *parked = game.map(|_| free);
    camera.set_if_neq(game.unwrap_or(free));
}
