//! Hot reload.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use litview_watch::{Watch, WatchError};

use crate::Waker;

/// Sends [`FilesChanged`] when any path given to the [`FileWatcher`] is saved.
///
/// It follows saves in place, by rename, and by deleting and writing again, even of the whole
/// folder. A burst of writes gives one message.
///
/// ```no_run
/// # use bevy::prelude::*;
/// # use litview_windowing::{FileWatcher, FileWatcherPlugin, FilesChanged};
/// App::new()
///     .add_plugins((MinimalPlugins, FileWatcherPlugin))
///     .add_systems(Startup, |mut watcher: ResMut<FileWatcher>| -> Result {
///         Ok(watcher.watch(&["room.lit".into()])?)
///     })
///     .add_systems(Update, (|| println!("saved")).run_if(on_message::<FilesChanged>))
///     .run();
/// ```
pub struct FileWatcherPlugin;

impl Plugin for FileWatcherPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<FilesChanged>()
            .init_resource::<Waker>()
            .init_resource::<FileWatcher>()
            .add_systems(PreUpdate, announce_changes);
    }
}

/// Some watched file was written, replaced or removed.
#[derive(Message)]
pub struct FilesChanged;

/// The paths being watched.
#[derive(Resource)]
pub struct FileWatcher {
    paths: Vec<PathBuf>,
    watch: Option<Watch>,
    changed: Arc<AtomicBool>,
    waker: Waker,
}

impl FileWatcher {
    /// Watches `paths` in place of the earlier ones. A folder stands for the files directly in it.
    /// The paths need not exist yet.
    ///
    /// # Errors
    ///
    /// When the system refuses to watch. The same paths are not tried again.
    pub fn watch(&mut self, paths: &[PathBuf]) -> Result<(), WatchError> {
        if self.paths == paths {
            return Ok(());
        }
        let (changed, waker) = (self.changed.clone(), self.waker.clone());
        self.paths = paths.to_vec();
        self.watch = Some(Watch::start(&self.paths, move || {
            changed.store(true, Ordering::Release);
            waker.wake();
        })?);
        Ok(())
    }
}

impl FromWorld for FileWatcher {
    fn from_world(world: &mut World) -> Self {
        Self {
            paths: Vec::new(),
            watch: None,
            changed: Arc::default(),
            waker: world.resource::<Waker>().clone(),
        }
    }
}

fn announce_changes(watcher: Res<FileWatcher>, mut messages: MessageWriter<FilesChanged>) {
    if watcher.changed.swap(false, Ordering::Acquire) {
        messages.write(FilesChanged);
    }
}
