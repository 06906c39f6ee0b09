//! Finds an install from any of its folders or rooms, and lists its rooms.

use std::path::{Path, PathBuf};

use litview_base::{FileError, absolute};

use crate::folders::{child, children, has_extracted_files, is_stage_folder, rooms_in};
use crate::{RoomId, StandingPlaces};

/// The deepest extractor leaves a file three levels below its stage's folder.
const LEVELS_UP: usize = 3;

/// The rooms of the game, of one of its stages, or of a mod.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Install {
    folder: PathBuf,
    rooms: Vec<ListedRoom>,
}

/// A room that has been found, and not opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedRoom {
    /// Its number.
    pub id: RoomId,
    /// The archive that the game loads, or else the folder that it was extracted to. It is absolute.
    pub path: PathBuf,
}

impl Install {
    /// The rooms in the game's folder, in `BIO4`, in a stage's folder or in a mod's folder.
    ///
    /// It is `None` if there are none, and for the folder of a single room, which opens as that room.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let folder = absolute(folder);
        let is_named_as_room = RoomId::parse(&litview_base::name_of(&folder)).is_some();
        if is_named_as_room && has_extracted_files(&folder) {
            return None;
        }
        let install = Self::list(child(&folder, "bio4").unwrap_or(folder.clone()))?;
        if let [only] = install.rooms.as_slice() {
            let is_lone_archive = only.path.parent() == Some(&folder) && only.path.is_file();
            if is_lone_archive || has_extracted_files(&folder) {
                return None;
            }
        }
        Some(install)
    }

    /// The install that a room's archive, folder or extracted file lies in, with all its stages.
    pub fn around(room: &Path) -> Option<Self> {
        let room = absolute(room);
        if let Some(data_folder) = data_folder_above(&room) {
            return Self::list(data_folder.to_owned());
        }
        // Rooms that were gathered in a folder of any name.
        let mut folders = room.ancestors().skip(1).take(LEVELS_UP);
        folders.find_map(|folder| {
            let install = Self::list(folder.to_owned())?;
            let holds_it = install.rooms.iter().any(|listed| room.starts_with(&listed.path));
            (holds_it && install.rooms.len() > 1).then_some(install)
        })
    }

    /// Whether [`around`](Self::around) would find an install. In a stage's folder it lists nothing.
    pub fn is_around(room: &Path) -> bool {
        let is_in_a_stage = data_folder_above(&absolute(room)).is_some();
        RoomId::of_path(room).is_some() && (is_in_a_stage || Self::around(room).is_some())
    }

    /// The rooms that its folder holds now. If it holds none any more, they stay as they were.
    #[must_use]
    pub fn listed_again(&self) -> Self {
        Self::list(self.folder.clone()).unwrap_or_else(|| self.clone())
    }

    fn list(folder: PathBuf) -> Option<Self> {
        let mut folders = children(&folder);
        folders.retain(|path| is_stage_folder(path));
        folders.push(folder.clone());
        let rooms = rooms_in(&folders);
        (!rooms.is_empty()).then_some(Self { folder, rooms })
    }

    /// The absolute folder that holds the stages' folders, such as `BIO4`, or else the rooms.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Its rooms by number, and so by stage. There is at least one.
    pub fn rooms(&self) -> &[ListedRoom] {
        &self.rooms
    }

    /// The position in [`rooms`](Self::rooms) of the room that a path in this install belongs to.
    pub fn position_of(&self, room: &Path) -> Option<usize> {
        let room = absolute(room);
        let id = RoomId::of_path(room.strip_prefix(&self.folder).ok()?)?;
        self.rooms.binary_search_by_key(&id, |listed| listed.id).ok()
    }
}

impl ListedRoom {
    /// Whether each word of `query` is in its number, its place's name or its stage's name.
    pub fn matches(&self, query: &str) -> bool {
        let place = self.id.place_name().unwrap_or_default();
        let text = format!("{} {place} {}", self.id, self.id.stage().name()).to_lowercase();
        query.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

impl StandingPlaces {
    /// Those of the install that a room lies in. There are none if it has no `debug/roomInfo.dat`.
    pub fn around(room: &Path) -> Result<Self, FileError> {
        let room = absolute(room);
        let debug_folder = data_folder_above(&room).and_then(|folder| child(folder, "debug"));
        match debug_folder.and_then(|folder| child(&folder, "roominfo.dat")) {
            Some(file) => Self::open(&file),
            None => Ok(Self::default()),
        }
    }
}

/// The folder that holds the folder of a room's stage.
fn data_folder_above(room: &Path) -> Option<&Path> {
    let mut folders = room.ancestors().skip(1).take(LEVELS_UP);
    folders.find(|folder| is_stage_folder(folder))?.parent()
}
