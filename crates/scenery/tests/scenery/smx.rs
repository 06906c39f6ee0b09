//! The rules of the SMX that the tool-made rooms do not show.

use glam::Vec3;
use litview_scenery::{Blend, Smx};

use crate::{smd_writer::*, support::*};

/// Records with an id, a draw class and a blend mode each.
fn smx(records: &[[u8; 3]]) -> Vec<u8> {
    let mut bytes = vec![0; 16 + 144 * records.len()];
    put(&mut bytes, 0, &[0x10, records.len() as u8]);
    for (record, &[id, class, blend]) in bytes[16..].chunks_mut(144).zip(records) {
        (record[0], record[2], record[15]) = (id, class, blend);
    }
    bytes
}

#[test]
fn the_first_record_counts_and_ids_above_249_never_match() {
    let smx = Smx::read(&smx(&[[249, 1, 0], [7, 2, 0], [7, 3, 0], [254, 4, 0]])).unwrap();
    let classes = [249, 7, 254].map(|id| smx.record(id).map(|record| record.draw_class));
    assert_eq!(classes, [Some(1), Some(2), None]);
}

#[test]
fn blend_modes_follow_the_engines_table() {
    use Blend::*;
    let smx = Smx::read(&smx(&[0, 1, 2, 3, 4, 5].map(|mode| [mode, 3, mode]))).unwrap();
    let modes: Vec<_> = smx.records.iter().map(|record| record.settings().blend).collect();
    assert_eq!(modes, [Alpha, AddByAlpha, Add, Brighten, Replace, Alpha]);
}

#[test]
fn a_record_does_not_undo_the_status_bit() {
    let draft = draft_of(&smd(&[SmdEntry { status: 1, ..ENTRY }], &[triangle(0)], &[]));
    assert!(with_smx(&draft, &smx(&[[0, 3, 0]])).pieces[0].settings.refuses_torches);
}

#[test]
fn classes_are_drawn_in_turn_and_two_of_them_from_far_to_near() {
    let entries = [0, 1, 2, 3, 4, 5, 0, 1, 3].into_iter().zip(1u8..);
    let entry = |(id, k)| SmdEntry { id, position: [0.0, 0.0, 1000.0 * f32::from(k)], ..ENTRY };
    let draft = draft_of(&smd(&entries.map(entry).collect::<Vec<_>>(), &[triangle(0)], &[]));
    let room = with_smx(&draft, &smx(&[0, 1, 2, 3, 4, 5].map(|id| [id, id, 0])));
    assert_eq!(room.draw_order(Vec3::ZERO), [2, 8, 3, 4, 6, 0, 5, 7, 1]);
    assert_eq!(room.draw_order(Vec3::Z * 20_000.0), [2, 8, 3, 4, 0, 6, 5, 1, 7]);
}

#[test]
fn big_endian_records_say_the_same() {
    let mut bytes = fixture(R101_SMX);
    let little = Smx::read(&bytes).unwrap();
    for record in bytes[16..].chunks_mut(144) {
        record[4..12].chunks_mut(4).for_each(<[u8]>::reverse);
        record[0x88..].chunks_mut(4).for_each(<[u8]>::reverse);
    }
    let beside = Smx::read_beside(&bytes, &fixture_smd(R101_BIG_ENDIAN_SMD));
    for big in [Smx::read(&bytes).unwrap(), beside.unwrap()] {
        assert!(big.is_big_endian && !little.is_big_endian);
        assert_eq!(big.records, little.records);
    }
}

#[test]
fn a_short_or_foreign_file_is_refused() {
    assert_says(Smx::read(&fixture(R101_SMX)[..800]).unwrap_err(), "too soon for its 6 records");
    assert_says(Smx::read(&fixture(R101_SMD)).unwrap_err(), "starts with 0x10, not 0x40");
}

#[test]
fn every_byte_comes_back_in_either_byte_order() {
    let mut bytes: Vec<_> = (0..16 + 3 * 144 + 21).map(|at| (at * 7 % 256) as u8).collect();
    put(&mut bytes, 0, &[0x10, 3]);
    for is_big_endian in [false, true] {
        assert_eq!(Smx::read_as(&bytes, is_big_endian).unwrap().to_bytes().unwrap(), bytes);
    }
}

#[test]
fn changes_to_different_fields_of_one_record_are_merged() {
    let before = Smx::read(&smx(&[[0, 3, 0]])).unwrap();
    let theirs = Smx::read(&smx(&[[0, 4, 0], [1, 2, 0]])).unwrap();
    let ours = Smx::read(&smx(&[[0, 3, 1]])).unwrap();
    let merged = theirs.with_changes(&before, &ours);
    assert_eq!(merged.to_bytes().unwrap(), smx(&[[0, 4, 1], [1, 2, 0]]));
}
