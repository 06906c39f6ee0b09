//! The snapshot of a room.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::Vec3;
use litview_lit::{Group, Layout, Lit};
use litview_scenery::Scenery;

use crate::Error;
use crate::stage::Stage;

/// The largest light file that is read, in bytes. Those of the game stay under 1 MB.
const LIT_LIMIT: u64 = 128 << 20;

/// What the user knows better than detection does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenOptions {
    pub layout: Option<Layout>,
}

/// Everything known about a room at one moment. Clones share their contents.
#[derive(Clone, Debug)]
pub struct Room {
    name: String,
    path: Option<PathBuf>,
    stored: Arc<Lit>,
    in_game: Arc<Lit>,
    stage: Arc<Stage>,
}

impl Room {
    /// Reads the light file at `path`.
    pub fn open(path: &Path, options: &OpenOptions) -> Result<Self, Error> {
        let size = fs::metadata(path).map_err(|cause| Error::new(path, cause))?.len();
        if size > LIT_LIMIT {
            return Err(Error::new(path, format!("{size} bytes is too large for a light file")));
        }
        let bytes = fs::read(path).map_err(|cause| Error::new(path, cause))?;
        let lit =
            options.layout.map_or_else(|| Lit::read(&bytes), |layout| Lit::read_as(&bytes, layout));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let room = Self::from_lit(name, lit.map_err(|cause| Error::new(path, cause))?);
        Ok(Self { path: Some(path.to_owned()), ..room })
    }

    /// A room of these lights over the stand-in stage.
    pub fn from_lit(name: impl Into<String>, stored: Lit) -> Self {
        let in_game = stored.upgraded();
        let stage = Arc::new(Stage::under(&in_game));
        Self {
            name: name.into(),
            path: None,
            stored: Arc::new(stored),
            in_game: Arc::new(in_game),
            stage,
        }
    }

    /// What to call the room: the name of its light file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it was opened from.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The lights as the file has them.
    pub fn stored(&self) -> &Lit {
        &self.stored
    }

    /// The lights as the game holds them, after its version upgrades.
    pub fn lit(&self) -> &Lit {
        &self.in_game
    }

    /// The slot whose group the game loads when asked for `slot`.
    pub fn slot_in_force(&self, slot: usize) -> usize {
        if self.in_game.group(slot).is_some() { slot } else { 0 }
    }

    /// The groups that exist, with their slots.
    pub fn groups(&self) -> impl Iterator<Item = (usize, &Group)> {
        self.in_game
            .slots
            .iter()
            .enumerate()
            .filter_map(|(slot, group)| Some((slot, group.as_deref()?)))
    }

    /// What the lights shine on.
    pub fn scenery(&self) -> &Scenery {
        &self.stage.tiles
    }

    /// The triangles that a character can stand on.
    pub fn floor(&self) -> &[[Vec3; 3]] {
        &self.stage.floor
    }

    /// The height of the floor.
    pub fn floor_height(&self) -> f32 {
        self.stage.height
    }
}
