//! GameCube models and SMX. Expected values come from `tests/fixtures/console-rooms` and from the
//! format's rules.

use std::fs;

use glam::{Vec2, Vec3, vec2, vec3};
use litview_lighting::Turning;
use litview_scenery::{BinFile, Culling, Draft, DrawClass, Release, Smd, Smx};

use crate::corners::assert_has_corners;
use crate::support::*;

const FOLDER: &str = "../../tests/fixtures/console-rooms/gamecube";

const QUADS: u8 = 0x80;
const LIST: u8 = 0x90;
const STRIP: u8 = 0x98;
const FAN: u8 = 0xA0;

const COLOR_INDEX: u32 = 0x8000_0000;
const COLORS: u32 = 0x4000_0000;
const BYTE_NORMALS: u32 = 0x2000_0000;

/// Where [`bin`] puts its parts.
const POSITIONS: usize = 0x50;
const NORMALS: usize = 0xD0;
const COLOR_ARRAY: usize = 0xE0;
const UVS: usize = 0xF0;
const MATERIAL: usize = 0x100;

fn room_bytes() -> Vec<u8> {
    fs::read(format!("{FOLDER}/r101/r101_004.SMD")).unwrap()
}

fn word(bytes: &[u8], offset: usize) -> usize {
    u32::from_be_bytes(*bytes[offset..].first_chunk().unwrap()) as usize
}

/// The start of an item in the table that the header names at `field`.
fn item_start(smd: &[u8], field: usize, number: usize) -> usize {
    let table = word(smd, field);
    table + word(smd, table + 4 * number)
}

fn shorts(values: impl IntoIterator<Item = i32>) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as u16).to_be_bytes()).collect()
}

/// A model of one material, with a shift of 2. Position `i` of 16 is stored as (`i`, -8, 2).
fn bin(flags: u32, display_list: &[u8]) -> Vec<u8> {
    let mut bytes = vec![0; MATERIAL + 0x20];
    let fields = [
        (0x00, 0x40),
        (0x0C, COLOR_ARRAY),
        (0x10, UVS),
        (0x1C, MATERIAL),
        (0x20, flags as usize),
        (0x30, POSITIONS),
        (0x34, NORMALS),
        (MATERIAL + 0x18, display_list.len()),
    ];
    for (field, value) in fields {
        put(&mut bytes, field, &(value as u32).to_be_bytes());
    }
    put(&mut bytes, 0x19, &[1, 0, 1]);
    bytes[0x28] = 2;
    put(&mut bytes, POSITIONS, &shorts((0..16).flat_map(|i| [i, -8, 2, 0])));
    if flags & BYTE_NORMALS == 0 {
        put(&mut bytes, NORMALS, &shorts([0, 0, 16384, 0, -3000, 4000, 0, 77]));
    } else {
        put(&mut bytes, NORMALS, &[0, 0, 64, 0, (-30i8).cast_unsigned(), 40, 0, 77]);
    }
    put(&mut bytes, COLOR_ARRAY, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    put(&mut bytes, UVS, &shorts([0, 0, 0, 0, 0, 0, 0xC000, 0x0080]));
    [&bytes, display_list].concat()
}

/// A command whose vertices have these positions, normal 1, colour 2 and UV 3.
fn command(opcode: u8, positions: std::ops::Range<i32>) -> Vec<u8> {
    let count = shorts([positions.len() as i32]);
    [vec![opcode], count, shorts(positions.flat_map(|position| [position, 1, 2, 3]))].concat()
}

/// The position indices of each triangle of a model made by [`bin`].
fn triangles(display_list: &[u8]) -> Vec<[u8; 3]> {
    let model = BinFile::from_bytes(&bin(COLOR_INDEX, display_list)).unwrap();
    let corners = model.mesh().corners();
    corners.map(|corners| corners.map(|vertex| (vertex.position.x * 4.0) as u8)).collect()
}

#[test]
fn the_room_has_every_corner_of_its_source() {
    let draft = draft_of(&room_bytes());
    assert_eq!(draft.warnings, [""; 0]);
    assert_eq!(draft.pieces.len(), 8);
    assert_has_corners(&draft, FOLDER, 147, 0.02);
}

#[test]
fn the_grate_has_its_opacity_map() {
    let draft = draft_of(&room_bytes());
    let grate = &draft.pieces[5];
    assert_eq!(grate.images[0].opacity.as_ref().unwrap().to_string(), "texture 1");
    assert_eq!(grate.piece.materials[0].alpha_threshold, 64);
}

#[test]
fn the_smx_is_big_endian() {
    let smd = Smd::read("room.SMD", &room_bytes()).unwrap();
    let smx_bytes = fs::read(format!("{FOLDER}/r101/r101_005.SMX")).unwrap();
    let smx = Smx::read_beside(&smx_bytes, &smd).unwrap();
    let pieces = Draft::from_smds(&smd, None, &[]).finish(Some(&smx), |_| None).pieces;

    assert_eq!(pieces[1].settings.select_mask, 0x7FFF_FFFA);
    assert_eq!(pieces[2].settings.color, [255, 192, 128]);
    let refuse_torches: Vec<_> = pieces.iter().map(|it| it.settings.refuses_torches).collect();
    assert_eq!(refuse_torches, [false, false, true, true, false, false, false, false]);
    assert!(!pieces[4].settings.takes_lights);
    assert_eq!(pieces[5].settings.draw_class, DrawClass(4));
    assert_eq!(pieces[5].settings.culling, Culling::ShowBoth);
    assert_eq!(pieces[5].motion.scroll, vec2(0.015625, -0.03125));
    let speed = vec3(0.0, 0.0625, 0.0);
    assert_eq!(pieces[6].motion.turning, Some(Turning::SpinAboutOwnAxes { speed }));
    assert_eq!(smx.to_bytes().unwrap(), smx_bytes);
}

#[test]
fn the_documented_example_is_read_as_a_file_of_its_own() {
    let room = room_bytes();
    let model = BinFile::from_bytes(&room[item_start(&room, 4, 6)..]).unwrap();
    assert_eq!(model.mesh().triangles(), [[0, 1, 2]]);
    assert_eq!(model.mesh().vertices()[2].position, vec3(-100.0, 400.0, 0.0));
    assert_eq!(model.mesh().vertices()[2].uv, vec2(0.25, 0.0));
    assert_eq!(model.joints().len(), 1);
}

#[test]
fn the_models_show_the_release_where_the_texture_list_does_not() {
    let releases =
        [(room_bytes(), Release::GameCube), (fixture(R101_BIG_ENDIAN_SMD), Release::Xbox360)];
    for (mut bytes, release) in releases {
        let whole = pieces(&draft_of(&bytes));
        let tpl = item_start(&bytes, 8, 0);
        put(&mut bytes, tpl, &[0; 4]);
        assert_eq!(Smd::read("room.SMD", &bytes).unwrap().release(), Some(release));
        let lone = BinFile::from_bytes(&bytes[item_start(&bytes, 4, 0)..]).unwrap();
        assert_eq!(lone.mesh(), &whole[0].mesh);
    }
}

#[test]
fn each_opcode_makes_its_own_triangles() {
    assert_eq!(triangles(&command(QUADS, 0..8)), [[0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7]]);
    assert_eq!(triangles(&command(LIST, 0..7)), [[0, 1, 2], [3, 4, 5]]);
    assert_eq!(triangles(&command(STRIP, 0..5)), [[0, 1, 2], [3, 2, 1], [2, 3, 4]]);
    assert_eq!(triangles(&command(FAN, 0..5)), [[0, 1, 2], [0, 2, 3], [0, 3, 4]]);
}

#[test]
fn padding_is_passed_over_and_an_unknown_opcode_ends_the_list() {
    let list = [
        command(LIST, 0..3),
        vec![0; 2],
        command(STRIP, 3..4),
        command(FAN, 4..7),
        vec![0x61],
        command(LIST, 7..10),
    ];
    assert_eq!(triangles(&list.concat()), [[0, 1, 2], [4, 5, 6]]);
}

#[test]
fn a_vertex_takes_its_own_item_of_each_array() {
    for normal_form in [0, BYTE_NORMALS] {
        let bytes = bin(COLOR_INDEX | COLORS | normal_form, &command(LIST, 5..8));
        let vertex = BinFile::from_bytes(&bytes).unwrap().mesh().vertices()[0];
        assert_eq!(vertex.position, vec3(1.25, -2.0, 0.5));
        assert_within(1e-6, vertex.normal, vec3(-0.6, 0.8, 0.0));
        assert_eq!(vertex.color, [9, 10, 11, 12]);
        assert_eq!(vertex.uv, vec2(-64.0, 0.5));
    }
}

#[test]
fn the_colour_index_means_nothing_without_colours() {
    let list = [vec![LIST], shorts([3]), shorts([0, 0, 0xFFFF, 0].repeat(3))].concat();
    let model = BinFile::from_bytes(&bin(COLOR_INDEX, &list)).unwrap();
    assert!(!model.mesh().has_colors());
    assert_eq!(model.mesh().vertices()[0].normal, Vec3::Z);
}

#[test]
fn a_vertex_of_six_bytes_has_no_colour_and_finer_uvs() {
    let list = [vec![LIST], shorts([3]), shorts([4, 0, 3, 8, 0, 0, 12, 0, 0])].concat();
    for flags in [0, COLORS] {
        let model = BinFile::from_bytes(&bin(flags, &list)).unwrap();
        let [first, second, third] = model.mesh().vertices() else { panic!("three vertices") };
        assert_eq!([first, second, third].map(|vertex| vertex.position.x), [1.0, 2.0, 3.0]);
        assert_eq!([first.uv, second.uv], [vec2(1.5, 1.0 / 256.0), Vec2::ZERO]);
        assert!(!model.mesh().has_colors());
    }
}

#[test]
fn an_index_or_a_count_beyond_the_model_is_refused() {
    let refusal = |list: &[u8]| BinFile::from_bytes(&bin(COLOR_INDEX, list)).unwrap_err();
    assert_says(refusal(&command(LIST, 900..903)), "position 900 lies outside the model");
    assert_says(refusal(&[STRIP, 0xFF, 0xFF]), "too soon for the vertices of a display list");
}

#[test]
fn a_damaged_room_never_has_more_vertices_than_its_bytes_could_hold() {
    let whole = room_bytes();
    for offset in 0..item_start(&whole, 8, 0) {
        let mut damaged = whole.clone();
        damaged[offset] = !damaged[offset];
        for bytes in [&damaged[..], &whole[..offset]] {
            let Ok(smd) = Smd::read("room.SMD", bytes) else { continue };
            for drafted in Draft::from_smds(&smd, Some(&smd), &[]).pieces {
                assert!(drafted.piece.mesh.vertices().len() <= bytes.len() / 6);
            }
        }
    }
}
