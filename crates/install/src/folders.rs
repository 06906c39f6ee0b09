//! Tells rooms and the game's folders by their names, in any letter case.

use std::fs;
use std::path::{Path, PathBuf};

use litview_base::lower_name;

use crate::{ListedRoom, RoomId};

/// What may follow a room's number. The game prefers a `.lfs`, and never loads an extracted room.
const ROOM_ENDINGS: [&str; 7] = [".udas.lfs", ".udas", ".das.lfs", ".das", ".dat.lfs", ".dat", ""];

/// What lies in a folder, sorted. A folder that cannot be listed has nothing.
pub(crate) fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort_unstable();
    paths
}

/// The file or folder with this name, which is given in lower case.
pub(crate) fn child(folder: &Path, name: &str) -> Option<PathBuf> {
    children(folder).into_iter().find(|path| lower_name(path) == name)
}

/// Whether it is named as `St1` is.
pub(crate) fn is_stage_folder(path: &Path) -> bool {
    let name = lower_name(path);
    matches!(name.as_bytes(), [b's', b't', digit] if digit.is_ascii_hexdigit())
}

/// Whether a folder has the files of an extracted room.
pub(crate) fn has_extracted_files(folder: &Path) -> bool {
    // MarioKart64n's extractor goes one folder deeper.
    let inner_folder = format!("{}_0", lower_name(folder));
    children(folder).iter().any(|path| {
        let name = lower_name(path);
        name.ends_with(".lit") || name.ends_with(".smd") || name == inner_folder
    })
}

/// The rooms that lie directly in these folders, by number. Each is listed once, in the form that
/// the game would load.
pub(crate) fn rooms_in(folders: &[PathBuf]) -> Vec<ListedRoom> {
    let paths = folders.iter().flat_map(|folder| children(folder));
    let mut ranked: Vec<_> = paths.filter_map(ranked_room).collect();
    ranked.sort_by_key(|(rank, room)| (room.id, *rank));
    ranked.dedup_by_key(|(_, room)| room.id);
    ranked.into_iter().map(|(_, room)| room).collect()
}

/// The room that a path is, with the position of its ending in [`ROOM_ENDINGS`].
fn ranked_room(path: PathBuf) -> Option<(usize, ListedRoom)> {
    let name = lower_name(&path);
    let (number, ending) = name.split_at_checked("r100".len())?;
    let id = RoomId::parse(number)?;
    let rank = ROOM_ENDINGS.iter().position(|known| *known == ending)?;
    let is_room = if ending.is_empty() { has_extracted_files(&path) } else { path.is_file() };
    is_room.then_some((rank, ListedRoom { id, path }))
}
