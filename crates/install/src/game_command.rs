//! The command that starts the game at a place, with re4_tweaks.

use std::f32::consts::{PI, TAU};

use litview_camera::Player;
use litview_room::Room;

use crate::RoomId;

/// Why there is no command for a room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameCommandError {
    /// It has no file, as the demo has none.
    #[error("this room is not one of the game's")]
    NoFile,
    /// Nothing in its path says which room it is.
    #[error("neither {0} nor its folder is named after a room of the game, such as r101")]
    UnknownRoom(String),
}

/// The line that starts the game in `room`, with the player at this place and facing this way.
///
/// Lights whose own name says nothing count as the room whose scenery or cameras they are shown with.
pub fn game_command(room: &Room, player: &Player) -> Result<String, GameCommandError> {
    let path = room.path().ok_or(GameCommandError::NoFile)?;
    let options = room.options();
    let sources = [Some(path), options.scene.as_deref(), options.cam.as_deref()];
    let mut full_paths = sources.into_iter().flatten().flat_map(std::path::absolute);
    let id = full_paths.find_map(|source| RoomId::of_path(&source));
    let id = id.ok_or_else(|| GameCommandError::UnknownRoom(room.name().to_owned()))?;
    let [x, y, z] = player.feet.round().as_ivec3().to_array();
    let angle = (player.yaw + PI).rem_euclid(TAU) - PI;
    Ok(format!("bio4.exe -room {id} -pos {x} {y} {z} -angle {angle:.3}"))
}
