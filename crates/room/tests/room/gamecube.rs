//! GameCube rooms, in the forms in which they lie on disk.

use std::fs;

use glam::{Vec3, vec2, vec3};
use litview_lit::{Layout, Lit};
use litview_maker::{self as maker, CmprImage, Model, Part, SmdEntry, Vertex};
use litview_room::{Room, TextureCounts};

use crate::build::{BIG, dat, udas, words};
use crate::install::{Install, lit};
use crate::yz2;

/// The sample room: its SMD, its SMX and a LIT.
fn sample_files() -> [(&'static str, Vec<u8>); 3] {
    let read = |name| fs::read(format!("../../tests/fixtures/console-rooms/gamecube/r101/{name}"));
    [
        ("LIT", lights()),
        ("SMD", read("r101_004.SMD").unwrap()),
        ("SMX", read("r101_005.SMX").unwrap()),
    ]
}

fn lights() -> Vec<u8> {
    Lit::read(&lit(1)).unwrap().converted(Layout::GameCube).unwrap().to_bytes().unwrap()
}

fn big_dat(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let entries: Vec<_> = files.iter().map(|(tag, bytes)| (*tag, &bytes[..])).collect();
    dat(BIG, &entries)
}

/// One triangle with sides of this length.
fn triangle(side: f32) -> Model {
    let corner = |(x, z)| Vertex {
        position: vec3(x, 0.0, z) * side,
        normal: Vec3::Y,
        uv: vec2(x, z),
        color: [255; 4],
    };
    let strips = vec![[(0.0, 0.0), (0.0, 1.0), (1.0, 0.0)].map(corner).into()];
    Model { parts: vec![Part { strips, ..Part::default() }], has_colors: false }
}

fn black_image(width: u16) -> CmprImage {
    CmprImage { width, height: 8, levels: vec![vec![0; usize::from(width) * 4]] }
}

/// For each piece, the side of its [`triangle`] and the width of its image.
fn sides_and_widths(room: &Room) -> Vec<(f32, u32)> {
    let pieces = room.scenery().pieces.iter();
    pieces
        .map(|piece| {
            (piece.mesh.bounds().max.x, piece.materials[0].diffuse.as_ref().unwrap().width)
        })
        .collect()
}

#[test]
fn the_sample_room_opens_from_a_das_with_or_without_yz2_and_from_a_folder() {
    let install = Install::empty();
    let files = sample_files();
    install.write("plain/r101.das", udas(BIG, &big_dat(&files)));
    install.write("packed/r101.das", udas(BIG, &yz2::pack(&big_dat(&files))));
    for (number, (tag, bytes)) in files.iter().enumerate() {
        install.write(&format!("loose/r101/r101_{number:03}.{tag}"), bytes);
    }
    for name in ["plain/r101.das", "packed/r101.das", "loose/r101"] {
        let room = install.open(name);
        assert_eq!(room.scenery().triangle_count(), 147, "{name}");
        assert_eq!(room.texture_counts(), TextureCounts { in_use: 11, missing: 0 }, "{name}");
        assert_eq!(room.scenery().pieces[1].settings.select_mask, 0x7FFF_FFFA, "{name}");
    }
}

#[test]
fn a_split_room_has_its_blocks_and_shared_models() {
    const SECOND_ENTRYS_STATUS: usize = 0x10 + 72 + 0x47;
    const HAS_SHARED_MODEL: u8 = 0x10;
    let smd = |entries: &[SmdEntry], side, width, blocks: &[u32]| {
        maker::gamecube_smd(entries, &[triangle(side)], &[black_image(width)], blocks).unwrap()
    };
    let main = smd(&[SmdEntry::default()], 100.0, 8, &[2]);
    let shared = smd(&[], 200.0, 16, &[]);
    let mut block = smd(&[SmdEntry::default(); 2], 300.0, 32, &[]);
    block[SECOND_ENTRYS_STATUS] |= HAS_SHARED_MODEL;

    let install = Install::empty();
    let archive = big_dat(&[("LIT", lights()), ("SMD", main), ("SMD", shared)]);
    install.write("St1/r100.das", udas(BIG, &yz2::pack(&archive)));
    install.write("St1/r100_00.dat", big_dat(&[("SMD", block)]));
    let room = install.open("St1/r100.das");
    assert_eq!(sides_and_widths(&room), [(100.0, 8), (300.0, 32), (200.0, 16)]);
}

#[test]
fn a_prop_has_its_model_and_the_image_inside_its_tpl() {
    let members = [
        ("et0100.bin", maker::gamecube_bin(&triangle(400.0), Vec3::ZERO).unwrap()),
        ("et0100.tpl", maker::gamecube_tpl(&[black_image(64)]).unwrap()),
    ];
    let mut etm = words(BIG, [members.len(), 0, 0, 0, 0, 0, 0, 0]);
    for (name, mut bytes) in members {
        bytes.resize(bytes.len().next_multiple_of(32), 0);
        etm.extend(words(BIG, [0x40 + bytes.len(), 0, 0, 0, 0, 0, 0, 0]));
        etm.extend(format!("{name:\0<32}").bytes());
        etm.extend(bytes);
    }
    // One record, of id 1, at the origin.
    let mut ets = words(BIG, [1 << 16, 0, 0, 0, 1 << 16]);
    ets.extend([0; 36]);

    let install = Install::empty();
    let mut files = sample_files().to_vec();
    files.extend([("ETM", etm), ("ETS", ets)]);
    install.write("St1/r101.das", udas(BIG, &big_dat(&files)));
    let room = install.open("St1/r101.das");
    assert_eq!(room.drawn_prop_count(), 1);
    assert_eq!(sides_and_widths(&room).last(), Some(&(400.0, 64)));
}
