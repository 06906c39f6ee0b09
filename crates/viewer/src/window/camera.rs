//! Pointing the camera at the room.

use bevy::prelude::*;
use litview_editor::{Action, Editor, Lens, Viewpoint};
use litview_panels::Request;
use litview_shell::{OrbitCamera, Viewport, Waker};

use super::Asked;
use crate::{Preview, RoomCamera};

/// The viewpoint to start from. What is left out comes from framing the room.
#[derive(Resource, Clone, Copy, Debug)]
pub struct FirstView {
    pub eye: Option<Vec3>,
    pub target: Option<Vec3>,
    /// The vertical angle of the picture, in degrees.
    pub fov: f32,
}

impl Default for FirstView {
    fn default() -> Self {
        Self { eye: None, target: None, fov: Lens::DEFAULT_FOV }
    }
}

impl FirstView {
    /// The camera for a picture of this aspect ratio. When it frames the whole room, the fog is
    /// kept from hiding it.
    pub fn camera(self, editor: &mut Editor, aspect: f32) -> OrbitCamera {
        let whole = editor.frame_all(Lens { fov: self.fov, aspect });
        let target = self.target.unwrap_or(whole.target);
        let view = Viewpoint { eye: self.eye.unwrap_or(target + whole.eye - whole.target), target };
        editor.apply(Action::SetOverview(self.eye.is_none().then_some(view)));
        OrbitCamera::looking(view.eye, view.target, self.fov)
    }
}

pub(super) fn spawn(mut commands: Commands, viewport: Res<Viewport>, first_view: Res<FirstView>) {
    commands.spawn((
        RoomCamera,
        viewport.target(),
        OrbitCamera::looking(Vec3::Z, Vec3::ZERO, first_view.fov),
    ));
}

pub(super) fn frame(
    mut asked: MessageReader<Asked>,
    mut preview: ResMut<Preview>,
    mut camera: Single<&mut OrbitCamera, With<RoomCamera>>,
    (viewport, first_view, waker): (Res<Viewport>, Res<FirstView>, Res<Waker>),
    mut started: Local<bool>,
) {
    // The first view has to wait until the panels have left the viewport its size.
    let Some(aspect) = viewport.aspect() else { return waker.wake() };
    if !std::mem::replace(&mut *started, true) {
        **camera = first_view.camera(&mut preview, aspect);
    }
    for Asked(request) in asked.read() {
        match request {
            Request::FrameAll => {
                **camera = FirstView { fov: camera.fov, ..default() }.camera(&mut preview, aspect)
            }
            Request::FrameSelection => {
                if let Some(sphere) = preview.selection_sphere() {
                    camera.frame(sphere.centre, sphere.radius);
                }
            }
            _ => {}
        }
    }
}
