//! Documents that are only looked at: a picture, a list of entries, and the facts of each.
//!
//! A kind implements [`Listing`] and draws its own picture. It gets its panels and selection from
//! here, and the rest from the window.

mod window;

use std::path::{Path, PathBuf};

use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
use litview_check::Finding;
use litview_editor::{Lens, Viewpoint};
use litview_panels::Playback;
use litview_panels::listing::{Controls, Fact, ListItem};
use litview_room::Error;
use litview_windowing::OrbitCamera;

use crate::FirstView;
use litview_viewer::ExactCamera;
use litview_viewer::gizmos::{Lines, Pen, Screen};

/// One file of some kind, at one moment. Clones should be cheap.
pub trait Listing: Clone + Send + Sync + 'static {
    /// What the kind is called, with its article.
    const NAME: &str;
    /// What the user can choose about reading it, on the command line.
    type Options: Default;
    /// What its camera needs to draw it.
    type Camera: Component + Default;

    /// Adds the systems that draw a [`Shown`] of it.
    fn plugin(app: &mut App);

    /// Whether a path is of this kind.
    fn recognises(path: &Path) -> bool;
    /// Whether a search of a folder should stop at this file.
    fn is_searched_for(path: &Path) -> bool {
        Self::recognises(path)
    }
    /// Reads a file.
    fn open(path: &Path, options: &Self::Options) -> Result<Self, Error>;
    /// Reads the same file again, with the same options.
    fn reopen(&self) -> Result<Self, Error>;
    /// What it was opened from.
    fn path(&self) -> &Path;
    /// The files and folders whose change calls for a reload.
    fn watched_paths(&self) -> &[PathBuf];

    /// What `litview info` prints.
    fn describe(&self) -> String;
    /// What `litview info --json` prints.
    fn json(&self) -> serde_json::Result<String>;
    /// The mistakes in it.
    fn findings(&self) -> Vec<Finding>;
    /// Remarks on how it was read, a line each.
    fn notes(&self) -> &[String] {
        &[]
    }

    /// The rows of its list.
    fn entries(&self) -> Vec<ListItem>;
    /// The entry to select at first.
    fn first_entry(&self) -> Option<usize> {
        None
    }
    /// What the inspector says of an entry.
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
    /// The view that frames it all, while `entry` is selected.
    fn home_view(&self, entry: Option<usize>, lens: Lens) -> Viewpoint;
    /// The strong pen draws on top of everything.
    fn draw_gizmos(shown: &Shown<Self>, camera: &Self::Camera, faint: &mut Pen, strong: &mut Pen);
}

/// A document, and how the user is looking at it.
#[derive(Resource)]
pub struct Shown<D: Listing> {
    /// What was last read.
    pub document: D,
    /// What the user has chosen.
    pub controls: Controls,
    entries: Vec<ListItem>,
    findings: Vec<Finding>,
    problem: Option<String>,
}

impl<D: Listing> From<D> for Shown<D> {
    /// Playing from its first entry's first frame, with gizmos.
    fn from(document: D) -> Self {
        let selected = document.first_entry();
        let playback =
            document.first_frame(selected).map(|frame| Playback { frame, playing: true });
        Self {
            controls: Controls { selected, gizmos: true, playback },
            entries: document.entries(),
            findings: document.findings(),
            problem: None,
            document,
        }
    }
}

impl<D: Listing> Shown<D> {
    /// Stops at a frame, if this kind moves at all.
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
pub fn listing_picture_plugin<D: Listing>(app: &mut App) {
    let systems = draw_gizmos::<D>
        .in_set(DrawGizmos)
        .after(TransformSystems::Propagate)
        .after(CameraUpdateSystems);
    app.add_plugins(D::plugin).add_systems(PostUpdate, systems.run_if(resource_exists::<Shown<D>>));
}

fn draw_gizmos<D: Listing>(
    shown: Res<Shown<D>>,
    camera: Single<(&Camera, &GlobalTransform, &D::Camera, &mut Lines)>,
) {
    let (camera, transform, own_camera, mut lines) = camera.into_inner();
    if let Some(screen) = Screen::of(camera, transform).filter(|_| shown.controls.gizmos) {
        let (mut faint, mut strong) = lines.pens(screen);
        D::draw_gizmos(&shown, own_camera, &mut faint, &mut strong);
    }
}
