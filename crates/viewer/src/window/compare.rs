//! The camera that draws the other side of a comparison.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use litview_shell::{OrbitCamera, Viewport};

use crate::{OtherSide, Preview, RoomCamera};

pub(super) fn spawn(mut commands: Commands, viewport: Res<Viewport>) {
    commands.spawn((
        (RoomCamera, OtherSide, viewport.second_target()),
        Camera { order: -1, is_active: false, ..default() },
        OrbitCamera::looking(Vec3::Z, Vec3::ZERO, 1.0),
        // The gizmos are those of the present side.
        RenderLayers::none(),
    ));
}

pub(super) fn follow(
    preview: Res<Preview>,
    main: Single<&OrbitCamera, Without<OtherSide>>,
    other: Single<(&mut OrbitCamera, &mut Camera), With<OtherSide>>,
) {
    let (mut orbit, mut camera) = other.into_inner();
    orbit.set_if_neq(**main);
    camera.is_active = preview.other_side().is_some();
}
