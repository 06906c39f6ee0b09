//! Replacing entries, against archives that are built whole.

use std::fs;

use litview_archive::{Archive, ArchiveEdit, Blob};

use crate::build::{BIG, LITTLE, damaged, dat, lfs, udas};
use crate::edit::edit;
use crate::fixture;

#[test]
fn an_entry_grows_shrinks_or_fills_an_empty_slot() {
    for order in [LITTLE, BIG] {
        let bare = |contents: &[Vec<u8>; 4]| {
            let tags = ["CAM", "LIT", "LIT", "SMX"];
            dat(order, &[0, 1, 2, 3].map(|at| (tags[at], &contents[at][..])))
        };
        let old = [vec![1; 64], vec![], vec![], vec![2; 96]];
        let mut new = old.clone();
        let mut plain = edit(&bare(&old));
        let mut wrapped = edit(&lfs(LITTLE, &udas(order, &bare(&old))));
        for (number, len) in [(1, 320), (2, 32), (3, 32), (0, 0), (1, 64), (3, 640)] {
            new[number] = vec![number as u8 + 10; len];
            plain.replace(number, &new[number]).unwrap();
            wrapped.replace(number, &new[number]).unwrap();
            assert_eq!(plain.content().unwrap(), bare(&new));
            assert_eq!(wrapped.content().unwrap(), udas(order, &bare(&new)));
        }
    }
}

#[test]
fn a_tool_made_archive_is_the_same_once_its_slot_is_emptied_again() {
    let original = fs::read(fixture("St1/r101.udas")).unwrap();
    let mut archive = edit(&original);
    archive.replace(2, b"lights").unwrap();
    let read = Archive::read(Blob::new(archive.file().unwrap()).unwrap()).unwrap();
    let content = |number: usize| read.content(&read.entries()[number]).read(1 << 20).unwrap();
    assert_eq!(content(2), [&b"lights"[..], &[0xCD; 26]].concat());
    assert!(content(4).starts_with(&fs::read(fixture("St1/r101/r101_004.SMD")).unwrap()));
    archive.replace(2, &[]).unwrap();
    assert!(archive.content().unwrap() == original);
}

#[test]
fn a_damaged_archive_is_refused_or_keeps_its_other_entries() {
    let file = udas(LITTLE, &dat(LITTLE, &[("LIT", &[1; 40]), ("SMX", &[2; 40])]));
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..5000 {
        let damaged = damaged(&file, &mut random);
        let Ok(mut archive) = ArchiveEdit::new(damaged.into()) else { continue };
        let others = |archive: &ArchiveEdit| -> Vec<_> {
            let numbers = archive.numbers_of("SMX").into_iter().filter(|&number| number > 0);
            numbers.map(|number| archive.entry(number).unwrap()).collect()
        };
        let before = others(&archive);
        archive.replace(0, &vec![3; random.usize(..200)]).unwrap();
        assert_eq!(others(&edit(&archive.file().unwrap())), before);
    }
}

#[test]
fn a_new_entry_keeps_the_others_and_their_changes() {
    for order in [LITTLE, BIG] {
        // Two entries fill the table, so a third moves them.
        let old = dat(order, &[("LIT", &[1; 32]), ("SMD", &[2; 64])]);
        let mut archive = edit(&lfs(order, &udas(order, &old)));
        archive.replace(1, &[3; 64]).unwrap();
        archive.append("CAM").unwrap();
        archive.replace(2, &[4; 32]).unwrap();
        let new = dat(order, &[("LIT", &[1; 32]), ("SMD", &[3; 64]), ("CAM", &[4; 32])]);
        assert_eq!(edit(&archive.file().unwrap()).content().unwrap(), udas(order, &new));
    }
}
