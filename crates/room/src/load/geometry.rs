//! Chooses what to draw: a scene that the user gave, else the SMDs, else the SAT.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_base::ForFile;
use litview_scenery::{Release, Smd, Smx, is_scene_file};

use super::models::{self, AssembledSmds, ModelReader};
use super::scene_file::SceneReader;
use super::shape::Shape;
use crate::digest::Digest;
use crate::find::{Files, Part, folder_of};
use crate::inventory::LoadLog;
use crate::sat::Sat;
use crate::{Error, Geometry, OpenOptions, OpenRefusal, Origin, Tag};

#[derive(Default)]
pub(super) struct GeometryReader {
    models: ModelReader,
    scene: SceneReader,
}

/// What the files of a room's geometry give.
#[derive(Default)]
pub(super) struct FoundGeometry {
    pub drawing: Option<Drawing>,
    /// The room's SAT, whether or not that is what is drawn.
    pub sat: Option<(Digest, Arc<Sat>)>,
    pub release: Option<Release>,
}

/// What there is to draw.
#[derive(Clone)]
pub(super) struct Drawing {
    pub geometry: Geometry,
    pub shape: Arc<Shape>,
    pub smx: Option<(Digest, Arc<Smx>)>,
    pub smx_origin: Option<Origin>,
    /// Where a scene lies, whose images are looked for there first.
    pub scene_folder: Option<PathBuf>,
}

impl GeometryReader {
    pub fn read(
        &mut self,
        files: &Files,
        options: &OpenOptions,
        log: &mut LoadLog,
    ) -> Result<FoundGeometry, Error> {
        if !options.scene.as_deref().is_some_and(is_scene_file) {
            self.scene = SceneReader::default();
        }
        let found = match &options.scene {
            Some(scene) => {
                let drawing = self.given_scene(scene, options.scene_scale, files, log)?;
                let release = self.models.release(files);
                let sat = self.models.sat(files, release, log);
                FoundGeometry { drawing: Some(drawing), sat, release }
            }
            None => self.own(files, log),
        };
        self.models.sweep();
        Ok(found)
    }

    fn own(&mut self, files: &Files, log: &mut LoadLog) -> FoundGeometry {
        let scenery = self.models.scenery(files, log);
        let release = models::release_of(scenery.as_ref().map(|it| Some(&*it.as_ref()?.main)));
        let sat = self.models.sat(files, release, log);
        if let Ok(Some(scenery)) = &scenery
            && let Some(drawing) = Drawing::of_smds(scenery, files.get(Tag::Smx, 0), log)
        {
            return FoundGeometry { drawing: Some(drawing), sat, release };
        }
        let shape =
            sat.as_ref().map(|(digest, sat)| self.models.shape(*digest, || sat.collision.draft()));
        let drawing = shape.and_then(|shape| Drawing::new(Geometry::Collision, shape, log));
        if drawing.is_some() {
            let note =
                "The collision mesh stands in for the scenery; an OBJ of the room would do better";
            log.notes.push(note.into());
        }
        FoundGeometry { drawing, sat, release }
    }

    /// An OBJ, glTF or Teatime model, or the scenery of another room.
    fn given_scene(
        &mut self,
        scene: &Path,
        scale: Option<f32>,
        room: &Files,
        log: &mut LoadLog,
    ) -> Result<Drawing, Error> {
        let own_smx = room.get(Tag::Smx, 0);
        let (drawing, folder) = if is_scene_file(scene) {
            let shape = self.scene.read(scene, scale, log)?;
            let beside = Files::beside(scene);
            let smx = own_smx.or(beside.get(Tag::Smx, 0));
            log.watched
                .extend(smx.filter(|_| own_smx.is_none()).map(|smx| smx.origin.path().into()));
            let drawing = Drawing::new(Geometry::SceneFile, shape, log);
            (
                drawing.map(|drawing| drawing.with_smx(smx, None, log)),
                Some(folder_of(scene).to_owned()),
            )
        } else {
            let files = Files::find(scene)?;
            log.watched.extend(files.watched.iter().cloned());
            log.notes.extend_from_slice(&files.notes);
            let scenery = self.models.scenery(&files, log).for_file(scene)?;
            let smx = files.get(Tag::Smx, 0).or(own_smx);
            (scenery.and_then(|scenery| Drawing::of_smds(&scenery, smx, log)), files.folder)
        };
        let drawing = drawing.ok_or(OpenRefusal::NothingToDraw).for_file(scene)?;
        Ok(Drawing { scene_folder: folder, ..drawing })
    }
}

impl Drawing {
    /// `None` if the shape has no pieces.
    fn new(geometry: Geometry, shape: Arc<Shape>, log: &mut LoadLog) -> Option<Self> {
        log.notes.extend_from_slice(&shape.draft.warnings);
        let has_pieces = !shape.draft.pieces.is_empty();
        has_pieces.then(|| Self::without_settings(geometry, shape))
    }

    pub fn without_settings(geometry: Geometry, shape: Arc<Shape>) -> Self {
        Self { geometry, shape, smx: None, smx_origin: None, scene_folder: None }
    }

    fn of_smds(scenery: &AssembledSmds, smx: Option<&Part>, log: &mut LoadLog) -> Option<Self> {
        let drawing = Self::new(Geometry::Scenery, scenery.shape.clone(), log)?;
        Some(drawing.with_smx(smx, Some(&scenery.main), log))
    }

    fn with_smx(self, part: Option<&Part>, smd: Option<&Smd>, log: &mut LoadLog) -> Self {
        let smx_origin = part.map(|part| part.origin.clone());
        Self { smx: models::smx(part, smd, log), smx_origin, ..self }
    }
}
