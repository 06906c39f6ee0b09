//! The line for re4_tweaks.

use std::fs;

use glam::Vec3;
use litview_camera::Player;
use litview_install::{GameCommandError, game_command};
use litview_room::{OpenOptions, Room};

#[test]
fn the_command_names_the_room_the_place_in_millimetres_and_the_angle_in_radians() {
    let folder = tempfile::tempdir().unwrap();
    let open = |name: &str| {
        let path = folder.path().join(name);
        fs::copy("../../assets/demo/r001.udas", &path).unwrap();
        Room::open(&path, &OpenOptions::default()).unwrap()
    };
    let feet = Vec3::new(-1200.4, -0.2, 160_000.0);
    let player = Player { feet, yaw: 270f32.to_radians(), ..Player::default() };
    assert_eq!(
        game_command(&open("R10A.udas"), &player).unwrap(),
        "bio4.exe -room r10a -pos -1200 0 160000 -angle -1.571"
    );
    let unknown = GameCommandError::UnknownRoom("cellar.udas".into());
    assert_eq!(game_command(&open("cellar.udas"), &player), Err(unknown));
    assert_eq!(game_command(&Room::demo().unwrap(), &player), Err(GameCommandError::NoFile));
}
