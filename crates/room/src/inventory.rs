//! What a load found and missed.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::PathBuf;

/// A file that the room has or lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// What it does for the room.
    pub kind: ItemKind,
    /// The name of the file or archive entry. Of a missing one, what was looked for.
    pub name: String,
    /// The file or folder that it is, or the archive that it is in. `None` if it is missing.
    pub found: Option<PathBuf>,
    /// Why it cannot be used.
    pub problem: Option<String>,
}

/// What a file does for its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum ItemKind {
    /// A LIT, or what stands in for one.
    Lights,
    /// The main SMD.
    Scenery,
    /// The second SMD, whose models the others use.
    #[strum(to_string = "Shared scenery")]
    SharedScenery,
    /// An SMD that the game loads for one part of the room.
    #[strum(to_string = "Scenery block")]
    Block,
    /// An OBJ, glTF or Teatime model.
    #[strum(to_string = "Scene file")]
    SceneFile,
    /// The SMX.
    #[strum(to_string = "Piece settings")]
    Settings,
    /// The ETS.
    Props,
    /// The ETM.
    #[strum(to_string = "Prop models")]
    PropModels,
    /// The EFF.
    Effects,
    /// The SAT.
    Collision,
    /// The CAM.
    #[strum(to_string = "Camera areas")]
    Cameras,
    /// The SAR.
    #[strum(to_string = "Light areas")]
    LightAreas,
    /// An ESL list, listed only if it has enemies of this room or is broken.
    #[strum(to_string = "Enemy starts")]
    EnemyStarts,
    /// The CNS, which sets the size of the light pool.
    #[strum(to_string = "Room limits")]
    Limits,
    /// The core archive, listed only if a light follows a path.
    #[strum(to_string = "Light paths")]
    LightPaths,
    /// The archive of a character, or the core archive for what it adds to one.
    Character,
    /// A pack, or a folder of images.
    Textures,
    /// One image, listed only if it is missing or broken.
    Texture,
}

/// The distinct diffuse and opacity images of a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextureCounts {
    /// All that its pieces ask for.
    pub in_use: usize,
    /// Those of them that are missing or broken.
    pub missing: usize,
}

/// What a load has to say besides the room itself.
#[derive(Debug, Default)]
pub(crate) struct LoadLog {
    pub items: Vec<Item>,
    pub notes: Vec<String>,
    pub watched: BTreeSet<PathBuf>,
}

impl Item {
    pub(crate) fn missing(kind: ItemKind, name: impl Display) -> Self {
        Self { kind, name: name.to_string(), found: None, problem: None }
    }

    pub(crate) fn found(kind: ItemKind, name: impl Display, at: impl Into<PathBuf>) -> Self {
        Self { found: Some(at.into()), ..Self::missing(kind, name) }
    }

    pub(crate) fn with_problem(self, problem: Option<impl Display>) -> Self {
        Self { problem: problem.map(|problem| problem.to_string()), ..self }
    }
}

impl LoadLog {
    /// Lists a file, and remarks on its problem if it has one.
    pub fn list(&mut self, item: Item) {
        self.notes.extend(item.problem.as_ref().map(|problem| format!("{}: {problem}", item.name)));
        self.items.push(item);
    }

    /// Lists a file with the error that reading it gave, if any. Gives what was read.
    pub fn list_read<T>(&mut self, item: Item, read: Result<T, impl Display>) -> Option<T> {
        self.list(item.with_problem(read.as_ref().err()));
        read.ok()
    }
}
