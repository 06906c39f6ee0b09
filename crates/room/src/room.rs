//! The snapshot of a room.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::Vec3;
use litview_camera::Cam;
use litview_contents::EnemyStart;
use litview_lighting::LightArea;
use litview_lit::Lit;
use litview_scenery::{Ray, Release, Scenery};
use litview_text_form::RoomParts;

use crate::digest::Digest;
use crate::editable::{EditableFiles, Values};
use crate::find::Folders;
use crate::floor::Floor;
use crate::lights::{Lights, Upgrade};
use crate::props::PropFacts;
use crate::sat::Sat;
use crate::tiled_floor::TiledFloor;
use crate::{
    Error, FileKind, Item, LightPool, Loader, OpenOptions, Progress, ReadOnlyArchive,
    TextureCounts, UnreadableCam,
};

/// Everything known about a room at one moment. Clones share their contents.
#[derive(Clone, Debug)]
pub struct Room {
    pub(crate) files: EditableFiles,
    pub(crate) scenery: Arc<Scenery>,
    pub(crate) prop_facts: Arc<PropFacts>,
    pub(crate) floor: Arc<Floor>,
    pub(crate) sat: Option<Arc<Sat>>,
    pub(crate) cam: Arc<Cam>,
    pub(crate) light_areas: Arc<[LightArea]>,
    pub(crate) enemy_starts: Arc<[EnemyStart]>,
    pub(crate) paths: Arc<[Vec<u8>]>,
    pub(crate) info: Arc<RoomInfo>,
    /// The listings that it shares with other rooms, if [`Folders::open_bare`] opened it.
    pub(crate) folders: Option<Folders>,
}

/// Where the pieces of a room come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Geometry {
    /// SMD files.
    Scenery,
    /// An OBJ or glTF file.
    SceneFile,
    /// The SAT, for want of scenery that can be read.
    Collision,
    /// The stand-in floor of tiles.
    #[default]
    TiledFloor,
}

/// How a room came to be.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RoomInfo {
    pub name: String,
    pub path: Option<PathBuf>,
    pub options: OpenOptions,
    /// Whether the lights were saved to another file than they came from.
    pub has_moved: bool,
    /// Of all that was read.
    pub content: Option<Digest>,
    /// What the text form of the lights holds besides them.
    pub text_parts: RoomParts,
    pub light_files: Vec<String>,
    pub light_file: Option<usize>,
    /// Whether the LIT was missing or empty. The first note then says so.
    pub had_no_lights: bool,
    pub light_pool: LightPool,
    pub geometry: Geometry,
    pub release: Option<Release>,
    /// The archive that it was read from, if that cannot be written.
    pub read_only_archive: Option<ReadOnlyArchive>,
    pub unreadable_cam: Option<UnreadableCam>,
    pub texture_counts: TextureCounts,
    pub inventory: Vec<Item>,
    pub notes: Vec<String>,
    pub watched: Vec<PathBuf>,
}

impl Room {
    /// Reads a light file, an archive or a room's folder, once. A [`Loader`] is quicker at
    /// reading it again.
    pub fn open(path: &Path, options: &OpenOptions) -> Result<Self, Error> {
        Loader::default().load(path, options, &Progress::default())
    }

    /// A room that was opened with [`OpenOptions::lights_only`], with its scenery, collision and
    /// piece settings but no images. Its lights and areas stay as they are, edits included. Any
    /// other room is returned as it is.
    pub fn with_scenery(&self) -> Result<Self, Error> {
        let Some(path) = self.path().filter(|_| self.options().lights_only) else {
            return Ok(self.clone());
        };
        let options = OpenOptions { lights_only: false, ..self.options().clone() };
        let folders = self.folders.clone().unwrap_or_default();
        let whole = folders.open_bare(path, &options)?;
        let mut files = whole.files.clone();
        files.take(FileKind::Lit, &self.files);
        files.take(FileKind::Cam, &self.files);
        Ok(Self { folders: self.folders.clone(), ..whole.with_files(files) })
    }

    /// A room of these lights over the stand-in floor.
    pub fn from_lit(name: impl Into<String>, stored: Lit) -> Self {
        let lights = Lights::new(stored, Upgrade::OnLoading);
        let cam = Arc::new(Cam::default());
        let TiledFloor { tiles, floor } = TiledFloor::under(&lights.in_game, &cam);
        let values = Values { lights, smx: None, cam: None };
        Self {
            files: EditableFiles::unedited(BTreeMap::new(), values),
            scenery: tiles,
            prop_facts: Arc::default(),
            floor,
            sat: None,
            cam,
            light_areas: Arc::default(),
            enemy_starts: Arc::default(),
            paths: Arc::default(),
            info: Arc::new(RoomInfo { name: name.into(), ..RoomInfo::default() }),
            folders: None,
        }
    }

    /// What to call the room: the name of its archive, else of its light file, else of its folder.
    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// The name by which a recipe's `rooms` means this room, such as `r101`.
    pub fn name_in_recipes(&self) -> String {
        crate::name::room_of(self.name())
    }

    /// What it was opened from.
    pub fn path(&self) -> Option<&Path> {
        self.info.path.as_deref()
    }

    /// An error about the room as a whole. It names its path, or else its name.
    pub fn error(&self, cause: impl std::error::Error + Send + Sync + 'static) -> Error {
        Error::new(self.path().unwrap_or(Path::new(self.name())), cause)
    }

    /// What it was opened with.
    pub fn options(&self) -> &OpenOptions {
        &self.info.options
    }

    /// The files and folders whose change calls for a reload, some of which may not exist yet. A
    /// folder stands for the files directly in it.
    pub fn watched_paths(&self) -> &[PathBuf] {
        &self.info.watched
    }

    /// Whether both were read from the same bytes in the same places, with the same options, and
    /// have the same edits.
    pub fn same_as(&self, other: &Self) -> bool {
        self.info == other.info
            && self.stored().same_values(other.stored())
            && self.files.origins == other.files.origins
            && self.files_unlike(other).is_empty()
    }

    /// The name of every LIT of the room, in the game's order.
    pub fn light_files(&self) -> &[String] {
        &self.info.light_files
    }

    /// Which of [`Self::light_files`] is shown, unless there are none.
    pub fn light_file(&self) -> Option<usize> {
        self.info.light_file
    }

    /// The files that were found or missed, in the order of their kinds.
    pub fn inventory(&self) -> &[Item] {
        &self.info.inventory
    }

    /// Remarks for the user, a line each. The one that the room has no lights goes once it gets some.
    pub fn notes(&self) -> &[String] {
        let has_got_lights = self.info.had_no_lights && self.groups().next().is_some();
        if has_got_lights { &self.info.notes[1..] } else { &self.info.notes }
    }

    /// The areas that dim a light for characters, in the order of the SAR.
    pub fn light_areas(&self) -> &[LightArea] {
        &self.light_areas
    }

    /// Where this room's enemies start, by list and then by record.
    pub fn enemy_starts(&self) -> &[EnemyStart] {
        &self.enemy_starts
    }

    pub(crate) fn current_lights(&self) -> &Arc<Lights> {
        &self.files.current.lights
    }

    pub(crate) fn with_current_lights(&self, lights: Arc<Lights>) -> Self {
        self.with_current(Values { lights, ..self.files.current.clone() })
    }

    /// The camera areas, of which there are none without a sound CAM. A [`Loader`] gives the same
    /// `Arc` for as long as the file stays the same.
    pub fn cam(&self) -> &Arc<Cam> {
        &self.cam
    }

    /// The core archive's brightness curves by path number, if a light needs them and they were
    /// found.
    pub fn paths(&self) -> &[Vec<u8>] {
        &self.paths
    }

    /// What the lights shine on: the pieces of the scenery, and then the props. Pieces that move have their pose of frame 0.
    pub fn scenery(&self) -> &Arc<Scenery> {
        &self.scenery
    }

    /// Where [`Self::scenery`] comes from.
    pub fn geometry(&self) -> Geometry {
        self.info.geometry
    }

    /// Whether the pieces are those that the game lights, rather than a stand-in for them.
    pub fn has_game_pieces(&self) -> bool {
        matches!(self.geometry(), Geometry::Scenery | Geometry::SceneFile)
    }

    /// The release of the game that the room's own SMD is for, even if that SMD cannot be drawn.
    /// Without an SMD, or with [`OpenOptions::lights_only`], it is unknown.
    pub fn release(&self) -> Option<Release> {
        self.info.release
    }

    /// How many images the scenery and the props use, and how many of them are missing.
    pub fn texture_counts(&self) -> TextureCounts {
        self.info.texture_counts
    }

    /// The triangles of the SAT that stop the shoulder camera.
    pub fn camera_walls(&self) -> &[[Vec3; 3]] {
        self.sat.as_ref().map_or(&[], |sat| &sat.camera_walls)
    }

    /// The triangles of the SAT that stop the player.
    pub fn player_walls(&self) -> &[[Vec3; 3]] {
        self.sat.as_ref().map_or(&[], |sat| &sat.player_walls)
    }

    /// The triangles that a character can stand on: the SAT's floors and slopes, else the faces of
    /// the scenery that look up, else the tiled floor.
    pub fn floor(&self) -> &[[Vec3; 3]] {
        &self.floor.triangles
    }

    /// Where a ray first meets the floor from above.
    pub fn floor_hit(&self, ray: Ray) -> Option<Vec3> {
        self.floor.distance(ray).map(|distance| ray.at(distance))
    }

    /// The game's floor height: the highest from 600 above the feet to 100,000 below them.
    pub fn floor_under(&self, feet: Vec3) -> Option<f32> {
        litview_camera::floor_height(feet, self.floor())
    }

    /// The level of most of the floor, for a figure that has none under it.
    pub fn floor_height(&self) -> f32 {
        self.floor.height
    }
}
