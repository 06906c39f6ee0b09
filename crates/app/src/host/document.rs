//! What the window needs to know of a kind of file.

use std::path::{Path, PathBuf};

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use litview_editor::{Action, AfterClose};
use litview_panels::Request;
use litview_room::{Error, Progress};
use litview_windowing::{OrbitCamera, SavedView};

use super::{FirstView, Purpose};

/// A kind of file that the window can hold. The type is a resource, which exists while a file of
/// that kind is open.
///
/// ```no_run
/// # use std::path::{Path, PathBuf};
/// # use bevy::prelude::*;
/// # use litview_app::{Document, FirstView, HostPlugin, Purpose, document_plugin};
/// # use litview_room::{Error, Progress};
/// # use litview_windowing::OrbitCamera;
/// /// A text file, of which only the name is shown.
/// #[derive(Resource)]
/// struct Note(PathBuf);
///
/// impl Document for Note {
///     type Content = PathBuf;
///     type Cache = ();
///     type Camera = Camera3d;
///
///     fn plugin(_: &mut App) {}
///     fn recognises(path: &Path) -> bool {
///         path.extension().is_some_and(|extension| extension == "txt")
///     }
///     fn open(path: &Path, _: &mut (), _: &Progress) -> Result<PathBuf, Error> {
///         Ok(path.to_owned())
///     }
///     fn reload(old: &PathBuf, _: &mut (), _: &Progress) -> Result<PathBuf, Error> {
///         Ok(old.clone())
///     }
///     fn new(content: PathBuf) -> Self {
///         Self(content)
///     }
///     fn take_in(&mut self, content: PathBuf, _: Purpose) {
///         self.0 = content;
///     }
///     fn content(&self) -> &PathBuf {
///         &self.0
///     }
///     fn path(&self) -> Option<&Path> {
///         Some(&self.0)
///     }
///     fn watched_paths(&self) -> &[PathBuf] {
///         std::slice::from_ref(&self.0)
///     }
///     fn set_problem(&mut self, _: Option<String>) {}
///     fn frame_all(&mut self, _: FirstView, _: f32) -> OrbitCamera {
///         OrbitCamera::looking(Vec3::Z, Vec3::ZERO, 50.0)
///     }
/// }
///
/// litview_windowing::window_app(None)?
///     .insert_resource(Note("plans.txt".into()))
///     .add_plugins((HostPlugin::default(), document_plugin::<Note>))
///     .run();
/// # Ok::<(), litview_windowing::GraphicsError>(())
/// ```
pub trait Document: Resource + Component<Mutability = Mutable> + Sized {
    /// What a load gives. Clones should be cheap.
    type Content: Clone + Send + Sync + 'static;
    /// What one load keeps to make the next one quicker.
    type Cache: Default + Send + 'static;
    /// What the window's camera needs to draw this kind.
    type Camera: Bundle + Default;

    /// Adds the systems that draw this kind and show its panels.
    fn plugin(app: &mut App);

    /// Whether a path is of this kind. Of several kinds that say so, the last one added opens it.
    fn recognises(path: &Path) -> bool;
    /// Reads a file that the user has chosen. It runs off the main thread.
    fn open(
        path: &Path,
        cache: &mut Self::Cache,
        progress: &Progress,
    ) -> Result<Self::Content, Error>;
    /// Reads the files of `old` again, with the same options. It runs off the main thread.
    fn reload(
        old: &Self::Content,
        cache: &mut Self::Cache,
        progress: &Progress,
    ) -> Result<Self::Content, Error>;
    /// Makes the resource, unless there is one already or one has been [set aside](Self::set_aside).
    fn new(content: Self::Content) -> Self;
    /// Takes in a load.
    fn take_in(&mut self, content: Self::Content, purpose: Purpose);
    /// Is called when another kind takes the window. A document that it returns will
    /// [take in](Self::take_in) the next file of this kind, and so can keep the user's choices.
    fn set_aside(self) -> Option<Self> {
        None
    }
    /// What is shown.
    fn content(&self) -> &Self::Content;

    /// What it was opened from, unless it is built in.
    fn path(&self) -> Option<&Path>;
    /// The files and folders whose change calls for a reload.
    fn watched_paths(&self) -> &[PathBuf];
    /// Whether a reload gave nothing new, and so need not be taken in.
    fn is_same(_old: &Self::Content, _fresh: &Self::Content) -> bool {
        false
    }
    /// Whether a load can tell if this file is half written. Its saves then show without delay.
    fn can_prove_whole(&self, _changed: &Path) -> bool {
        false
    }
    /// Whether the files that [can prove themselves whole](Self::can_prove_whole) are so in `fresh`.
    fn is_whole(&self, _fresh: &Self::Content) -> bool {
        true
    }

    /// What the title bar calls it.
    fn title(&self) -> String {
        self.path().and_then(Path::file_name).unwrap_or_default().display().to_string()
    }
    /// Shows an error, or takes it away.
    fn set_problem(&mut self, problem: Option<String>);
    /// Carries out a request of the user's, and says if the document is to close now. A kind that
    /// has to ask about unsaved edits first gives `None`, and sends the [`Close`] message later.
    fn handle(&mut self, request: &Request) -> Option<Close> {
        Close::asked_by(request)
    }

    /// Whether the clock has to run.
    fn is_playing(&self) -> bool {
        false
    }
    /// Moves on by some frames, of which a second has 30.
    fn advance(&mut self, _frames: u32) {}

    /// The camera that sees all of it, except as far as `view` says otherwise.
    fn frame_all(&mut self, view: FirstView, aspect: f32) -> OrbitCamera;
    /// The camera for a file that has not been seen before. `None` frames all of it.
    fn first_camera(&mut self, _view: FirstView) -> Option<OrbitCamera> {
        None
    }
    /// The middle and the height of an orthographic picture of all of it, from a camera with this
    /// rotation. `None` frames it in perspective instead.
    fn frame_all_orthographic(&self, _rotation: Quat, _aspect: f32) -> Option<(Vec3, f32)> {
        None
    }
    /// The centre and the radius of what is selected.
    fn selected_sphere(&self) -> Option<(Vec3, f32)> {
        None
    }
    /// Offers the view from which the file was last seen. False declines it.
    fn accept_view(&mut self, _saved: SavedView) -> bool {
        true
    }
    /// Whether a camera at `eye` sees the whole document from afar.
    fn is_seen_from_afar(&self, _eye: Vec3) -> bool {
        false
    }
    /// A camera of the document's own, which takes the place of the user's while there is one.
    fn own_camera(&self, _view: FirstView, _aspect: f32) -> Option<OrbitCamera> {
        None
    }
    /// Gives the viewport back to the user's camera.
    fn leave_own_camera(&mut self) {}
}

/// Says that nothing unsaved stands in the way of leaving the document, and what comes next.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Close {
    /// Another file is opened. The document stays if that fails.
    Open(PathBuf),
    /// The program ends.
    Quit,
}

impl Close {
    /// What a request asks for, if it is to leave the document.
    pub fn asked_by(request: &Request) -> Option<Self> {
        match request {
            Request::Open(path) | Request::Drop(path) => Some(Self::Open(path.clone())),
            Request::Edit(Action::Close(AfterClose::Quit)) => Some(Self::Quit),
            _ => None,
        }
    }
}
