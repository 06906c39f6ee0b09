//! A group that claims too many lights, between sound ones.

use std::sync::Arc;

use litview_lit::{Cause, ConvertError, Layout, Layout::*, Light, Lit};

use crate::support::*;

/// Where the sample's group 1 lies.
const DAMAGED: std::ops::Range<usize> = 0x240..0x470;

fn sample() -> Vec<u8> {
    std::fs::read("../../tests/fixtures/faults/room/one_bad_group.lit")
        .expect("the fixture is checked in")
}

/// A file of three groups with two lights each, one of which claims `count`.
fn claiming(layout: Layout, slot: usize, count: u32) -> Vec<u8> {
    let mut bytes = file(layout, &[Some(2); 3]);
    let start = 16 + slot * group(layout, 2).len();
    put(&mut bytes, start + 4, &ordered(layout, count.to_le_bytes()));
    bytes
}

#[test]
fn the_sound_groups_open_and_the_file_is_written_back() {
    let lit = read(&sample());
    assert_eq!(light_counts(&lit), [Some(1), None, Some(1)]);
    let damaged = lit.damaged_group(1).unwrap();
    assert_eq!(damaged.to_string(), "it claims 9999 light(s), but has room for 1");

    for layout in Layout::ALL {
        for (slot, count) in [(0, 3), (1, 3), (1, u32::MAX)] {
            let lit = read(&claiming(layout, slot, count));
            assert_eq!(lit.layout, layout);
            assert!(lit.damaged.keys().eq([&slot]));
        }
    }
}

#[test]
fn its_bytes_survive_a_fresh_layout() {
    let edits: [fn(&mut Lit); 6] = [
        |lit| group_mut(lit, 0).lights.push(Light::default()),
        |lit| group_mut(lit, 0).lights.clear(),
        |lit| lit.slots.push(Some(Arc::default())),
        |lit| lit.slots[0] = None,
        |lit| lit.slots[2] = None,
        |lit| lit.slots.truncate(1),
    ];
    for edit in edits {
        let mut lit = read(&sample()).upgraded();
        edit(&mut lit);
        let saved = read(&lit.to_bytes().unwrap());
        assert_eq!(saved.damaged_group(1).unwrap().bytes(), &sample()[DAMAGED]);
        assert!((0..4).all(|slot| saved.group(slot) == lit.group(slot)));
    }
}

#[test]
fn whatever_would_lose_it_is_refused() {
    let original = read(&sample());
    let mut filled = original.clone();
    filled.slots[1] = Some(Arc::default());
    assert_eq!(filled.to_bytes().unwrap_err().cause, Cause::DamagedSlotFilled(1));
    filled.damaged.remove(&1);
    assert_eq!(light_counts(&read(&filled.to_bytes().unwrap())), [Some(1), Some(0), Some(1)]);

    let alone = Lit { slots: Vec::new(), ..original.clone() };
    assert_eq!(alone.to_bytes().unwrap_err().cause, Cause::OnlyDamagedGroups(1));

    let Err(ConvertError::Unwritable(error)) = original.converted(GameCube) else { panic!() };
    assert_eq!(error.cause, Cause::DamagedInOtherLayout(1));
}

#[test]
fn it_counts_in_a_comparison() {
    let original = read(&sample());
    let mut bytes = sample();
    bytes[DAMAGED.end - 1] = 1;
    let other = read(&bytes);
    assert!(original != other && !original.same_values(&other));
}

#[test]
fn a_file_that_is_cut_short_or_half_written_is_still_refused() {
    let generated = Layout::ALL.map(|layout| claiming(layout, 1, 9999));
    for whole in generated.into_iter().chain([sample()]) {
        for len in 0..whole.len() {
            assert!(Lit::read(&whole[..len]).is_err(), "{len} of {} bytes", whole.len());
        }
    }
    for written in 0..=sample().len() - 300 {
        for fill in [0, 0xCD] {
            let mut bytes = sample();
            bytes[written..].fill(fill);
            assert!(Lit::read(&bytes).is_err(), "{written} bytes, then {fill}");
        }
    }
    // A last group that claims too much cannot be told from one that was cut short.
    assert!(Lit::read(&claiming(Pc, 2, 9999)).is_err());
}

#[test]
fn a_group_that_is_not_whole_records_is_refused() {
    let mut bytes = sample();
    bytes.insert(DAMAGED.end, 0);
    bytes[12] += 1;
    assert!(Lit::read(&bytes).is_err());
}
