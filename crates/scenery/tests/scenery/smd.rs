//! The rules of SMD, BIN and TPL that the tool-made rooms do not show.

use std::f32::consts::FRAC_PI_2;

use glam::Vec3;
use litview_scenery::{Draft, Error, Piece, Release, Smd};

use crate::{smd_writer::*, support::*};

fn piece(entry: SmdEntry, bin: Vec<u8>) -> Piece {
    pieces(&draft_of(&smd(&[entry], &[bin], &[]))).remove(0)
}

fn refusal(bytes: &[u8]) -> Error {
    Smd::read("room.SMD", bytes).unwrap_err()
}

#[test]
fn each_run_takes_the_next_vertices() {
    let runs = [(FAN, 5), (STRIP, 5), (STRIP, 1), (QUADS, 4), (LIST, 3)];
    assert_eq!(
        piece(ENTRY, bin(&runs, 0)).mesh.triangles(),
        [
            &[[0, 1, 2], [0, 2, 3], [0, 3, 4]][..],
            &[[5, 6, 7], [8, 7, 6], [7, 8, 9]],
            &[[11, 12, 13], [11, 13, 14]],
            &[[15, 16, 17]],
        ]
        .concat()
    );
}

#[test]
fn a_model_may_have_over_65535_vertices() {
    let mesh = piece(ENTRY, bin(&[(LIST, 60_000), (LIST, 9000)], 0)).mesh;
    assert_eq!(mesh.triangles().last(), Some(&[68_997, 68_998, 68_999]));
    assert_eq!(mesh.vertices()[68_999].normal, Vec3::Z);
}

#[test]
fn unused_spare_and_empty_entries_are_not_drawn_but_keep_their_numbers() {
    let entries = [
        SmdEntry { id: 0xFF, ..ENTRY },
        SmdEntry { scale: [0.0; 3], ..ENTRY },
        SmdEntry { bin: 1, ..ENTRY },
        SmdEntry { bin: 0xFF, scale: [1.0, 0.0, 1.0], ..ENTRY },
    ];
    let mut empty = triangle(0);
    empty[0x1A] = 0;
    let draft = draft_of(&smd(&entries, &[triangle(0), empty, b"junk".to_vec()], &[]));
    let drawn: Vec<_> = pieces(&draft).iter().map(|p| (p.identity.entry, p.identity.bin)).collect();
    assert_eq!(drawn, [(3, Some(0))]);
    assert_eq!(draft.warnings, [""; 0]);
}

#[test]
fn only_a_rigid_model_moves_with_its_joint() {
    let entry = SmdEntry {
        position: [1000.0, 0.0, 0.0],
        angles: [0.0, 0.0, FRAC_PI_2],
        scale: [2.0, 1.0, 1.0],
        ..ENTRY
    };
    for (joints, bottom) in [(1, 200.0), (2, 0.0)] {
        let mut model = triangle(0);
        put(&mut model, JOINT, &floats(&[100.0, 0.0, 0.0]));
        model[0x19] = joints;
        let piece = piece(entry, model);
        assert_spans(&piece, [999.0, bottom, 0.0], [1000.0, bottom + 4.0, 0.0]);
        assert_near(piece.model().origin, [1000.0, 200.0, 0.0]);
        assert_near(piece.model().volume.centre(), [999.5, 202.0, 0.0]);
    }
}

#[test]
fn flags_decide_whether_colours_and_opacity_count() {
    let mut model = triangle(0);
    model[MATERIAL + 0x0E] = 1;
    model[MATERIAL + 0x14] = 77;
    let read = |model: &Vec<u8>| {
        draft_of(&smd(&[ENTRY], std::slice::from_ref(model), &[tpl(7, 2)])).pieces.remove(0)
    };
    let plain = read(&model);
    assert!(!plain.piece.mesh.has_colors());
    assert_eq!(plain.images[0].opacity, None);

    model[0x23] |= 0x40;
    model[MATERIAL + 0x0B] = 0x04;
    let flagged = read(&model);
    assert!(flagged.piece.mesh.has_colors());
    assert_eq!(flagged.piece.mesh.vertices()[0].color, [2, 3, 4, 1]);
    assert_eq!(flagged.images[0].opacity.as_ref().and_then(packed), Some((7, 1)));
    assert_eq!(flagged.piece.materials[0].alpha_threshold, 77);
}

#[test]
fn texture_numbers_run_through_the_own_list_and_then_the_shared() {
    let entries = [0, 1, 2, 3].map(|bin| SmdEntry { bin, tpl: 1, ..ENTRY });
    let entries = [&entries[..], &[SmdEntry { tpl: 1, status: 0x10, ..ENTRY }]].concat();
    let main = smd(&entries, &[1, 2, 5, 0xF8].map(triangle), &[tpl(0xA, 9), tpl(0xB, 2)]);
    let shared = smd(&[ENTRY], &[triangle(1)], &[tpl(0xC, 3)]);
    let [main, shared] = [main, shared].map(|bytes| Smd::read("room.SMD", &bytes).unwrap());
    let draft = Draft::from_smds(&main, Some(&shared), &[]);
    let images: Vec<_> = draft
        .pieces
        .iter()
        .map(|piece| packed(piece.images[0].diffuse.as_ref().unwrap()))
        .collect();
    assert_eq!(images, [Some((0xB, 1)), Some((0xC, 0)), None, None, Some((0xC, 1))]);
}

#[test]
fn a_broken_model_list_or_placement_costs_only_itself() {
    let entries = [
        ENTRY,
        SmdEntry { bin: 1, ..ENTRY },
        SmdEntry { bin: 9, ..ENTRY },
        SmdEntry { angles: [f32::NAN; 3], ..ENTRY },
    ];
    let draft = draft_of(&smd(&entries, &[triangle(0), bin(&[(9, 3)], 0)], &[vec![1; 12]]));
    assert_eq!((draft.pieces.len(), draft.warnings.len()), (1, 4));
    for cause in ["9 is no kind of triangle run", "BIN 9 is not", "not a finite", "no TPL starts"] {
        assert_says(draft.warnings.join("\n"), cause);
    }
}

#[test]
fn a_file_with_no_sound_model_is_refused_with_the_place() {
    let error = refusal(&fixture(R101_SMD)[..0x240]);
    assert!(!matches!(error, Error::OtherRelease(_)));
    assert_says(error, "BIN 0: byte 0x230: the data ends at 0x240");
}

#[test]
fn every_shipped_version_is_read_and_a_stub_is_empty() {
    let mut bytes = fixture(R101_SMD);
    for version in [0x31, 0x20, 0x10] {
        bytes[0] = version;
        assert_eq!(draft_of(&bytes).pieces.len(), 7);
    }
    bytes[0] = 0;
    assert!(draft_of(&bytes).pieces.is_empty());
    assert_says(&draft_of(&bytes).warnings[0], "stub");
    bytes[0] = 0x41;
    assert_says(refusal(&bytes), "version 0x41");
}

#[test]
fn one_model_placed_without_end_meets_the_limit() {
    let draft = draft_of(&smd(&[ENTRY; 1001], &[bin(&[(STRIP, 50_002)], 0)], &[]));
    assert_eq!(draft.pieces.len(), 1000);
    assert_says(&draft.warnings[0], "50000000 triangles; 1 piece is left out");
}

#[test]
fn other_platforms_are_named() {
    let ps4 = smd(&[ENTRY], &[[words([0x98]), vec![0; 0x94]].concat()], &[]);

    let ps2_placement = floats([[0.0, 0.0, 0.0, 1.0], [0.0; 4], [1.0; 4]].as_flattened());
    let ps2_entry = [ps2_placement, vec![0, 0, 0xFF, 0], words([0, 8, 0])].concat();
    let no_materials = [words([0x30]), vec![0; 0x5C]].concat();
    let pc_2007 = smd_of_bytes(&[ps2_entry], &[no_materials], &[words([0x1000, 0])]);

    for (bytes, expected) in [(ps4, Release::Ps4), (pc_2007, Release::Pc2007)] {
        let error = refusal(&bytes);
        assert!(matches!(error, Error::OtherRelease(found) if found == expected), "{error}");
    }
}

#[test]
fn valves_format_is_told_apart() {
    for start in ["", "\u{FEFF}", "// Created by an exporter\r\n"] {
        let text = format!("{start}version 1\r\nnodes\r\n");
        assert!(matches!(refusal(text.as_bytes()), Error::ValveSmd));
    }
}

#[test]
fn pieces_beyond_the_limit_of_triangles_are_left_out() {
    // 2,500 pieces of 20,000 triangles reach the limit exactly.
    let draft = draft_of(&smd(&[ENTRY; 2502], &[bin(&[(LIST, 60_000)], 0)], &[]));
    assert_eq!(draft.pieces.len(), 2500);
    assert_eq!(
        draft.warnings,
        ["the room has more than the limit of 50000000 triangles; 2 pieces are left out"]
    );
}
