//! Turns the files of a room into a snapshot, rebuilding only what has changed.

mod cache;
mod cameras;
mod character;
mod enemy_starts;
mod geometry;
mod light_areas;
mod lights;
mod models;
mod options;
mod paths;
mod props;
mod scene_alone;
mod scene_file;
mod scenery;
mod shape;
mod text_parts;
mod textures;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use litview_scenery::Scenery;
use tracing::info;

use crate::digest::Digest;
use crate::editable::{EditableFiles, Values};
use crate::find::{Files, name_of};
use crate::inventory::LoadLog;
use crate::room::RoomInfo;
use crate::tiled_floor::TiledFloor;
use crate::{Error, FileKind, Geometry, LightPool, Origin, Progress, ReadOnlyArchive, Room, Tag};
use cache::Latest;
use cameras::CamReader;
pub use character::{Character, CharacterLoader};
use enemy_starts::EnemyStartReader;
use geometry::{FoundGeometry, GeometryReader};
use light_areas::LightAreaReader;
pub use light_areas::light_areas_at;
use lights::LightSource;
pub(crate) use lights::choose_lit;
pub use options::OpenOptions;
use props::PropReader;
pub use scene_alone::Scene;
use textures::TextureReader;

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
    tiled_floor: Latest<TiledFloor>,
    ignores_images: bool,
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
        let (light_file, lit) = choose_lit(opened, files, options, &mut log)?.unzip();
        let mut source = LightSource::read(files, lit, options, &mut self.lights)?;
        if path.is_some() {
            source.add_names_from_disk(&mut log);
        }
        let LightSource { digest: lit_digest, lights, parts, notes, home, scene } = source;
        log.notes.extend(notes);
        let cameras = self.cameras.read(files, options.cam.as_deref(), &mut log)?;
        let paths: Arc<[_]> = paths::read(&lights.in_game, files, &mut log).into();

        progress.begin("Reading scenery", 0.05..0.25, 0);
        let with_scene = OpenOptions { scene: options.scene.clone().or(scene), ..options.clone() };
        let FoundGeometry { mut drawing, sat, release } = if options.lights_only {
            FoundGeometry::default()
        } else {
            self.geometry.read(files, &with_scene, &mut log)?
        };
        let (sat_digest, sat) = sat.unzip();

        let (_, smx) = drawing.as_ref().and_then(|drawing| drawing.smx.clone()).unzip();
        let values = Values { lights: lights.clone(), smx, cam: cameras.file };
        let origins = [
            (FileKind::Lit, home.clone()),
            (FileKind::Smx, drawing.as_ref().and_then(|drawing| drawing.smx_origin.clone())),
            (FileKind::Cam, cameras.origin),
        ];
        let origins = origins.into_iter().filter_map(|(kind, origin)| Some((kind, origin?)));
        let mut editable = EditableFiles::unedited(origins.collect(), values);
        let mut cam = cameras.cam;
        if let Some(text) = home.filter(Origin::is_text_form) {
            for kind in text_parts::kinds_in_text(&parts, files, options, &mut log) {
                editable.load_from_text(kind, text.clone(), &parts);
                let values = &editable.current;
                match (kind, &values.cam, &values.smx, &mut drawing) {
                    (FileKind::Cam, Some(file), _, _) => cam = self.cameras.of_text(file),
                    (FileKind::Smx, _, Some(smx), Some(drawing)) => {
                        drawing.smx = Some((Digest::of(smx.to_bytes().ok()), smx.clone()));
                    }
                    _ => {}
                }
            }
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
        let (scenery, floor) = if options.lights_only {
            scenery::none()
        } else {
            self.complete_with_tiled_floor(textured.as_ref(), floor, &lights.in_game, &cam)
        };

        let named = files.archive.as_deref().or(lit.map(|part| part.origin.path()));
        let props_digest = props.as_ref().map(|props| props.shape.digest);
        let scenery_digest = (textured.as_ref().map(|textured| textured.digest), props_digest);
        let digests = (lit_digest, cameras.digest, sar_digest, esl_digest, sat_digest);
        log.items.sort_by_key(|item| item.kind);
        let info = RoomInfo {
            name: name_of(named.unwrap_or(opened)),
            path: path.map(Into::into),
            options: options.clone(),
            has_moved: false,
            content: Some(Digest::of((digests, scenery_digest, &paths))),
            text_parts: parts,
            light_files: files.all(Tag::Lit).map(|part| part.name.clone()).collect(),
            light_file,
            had_no_lights: lit.is_none_or(|part| part.is_empty),
            light_pool,
            geometry: drawing.as_ref().map_or(Geometry::TiledFloor, |drawing| drawing.geometry),
            release,
            read_only_archive: files.archive.clone().filter(|_| files.is_yz2).map(ReadOnlyArchive),
            unreadable_cam: cameras.unreadable,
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
}
