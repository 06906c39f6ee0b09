//! Geometry with its images, for lights that are not a room's.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_scenery::Scenery;

use super::{Loader, OpenOptions};
use crate::find::Files;
use crate::inventory::LoadLog;
use crate::{Error, Progress};

/// What [`Loader::load_scene`] found.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The pieces, with their images.
    pub scenery: Arc<Scenery>,
    /// Remarks for the user, a line each.
    pub notes: Vec<String>,
    /// As [`Room::watched_paths`](crate::Room::watched_paths).
    pub watched_paths: Vec<PathBuf>,
}

impl Loader {
    /// Reads anything that [`OpenOptions::scene`] can name, with no room around it.
    pub fn load_scene(&mut self, path: &Path, scale: Option<f32>) -> Result<Scene, Error> {
        let options =
            OpenOptions { scene: Some(path.into()), scene_scale: scale, ..OpenOptions::default() };
        let files = Files::default();
        let mut log = LoadLog::default();
        let drawing = self.geometry.read(&files, &options, &mut log)?.drawing;
        let add_textures =
            |it| self.add_textures(&it, &files, &options, &Progress::default(), &mut log).scenery;
        let scenery = drawing.map(add_textures).unwrap_or_default();
        self.textures.sweep();
        Ok(Scene { scenery, notes: log.notes, watched_paths: log.watched.into_iter().collect() })
    }
}
