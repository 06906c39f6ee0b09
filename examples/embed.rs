//! The room plugin in an app of your own: `cargo run --example embed [room.lit]`.
//!
//! The camera circles the room while the group changes every few seconds.

use std::path::Path;

use bevy::prelude::*;
use litview_editor::{Action, Editor, Lens};
use litview_room::{OpenOptions, Room};
use litview_viewer::{Preview, RoomCamera, RoomPlugin};

fn main() -> anyhow::Result<()> {
    let room = match std::env::args_os().nth(1) {
        Some(path) => Room::open(Path::new(&path), &OpenOptions::default())?,
        None => Room::demo()?,
    };
    App::new()
        .add_plugins((DefaultPlugins, RoomPlugin))
        .insert_resource(Preview(Editor::new(room)))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(RoomCamera);
        })
        .add_systems(Update, (circle, cycle_groups))
        .run();
    Ok(())
}

fn circle(
    time: Res<Time>,
    preview: Res<Preview>,
    mut camera: Single<&mut Transform, With<RoomCamera>>,
) {
    let view = preview.frame_all(Lens { fov: 45.0, aspect: 16.0 / 9.0 });
    let offset = Quat::from_rotation_y(0.2 * time.elapsed_secs()) * (view.eye - view.target);
    **camera = Transform::from_translation(view.target + offset).looking_at(view.target, Vec3::Y);
}

fn cycle_groups(time: Res<Time>, mut preview: ResMut<Preview>) {
    let slots = preview.room().lit().slots.len().max(1);
    preview.apply(Action::ChooseGroup(time.elapsed_secs() as usize / 4 % slots));
}
