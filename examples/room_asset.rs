//! A room as a Bevy asset: `cargo run --example room_asset`.
//!
//! Space steps through the light groups. Save any file of `assets/demo` to see it reload.

use bevy::prelude::*;
use litview_viewer::{
    RoomAssetPlugin, RoomCamera, RoomLight, RoomSettings, RoomSystems, ShownRoom,
};

fn main() {
    App::new().add_plugins((DefaultPlugins, plugin)).run();
}

/// All that the app adds to Bevy.
pub fn plugin(app: &mut App) {
    app.add_plugins(RoomAssetPlugin)
        .insert_resource(RoomSettings { gizmos: true, ..default() })
        .add_systems(Startup, setup)
        .add_systems(Update, next_group.before(RoomSystems::Settings))
        .add_systems(Update, list_new_lights.after(RoomSystems::Lights));
}

fn setup(mut commands: Commands, assets: Res<AssetServer>) {
    commands.insert_resource(ShownRoom(assets.load("demo/r001.udas")));
    let view = Transform::from_xyz(0.0, 4000.0, 9000.0).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((RoomCamera, view)); // In millimetres, like the room.
}

fn next_group(keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<RoomSettings>) {
    if keys.just_pressed(KeyCode::Space) {
        settings.group = (settings.group + 1) % 6;
    }
}

fn list_new_lights(lights: Query<(&Name, &RoomLight, &Transform), Added<RoomLight>>) {
    for (name, light, transform) in &lights {
        info!("{name}: {:?} at {}", light.kind, transform.translation);
    }
}
