//! Writing LFS, against the table of chunks as the game reads it.

use std::fs;

use litview_archive::{Blob, Unpacked};

use crate::build::{BIG, LITTLE, damaged, lfs};

const CHUNK: usize = 0x10000;

/// A chunk as the table of a little-endian file describes it.
#[derive(Debug, PartialEq)]
pub struct Row<'a> {
    pub packed: &'a [u8],
    pub unpacked_size: usize,
    pub compressed: bool,
}

fn word(file: &[u8], at: usize) -> usize {
    u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize
}

/// Trusts the packed sizes, as the game does.
pub fn rows(file: &[u8]) -> Vec<Row<'_>> {
    let size = |listed: usize| if listed == 0 { CHUNK } else { listed };
    let row = |number: usize| {
        let sizes = word(file, 0x14 + 8 * number);
        let position = word(file, 0x18 + 8 * number);
        assert_eq!((position & !1) % 16, 0);
        Row {
            packed: &file[0x14 + (position & !1)..][..size(sizes & 0xFFFF)],
            unpacked_size: size(sizes >> 16),
            compressed: position & 1 == 1,
        }
    };
    (0..word(file, 0x10)).map(row).collect()
}

#[test]
fn unchanged_chunks_keep_their_packed_bytes_and_the_others_are_stored() {
    let old_file = fs::read("../../tests/fixtures/faults/room/r101.udas.lfs").unwrap();
    let unpacked = Unpacked::read(&old_file).unwrap();
    assert!(unpacked.file_with(unpacked.content()).unwrap() == old_file);

    let mut content = unpacked.content().to_vec();
    content[0x500] ^= 1;
    let new_file = unpacked.file_with(&content).unwrap();
    let old_rows = rows(&old_file);
    let new_rows = rows(&new_file);
    let stored = Row { packed: &content[..CHUNK], unpacked_size: CHUNK, compressed: false };
    assert!(new_rows[0] == stored);
    assert!(new_rows[1..] == old_rows[1..] && new_rows[1].compressed);
    assert_eq!(new_file[..0x0C], old_file[..0x0C]);
    assert_eq!(word(&new_file, 0x0C), new_rows.iter().map(|row| row.packed.len()).sum());
}

#[test]
fn any_new_length_reads_back_in_either_byte_order() {
    let old: Vec<_> = (0..3 * CHUNK + 9).map(|at| (at % 251) as u8).collect();
    for order in [LITTLE, BIG] {
        let unpacked = Unpacked::read(&lfs(order, &old)).unwrap();
        for len in [0, 1, CHUNK, 2 * CHUNK + 1, old.len() + 1, 5 * CHUNK] {
            let mut new = old.clone();
            new.resize(len, 7);
            let file = Blob::new(unpacked.file_with(&new).unwrap()).unwrap();
            assert!(file.read(1 << 20).unwrap() == new, "{len} bytes");
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_takes_the_new_content() {
    let file = lfs(LITTLE, &[5; CHUNK + 100]);
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let Ok(unpacked) = Unpacked::read(&damaged(&file, &mut random)) else { continue };
        let new = [unpacked.content(), b"more"].concat();
        let written = unpacked.file_with(&new).unwrap();
        assert!(Unpacked::read(&written).unwrap().content() == new);
    }
}
