//! The CAM, the walls and the core archive's light paths.

use std::sync::Arc;

use glam::{Vec3, vec3};
use litview_camera::{Player, Search, walk};
use litview_lit::{Behaviour, Group, Layout, Light, Lit, PathFlags};
use litview_room::{ItemKind, Loader, OpenOptions, Progress, Room};

use crate::build::{LITTLE, dat, lfs, udas, words};
use crate::install::*;

const CAM: &str = "St1/r101/r101_000.CAM";

/// One triangular area with the default camera, 2000 thick and 4000 across from `corner`.
fn cam(number: u8, corner: Vec3) -> Vec<u8> {
    let mut file = b"B404\x01\x01\0\0".to_vec();
    file.extend(words(LITTLE, [0, 0, 3, 0, 0x20, 0x50]));
    file.extend([1, number, 0, 3, 0, 0, 0, 0, 1]);
    file.resize(0x40, 0);
    file.extend([2000.0, corner.y].map(f32::to_le_bytes).as_flattened());
    file.extend(words(LITTLE, [3, 0x84]));
    file.extend([1, number, 8]);
    file.resize(0x84, 0);
    let corners = [Vec3::ZERO, Vec3::Z, Vec3::X].map(|way| (corner + way * 4000.0).to_array());
    file.extend(corners.as_flattened().iter().flat_map(|value| value.to_le_bytes()));
    file
}

fn numbers(room: &Room) -> Vec<i8> {
    room.cam().areas.iter().map(|area| area.number).collect()
}

#[test]
fn a_cam_beside_the_lit_is_followed_through_every_change() {
    let install = Install::r101();
    let mut loader = Loader::default();
    let path = install.path(LIT);
    let options = OpenOptions::default();
    let mut load = || loader.load(&path, &options, &Progress::default()).unwrap();
    let without = load();
    assert!(numbers(&without).is_empty() && install.is_watched(&without, CAM));
    assert_eq!(items(&without, ItemKind::Cameras)[0].found, None);

    install.write(CAM, cam(2, Vec3::ZERO));
    let first = load();
    assert_eq!(numbers(&first), [2]);
    install.write(LIT, lit(3));
    let relit = load();
    assert!(Arc::ptr_eq(first.cam(), relit.cam()));
    install.write(CAM, cam(3, Vec3::ZERO));
    let changed = load();
    assert!(numbers(&changed) == [3] && !changed.same_as(&relit));

    install.write(CAM, &cam(3, Vec3::ZERO)[..0x30]);
    let broken = load();
    assert!(numbers(&broken).is_empty() && has_note(&broken, "r101_000.CAM: byte 0x20"));
    assert_eq!((light_count(&broken), figures(&broken)), (3, R101));
}

#[test]
fn a_given_cam_replaces_the_rooms_and_must_be_sound() {
    let install = Install::r101();
    install.write(CAM, cam(1, Vec3::ZERO));
    install.write("my areas.bin", cam(5, Vec3::ZERO));
    install.write("r102.udas", udas(LITTLE, &dat(LITTLE, &[("CAM", &cam(6, Vec3::ZERO))])));
    install.write("r103.udas", archive(&lit(1), &[]));
    let open = |name| {
        let options = OpenOptions { cam: Some(install.path(name)), ..Default::default() };
        Room::open(&install.path(LIT), &options)
    };
    let room = open("my areas.bin").unwrap();
    assert!(numbers(&room) == [5] && install.is_watched(&room, "my areas.bin"));
    assert_eq!(numbers(&open("r102.udas").unwrap()), [6]);
    for name in ["absent.cam", "r103.udas", SMX] {
        assert_eq!(open(name).unwrap_err().file, install.path(name));
    }
    assert_eq!(light_count(&install.open(CAM)), 1);
}

#[test]
fn the_stage_reaches_into_the_areas() {
    let install = Install::empty();
    install.write(LIT, lit(1));
    install.write(CAM, cam(2, vec3(90_000.0, 5000.0, -30_000.0)));
    let room = install.open(LIT);
    assert!(!room.cam().areas[0].clip(room.floor()).is_empty());
    assert_eq!(room.floor_under(vec3(93_999.0, 5000.0, -29_999.0)), Some(5000.0));
}

#[test]
fn every_area_of_the_demo_can_be_stood_in_and_its_walls_hold() {
    let room = Room::demo().unwrap();
    assert!(room.cam().areas.len() > 1 && !room.camera_walls().is_empty());
    let mut stopped = 0;
    for index in 0..room.cam().areas.len() {
        let player = room.cam().player_in(index, room.floor(), Player::default());
        assert_eq!(Search::placed(room.cam(), &player).area(), Some(index));
        assert!(room.floor_under(player.feet).is_some_and(|y| (y - player.feet.y).abs() < 1.0));
        let end = |walls| walk(player.feet, Vec3::X * 10_000.0, room.floor(), walls);
        stopped += usize::from(end(room.player_walls()).x < end(&[]).x - 100.0);
    }
    assert!(stopped > 0);
}

fn path_lit() -> Vec<u8> {
    let behaviour = Behaviour::Path { number: 0, flags: PathFlags::empty() };
    let group = Group { lights: vec![Light { behaviour, ..Light::default() }], ..Group::default() };
    Lit::new(Layout::Pc, vec![Some(Arc::new(group))]).to_bytes().unwrap()
}

fn table(level: u8) -> Vec<u8> {
    vec![1, 0, 0, 0, 8, 0, 0, 0, level, 0xFF]
}

fn core(table: &[u8]) -> Vec<u8> {
    let mut entries = vec![("BIN", &b"other"[..]); 11];
    entries.push(("BIN", table));
    dat(LITTLE, &entries)
}

#[test]
fn paths_come_from_the_core_in_any_form() {
    for (name, bytes) in [
        ("Etc/core.udas", udas(LITTLE, &core(&table(7)))),
        ("ETC/CORE.UDAS.LFS", lfs(LITTLE, &udas(LITTLE, &core(&table(7))))),
        ("St1/Core.dat", core(&table(7))),
        ("Etc/core/core_011.BIN", table(7)),
        ("etc/core/core_0/core_0_11.bin", table(7)),
    ] {
        let install = Install::empty();
        install.write(name, bytes);
        install.write(LIT, lit(1));
        let room = install.open(LIT);
        // The folder `Etc` is always watched, for its enemy lists.
        let is_watched_itself = room.watched_paths().contains(&install.path(name));
        assert!(room.paths().is_empty() && !is_watched_itself, "{name}");
        install.write(LIT, path_lit());
        let room = install.open(LIT);
        assert!(room.paths() == [[7]] && install.is_watched(&room, name), "{name}");
    }
}

#[test]
fn a_missing_or_broken_core_costs_only_the_paths() {
    let install = Install::empty();
    install.write(LIT, path_lit());
    assert_eq!(items(&install.open(LIT), ItemKind::LightPaths)[0].found, None);
    let with = |table: &[u8]| {
        install.write("Etc/core.dat", core(table));
        install.open(LIT)
    };
    assert!(has_note(&with(b"junk"), "core.dat: byte 0x0: this is no table of light paths"));
    assert!(!with(&table(1)).same_as(&with(&table(2))));
}
