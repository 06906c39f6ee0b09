//! Which layout a file is taken for, and which files are refused.

use std::sync::Arc;

use litview_lit::{Cause, Layout, Layout::*, Lit};

use crate::support::*;

const SHAPES: [&[Option<usize>]; 8] = [
    &[Some(0)],
    &[Some(1)],
    &[Some(5)],
    &[None, Some(0)],
    &[Some(0), Some(2)],
    &[Some(2), Some(0)],
    &[Some(0), None, Some(0)],
    &[Some(2), None, Some(1)],
];

fn cause(bytes: &[u8]) -> Cause {
    Lit::read(bytes).expect_err("the file is refused").cause
}

fn assert_prefixes_refused(data: &[u8]) {
    for len in 0..data.len() {
        let layout = Lit::read(&data[..len]).map(|lit| lit.layout);
        assert!(layout.is_err(), "{len} of {} bytes read as {layout:?}", data.len());
    }
}

#[test]
fn layouts_are_told_apart_under_any_padding() {
    for layout in Layout::ALL {
        for counts in SHAPES {
            let bare = layout == Ps2 && counts.iter().flatten().eq([&0]);
            for (fill, alignment) in [(0, 1), (0xCD, 16), (0xCD, 32), (0, 32)] {
                let mut bytes = file(layout, counts);
                bytes.resize(bytes.len().next_multiple_of(alignment), fill);
                if bare && bytes.last() != Some(&0xCD) {
                    assert_eq!(cause(&bytes), Cause::TruncatedOrCompact);
                    assert_eq!(light_counts(&Lit::read_as(&bytes, Ps2).unwrap()), counts);
                } else {
                    let lit = read(&bytes);
                    assert_eq!((lit.layout, light_counts(&lit).as_slice()), (layout, counts));
                }
            }
        }
    }
}

#[test]
fn every_prefix_of_a_fixture_is_refused() {
    for (name, _) in FIXTURES {
        let bytes = fixture(name, "lit");
        let padding = bytes.iter().rev().take_while(|&&byte| byte == 0xCD).count();
        assert_prefixes_refused(&bytes[..bytes.len() - padding]);
    }
}

#[test]
fn every_prefix_of_a_generated_file_is_refused() {
    for layout in Layout::ALL {
        for counts in SHAPES {
            assert_prefixes_refused(&file(layout, counts));
        }
    }
    let mut last_of_256 = [None; 256];
    last_of_256[255] = Some(0);
    assert_prefixes_refused(&file(Pc, &last_of_256));
}

#[test]
fn reserved_bytes_that_look_like_padding_do_not_make_a_prefix_compact() {
    let mut bytes = file(Pc, &[Some(0)]);
    put(&mut bytes, 8 + 0x4C, &[0xCD; 160]);
    assert_prefixes_refused(&bytes);
}

#[test]
fn a_file_that_is_zero_from_its_last_light_or_earlier_is_refused() {
    let generated = [&[Some(1)][..], &[Some(0), Some(2)], &[Some(2), None, Some(1)]];
    let generated = generated.map(|counts| file(Pc, counts));
    for whole in generated.into_iter().chain([fixture("uhd_fields", "lit")]) {
        let data_end = Lit::new(Pc, read(&whole).slots).to_bytes().unwrap().len();
        for written in 0..=data_end - 300 {
            let mut bytes = whole.clone();
            bytes[written..].fill(0);
            assert!(Lit::read(&bytes).is_err(), "{written} of {} bytes written", whole.len());
        }
    }
}

#[test]
fn a_blanked_last_light_is_read_when_padding_follows_or_the_layout_is_named() {
    let bytes = file_with_light(Pc, &[(0, &[0])]);
    assert_eq!(cause(&bytes), Cause::Unwritten);
    assert!(Lit::read_as(&bytes, Pc).is_ok());
    assert_eq!(read(&[bytes, vec![0xCD; 8]].concat()).layout, Pc);
}

#[test]
fn gaps_any_order_and_shared_offsets_survive() {
    for layout in [Pc, GameCube] {
        let table = header(layout, &[590, 0, 23, 590]);
        let bytes =
            [table, vec![1; 3], group(layout, 1), vec![2; 7], group(layout, 2), vec![3; 40]]
                .concat();
        let lit = read(&bytes);
        assert_eq!(light_counts(&lit), [Some(2), None, Some(1), Some(2)]);
        assert!(Arc::ptr_eq(lit.slots[0].as_ref().unwrap(), lit.slots[3].as_ref().unwrap()));
    }
}

#[test]
fn odd_values_are_refused_only_when_the_groups_do_not_fill_the_file() {
    let odd = file_with_light(Pc, &[(0, &[0x99, 62]), (0x1C, &[188])]);
    assert_eq!(read(&odd).layout, Pc);
    assert_eq!(cause(&[odd, vec![1; 40]].concat()), Cause::Unrecognised);
}

#[test]
fn padding_vouches_for_a_compact_group_with_odd_values() {
    let mut odd = file_with_light(Ps2, &[(0x0C, &f32::NAN.to_le_bytes())]);
    assert_eq!(cause(&odd), Cause::TruncatedOrCompact);
    odd.resize(odd.len().next_multiple_of(16), 0xCD);
    assert_eq!(read(&odd).layout, Ps2);
}

#[test]
fn errors_name_the_place_and_the_cause_in_one_line() {
    let mut huge_count = file(Pc, &[Some(1)]);
    put(&mut huge_count, 12, &[0xFF; 4]);
    for (bytes, start, words) in [
        (&b""[..], "byte 0 ", "empty"),
        (b"QLIT\x01\0\0\0\x10\x20\x30", "byte 0 ", "Quake"),
        (b"ITOLITLS\x01\0\0\0", "byte 0 ", "e-book"),
        (b"just some text\n", "byte 15 ", "not a LIT"),
        (&file(Pc, &[Some(2), Some(1)])[..700], "byte 700 ", "872 bytes in the pc format"),
        (&file(GameCube, &[Some(2)])[..700], "byte 700 ", "868 bytes in the gamecube format"),
        (&file(Ps2, &[Some(2), Some(1)])[..400], "byte 400 ", "548 bytes in the ps2 format"),
        (&file(Pc, &[Some(2), Some(1)])[..872], "byte 872 ", "ends before group 1"),
        (&[header(Pc, &[4]), group(Pc, 1)].concat(), "byte 4 ", "slot 0 points to byte 4"),
        (&huge_count, "byte 568 ", "4294967295 light"),
    ] {
        let message = Lit::read(bytes).unwrap_err().to_string();
        assert!(message.starts_with(start) && message.contains(words), "{message}");
        assert_eq!(message.lines().count(), 1);
    }
}

#[test]
fn many_slots_share_one_group_up_to_the_light_limit() {
    let shared = |lights| [header(Pc, &[4 + 4 * 5000; 5000]), group(Pc, lights)].concat();
    let upgraded = read(&shared(4)).upgraded();
    assert_eq!(Arc::strong_count(upgraded.slots[0].as_ref().unwrap()), 5000);
    assert_eq!(cause(&shared(5)), Cause::TooManyLights(25_000));
}

#[test]
fn one_group_has_a_limit_of_its_own() {
    let file = |lights| [header(Pc, &[8]), group(Pc, lights)].concat();
    assert_eq!(read(&file(500)).group(0).unwrap().lights.len(), 500);
    assert_eq!(cause(&file(501)), Cause::GroupTooLarge { slot: 0, lights: 501 });
}

#[test]
fn overlapping_groups_are_refused() {
    let offsets: Vec<_> = (0..1000).map(|slot| 4004 + 4 * slot).collect();
    let bytes = [header(Pc, &offsets), 100u32.to_le_bytes().repeat(10_000)].concat();
    assert_eq!(cause(&bytes), Cause::Overlap { slot: 1, other: 0, lights: 100 });
}
