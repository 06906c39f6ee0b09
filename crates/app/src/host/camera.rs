//! The viewport's camera: where it starts, framing, and recalling how a file was last seen.

use std::mem;

use bevy::prelude::*;
use litview_editor::{Action, Editor, Lens, Viewpoint};
use litview_panels::Request;
use litview_windowing::{Memory, OrbitCamera, SavedView, Viewport, Waker};

use super::{Asked, Document, OfDocument};

/// Marks the camera that the user looks through.
#[derive(Component)]
#[require(OfDocument)]
pub struct ViewCamera;

/// What the camera keeps from one frame to the next.
#[derive(Resource)]
pub(super) struct Viewing {
    first_view: FirstView,
    has_started: bool,
    /// The user's camera, while the document's own has the viewport.
    parked: Option<OrbitCamera>,
    /// The camera as it last framed the whole document.
    framing_all: Option<OrbitCamera>,
}

impl Viewing {
    pub fn new(first_view: FirstView) -> Self {
        Self { first_view, has_started: false, parked: None, framing_all: None }
    }
}

/// The viewpoint to start from. What is left out comes from framing the document.
#[derive(Clone, Copy, Debug, Default)]
pub struct FirstView {
    /// Where the camera stands.
    pub eye: Option<Vec3>,
    /// What it looks at.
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

pub(super) fn spawn<D: Document>(world: &mut World) {
    let target = world.resource::<Viewport>().target();
    let orbit = OrbitCamera::looking(Vec3::Z, Vec3::ZERO, Lens::DEFAULT_FOV);
    world.spawn((ViewCamera, D::Camera::default(), target, orbit));
}

/// Moves the user's camera where it is asked to go, and lends the viewport to the document's own.
pub(super) fn point<D: Document>(
    mut asked: MessageReader<Asked>,
    mut document: ResMut<D>,
    mut camera: Single<&mut OrbitCamera, With<ViewCamera>>,
    mut viewing: ResMut<Viewing>,
    mut memory: ResMut<Memory>,
    viewport: Res<Viewport>,
    waker: Res<Waker>,
) {
    // The first view has to wait until the panels have left the viewport its size.
    let Some(aspect) = viewport.aspect() else { return waker.wake() };
    let usual = FirstView { fov: viewing.first_view.fov, ..default() };
    let mut free = viewing.parked.take().unwrap_or(**camera);
    if !mem::replace(&mut viewing.has_started, true) {
        free = arrive(&mut *document, &memory, viewing.first_view, aspect);
        viewing.framing_all = document.is_seen_from_afar(free.eye()).then_some(free);
    }
    for Asked(request) in asked.read() {
        match request {
            Request::Arrive => {
                free = arrive(&mut *document, &memory, usual, aspect);
                viewing.framing_all = document.is_seen_from_afar(free.eye()).then_some(free);
            }
            Request::LookAlong(view) => {
                let showed_all = viewing.framing_all == Some(free);
                match view {
                    Some(view) => free.look_along(view.direction()),
                    None => free.use_perspective(),
                }
                if showed_all {
                    free = frame_all(&mut *document, free, usual, aspect);
                    viewing.framing_all = Some(free);
                }
            }
            Request::FrameSelection if let Some((centre, radius)) = document.selected_sphere() => {
                free.frame(centre, radius);
            }
            Request::FrameAll | Request::FrameSelection => {
                free = frame_all(&mut *document, free, usual, aspect);
                viewing.framing_all = Some(free);
            }
            _ => continue,
        }
        document.leave_own_camera();
    }
    if let Some(path) = document.path() {
        let view = SavedView {
            eye: free.eye().into(),
            target: free.focus().into(),
            is_overview: document.is_seen_from_afar(free.eye()),
        };
        memory.visit(path, view);
    }
    let own = document.own_camera(usual, aspect);
    viewing.parked = own.map(|_| free);
    camera.set_if_neq(own.unwrap_or(free));
}

/// The camera on all of the document. An orthographic one keeps its direction.
fn frame_all(
    document: &mut impl Document,
    mut camera: OrbitCamera,
    usual: FirstView,
    aspect: f32,
) -> OrbitCamera {
    // This also tells the document that it is seen from afar, for when the camera next orbits.
    let in_perspective = document.frame_all(usual, aspect);
    if camera.is_orthographic()
        && let Some((centre, height)) = document.frame_all_orthographic(camera.rotation(), aspect)
    {
        camera.frame_height(centre, height);
        return camera;
    }
    in_perspective
}

/// The camera for a newly opened document: as `view` says, else as it was left, else where the
/// document likes to start, else on all of it.
fn arrive(
    document: &mut impl Document,
    memory: &Memory,
    view: FirstView,
    aspect: f32,
) -> OrbitCamera {
    let is_chosen = view.eye.or(view.target).is_some();
    let saved = document.path().and_then(|path| memory.view_of(path));
    match saved.filter(|saved| !is_chosen && saved.eye != saved.target) {
        Some(saved) if document.accept_view(saved) => {
            let fov = view.fov.unwrap_or(Lens::DEFAULT_FOV);
            OrbitCamera::looking(saved.eye.into(), saved.target.into(), fov)
        }
        _ if !is_chosen && let Some(camera) = document.first_camera(view) => camera,
        _ => document.frame_all(view, aspect),
    }
}
