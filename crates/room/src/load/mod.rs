//! Turns the files of a room into a snapshot, rebuilding only what has changed.

mod cache;
mod cameras;
mod character;
mod enemy_starts;
mod geometry;
mod light_areas;
mod lights;
mod models;
mod paths;
mod props;
mod scene_alone;
mod scene_file;
mod shape;
mod text_parts;
mod textures;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use litview_camera::Cam;
use litview_lit::Layout;
use litview_scenery::{Scenery, Smx};
use tracing::info;

use crate::digest::Digest;
use crate::editable::{EditableFiles, Values};
use crate::find::{Files, ImageSearch, name_of};
use crate::floor::Floor;
use crate::format::Format;
use crate::inventory::LoadLog;
use crate::lights::Lights;
use crate::room::RoomInfo;
use crate::stage::TiledFloor;
use crate::{
    Error, FileKind, Geometry, LightPool, LightUnits, Progress, ReadOnlyArchive, Room, Tag,
    TextureCounts,
};
use cache::Latest;
use cameras::{CamReader, LoadedCam};
pub use character::{Character, CharacterLoader};
use enemy_starts::EnemyStartReader;
use geometry::{Drawing, FoundGeometry, GeometryReader};
use light_areas::LightAreaReader;
pub use light_areas::light_areas_at;
use lights::LightSource;
pub(crate) use lights::{LightsAlone, read_lights_alone, read_lights_or_start_anew};
use props::PropReader;
pub use scene_alone::Scene;
use textures::TextureReader;

/// What the user knows better than detection does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenOptions {
    /// The layout of the LIT, in place of detection.
    pub layout: Option<Layout>,
    /// Geometry to show in place of the room's own: an OBJ, glTF, GLB or SMD, or another room.
    pub scene: Option<PathBuf>,
    /// The millimetres in one unit of an OBJ or glTF.
    pub scene_scale: Option<f32>,
    /// The lighting mode that wrote a glTF. By default Standard, unless exported lights disprove it.
    pub light_units: Option<LightUnits>,
    /// Camera areas to use in place of the room's own: a CAM, or another room.
    pub cam: Option<PathBuf>,
    /// Which of [`Room::light_files`] to show. By default the one that was named, else the first.
    pub light_file: Option<usize>,
    /// Images are located, checked and counted, but not decoded.
    pub skip_textures: bool,
    /// What the room holds besides its scenery, such as props, is left out. The window draws its
    /// first picture that way.
    pub skip_contents: bool,
    /// Only the lights and the camera areas are read, which is many times quicker. The room has no
    /// scenery, floor, collision or piece settings until [`Room::with_scenery`] reads them.
    pub lights_only: bool,
}

/// Loads rooms, and keeps the parts of the last one by their content.
///
/// A scenery, mesh or texture whose bytes have not changed comes back as the same `Arc`. No file
/// stays open between loads.
#[derive(Default)]
pub struct Loader {
    lights: Latest<LightSource>,
    cameras: CamReader,
    light_areas: LightAreaReader,
    enemy_starts: EnemyStartReader,
    geometry: GeometryReader,
    props: PropReader,
    textures: TextureReader,
    scenery: Latest<Arc<Scenery>>,
    stage: Latest<TiledFloor>,
    ignores_images: bool,
}

/// A drawing with its images and settings.
struct TexturedScenery {
    digest: Digest,
    scenery: Arc<Scenery>,
    counts: TextureCounts,
}

impl Loader {
    /// One that takes every room to have no images.
    pub(crate) fn bare() -> Self {
        Self { ignores_images: true, ..Self::default() }
    }

    /// Reads a light file, an archive or a room's folder, with all that belongs to it.
    ///
    /// # Errors
    ///
    /// When `path`, the chosen LIT, [`OpenOptions::scene`] or [`OpenOptions::cam`] cannot be read.
    /// Any other file costs only itself, and is reported in [`Room::inventory`] and [`Room::notes`].
    pub fn load(
        &mut self,
        path: &Path,
        options: &OpenOptions,
        progress: &Progress,
    ) -> Result<Room, Error> {
        progress.begin("Reading lights", 0.0..0.05, 0);
        let start = Instant::now();
        let loaded = Files::find(path)
            .and_then(|files| self.load_files(Some(path), &files, options, progress));
        let duration = start.elapsed();
        match &loaded {
            Ok(_) => info!(?path, ?duration, "loaded a room"),
            Err(error) => info!(?path, ?duration, %error, "could not load a room"),
        }
        loaded
    }

    pub(crate) fn load_files(
        &mut self,
        path: Option<&Path>,
        files: &Files,
        options: &OpenOptions,
        progress: &Progress,
    ) -> Result<Room, Error> {
        let opened = path.or(files.archive.as_deref()).unwrap_or(Path::new(""));
        let watched = files.watched.iter().cloned().chain(path.map(Into::into)).collect();
        let mut log = LoadLog { items: Vec::new(), notes: files.notes.clone(), watched };
        let (light_file, lit) = lights::choose(opened, files, options, &mut log)?.unzip();
        let mut source = LightSource::read(files, lit, options, &mut self.lights)?;
        if path.is_some() {
            source.add_names_from_disk(&mut log);
        }
        let LightSource { digest: lit_digest, lights, parts, notes, home, scene } = source;
        log.notes.extend(notes);
        let LoadedCam { digest: cam_digest, origin: cam_origin, file: cam_file, mut cam } =
            self.cameras.read(files, options.cam.as_deref(), &mut log)?;
        let paths: Arc<[_]> = paths::read(&lights.in_game, files, &mut log).into();

        progress.begin("Reading scenery", 0.05..0.25, 0);
        let with_scene = OpenOptions { scene: options.scene.clone().or(scene), ..options.clone() };
        let FoundGeometry { mut drawing, sat, release } = if options.lights_only {
            FoundGeometry::default()
        } else {
            self.geometry.read(files, &with_scene, &mut log)?
        };
        let (sat_digest, sat) = sat.unzip();

        let smx = drawing.as_ref().and_then(|drawing| drawing.smx.as_ref());
        let smx = smx.map(|(_, smx)| Arc::new(smx.clone()));
        let values = Values { lights: lights.clone(), smx, cam: cam_file };
        let origins = [
            (FileKind::Lit, home.clone()),
            (FileKind::Smx, drawing.as_ref().and_then(|drawing| drawing.smx_origin.clone())),
            (FileKind::Cam, cam_origin),
        ];
        let origins = origins.into_iter().filter_map(|(kind, origin)| Some((kind, origin?)));
        let mut editable = EditableFiles::unedited(origins.collect(), values);
        if let Some(text) = home.filter(|home| home.format() == Format::Toml) {
            for kind in text_parts::kinds_in_text(&parts, files, options, &mut log) {
                editable.load_from_text(kind, text.clone(), &parts);
            }
        }
        if let Some(file) =
            editable.current.cam.as_ref().filter(|_| editable.is_in_text(FileKind::Cam))
        {
            cam = self.cameras.of_text(file);
        }
        if let Some(smx) =
            editable.current.smx.as_ref().filter(|_| editable.is_in_text(FileKind::Smx))
            && let Some(drawing) = &mut drawing
        {
            drawing.smx = Some((Digest::of(smx.to_bytes().ok()), Smx::clone(smx)));
        }
        if path.is_none() {
            editable.origins.clear();
        }

        let wants_contents = !options.lights_only && !options.skip_contents;
        let mut light_areas = None;
        let mut enemy_starts = None;
        if wants_contents {
            light_areas = self.light_areas.read(files, &mut log);
            enemy_starts = self.enemy_starts.read(files, lights.in_game.layout, &mut log);
        }
        let (sar_digest, light_areas) = light_areas.unzip();
        let (esl_digest, enemy_starts) = enemy_starts.unzip();
        let light_pool = LightPool::of_room(files, &mut log);
        let has_ps2_smx = editable.current.smx.as_ref().is_some_and(|smx| smx.is_ps2);
        let is_ps2 = lights.in_game.layout.is_compact() || has_ps2_smx;
        if wants_contents && is_ps2 {
            props::note_left_out_on_ps2(files, &mut log);
        }
        let wants_props = wants_contents && !is_ps2;
        let props = wants_props.then(|| self.props.read(files, !self.ignores_images, &mut log));
        let with_props = match &props {
            Some(props) => self.props.join(drawing.as_ref(), &props.shape),
            None => drawing.clone(),
        };
        let textured =
            with_props.map(|it| self.add_textures(&it, files, options, progress, &mut log));
        self.textures.sweep();

        let floor = sat.as_ref().and_then(|sat| sat.floor.clone());
        let floor = floor.or_else(|| drawing.as_ref()?.shape.floor());
        let (scenery, floor) = match (&textured, floor) {
            (Some(only_props), floor) if drawing.is_none() => {
                let stage = self.stage_under(&lights, &cam);
                let TexturedScenery { scenery, digest, .. } = only_props;
                (self.props.on_stage(stage.tiles, scenery, *digest), floor.unwrap_or(stage.floor))
            }
            (Some(textured), Some(floor)) => {
                self.stage = Latest::default();
                (textured.scenery.clone(), floor)
            }
            (Some(textured), None) => {
                (textured.scenery.clone(), self.stage_under(&lights, &cam).floor)
            }
            (None, _) if options.lights_only => {
                let no_floor = Floor { triangles: Vec::new(), height: 0.0 };
                (Arc::new(Scenery::of(Vec::new())), Arc::new(no_floor))
            }
            (None, floor) => {
                self.scenery = Latest::default();
                let stage = self.stage_under(&lights, &cam);
                (stage.tiles, floor.unwrap_or(stage.floor))
            }
        };

        let named = files.archive.as_deref().or(lit.map(|part| part.origin.path()));
        let props_digest = props.as_ref().map(|props| props.shape.digest);
        let scenery_digest = (textured.as_ref().map(|textured| textured.digest), props_digest);
        log.items.sort_by_key(|item| item.kind);
        let info = RoomInfo {
            name: name_of(named.unwrap_or(opened)),
            path: path.map(Into::into),
            options: options.clone(),
            has_moved: false,
            content: Some(Digest::of((
                lit_digest,
                cam_digest,
                sar_digest,
                esl_digest,
                &paths,
                sat_digest,
                scenery_digest,
            ))),
            text_parts: parts,
            light_files: files.all(Tag::Lit).map(|part| part.name.clone()).collect(),
            light_file,
            light_pool,
            geometry: drawing.as_ref().map_or(Geometry::Stage, |drawing| drawing.geometry),
            release,
            read_only_archive: files.archive.clone().filter(|_| files.is_yz2).map(ReadOnlyArchive),
            texture_counts: textured.map(|textured| textured.counts).unwrap_or_default(),
            inventory: log.items,
            notes: log.notes,
            watched: log.watched.into_iter().collect(),
        };
        progress.begin("Done", 1.0..1.0, 0);
        Ok(Room {
            files: editable,
            scenery,
            prop_facts: props.map(|props| props.facts).unwrap_or_default(),
            floor,
            sat,
            cam,
            light_areas: light_areas.unwrap_or_default(),
            enemy_starts: enemy_starts.unwrap_or_default(),
            paths,
            info: Arc::new(info),
            folders: None,
        })
    }

    fn add_textures(
        &mut self,
        Drawing { shape, smx, scene_folder, .. }: &Drawing,
        files: &Files,
        options: &OpenOptions,
        progress: &Progress,
        log: &mut LoadLog,
    ) -> TexturedScenery {
        let wanted = if self.ignores_images { &[] } else { &shape.images[..] };
        progress.begin("Reading textures", 0.25..1.0, wanted.len());
        let starts: Vec<_> = scene_folder.iter().chain(&files.folder).map(Path::new).collect();
        let mut search = ImageSearch::new(&starts, files.embedded_pack.as_ref(), log);
        let found: Vec<_> = wanted.iter().map(|image| search.find(image)).collect();
        search.finish();
        let (textures, present) = if options.skip_textures {
            (Vec::new(), textures::count_sound(shape, &found, log))
        } else {
            let textures = self.textures.read(shape.digest, &shape.images, &found, progress, log);
            let present = textures.iter().flatten().count();
            (textures, present)
        };
        let searches = wanted.iter().zip(&found);
        let absent_stock =
            searches.filter(|(image, found)| image.is_stock() && found.is_none()).count();
        let in_use = wanted.iter().filter(|image| !image.is_generated()).count() - absent_stock;
        let counts = TextureCounts { in_use, missing: wanted.len() - absent_stock - present };
        if counts.missing > 0 {
            log.notes.push(format!("Missing or broken textures: {} of {in_use}", counts.missing));
        }

        let digests: Vec<_> = textures.iter().map(|it| Some(it.as_ref()?.0)).collect();
        let digest = Digest::of((shape.digest, smx.as_ref().map(|(digest, _)| digest), digests));
        let scenery = self.scenery.get(digest, |_| {
            Arc::new(shape.draft.finish(smx.as_ref().map(|(_, smx)| smx), |image| {
                let (_, texture) =
                    textures.get(shape.images.binary_search(image).ok()?)?.as_ref()?;
                Some(texture.clone())
            }))
        });
        TexturedScenery { digest, scenery, counts }
    }

    /// Most changes to the lights leave the stage as it was.
    fn stage_under(&mut self, lights: &Lights, cam: &Cam) -> TiledFloor {
        let stage = TiledFloor::under(&lights.in_game, cam);
        let tiles = stage.tiles.pieces.iter().map(|tile| tile.placement);
        let tiles: Vec<_> = tiles.flat_map(|tile| [tile.origin, tile.scale]).collect();
        self.stage.get(Digest::of(bytemuck::cast_slice::<_, u8>(&tiles)), |_| stage)
    }
}
