//! Loads the rooms of the assets folder, and has them reloaded when their files are saved.
//!
//! Bevy's own watcher knows only of the file that was named. A room also has textures and loose
//! files, which may lie outside the assets folder, or not exist yet.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::asset::AssetPath;
use bevy::prelude::*;
use litview_room::{Error, Loader, OpenOptions, Progress, Room};
use litview_watch::Watch;

/// Ends the watches when the app ends.
#[derive(Resource)]
pub(super) struct Owner(pub Arc<RoomsOnDisk>);

/// What is kept between loads, for each room that has a handle.
pub(super) struct RoomsOnDisk {
    server: AssetServer,
    rooms: Mutex<HashMap<AssetPath<'static>, Arc<Mutex<RoomOnDisk>>>>,
}

#[derive(Default)]
struct RoomOnDisk {
    /// It keeps the meshes and textures that a save has not changed.
    loader: Loader,
    watched: Vec<PathBuf>,
    watch: Option<Watch>,
}

impl RoomsOnDisk {
    pub fn new(server: AssetServer) -> Self {
        Self { server, rooms: default() }
    }

    pub fn load(
        &self,
        asset_path: &AssetPath<'static>,
        file: &Path,
        options: &OpenOptions,
        hot_reload: bool,
    ) -> Result<Room, Error> {
        let kept = lock(&self.rooms).entry(asset_path.clone()).or_default().clone();
        let mut kept = lock(&kept);
        let loaded = kept.loader.load(file, options, &Progress::default());
        let to_watch = match &loaded {
            Ok(room) => room.watched_paths().to_vec(),
            // A room that is broken from the start appears once it is repaired.
            Err(error) if kept.watched.is_empty() => vec![file.to_owned(), error.file.clone()],
            Err(_) => return loaded,
        };
        if !hot_reload || to_watch == kept.watched {
            return loaded;
        }
        kept.watch = self.watch(asset_path, &to_watch);
        kept.watched = to_watch;
        // A save may have come before the watch began.
        kept.loader.load(file, options, &Progress::default())
    }

    fn watch(&self, asset_path: &AssetPath<'static>, files: &[PathBuf]) -> Option<Watch> {
        let server = self.server.clone();
        let to_reload = asset_path.clone();
        let reload = move || {
            info!("Reloading {to_reload}");
            server.reload(&to_reload);
        };
        let watch = Watch::start(files, reload);
        watch.inspect_err(|error| warn!("Saves will not reload {asset_path}: {error}")).ok()
    }
}

pub(super) fn forget_unused(owner: Res<Owner>, server: Res<AssetServer>) {
    lock(&owner.0.rooms).retain(|asset_path, _| server.get_path_id(asset_path).is_some());
}

/// Bevy reports a load that panics as failed, and the next save should still be tried.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
