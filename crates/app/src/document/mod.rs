//! Kinds of file other than a room, in the same window and commands.
//!
//! A kind implements [`Document`] and draws its own picture. It gets the rest from here: opening,
//! hot reload, the camera, the clock, the panels and selection.

mod loading;
mod window;

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
use litview_check::Finding;
use litview_editor::{Lens, Viewpoint};
use litview_lit::{Group, Light, Lit};
use litview_panels::Playback;
use litview_panels::document::{Controls, Entry, Fact};
use litview_room::Error;
use litview_windowing::OrbitCamera;

pub use window::DocumentWindowPlugin;

use crate::FirstView;
use crate::window::showing;
use litview_viewer::ExactCamera;
use litview_viewer::gizmos::{Pen, Pens, Screen};

/// What the user has said on the command line. A kind takes what concerns it.
#[derive(Clone, Debug, Default)]
pub struct DocumentOptions {
    pub scene: Option<PathBuf>,
    pub scene_scale: Option<f32>,
    pub bolt: Option<String>,
    pub storm: Option<String>,
}

/// One file of some kind, at one moment. Clones should be cheap.
pub trait Document: Clone + Send + Sync + 'static {
    /// What the kind is called, with its article.
    const NAME: &str;
    /// What its camera needs to draw it.
    type Camera: Component + Default;

    /// Adds the systems that draw a [`Shown`] of it.
    fn plugin(app: &mut App);

    fn recognises(path: &Path) -> bool;
    /// Whether a search of a folder should stop at this file.
    fn is_searched_for(path: &Path) -> bool {
        Self::recognises(path)
    }
    /// Gives the document, and the entry to select at first.
    fn open(path: &Path, options: &DocumentOptions) -> Result<(Self, Option<usize>), Error>;
    fn reopen(&self) -> Result<Self, Error>;
    fn path(&self) -> &Path;
    fn watched_paths(&self) -> &[PathBuf];

    fn describe(&self) -> String;
    fn json(&self) -> serde_json::Result<String>;
    fn findings(&self) -> Vec<Finding>;
    fn notes(&self) -> &[String] {
        &[]
    }
    /// Its lights as a LIT, with notes of what was lost, if it has lights.
    fn to_lit(&self) -> Option<(Lit, Vec<String>)> {
        None
    }
    /// The same, to take the place of the lights of `group`.
    fn lights_for(&self, _group: &Group) -> Option<(Vec<Light>, Vec<String>)> {
        None
    }

    fn entries(&self) -> Vec<Entry>;
    fn facts(&self, entry: usize) -> Vec<Fact>;
    /// Where an entry can be clicked, if anywhere.
    fn position(&self, _entry: usize) -> Option<Vec3> {
        None
    }
    /// The frame from which an entry is worth watching, for a kind that moves. Selecting the entry
    /// starts it there, from its home view.
    fn first_frame(&self, _entry: Option<usize>) -> Option<u32> {
        None
    }
    fn home_view(&self, entry: Option<usize>, lens: Lens) -> Viewpoint;
    /// The strong pen draws on top of everything.
    fn draw_gizmos(shown: &Shown<Self>, camera: &Self::Camera, faint: &mut Pen, strong: &mut Pen);
}

/// A document, and how the user is looking at it.
#[derive(Resource)]
pub struct Shown<D: Document> {
    pub document: D,
    pub controls: Controls,
}

impl<D: Document> Shown<D> {
    /// Playing from the entry's first frame, with gizmos.
    pub fn new((document, selected): (D, Option<usize>)) -> Self {
        let playback =
            document.first_frame(selected).map(|frame| Playback { frame, playing: true });
        Self { document, controls: Controls { selected, gizmos: true, playback } }
    }

    pub fn pause_at(&mut self, frame: u32) {
        self.controls.playback = self.controls.playback.map(|_| Playback { frame, playing: false });
    }

    /// Everything that a camera on this document needs, but its target.
    pub fn camera(&self, view: FirstView, aspect: f32) -> impl Bundle + use<D> {
        (ExactCamera, D::Camera::default(), self.orbit(view, aspect))
    }

    fn orbit(&self, view: FirstView, aspect: f32) -> OrbitCamera {
        let fov = view.fov.unwrap_or(Lens::DEFAULT_FOV);
        let chosen = view.or(self.document.home_view(self.controls.selected, Lens { fov, aspect }));
        OrbitCamera::looking(chosen.eye, chosen.target, fov)
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DrawGizmos;

/// Draws the [`Shown`] resource of one kind, with its gizmos. It needs [`RoomPlugin`](litview_viewer::RoomPlugin).
pub struct DocumentPlugin<D>(PhantomData<D>);

impl<D> Default for DocumentPlugin<D> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<D: Document> Plugin for DocumentPlugin<D> {
    fn build(&self, app: &mut App) {
        let systems = draw_gizmos::<D>
            .in_set(DrawGizmos)
            .after(TransformSystems::Propagate)
            .after(CameraUpdateSystems);
        app.add_plugins(D::plugin).add_systems(PostUpdate, systems.run_if(showing::<Shown<D>>));
    }
}

fn draw_gizmos<D: Document>(
    shown: Res<Shown<D>>,
    camera: Single<(&Camera, &GlobalTransform, &D::Camera)>,
    mut pens: Pens,
) {
    if let Some(screen) = Screen::of(camera.0, camera.1).filter(|_| shown.controls.gizmos) {
        let (mut faint, mut strong) = pens.split(screen);
        D::draw_gizmos(&shown, camera.2, &mut faint, &mut strong);
    }
}
