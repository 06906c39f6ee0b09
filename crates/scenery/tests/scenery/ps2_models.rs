//! PS2 models and SMX. Expected values come from `tests/fixtures/console-rooms` and from the
//! format's rules.

use std::fs;

use binrw::Endian;
use glam::{Vec2, Vec3};
use litview_base::ByteReader;
use litview_lighting::{Baked, Turning};
use litview_scenery::{BinFile, Draft, Smd, Smx, SmxFlag};

use crate::corners::assert_has_corners;
use crate::support::*;

const FOLDER: &str = "../../tests/fixtures/console-rooms/ps2";
/// Where the fixture's BIN 6, of one triangle, has its parts.
const MATERIAL: usize = 0x60;
const PACKETS: usize = 0x70;
const SEGMENT_HEAD: usize = 0x90;
const VERTICES_TAG: usize = 0xA0;
const VERTICES: usize = 0xB0;
const BIN_END: usize = 0x100;

fn room_bytes() -> Vec<u8> {
    fs::read(format!("{FOLDER}/r101/r101_004.SMD")).unwrap()
}

fn smx_bytes() -> Vec<u8> {
    fs::read(format!("{FOLDER}/r101/r101_005.SMX")).unwrap()
}

fn bin_start(smd: &[u8], number: usize) -> usize {
    let word = |at: usize| u32::from_le_bytes(smd[at..at + 4].try_into().unwrap()) as usize;
    let table = word(4);
    table + word(table + 4 * number)
}

fn triangle_bin() -> Vec<u8> {
    let room = room_bytes();
    room[bin_start(&room, 6)..][..BIN_END].to_vec()
}

fn read_bin(bytes: &[u8]) -> Result<BinFile, litview_base::ByteError> {
    BinFile::read(ByteReader { bytes, endian: Endian::Little }, 0)
}

#[test]
fn every_corner_of_the_room_is_that_of_its_source() {
    let draft = draft_of(&room_bytes());
    assert_eq!(draft.warnings, [""; 0]);
    assert_has_corners(&draft, FOLDER, 141, 0.1);
}

#[test]
fn flags_say_how_pieces_are_coloured_and_where_alpha_comes_from() {
    let pieces = pieces(&draft_of(&room_bytes()));
    let with_ambient = Some(Baked::WithAmbient);
    let alone = Some(Baked::Alone);
    let baked: Vec<_> = pieces.iter().map(|piece| piece.mesh.baked()).collect();
    let expected =
        [with_ambient, with_ambient, None, None, alone, with_ambient, alone, with_ambient];
    assert_eq!(baked, expected);
    assert!(!pieces[2].mesh.has_colors());

    let ids: Vec<_> = pieces.iter().filter_map(|piece| piece.identity.id).collect();
    assert_eq!(ids, [0, 1, 2, 254, 3, 4, 5, 254]);
    for (entry, piece) in pieces.iter().enumerate() {
        assert!(piece.materials.iter().all(|it| it.alpha_from_diffuse == (entry == 5)));
        assert_eq!(piece.settings.refuses_torches, matches!(entry, 2 | 3));
    }
}

#[test]
fn a_lone_model_gives_its_first_vertex() {
    let model = read_bin(&triangle_bin()).unwrap();
    let first = model.mesh().vertices()[0];
    assert_near(first.position, [-300.0, -400.0, 0.0]);
    assert_eq!(first.uv, Vec2::Y);
    assert_eq!(first.color, [96, 64, 32, 128]);
}

#[test]
fn a_skip_starts_a_new_strip() {
    let mut bin = triangle_bin();
    bin.truncate(VERTICES);
    bin.resize(VERTICES + 11 * 16, 0);
    bin[SEGMENT_HEAD] = 7;
    bin[VERTICES_TAG] = 11;
    for (vertex, skip) in [0, 0, 0, 0, 1, 1, 0].into_iter().enumerate() {
        bin[VERTICES + 24 * vertex + 0x0E] = skip;
    }
    assert_eq!(read_bin(&bin).unwrap().mesh().triangles(), [[0, 1, 2], [3, 2, 1], [4, 5, 6]]);

    // After an odd number of triangles too, the next strip starts the right way round.
    bin[VERTICES + 24 * 3 + 0x0E] = 1;
    assert_eq!(read_bin(&bin).unwrap().mesh().triangles(), [[0, 1, 2], [4, 5, 6]]);
}

#[test]
fn a_material_may_have_no_texture() {
    let mut room = room_bytes();
    let bin = bin_start(&room, 6);
    room[bin + MATERIAL + 1] = 0xFF;
    assert_eq!(draft_of(&room).pieces[7].images[0].diffuse, None);
}

#[test]
fn a_broken_model_costs_only_its_pieces() {
    let faults: [(usize, &[u8], &str); 4] = [
        (SEGMENT_HEAD, &[200], "claims 200 vertices and holds 3"),
        (SEGMENT_HEAD + 12, &f32::NAN.to_le_bytes(), "factor is not a finite number"),
        (VERTICES_TAG + 12, &[0x55], "no tag of a segment"),
        (MATERIAL + 12, &[0xFF; 4], "too soon for a material's packets"),
    ];
    for (offset, bytes, cause) in faults {
        let mut room = room_bytes();
        let bin = bin_start(&room, 6);
        put(&mut room, bin + offset, bytes);
        let draft = draft_of(&room);
        assert_eq!(draft.pieces.len(), 7);
        assert_says(draft.warnings.concat(), cause);
    }
}

#[test]
fn a_model_that_is_cut_short_is_refused() {
    let bin = triangle_bin();
    assert!((0..bin.len()).all(|length| read_bin(&bin[..length]).is_err()));
}

#[test]
fn no_damaged_byte_of_a_model_causes_a_panic() {
    let room = room_bytes();
    // The floor has colours in two segments, and the pillar has normals in two materials.
    for number in [0, 2] {
        let bin = &room[bin_start(&room, number)..bin_start(&room, number + 1)];
        for (offset, byte) in (0..bin.len()).flat_map(|offset| [(offset, 0), (offset, 0xFF)]) {
            let mut damaged = bin.to_vec();
            damaged[offset] = byte;
            if let Ok(model) = read_bin(&damaged) {
                assert!(model.mesh().vertices().len() <= bin.len() / 24);
            }
        }
    }
}

#[test]
fn materials_cannot_multiply_the_same_packets() {
    let mut bin = triangle_bin();
    put(&mut bin, 0x0A, &1000u16.to_le_bytes());
    put(&mut bin, 0x0C, &words([BIN_END as u32]));
    bin.extend(words([0, 0, 0, PACKETS as u32]).repeat(1000));
    assert_says(read_bin(&bin).unwrap_err(), "packets overlap");
}

#[test]
fn the_smx_has_its_spin_flag_at_0x20() {
    let smd = Smd::read("room.SMD", &room_bytes()).unwrap();
    let smx = Smx::read_beside(&smx_bytes(), &smd).unwrap();
    let speed = Vec3::Y * 0.0625;
    let swatches = &Draft::from_smds(&smd, None, &[]).finish(Some(&smx), |_| None).pieces[6];
    assert_eq!(swatches.motion.turning, Some(Turning::SpinAboutOwnAxes { speed }));

    let mut cleared = smx_bytes();
    cleared[16 + 5 * 144 + 0x20] = 0;
    let cleared = smx.read_alike(&cleared).unwrap();
    assert!(cleared.is_ps2);
    assert_eq!(cleared.motion(&cleared.records[5]).turning, Some(Turning::Spin { speed }));
}

#[test]
fn an_edit_keeps_the_flags_that_only_the_ps2_reads() {
    let mut bytes = smx_bytes();
    let pillar_flags = 16 + 2 * 144 + 8;
    bytes[pillar_flags] |= 0x40;
    let mut smx = Smx::read_beside(&bytes, &Smd::read("room.SMD", &room_bytes()).unwrap()).unwrap();
    let mut pillar = smx.record_in_force(2);
    assert!(pillar.has_flag(SmxFlag::Ps2Normals) && pillar.has_flag(SmxFlag::Ps2Unknown));

    pillar.set_flag(SmxFlag::Shadow, true);
    smx.set_record(pillar);
    bytes[pillar_flags] = 0xC1;
    assert_eq!(smx.to_bytes().unwrap(), bytes);
}
