//! The snapshot of a rig.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use litview_base::{Finding, ForFile, folder_of, lower_name};
use litview_room::{Error, Loader, Scene};
use litview_scenery::{Bounds, Piece, Scenery};

use crate::studio::StudioLayout;
use crate::{Light, RigFile, cookies, findings};

const MOST_BYTES: u64 = 4 << 20;

/// Whether the name ends in `.rig.toml`, in any letter case.
pub fn is_rig(path: &Path) -> bool {
    lower_name(path).ends_with(".rig.toml")
}

/// What takes the place of the rig's own `scene` and `scene_scale`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RigOptions {
    /// An OBJ, glTF, GLB or SMD, or a room.
    pub scene: Option<PathBuf>,
    /// The millimetres in one unit of an OBJ or glTF.
    pub scene_scale: Option<f32>,
}

/// Everything known about a rig at one moment. Clones share their geometry and images.
#[derive(Clone, derive_more::Debug)]
pub struct Rig {
    /// The file that it was read from.
    pub path: PathBuf,
    /// What it was opened with.
    pub options: RigOptions,
    /// In the order of the file.
    pub lights: Vec<Light>,
    /// The file that `scenery` comes from, or `None` for the stand-in studio.
    pub scene: Option<PathBuf>,
    /// What the lights shine on.
    pub scenery: Arc<Scenery>,
    /// Around `scenery`.
    pub bounds: Bounds,
    /// The files and folders whose change calls for a reload, some of which may not exist yet.
    pub watched_paths: Vec<PathBuf>,
    /// Remarks for the user, a line each.
    pub notes: Vec<String>,
    /// The mistakes in the rig, worst first.
    pub findings: Vec<Finding>,
    #[debug(skip)]
    scenes: SceneCache,
}

/// The geometry that was read last, shared by a rig and those that are opened after it.
#[derive(Clone, Default)]
struct SceneCache(Arc<Mutex<LastScene>>);

#[derive(Default)]
struct LastScene {
    loader: Loader,
    studio: Option<(StudioLayout, Arc<Scenery>)>,
}

impl Rig {
    /// Reads a rig with its scene and cookies.
    ///
    /// # Errors
    ///
    /// When the rig or its scene cannot be read. A bad cookie is a note and a finding.
    pub fn open(path: &Path, options: &RigOptions) -> Result<Self, Error> {
        Self::read(path, options, SceneCache::default(), &[])
    }

    /// Reads the same files again. Scenery and cookies that have not changed keep their `Arc`.
    pub fn open_after(old: &Self) -> Result<Self, Error> {
        Self::read(&old.path, &old.options, old.scenes.clone(), &old.lights)
    }

    fn read(
        path: &Path,
        options: &RigOptions,
        scenes: SceneCache,
        before: &[Light],
    ) -> Result<Self, Error> {
        let bytes = litview_base::read(path, MOST_BYTES).for_file(path)?;
        let file = RigFile::parse(&bytes).map_err(|mistake| mistake.in_file(path))?;
        let folder = folder_of(path);

        // The rig's scale belongs to the rig's scene.
        let (scene, scale) = match &options.scene {
            Some(scene) => (Some(scene.clone()), options.scene_scale),
            None => (
                file.scene.as_ref().map(|scene| folder.join(scene)),
                options.scene_scale.or(file.scene_scale),
            ),
        };
        let Scene { scenery, mut notes, watched_paths: mut watched } =
            scenes.scene(scene.as_deref(), scale, &file.lights)?;
        let corners = scenery.pieces.iter().flat_map(|piece: &Piece| {
            piece.mesh.bounds().corners().map(|corner| piece.placement.point(corner))
        });
        let bounds = Bounds::around(corners).unwrap_or_default();

        let mut lights = file.lights.clone();
        lights.iter_mut().for_each(|light| light.projection = light.clip_from_world(bounds));
        let mut findings = cookies::attach(&mut lights, &file.cookies, folder, before);
        notes.extend(findings.iter().map(|finding| finding.message.clone()));
        findings.extend(findings::of(&file, bounds));
        findings.iter_mut().for_each(|finding| finding.file = path.to_owned());
        findings.sort_by_key(|finding| (Reverse(finding.severity), finding.line));

        watched.extend(file.cookies.iter().map(|cookie| folder.join(&cookie.file)));
        watched.push(path.to_owned());
        watched.sort();
        watched.dedup();
        Ok(Self {
            path: path.to_owned(),
            options: options.clone(),
            lights,
            scene,
            scenery,
            bounds,
            watched_paths: watched,
            notes,
            findings,
            scenes,
        })
    }
}

impl SceneCache {
    fn scene(
        &self,
        path: Option<&Path>,
        scale: Option<f32>,
        lights: &[Light],
    ) -> Result<Scene, Error> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(path) = path {
            return last.loader.load_scene(path, scale);
        }
        let studio = StudioLayout::under(lights);
        last.studio.take_if(|(old, _)| *old != studio);
        let (_, scenery) = last.studio.get_or_insert_with(|| (studio, Arc::new(studio.build())));
        Ok(Scene { scenery: scenery.clone(), ..Scene::default() })
    }
}
