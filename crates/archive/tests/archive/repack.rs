//! Replacing entries, against archives that are built whole.

use std::fs;

use litview_archive::{Archive, Blob, Repack};

use crate::build::{BIG, LITTLE, damaged, dat, lfs, udas};
use crate::fixture;

fn repack(bytes: Vec<u8>) -> Repack {
    Repack::new(&Blob::new(bytes).unwrap()).unwrap()
}

#[test]
fn an_entry_grows_shrinks_or_fills_an_empty_slot() {
    for order in [LITTLE, BIG] {
        let bare = |contents: &[Vec<u8>; 4]| {
            let tags = ["CAM", "LIT", "LIT", "SMX"];
            dat(order, &[0, 1, 2, 3].map(|at| (tags[at], &contents[at][..])))
        };
        let old = [vec![1; 64], vec![], vec![], vec![2; 96]];
        let (mut new, mut plain) = (old.clone(), repack(bare(&old)));
        let mut wrapped = repack(lfs(LITTLE, &udas(order, &bare(&old))));
        for (number, len) in [(1, 320), (2, 32), (3, 32), (0, 0), (1, 64), (3, 640)] {
            new[number] = vec![number as u8 + 10; len];
            plain.replace(number, &new[number]).unwrap();
            wrapped.replace(number, &new[number]).unwrap();
            assert_eq!(plain.bytes(), bare(&new));
            assert_eq!(wrapped.bytes(), udas(order, &bare(&new)));
        }
    }
}

#[test]
fn a_tool_made_archive_is_the_same_once_its_slot_is_emptied_again() {
    let original = fs::read(fixture("St1/r101.udas")).unwrap();
    let mut archive = repack(original.clone());
    archive.replace(2, b"lights").unwrap();
    let read = Archive::read(Blob::new(archive.bytes().to_vec()).unwrap()).unwrap();
    let content = |number: usize| read.content(&read.entries()[number]).read(1 << 20).unwrap();
    assert_eq!(content(2), [&b"lights"[..], &[0xCD; 26]].concat());
    assert!(content(4).starts_with(&fs::read(fixture("St1/r101/r101_004.SMD")).unwrap()));
    archive.replace(2, &[]).unwrap();
    assert!(archive.bytes() == original);
}

#[test]
fn a_damaged_archive_is_refused_or_keeps_its_other_entries() {
    let file = udas(LITTLE, &dat(LITTLE, &[("LIT", &[1; 40]), ("SMX", &[2; 40])]));
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..5000 {
        let blob = Blob::new(damaged(&file, &mut random)).unwrap();
        let Ok(mut archive) = Repack::new(&blob) else { continue };
        let others = |archive: &Repack| -> Vec<_> {
            archive.tagged("SMX").filter(|it| it.0 > 0).map(|it| it.1.to_vec()).collect()
        };
        let before = others(&archive);
        archive.replace(0, &vec![3; random.usize(..200)]).unwrap();
        assert_eq!(others(&repack(archive.bytes().to_vec())), before);
    }
}
