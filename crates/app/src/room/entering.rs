//! A room of an install opens where the player stands, rather than as seen from afar.

use std::path::Path;

use bevy::prelude::*;
use litview_editor::{Action, Editor, Figure, Lens};
use litview_install::{Install, RoomId, StandingPlace, StandingPlaces};
use litview_room::{Geometry, Room};
use litview_windowing::OrbitCamera;

use crate::FirstView;

/// Puts the figure where the player stands, if the room is part of an install.
///
/// Unless `roomInfo.dat` has a place, the figure keeps the one that it has in the first area.
pub fn stand_where_the_player_does(editor: &mut Editor) {
    let Some(path) = path_in_install(editor.room()) else { return };
    let mut figure = editor.choices().figure;
    if let Some(StandingPlace { feet, yaw, .. }) = listed_place(path) {
        figure = Figure { feet, yaw, ..figure };
    }
    editor.apply(Action::PlaceFigure(figure));
}

/// A free camera that starts where the game's is, if the room is part of an install.
pub(super) fn camera(editor: &mut Editor, first_view: FirstView) -> Option<OrbitCamera> {
    path_in_install(editor.room())?;
    let view = editor.area_view();
    if view.eye == view.target {
        return None;
    }
    editor.apply(Action::SetOverview(None));
    Some(OrbitCamera::looking(view.eye, view.target, first_view.fov.unwrap_or(Lens::DEFAULT_FOV)))
}

/// Lights with no scenery around them are better seen all at once.
fn path_in_install(room: &Room) -> Option<&Path> {
    room.path().filter(|path| room.geometry() != Geometry::TiledFloor && Install::is_around(path))
}

fn listed_place(room: &Path) -> Option<StandingPlace> {
    let places = StandingPlaces::around(room);
    let places = places.inspect_err(|error| warn!(%error, "cannot read the places to stand"));
    places.ok()?.first_in(RoomId::of_path(room)?)
}
