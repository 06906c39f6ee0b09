//! The asset loader, with its settings and its errors.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use bevy::asset::io::file::FileAssetReader;
use bevy::asset::io::{AssetSourceId, Reader};
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use litview_room::{OpenOptions, Room};
use litview_scenery::is_scene_file;
use serde::{Deserialize, Serialize};

use super::on_disk::{self, RoomsOnDisk};

/// A room: its lights, and whatever scenery, textures and camera areas belong to them.
#[derive(Asset, TypePath, Clone, Debug, Deref)]
pub struct RoomAsset(pub Room);

/// How one room is loaded. Reloads use the same settings.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomLoaderSettings {
    /// Which of an archive's LITs to use, from 0. Default: the first.
    pub light_file: Option<usize>,
    /// An OBJ, glTF, SMD or room whose geometry takes the place of the room's own. The path starts
    /// from the room's folder. Default: none.
    pub scene: Option<PathBuf>,
    /// Whether to decode the textures. Default: on.
    pub textures: bool,
    /// Whether to load the room again when one of its files is saved. Default: on.
    pub hot_reload: bool,
}

impl Default for RoomLoaderSettings {
    fn default() -> Self {
        Self { light_file: None, scene: None, textures: true, hot_reload: true }
    }
}

/// Why a room could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RoomLoadError {
    /// The asset source could not give the file's bytes.
    #[error("cannot read the file: {0}")]
    Io(#[from] std::io::Error),
    /// The file is damaged, or is not a room.
    #[error(transparent)]
    Room(#[from] litview_room::Error),
    /// A scene was asked for from an asset source that has no folder on disk.
    #[error("a scene can only be loaded from the assets folder on disk")]
    SceneNeedsDisk,
}

/// Loads a [`RoomAsset`] from an archive, a LIT or a text form.
///
/// A file in the assets folder finds the rest of its room on disk, as it does in litview. A file
/// from any other asset source is loaded from its bytes alone.
#[derive(TypePath)]
pub struct RoomLoader {
    assets_folder: PathBuf,
    /// Weak, since the watches in it hold the asset server, which holds this loader.
    on_disk: Weak<RoomsOnDisk>,
}

pub(super) fn plugin(app: &mut App) {
    let asset_plugins = app.get_added_plugins::<AssetPlugin>();
    let file_path = asset_plugins.first().map_or("assets", |plugin| &plugin.file_path);
    let assets_folder = FileAssetReader::get_base_path().join(file_path);
    let rooms = Arc::new(RoomsOnDisk::new(app.world().resource::<AssetServer>().clone()));
    app.init_asset::<RoomAsset>()
        .register_asset_loader(RoomLoader { assets_folder, on_disk: Arc::downgrade(&rooms) })
        .insert_resource(on_disk::Owner(rooms))
        .add_systems(Last, on_disk::forget_unused.run_if(on_message::<AssetEvent<RoomAsset>>));
}

impl AssetLoader for RoomLoader {
    type Asset = RoomAsset;
    type Settings = RoomLoaderSettings;
    type Error = RoomLoadError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        settings: &RoomLoaderSettings,
        context: &mut LoadContext<'_>,
    ) -> Result<RoomAsset, RoomLoadError> {
        let asset_path = context.path();
        let file = self.assets_folder.join(asset_path.path());
        let folder = file.parent().unwrap_or(Path::new(""));
        let options = OpenOptions {
            light_file: settings.light_file,
            scene: settings.scene.as_ref().map(|scene| folder.join(scene)),
            skip_textures: !settings.textures,
            ..default()
        };
        // An app may have replaced the default source with one that does not read the disk.
        let is_on_disk = *asset_path.source() == AssetSourceId::Default && file.is_file();
        if is_on_disk && let Some(rooms) = self.on_disk.upgrade() {
            return Ok(RoomAsset(rooms.load(asset_path, &file, &options, settings.hot_reload)?));
        }
        if options.scene.is_some() || is_scene_file(&file) {
            return Err(RoomLoadError::SceneNeedsDisk);
        }
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Ok(RoomAsset(Room::from_bytes(&name, bytes, &options)?))
    }

    /// Only untyped loads go by these. A `Handle<RoomAsset>` loads a file of any name, so the
    /// loader does not claim `toml` or `dat` from the app's other loaders.
    fn extensions(&self) -> &[&str] {
        &["lit", "LIT", "udas", "udas.lfs"]
    }
}
