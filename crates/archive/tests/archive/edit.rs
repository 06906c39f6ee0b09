//! Changing an archive without unpacking it, against archives that are built or unpacked whole.

use std::fs;
use std::sync::Arc;

use litview_archive::{ArchiveEdit, Unpacked};
use lzxd::{Lzxd, WindowSize};

use crate::build::{BIG, LITTLE, damaged, dat, lfs, udas};
use crate::unpacked::rows;

const CHUNK: usize = 0x10000;

pub fn edit(file: &[u8]) -> ArchiveEdit {
    ArchiveEdit::new(Arc::new(file.to_vec())).unwrap()
}

/// Unpacks as the game does, with another decoder than ours.
fn by_lzxd(file: &[u8]) -> Vec<u8> {
    let mut content = Vec::new();
    for row in rows(file) {
        let end = content.len() + row.unpacked_size;
        let mut packed = row.packed;
        if !row.compressed {
            content.extend(packed);
        }
        let mut decoder = Lzxd::new(WindowSize::KB128);
        while content.len() < end {
            let header = packed.split_off(..if packed[0] == 0xFF { 5 } else { 2 }).unwrap();
            let number = |at: usize| usize::from(u16::from_be_bytes([header[at], header[at + 1]]));
            let len = if header.len() == 5 { number(1) } else { 0x8000 };
            let frame = packed.split_off(..number(header.len() - 2)).unwrap();
            content.extend(decoder.decompress_next(frame, len).unwrap());
        }
    }
    content
}

#[test]
fn a_tool_made_file_unpacks_to_what_repacking_gives_and_keeps_its_other_chunks() {
    let old_file = fs::read("../../tests/fixtures/faults/room/r101.udas.lfs").unwrap();
    for growth in [0, 300] {
        let mut archive = edit(&old_file);
        let number = archive.numbers_of("LIT")[0];
        let mut lights = archive.entry(number).unwrap();
        archive.replace(number, &lights).unwrap();
        assert!(archive.file().unwrap() == old_file);

        lights[20] ^= 1;
        lights.resize(lights.len() + growth, 7);
        archive.replace(number, &lights).unwrap();
        let new_file = archive.file().unwrap();
        let mut whole = edit(&by_lzxd(&old_file));
        whole.replace(number, &lights).unwrap();
        assert!(by_lzxd(&new_file) == whole.file().unwrap());
        assert_eq!(rows(&new_file)[1..] == rows(&old_file)[1..], growth == 0);
    }
}

#[test]
fn only_the_chunks_under_the_tables_and_the_entry_are_unpacked() {
    // The LIT lies in chunks 3 and 4 of 10.
    let entries =
        [("SAT", &[1; 4 * CHUNK - 2048][..]), ("LIT", &[2; 4096]), ("SMD", &[3; 5 * CHUNK])];
    let mut file = lfs(LITTLE, &udas(LITTLE, &dat(LITTLE, &entries)));
    let start_of = |file: &[u8], chunk: usize| {
        let position = u32::from_le_bytes(file[0x18 + 8 * chunk..][..4].try_into().unwrap());
        0x14 + (position as usize & !1)
    };
    // Every other compressed chunk now fails to unpack.
    for chunk in [2, 6, 8] {
        let start = start_of(&file, chunk);
        file[start..start + 3].copy_from_slice(&[0xFF, 0, 0]);
    }
    let mut archive = edit(&file);
    archive.replace(1, &[9; 4090]).unwrap();
    let written = archive.file().unwrap();
    assert_eq!(edit(&written).entry(1).unwrap(), [&[9; 4090][..], &[0xCD; 6]].concat());
    for chunk in [0, 1, 2, 5, 6, 7, 8] {
        let old = &file[start_of(&file, chunk)..start_of(&file, chunk + 1)];
        assert!(written[start_of(&written, chunk)..].starts_with(old), "chunk {chunk}");
    }
    assert!(archive.replace(1, &[9; 5000]).is_err(), "growing needs the damaged chunks");
}

#[test]
fn any_series_of_changes_gives_the_file_that_building_it_anew_gives() {
    let mut random = fastrand::Rng::with_seed(4);
    for order in [LITTLE, BIG] {
        let entries =
            [("CAM", &[1; 64][..]), ("LIT", &[2; CHUNK]), ("LIT", &[]), ("SMX", &[3; CHUNK])];
        let plain = udas(order, &dat(order, &entries));
        let packed = lfs(order, &plain);
        for file in [&plain, &packed].repeat(10) {
            let mut archive = edit(file);
            let mut contents = entries.map(|(_, bytes)| bytes.to_vec());
            for _ in 0..5 {
                let number = random.usize(..entries.len());
                let old_len = archive.entry(number).unwrap().len();
                let len = if random.u8(..4) == 0 { random.usize(..2 * CHUNK) } else { old_len };
                let content = vec![random.u8(..); len];
                archive.replace(number, &content).unwrap();
                contents[number] = content.clone();
                contents[number].resize(len.next_multiple_of(32), 0xCD);
                let new_entries = [0, 1, 2, 3].map(|at| (entries[at].0, &contents[at][..]));
                let whole = udas(order, &dat(order, &new_entries));
                assert!(archive.entry(number).unwrap().starts_with(&content));
                assert!(archive.content().unwrap() == whole);
                let expected = Unpacked::read(file).unwrap().file_with(&whole).unwrap();
                assert!(archive.file().unwrap() == expected);
            }
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_takes_the_new_entry() {
    let file = lfs(LITTLE, &udas(LITTLE, &dat(LITTLE, &[("LIT", &[1; 64]), ("SMX", &[2; CHUNK])])));
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..500 {
        let Ok(mut archive) = ArchiveEdit::new(Arc::new(damaged(&file, &mut random))) else {
            continue;
        };
        let Ok(written) = archive.replace(0, &[5; 64]).and_then(|()| archive.file()) else {
            continue;
        };
        assert!(edit(&written).entry(0).unwrap().starts_with(&[5; 64]));
    }
}
