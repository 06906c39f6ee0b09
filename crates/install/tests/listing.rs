//! Lists installs whose files are all empty, since listing must open none of them.

use std::fs;
use std::path::Path;

use glam::vec3;
use litview_install::{Install, RoomId, StandingError, StandingPlaces, game_in_steam_folder};
use tempfile::TempDir;

fn write(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().expect("a folder")).expect("a folder");
    fs::write(path, content).expect("a file");
}

fn folder_with(files: &[&str]) -> TempDir {
    let folder = TempDir::new().expect("a folder");
    for file in files {
        write(&folder.path().join(file), []);
    }
    folder
}

fn game() -> TempDir {
    folder_with(&[
        "Bin32/bio4.exe",
        "Bio4/Etc/core.udas.lfs",
        "Bio4/st2/R200.UDAS",
        "Bio4/st2/r201/r201_002.LIT",
        "Bio4/st2/r202/notes.txt",
        "Bio4/St1/r100.udas.lfs",
        "Bio4/St1/r100.udas.lfs.bak",
        "Bio4/St1/r100_00.dat.lfs",
        "Bio4/St1/r101.udas",
        "Bio4/St1/r101.udas.lfs",
        "Bio4/St1/r101/r101_002.LIT",
        "Bio4/St1/r111.udas",
        "Bio4/St1/r112 - Copy.udas",
    ])
}

fn paths(install: Option<Install>) -> Vec<String> {
    let install = install.expect("an install");
    let rooms = install.rooms().iter();
    let below = rooms.flat_map(|room| room.path.strip_prefix(install.folder()));
    below.map(|path| path.to_string_lossy().replace('\\', "/")).collect()
}

const ROOMS: [&str; 5] =
    ["St1/r100.udas.lfs", "St1/r101.udas.lfs", "St1/r111.udas", "st2/R200.UDAS", "st2/r201"];

#[test]
fn each_room_is_listed_once_as_the_game_loads_it() {
    let game = game();
    assert_eq!(paths(Install::in_folder(game.path())), ROOMS);
    assert_eq!(paths(Install::in_folder(&game.path().join("Bio4"))), ROOMS);
    assert_eq!(paths(Install::in_folder(&game.path().join("Bio4/st2"))), ["R200.UDAS", "r201"]);
    assert_eq!(Install::in_folder(&game.path().join("Bin32")), None);
}

#[test]
fn the_folder_of_one_room_is_no_install_but_a_mod_of_one_room_is() {
    let folder = folder_with(&["St1/r101.udas", "r100/r100_002.LIT", "r100/r100.udas"]);
    assert_eq!(Install::in_folder(&folder.path().join("St1")), None);
    assert_eq!(Install::in_folder(&folder.path().join("r100")), None);
    let small_mod = folder_with(&["St1/r101.udas"]);
    assert_eq!(paths(Install::in_folder(small_mod.path())), ["St1/r101.udas"]);
}

#[test]
fn any_file_of_a_room_leads_to_its_install() {
    let game = game();
    for file in ["St1/r101.udas", "St1/r101/r101_002.LIT", "st2/../St1/r101"] {
        let room = game.path().join("Bio4").join(file);
        let install = Install::around(&room).unwrap();
        assert_eq!(install.rooms().len(), ROOMS.len(), "{file}");
        assert_eq!(install.position_of(&room), Some(1), "{file}");
    }
    let gathered = folder_with(&["r100.udas", "r200.udas", "hall.lit"]);
    assert_eq!(paths(Install::around(&gathered.path().join("r200.udas"))).len(), 2);
    assert_eq!(Install::around(&gathered.path().join("hall.lit")), None);
}

#[test]
fn a_search_needs_every_word() {
    let install = Install::in_folder(game().path()).unwrap();
    let found = |query| -> Vec<_> {
        let rooms = install.rooms().iter().filter(|room| room.matches(query));
        rooms.map(|room| room.id.to_string()).collect()
    };
    assert_eq!(found("NIGHT centre"), ["r111"]);
    assert_eq!(found("r10"), ["r100", "r101"]);
    assert_eq!(found("castle"), ["r200", "r201"]);
    assert_eq!(RoomId(0x10b).place_name(), Some("Lake"));
}

/// Two stages, of which the first is absent. Room r101 has an empty record before its real one.
fn room_info() -> Vec<u8> {
    let mut words = vec![2, 0, 12, 2];
    for place in [[0.0_f32; 4], [-51119.0, 155.0, 21940.0, 2.06]] {
        words.push(0x0101_0001_u32);
        words.extend(place.map(f32::to_bits));
        words.extend([u32::MAX; 3]);
    }
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

#[test]
fn a_room_finds_its_place_to_stand() {
    let game = game();
    let room = game.path().join("Bio4/St1/r101.udas.lfs");
    assert_eq!(StandingPlaces::around(&room), Ok(StandingPlaces::default()));
    write(&game.path().join("Bio4/Debug/roomInfo.dat"), room_info());
    let places = StandingPlaces::around(&room).unwrap();
    let place = places.first_in(RoomId(0x101)).unwrap();
    assert_eq!((place.feet, place.yaw), (vec3(-51119.0, 155.0, 21940.0), 2.06));
    assert_eq!(places.first_in(RoomId(0x100)), None);
}

#[test]
fn damaged_places_are_refused() {
    let mut bytes = room_info();
    for length in 0..bytes.len() {
        assert_eq!(StandingPlaces::read(&bytes[..length]), Err(StandingError::Truncated));
    }
    bytes[14] = 1;
    assert_eq!(StandingPlaces::read(&bytes), Err(StandingError::TooManyPlaces(0x10002)));
    bytes[0] = 17;
    assert_eq!(StandingPlaces::read(&bytes), Err(StandingError::TooManyStages(17)));
}

#[test]
fn the_game_is_found_in_a_steam_library() {
    let steam = folder_with(&["steamapps/common/Resident Evil 4/BIO4/St1/r100.udas.lfs"]);
    let apps = steam.path().join("steamapps");
    let libraries = format!(r#""libraryfolders" {{ "0" {{ "path" {:?} }} }}"#, steam.path());
    write(&apps.join("libraryfolders.vdf"), libraries);
    assert_eq!(game_in_steam_folder(steam.path()), None);
    let manifest = r#""AppState" { "appid" "254700" "installdir" "Resident Evil 4" }"#;
    write(&apps.join("appmanifest_254700.acf"), manifest);
    assert_eq!(game_in_steam_folder(steam.path()), Some(apps.join("common/Resident Evil 4")));
}
