//! Props and the lights of effects. The places are those of the fixtures' README.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use glam::{Vec3, vec3};
use litview_maker::{self as maker, Effect, EtsRecord, Model, Part, TextureRef, Vertex};
use litview_room::{EffectStart, Geometry, ItemKind, Loader, OpenOptions, Progress, Room};
use litview_scenery::{Bounds, Piece};

use crate::install::*;

const ETM: &str = "St1/r101/r101_010.ETM";
const ETS: &str = "St1/r101/r101_011.ETS";
const EFF: &str = "St1/r101/r101_012.EFF";
const PROP_PACK: &str = "ImagePackHD/0f000001.pack";
const MAGENTA: [u8; 3] = [255, 0, 255];
const BROWN: [u8; 3] = [160, 112, 64];
const GREY: [u8; 3] = [64, 64, 72];
const OWN_PIECES: usize = R101[0];

fn contents(name: &str) -> Vec<u8> {
    fs::read(Path::new("../../tests/fixtures/room-contents").join(name)).unwrap()
}

fn furnished() -> Install {
    let install = Install::r101();
    for name in [ETM, ETS, PROP_PACK] {
        install.write(name, contents(name));
    }
    install
}

fn props(room: &Room) -> &[Piece] {
    &room.scenery().pieces[room.scenery().own_pieces().len()..]
}

fn color(piece: &Piece) -> [u8; 3] {
    piece.materials[0].diffuse.as_ref().unwrap().data[..3].try_into().unwrap()
}

#[track_caller]
fn assert_spans(piece: &Piece, min: [f32; 3], max: [f32; 3]) {
    let bounds = Bounds::around(piece.triangles().flatten()).unwrap();
    let is_near =
        bounds.min.abs_diff_eq(min.into(), 0.1) && bounds.max.abs_diff_eq(max.into(), 0.1);
    assert!(is_near, "{bounds:?}");
}

fn assert_as_in_the_readme(room: &Room) {
    let [first_crate, second_crate, torch, other_torch] = props(room) else { panic!() };
    assert_spans(first_crate, [1900.0, 0.0, 1725.0], [2100.0, 350.0, 2275.0]);
    assert_spans(second_crate, [-2224.7, 371.5, 1734.6], [-1643.6, 942.9, 2344.5]);
    assert_spans(torch, [940.0, 0.0, 1940.0], [1060.0, 1200.0, 2060.0]);
    assert_spans(other_torch, [-3060.0, 0.0, -2560.0], [-2940.0, 1200.0, -2440.0]);
    assert_eq!(Vec::from_iter(props(room).iter().map(color)), [BROWN, BROWN, GREY, GREY]);
    let numbers = room.scenery().props().map(|(_, prop)| (prop.id, prop.slot));
    assert_eq!(Vec::from_iter(numbers), [(0x01, 0), (0x01, 7), (0x14, 5), (0x19, 9)]);
    assert!(Arc::ptr_eq(&first_crate.mesh, &second_crate.mesh));
    assert!(Arc::ptr_eq(&torch.mesh, &other_torch.mesh));
    assert!(room.has_all_props());
}

/// A triangle that reaches 1000 along X and Z.
fn triangle(joint: Vec3) -> Vec<u8> {
    let corners = [Vec3::ZERO, Vec3::Z * 1000.0, Vec3::X * 1000.0];
    let strip = corners.map(|position| Vertex { position, ..Vertex::default() });
    let parts = vec![Part { strips: vec![strip.into()], ..Part::default() }];
    maker::bin(&Model { parts, has_colors: false }, joint).unwrap()
}

fn list_of_image(index: u32) -> Vec<u8> {
    maker::tpl(&[TextureRef { pack: 0x0F00_0001, index, width: 8, height: 8 }]).unwrap()
}

fn at_origin(ids: &[u16]) -> Vec<u8> {
    let records = (0..).zip(ids).map(|(slot, &id)| EtsRecord { id, slot, ..Default::default() });
    maker::ets(&Vec::from_iter(records)).unwrap()
}

#[test]
fn loose_props_follow_the_scenery_and_change_nothing_of_it() {
    let room = furnished().open(LIT);
    assert_as_in_the_readme(&room);
    assert_eq!(room.notes(), [""; 0]);
    assert_eq!(room.scenery().own_pieces().len(), OWN_PIECES);
    assert_eq!(room.scenery().triangle_count(), R101[1]);
    assert_eq!(room.floor(), Install::r101().open(LIT).floor());
    assert_eq!(room.drawn_prop_count(), 4);
}

#[test]
fn props_are_found_in_a_packed_archive_even_without_scenery() {
    let install = Install::empty();
    let entries = [("LIT", &*lit(1)), ("ETM", &*contents(ETM)), ("ETS", &*contents(ETS))];
    let archive = maker::udas(&maker::dat(&entries).unwrap()).unwrap();
    install.write("St1/r101.udas.lfs", maker::lfs(&archive).unwrap());
    install.write(PROP_PACK, contents(PROP_PACK));
    let room = install.open("St1/r101.udas.lfs");
    assert_as_in_the_readme(&room);
    assert_eq!(room.geometry(), Geometry::TiledFloor);
    assert!(!room.scenery().own_pieces().is_empty());
}

#[test]
fn big_endian_files_are_read() {
    let smd = bytes("big-endian/r101_004.SMD");
    let word = |at: usize| u32::from_be_bytes(smd[at..at + 4].try_into().unwrap()) as usize;
    let first_of_table = |field| &smd[word(field) + word(word(field))..];
    let mut etm = 2u32.to_be_bytes().to_vec();
    etm.resize(0x20, 0);
    for (name, data) in [("et1400.bin", first_of_table(4)), ("et1400.tpl", first_of_table(8))] {
        let mut head = [0; 0x40];
        head[..4].copy_from_slice(&(0x40 + data.len() as u32).to_be_bytes());
        head[0x20..][..name.len()].copy_from_slice(name.as_bytes());
        etm.extend(head.iter().chain(data));
    }
    let mut ets = contents(ETS);
    ets[..2].reverse();
    for record in ets[16..].chunks_mut(40) {
        record[..4].chunks_mut(2).for_each(<[u8]>::reverse);
        record[4..].chunks_mut(4).for_each(<[u8]>::reverse);
    }
    let install = Install::r101();
    install.write(ETM, etm);
    install.write(ETS, ets);
    let room = install.open(LIT);
    let torch = &props(&room)[2];
    let own_pieces = room.scenery().own_pieces();
    let same_model = own_pieces.iter().find(|piece| piece.identity.bin == Some(0)).unwrap();
    assert_eq!(torch.mesh.bounds(), same_model.mesh.bounds());
    assert_eq!(torch.placement.origin, vec3(1000.0, 0.0, 2000.0));
    assert!(torch.materials[0].diffuse.is_some());
}

#[test]
fn a_save_of_the_lights_keeps_the_props_and_one_of_the_ets_moves_them() {
    let install = furnished();
    let mut loader = Loader::default();
    let options = OpenOptions::default();
    let mut load = || loader.load(&install.path(LIT), &options, &Progress::default()).unwrap();
    let first = load();
    assert!(install.is_watched(&first, ETS) && install.is_watched(&first, ETM));
    install.write(LIT, lit(2));
    let second = load();
    assert!(Arc::ptr_eq(first.scenery(), second.scenery()));

    install.write(ETS, at_origin(&[0x14]));
    let third = load();
    assert!(!third.same_as(&second));
    assert_spans(&props(&third)[0], [-60.0, 0.0, -60.0], [60.0, 1200.0, 60.0]);
    assert!(Arc::ptr_eq(&props(&third)[0].mesh, &props(&first)[2].mesh));
    assert!(Arc::ptr_eq(&third.scenery().pieces[0].mesh, &first.scenery().pieces[0].mesh));
}

#[test]
fn props_are_not_known_until_they_are_read() {
    let install = furnished();
    let first_picture = OpenOptions { skip_contents: true, ..OpenOptions::default() };
    let lights_only = OpenOptions { lights_only: true, ..OpenOptions::default() };
    for options in [first_picture, lights_only] {
        let room = Room::open(&install.path(LIT), &options).unwrap();
        assert!(props(&room).is_empty() && !room.has_all_props());
    }
    install.remove(ETS);
    assert!(!install.open(LIT).has_all_props());
    let with_empty_ets = maker::dat(&[("ETS", &[]), ("LIT", &lit(1))]).unwrap();
    install.write("St1/r101.udas", maker::udas(&with_empty_ets).unwrap());
    assert!(install.open("St1/r101.udas").has_all_props());
}

#[test]
fn a_broken_file_costs_only_itself() {
    let install = furnished();
    install.write(EFF, [7; 100]);
    assert_as_in_the_readme(&install.open(LIT));
    assert!(has_note(&install.open(LIT), "r101_012.EFF: byte 0x0: no EFF starts here"));

    install.write(ETM, &contents(ETM)[..2000]);
    let room = install.open(LIT);
    assert!(has_note(&room, "too soon for member 1"));
    // They still carry their lights.
    assert_eq!((props(&room).len(), room.drawn_prop_count()), (4, 0));
    assert_eq!(props(&room)[2].placement.origin, vec3(1000.0, 0.0, 2000.0));

    install.write(ETS, &contents(ETS)[..100]);
    let room = install.open(LIT);
    assert_eq!(figures(&room), R101);
    assert!(items(&room, ItemKind::Props)[0].problem.is_some() && !room.has_all_props());
}

#[test]
fn the_slot_s_high_byte_scales_a_prop_or_leaves_it_out() {
    let install = furnished();
    let mut ets = contents(ETS);
    let record = |index: usize| 16 + 40 * index;
    ets[record(0) + 3] = 0x40;
    ets[record(0) + 4..][..4].copy_from_slice(&3f32.to_le_bytes());
    ets[record(1) + 2] = 64;
    ets[record(3) + 3] = 0xC0;
    ets[record(3) + 4..][..6].copy_from_slice(&[100, 0, 50, 0, 200, 0]);
    install.write(ETS, ets);
    let room = install.open(LIT);
    let numbers = room.scenery().props().map(|(_, prop)| (prop.record, prop.slot));
    assert_eq!(Vec::from_iter(numbers), [(0, 0), (2, 5), (3, 9)]);
    assert_spans(&props(&room)[0], [1700.0, 0.0, 1725.0], [2300.0, 350.0, 2275.0]);
    assert_spans(&props(&room)[2], [-3060.0, 0.0, -2620.0], [-2940.0, 600.0, -2380.0]);
}

#[test]
fn a_ladder_stands_up_and_only_some_props_are_drawn_at_their_joint() {
    let install = furnished();
    let flat = triangle(Vec3::ZERO);
    let raised = triangle(Vec3::Y * 500.0);
    let members = [("et0600.bin", &*flat), ("ET2100.BIN", &*raised), ("et0c00.bin", &*raised)];
    install.write(ETM, maker::etm(&members).unwrap());
    install.write(ETS, at_origin(&[0x06, 0x21, 0x38]));
    let room = install.open(LIT);
    let [ladder, door, torch] = props(&room) else { panic!() };
    // sin 110° and cos 110°.
    assert_spans(ladder, [0.0, 0.0, -342.02], [1000.0, 939.69, 0.0]);
    assert_spans(door, [0.0, 500.0, 0.0], [1000.0, 500.0, 1000.0]);
    assert_spans(torch, [0.0, 0.0, 0.0], [1000.0, 0.0, 1000.0]);
    assert_eq!(torch.model().volume.centre(), Vec3::Y * 500.0);
}

#[test]
fn a_texture_list_is_sought_in_the_members_then_the_room_s_eff_then_its_own_file() {
    let install = furnished();
    install.write(ETS, at_origin(&[0x1E]));
    let model = triangle(Vec3::ZERO);
    let eff_with = |image| maker::eff(&[(0x09, &list_of_image(image))], &[]).unwrap();
    let color_with = |members: &[(&str, &[u8])]| {
        let own = [("et1e00.bin", &*model), ("et1e00.tpl", &*list_of_image(0))];
        install.write(ETM, maker::etm(&[&own, members].concat()).unwrap());
        color(&props(&install.open(LIT))[0])
    };
    assert_eq!(color_with(&[]), MAGENTA);
    install.write(EFF, eff_with(1));
    assert_eq!(color_with(&[]), BROWN);
    assert_eq!(color_with(&[("et05.eff", &eff_with(2))]), GREY);
    assert_eq!(color_with(&[("et05.eff", &eff_with(2)), ("et11.eff", &eff_with(0))]), MAGENTA);
}

#[test]
fn the_lights_of_effects_are_listed() {
    let install = furnished();
    let effect = |number, area, lights: &[[u8; 4]]| Effect { number, area, lights: lights.into() };
    let of_room = [effect(3, Some(0xFFFF), &[[1, 2, 5, 0]]), effect(4, Some(6), &[[0, 1, 7, 1]])];
    let of_torch = maker::eff(&[], &[effect(0, None, &[[3, 0, 0, 0], [2, 9, 9, 0]])]).unwrap();
    install.write(EFF, maker::eff(&[], &of_room).unwrap());
    install.write(ETM, maker::etm(&[("et14.eff", &of_torch), ("et0c.eff", &of_torch)]).unwrap());
    let room = install.open(LIT);
    let lights = room.effect_lights().iter().map(|light| {
        let copies = (light.copies.is_in_core, light.copies.group, light.copies.index);
        (&light.file[..], light.effect, light.start, copies, light.is_driven)
    });
    let expected = [
        ("r101_012.EFF", 3, EffectStart::Always, (false, 2, 5), false),
        ("r101_012.EFF", 4, EffectStart::InArea(6), (true, 1, 7), true),
        ("et14.eff", 0, EffectStart::OnTorch, (true, 8, 0), true),
    ];
    assert_eq!(Vec::from_iter(lights), expected);
}

#[test]
fn an_archive_of_effects_alone_is_no_room() {
    let install = Install::empty();
    let dat = maker::dat(&[("EFF", &maker::eff(&[], &[]).unwrap())]).unwrap();
    install.write("Em/em10.udas", maker::udas(&dat).unwrap());
    assert!(install.try_open("Em/em10.udas").is_err());
}

#[test]
fn the_demo_has_props_and_a_light_area() {
    let demo = Room::demo().unwrap();
    assert_eq!((demo.drawn_prop_count(), demo.light_areas().len()), (5, 1));
}
