//! Finds the game in the user's Steam libraries.

use std::path::{Path, PathBuf};

use steamlocate::SteamDir;

/// Steam's number for Resident Evil 4 (2005).
const APP_ID: u32 = 254_700;

/// The game's folder, if Steam has installed it.
pub fn steam_install() -> Option<PathBuf> {
    let steam_folders = steamlocate::locate_all().ok()?;
    steam_folders.iter().find_map(|steam| game_in_steam_folder(steam.path()))
}

/// The game's folder, if it is in a library of the Steam that is installed in `steam_folder`.
pub fn game_in_steam_folder(steam_folder: &Path) -> Option<PathBuf> {
    let steam = SteamDir::from_dir(steam_folder).ok()?;
    let (app, library) = steam.find_app(APP_ID).ok()??;
    Some(library.resolve_app_dir(&app)).filter(|folder| folder.is_dir())
}
