//! Which of the files with lights are rooms to change.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::slice;

use litview_base::{FileError, folder_of, resolved};
use litview_check::find_inputs;
use litview_room::Folders;
use litview_room::name::{Name, Role, is_lfs};

use crate::out_folder::OutFolder;

/// A room to change.
#[derive(Debug)]
pub(crate) struct Input {
    pub path: PathBuf,
    /// The folder that it was found in, or its own folder if it was given by name.
    pub base: PathBuf,
}

/// A file with lights that a batch leaves alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The file.
    pub path: PathBuf,
    /// Why it is left alone.
    pub reason: SkipReason,
}

/// Why a file with lights is left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum SkipReason {
    /// It is a room's second LIT, or that of a cutscene or of the core archive.
    #[strum(to_string = "not the first LIT of a room")]
    NotARoom,
    /// The game loads its `.lfs` twin, which is in the batch.
    #[strum(to_string = "hidden from the game by a .lfs file of the same name")]
    HiddenByLfs,
    /// It lies in the output folder, and so is taken for the result of an earlier run.
    #[strum(to_string = "in the output folder")]
    InOutput,
}

/// Every file that `check` would look at, once, however many paths or links lead to it.
pub(crate) fn find(paths: &[PathBuf]) -> Result<Vec<Input>, FileError> {
    let mut inputs = Vec::new();
    let mut seen = HashSet::new();
    for given in paths {
        let base = base_of(given);
        for path in find_inputs(slice::from_ref(given))? {
            if seen.insert(resolved(&path)) {
                inputs.push(Input { path, base: base.to_owned() });
            }
        }
    }
    Ok(inputs)
}

/// The folder that the output mirrors, for a path that the user gave.
pub(crate) fn base_of(given: &Path) -> &Path {
    if given.is_dir() { given } else { folder_of(given) }
}

/// Splits what was found into the rooms and the rest.
pub(crate) fn choose_rooms(
    found: Vec<Input>,
    out_folder: Option<&OutFolder>,
) -> (Vec<Input>, Vec<Skipped>) {
    let folders = Folders::default();
    let compressed = found.iter().map(|input| &input.path).filter(|path| is_lfs(path));
    let hidden: HashSet<_> =
        compressed.map(|lfs| resolved_for_the_game(&lfs.with_extension(""))).collect();

    let mut rooms = Vec::new();
    let mut skipped = Vec::new();
    for input in found {
        let role = match Name::of(&input.path).is_archive {
            true => Role::in_archive(&input.path, 0, 0),
            false => folders.role_of(&input.path),
        };
        let reason = if out_folder.is_some_and(|out| out.is_earlier_output(&input)) {
            SkipReason::InOutput
        } else if role != Role::Main {
            SkipReason::NotARoom
        } else if hidden.contains(&resolved_for_the_game(&input.path)) {
            SkipReason::HiddenByLfs
        } else {
            rooms.push(input);
            continue;
        };
        skipped.push(Skipped { path: input.path, reason });
    }
    // Where a text form shares a file with a room of the game, the game's room gets to change it.
    rooms.sort_by_cached_key(|input| Name::of(&input.path).extension == "toml");
    (rooms, skipped)
}

/// As [`resolved`], in lower case. The game runs on Windows, where letter case tells no files apart.
pub(crate) fn resolved_for_the_game(path: &Path) -> PathBuf {
    resolved(path).to_string_lossy().to_lowercase().into()
}
