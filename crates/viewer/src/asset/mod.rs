//! Rooms as Bevy assets, for an app that wants a room shown without driving it by hand.
//!
//! ```text
//! file → RoomAsset → ShownRoom → Preview → picture and RoomLight entities
//!                                   ↑
//!                        RoomSettings, playback
//! ```

mod lights;
mod loader;
mod on_disk;
mod settings;

use std::time::Duration;

use bevy::prelude::*;
use litview_editor::{Action, Editor};
use litview_lighting::FRAMES_PER_SECOND;

pub use lights::{RoomLight, RoomLightKind};
pub use loader::{RoomAsset, RoomLoadError, RoomLoader, RoomLoaderSettings};
pub use settings::RoomSettings;

use crate::filters::ViewFilters;
use crate::shading::Picture;
use crate::{Preview, RoomCamera, RoomPlugin};

/// One of the game's 30 frames a second.
const GAME_FRAME: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND as u64);

/// Loads rooms through the [`AssetServer`], and draws the [`ShownRoom`].
///
/// The room is reloaded when any of its files is saved, plays at 30 frames a second, and follows
/// [`RoomSettings`]. Each of its lights is a [`RoomLight`] entity. Add this after Bevy's default
/// plugins. It adds [`RoomPlugin`], unless the app has that already.
pub struct RoomAssetPlugin;

impl Plugin for RoomAssetPlugin {
    fn build(&self, app: &mut App) {
        use RoomSystems::{Lights, Load, Playback, Settings};

        if !app.is_plugin_added::<RoomPlugin>() {
            app.add_plugins(RoomPlugin);
        }
        let is_shown = || resource_exists::<ShownRoom>.and_then(resource_exists::<Preview>);
        app.add_plugins(loader::plugin)
            .init_resource::<RoomSettings>()
            .register_type::<RoomSettings>()
            .register_type::<ShownRoom>()
            .register_type::<RoomLight>()
            .configure_sets(Update, (Load, Settings, Playback, Lights).chain())
            .add_systems(
                Update,
                (
                    show.run_if(resource_exists::<ShownRoom>).in_set(Load),
                    hide.run_if(resource_removed::<ShownRoom>).in_set(Load),
                    settings::apply.run_if(is_shown()).in_set(Settings),
                    play.run_if(is_shown()).in_set(Playback),
                    lights::follow_preview.in_set(Lights),
                ),
            );
    }
}

/// The steps of [`RoomAssetPlugin`], which run in [`Update`] in this order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoomSystems {
    /// Puts a room that has been loaded or reloaded into [`Preview`].
    Load,
    /// Applies [`RoomSettings`]. Change them before this to see the change in the same frame.
    Settings,
    /// Lets game frames pass, by Bevy's virtual [`Time`].
    Playback,
    /// Spawns, updates and despawns the [`RoomLight`] entities. Read them after this.
    Lights,
}

/// The room to draw. The plugin inserts [`Preview`] once it has loaded.
///
/// After a change of handle, the old room stays until the new one has loaded. Removing this
/// resource removes the room and its lights.
#[derive(Resource, Reflect, Clone, Debug)]
#[reflect(Resource)]
pub struct ShownRoom(pub Handle<RoomAsset>);

fn show(
    mut commands: Commands,
    shown: Res<ShownRoom>,
    rooms: Res<Assets<RoomAsset>>,
    preview: Option<ResMut<Preview>>,
    mut events: MessageReader<AssetEvent<RoomAsset>>,
    mut settings: ResMut<RoomSettings>,
    mut in_preview: Local<Option<AssetId<RoomAsset>>>,
) {
    let id = shown.0.id();
    let was_reloaded = events.read().filter(|event| event.is_modified(id)).count() > 0;
    let Some(RoomAsset(room)) = rooms.get(id) else { return };
    match preview {
        Some(mut preview) if *in_preview == Some(id) => {
            if was_reloaded && !room.same_as(&preview.on_disk()) {
                preview.apply(Action::Reload(room.clone()));
            }
        }
        _ => {
            commands.insert_resource(Preview(Editor::new(room.clone())));
            *in_preview = Some(id);
            settings.set_changed();
        }
    }
}

fn hide(mut commands: Commands, cameras: Query<Entity, With<RoomCamera>>) {
    commands.remove_resource::<Preview>();
    for camera in &cameras {
        commands.entity(camera).insert((Picture::default(), ViewFilters::default()));
    }
}

fn play(time: Res<Time>, mut preview: ResMut<Preview>, mut unplayed: Local<Duration>) {
    if !preview.needs_ticks() {
        return;
    }
    *unplayed += time.delta();
    let frames = (unplayed.as_nanos() / GAME_FRAME.as_nanos()) as u32;
    if frames > 0 {
        *unplayed -= GAME_FRAME * frames;
        preview.apply(Action::Tick(frames));
    }
}
