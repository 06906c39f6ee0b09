//! The camera that draws the other side of a comparison.

use bevy::prelude::*;
use litview_windowing::{Dormant, OrbitCamera, Viewport};

use crate::host::OfDocument;
use litview_viewer::{MainCamera, OtherSide, Preview, RoomCamera};

pub(super) fn spawn(mut commands: Commands, viewport: Res<Viewport>) {
    commands.spawn((
        (RoomCamera, OtherSide, OfDocument, Dormant, viewport.second_target()),
        Camera { order: -1, ..default() },
        OrbitCamera::looking(Vec3::Z, Vec3::ZERO, 1.0),
    ));
}

pub(super) fn follow(
    mut commands: Commands,
    preview: Res<Preview>,
    main: Single<&OrbitCamera, MainCamera>,
    other: Single<(Entity, &mut OrbitCamera), With<OtherSide>>,
) {
    let (entity, mut orbit) = other.into_inner();
    orbit.set_if_neq(**main);
    match preview.other_side() {
        Some(_) => commands.entity(entity).remove::<Dormant>(),
        None => commands.entity(entity).insert_if_new(Dormant),
    };
}
