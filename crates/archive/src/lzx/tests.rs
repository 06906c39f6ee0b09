//! The decoder against the `lzxd` crate, on what an independent encoder wrote and on damaged copies.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

use lzxd::{Lzxd, WindowSize};

use super::*;

/// The packed bytes and the unpacked length of each chunk of the fixture.
fn chunks() -> Vec<(Vec<u8>, usize)> {
    let file = std::fs::read("../../tests/fixtures/faults/room/r101.udas.lfs").unwrap();
    let word = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
    let chunk = |number: usize| {
        let start = 0x14 + (word(0x18 + 8 * number) & !1);
        let packed_len = word(0x14 + 8 * number) & 0xFFFF;
        (file[start..start + packed_len].to_vec(), (word(8) - number * 0x10000).min(0x10000))
    };
    (0..word(0x10)).map(chunk).collect()
}

fn by_lzxd(mut packed: &[u8], len: usize) -> Option<Vec<u8>> {
    let mut decoder = Lzxd::new(WindowSize::KB128);
    let mut out = Vec::new();
    while out.len() < len {
        let header = packed.split_off(..if packed.first() == Some(&0xFF) { 5 } else { 2 })?;
        let number = |at: usize| usize::from(u16::from_be_bytes([header[at], header[at + 1]]));
        let frame_len = if header.len() == 5 { number(1) } else { FRAME };
        let frame = packed.split_off(..number(header.len() - 2))?;
        out.extend(decoder.decompress_next(frame, frame_len).ok()?);
    }
    Some(out)
}

fn ours(packed: &[u8], len: usize) -> Option<Vec<u8>> {
    let mut out = vec![0; len];
    decompress(packed, &mut out).ok().map(|()| out)
}

/// The only frame of a chunk, from fields given as a value and a number of bits, and plain bytes.
fn frame(len: usize, fields: &[(usize, u32)], plain: &[u8]) -> Vec<u8> {
    let bits =
        fields.iter().flat_map(|&(value, count)| (0..count).rev().map(move |at| value >> at & 1));
    let bits: Vec<_> = bits.collect();
    let word = |bits: &[usize]| (0..).zip(bits).map(|(at, &bit)| (bit as u16) << (15 - at)).sum();
    let mut bytes: Vec<u8> = bits.chunks(16).map(word).flat_map(u16::to_le_bytes).collect();
    bytes.extend(plain);
    let sizes = [len, bytes.len()].map(|size| (size as u16).to_be_bytes());
    [&[0xFF], sizes.as_flattened(), &bytes].concat()
}

#[test]
fn it_agrees_on_sound_chunks_and_on_any_damaged_one_that_it_accepts() {
    let mut random = fastrand::Rng::with_seed(9);
    let mut accepted = 0;
    for (packed, len) in chunks() {
        assert!(ours(&packed, len).unwrap() == by_lzxd(&packed, len).unwrap());
        for _ in 0..150 {
            let mut damaged = packed.clone();
            damaged[random.usize(..packed.len())] ^= 1 << random.u8(..8);
            if let Some(out) = ours(&damaged, len) {
                assert!(Some(out) == by_lzxd(&damaged, len));
                accepted += 1;
            }
        }
    }
    assert!(accepted > 10);
}

#[test]
fn it_agrees_on_aligned_blocks_and_recent_distances() {
    // Lengths are written in a code whose 16 symbols have 4 bits each. 12 gives a length of 5.
    let lengths = |fields: &mut Vec<_>, count: usize, used: &dyn Fn(usize) -> bool| {
        fields.extend((0..20).map(|symbol| (if symbol < 16 { 4 } else { 0 }, 4)));
        fields.extend((0..count).map(|symbol| (if used(symbol) { 12 } else { 0 }, 4)));
    };
    let len = 100 + 4 * 2;
    let mut fields = vec![(0, 1), (2, 3), (len, 24)];
    fields.extend([1, 2, 3, 4, 5, 6, 7, 7].map(|length| (length, 3)));
    // The codes 0 to 19 are literals, and 20 to 31 are matches of 2 bytes in the slots 0 to 11.
    lengths(&mut fields, LITERALS, &|symbol| symbol < 20);
    lengths(&mut fields, MAIN_SYMBOLS - LITERALS, &|symbol| symbol % 8 == 0 && symbol < 12 * 8);
    lengths(&mut fields, LENGTH_SYMBOLS, &|_| false);
    fields.extend((0..100).map(|at| (at * at / 7 % 20, 5)));
    fields.extend([(31, 5), (1, 1), (0b110, 3), (25, 5), (1, 1), (21, 5), (22, 5)]);
    let packed = frame(len, &fields, &[]);
    assert_eq!(ours(&packed, len).unwrap(), by_lzxd(&packed, len).unwrap());
}

#[test]
fn it_agrees_on_translated_calls_and_on_a_plain_block_of_odd_length() {
    let recent = [1, 0, 0, 0].repeat(3);
    let first = b"..\xE8\x40\0\0\0.\xE8\xFE\xFF\xFF\xFF\xE8\0\0\0\x7F.";
    let second = b"eleven more\xE8\x40\0\0\0";
    let len = first.len() + second.len();
    let second_header = &frame(0, &[(3, 3), (second.len(), 24)], &[])[5..];
    let plain = [&recent, &first[..], &[0], second_header, &recent, second].concat();
    let packed = frame(len, &[(1, 1), (12_000_000, 32), (3, 3), (first.len(), 24)], &plain);
    let out = ours(&packed, len).unwrap();
    assert_eq!(out[3], 0x40 - 2);
    assert_eq!(out, by_lzxd(&packed, len).unwrap());
}
