//! Compares two installs, or a mod with an install, room by room.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use litview_install::{Install, RoomId};
use litview_room::{Error, FileKind, OpenOptions, Room};
use rayon::prelude::*;

use crate::Diff;

/// What differs between the rooms that two installs share. Every list is in order of room number.
#[derive(Debug)]
pub struct InstallDiff {
    /// The rooms that both have, whether or not they differ.
    pub rooms: Vec<RoomDiff>,
    /// The rooms that are left out because the new side lacks them.
    pub only_in_old: Vec<RoomId>,
    /// The rooms that are left out because the old side lacks them.
    pub only_in_new: Vec<RoomId>,
}

/// One room that both sides have.
#[derive(Debug)]
pub struct RoomDiff {
    /// Its number.
    pub id: RoomId,
    /// Its archive or folder on the old side.
    pub old: PathBuf,
    /// The same on the new side.
    pub new: PathBuf,
    /// What differs, or why one of the two cannot be read.
    pub result: Result<Diff, Error>,
}

impl InstallDiff {
    /// Compares each room in the form that the game loads. One side may be a single room.
    ///
    /// `None` if neither path is the folder of an [`Install`].
    pub fn between(old: &Path, new: &Path, options: &OpenOptions) -> Result<Option<Self>, Error> {
        let old_install = Install::in_folder(old);
        let new_install = Install::in_folder(new);
        if old_install.is_none() && new_install.is_none() {
            return Ok(None);
        }
        let old_rooms = rooms_of(old, old_install, options)?;
        let new_rooms = rooms_of(new, new_install, options)?;

        let rooms = old_rooms.par_iter().filter_map(|(&id, old)| {
            let new = new_rooms.get(&id)?;
            let result = compare(old, new, options);
            Some(RoomDiff { id, old: old.clone(), new: new.clone(), result })
        });
        Ok(Some(Self {
            rooms: rooms.collect(),
            only_in_old: missing_from(&new_rooms, &old_rooms),
            only_in_new: missing_from(&old_rooms, &new_rooms),
        }))
    }
}

/// A single room cannot be paired with one of the install's.
#[derive(Debug, thiserror::Error)]
#[error("its name does not say which room of the install it is")]
struct UnknownRoom;

type Rooms = BTreeMap<RoomId, PathBuf>;

fn rooms_of(path: &Path, install: Option<Install>, options: &OpenOptions) -> Result<Rooms, Error> {
    if let Some(install) = install {
        return Ok(install.rooms().iter().map(|room| (room.id, room.path.clone())).collect());
    }
    let room = open(path, options)?;
    let lights = room.origin(FileKind::Lit).map_or(path, |origin| origin.path());
    let id = RoomId::of_path(lights).ok_or_else(|| Error::new(path, UnknownRoom))?;
    Ok(Rooms::from([(id, path.to_owned())]))
}

fn missing_from(rooms: &Rooms, wanted: &Rooms) -> Vec<RoomId> {
    wanted.keys().filter(|id| !rooms.contains_key(id)).copied().collect()
}

fn compare(old: &Path, new: &Path, options: &OpenOptions) -> Result<Diff, Error> {
    let old = open(old, options)?;
    let new = open(new, options)?;
    Diff::between_rooms(&old, &new)
}

/// A folder needs its scenery, which tells whether it is the whole room.
fn open(path: &Path, options: &OpenOptions) -> Result<Room, Error> {
    Room::open(path, &OpenOptions { lights_only: !path.is_dir(), ..options.clone() })
}
