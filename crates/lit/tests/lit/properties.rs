//! Generated files, from a fixed seed.

use litview_lit::{Layout, Lit};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use crate::support::*;

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() }
}

/// Noise rich in zeros, small codes and the bytes of NaNs.
fn noise(len: usize) -> impl Strategy<Value = Vec<u8>> {
    let skew = |word: u16| match word.to_le_bytes() {
        [_, 0..64] => 0,
        [byte, 64..128] => byte % 9,
        [byte, 128..176] => [0x7F, 0x80, 0xFF][usize::from(byte % 3)],
        [byte, _] => byte,
    };
    vec(any::<u16>().prop_map(skew), len)
}

/// A group of noise, but for its count and the state and codes of its lights.
fn noisy_group(layout: Layout) -> impl Strategy<Value = Vec<u8>> {
    let (group_size, light_size) = sizes(layout);
    let light = (0u8..9, 0u8..18, noise(light_size - 3))
        .prop_map(|(shape, behaviour, rest)| [vec![7, shape, behaviour], rest].concat());
    (noise(group_size), vec(light, 0..4)).prop_map(move |(mut record, lights)| {
        put(&mut record, 4, &ordered(layout, (lights.len() as u32).to_le_bytes()));
        [record, lights.concat()].concat()
    })
}

/// Groups in any order, with empty and shared slots and gaps of fewer than `gap` bytes.
fn noisy_file(layout: Layout, gap: usize) -> impl Strategy<Value = Vec<u8>> {
    let groups = vec((vec(any::<u8>(), 0..gap), noisy_group(layout)), 1..4);
    (groups, vec(any::<Option<Index>>(), 0..4), any::<Index>(), any::<[u8; 2]>()).prop_map(
        move |(groups, extra_slots, rotation, version_and_max)| {
            let table_end = 4 + 4 * (groups.len() + extra_slots.len());
            let mut body = Vec::new();
            let mut starts = Vec::new();
            for (gap, group) in groups {
                body.extend(gap);
                starts.push(table_end + body.len());
                body.extend(group);
            }
            let mut offsets = starts.clone();
            offsets.extend(extra_slots.iter().map(|slot| slot.map_or(0, |at| *at.get(&starts))));
            let by = rotation.index(offsets.len());
            offsets.rotate_left(by);
            let mut bytes = [header(layout, &offsets), body].concat();
            put(&mut bytes, 2, &version_and_max);
            bytes
        },
    )
}

fn file_of_any_layout(gap: usize) -> impl Strategy<Value = (Layout, Vec<u8>)> {
    prop::sample::select(&Layout::ALL[..])
        .prop_flat_map(move |layout| (Just(layout), noisy_file(layout, gap)))
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_file_is_written_back_byte_for_byte(
        (layout, data) in file_of_any_layout(9),
        tail in vec(any::<u8>(), 0..50),
    ) {
        let bytes = [data, tail].concat();
        prop_assert_eq!(Lit::read_as(&bytes, layout)?.to_bytes()?, bytes);
    }

    #[test]
    fn a_full_file_without_gaps_is_detected((layout, bytes) in file_of_any_layout(1)) {
        match Lit::read(&bytes) {
            Ok(lit) => prop_assert_eq!(lit.layout, layout),
            Err(error) => prop_assert!(layout.is_compact(), "{error}"),
        }
    }

    #[test]
    fn every_prefix_of_a_pc_file_is_refused(bytes in noisy_file(Layout::Pc, 1)) {
        for len in 0..bytes.len() {
            prop_assert!(Lit::read(&bytes[..len]).is_err(), "{len} of {} bytes", bytes.len());
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_kept_whole(
        (_, mut bytes) in file_of_any_layout(1),
        damage in vec((any::<Index>(), any::<bool>(), any::<u8>()), 1..4),
    ) {
        for (at, in_header, byte) in damage {
            let at = at.index(if in_header { 32 } else { bytes.len() });
            bytes[at] = byte;
        }
        let named = Layout::ALL.map(|layout| Lit::read_as(&bytes, layout));
        for lit in named.into_iter().chain([Lit::read(&bytes)]).flatten() {
            prop_assert_eq!(&lit.to_bytes()?, &bytes);
            prop_assert_eq!(lit.upgraded().to_bytes()?.len(), bytes.len());
        }
    }
}
