//! The containers, from the modders' tools and from `build`.
#![allow(clippy::unwrap_used)]

mod build;
mod edit;
mod repack;
mod unpacked;
mod yz2;

use std::fs;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use build::{BIG, LITTLE, damaged, dat, lfs, pack, udas, words};
use litview_archive::{Archive, Blob, Error, Pack};

/// One chunk of compressed LZX.
const LFS_SAMPLE: &str = "\
    52444c58 aabaeefe 2c000000 42000000 01000000 42002c00 11000000 00000000 00000000 ff002c00 \
    380010c3 02000000 00000000 0105322c ffd8e2bf e4ff7e00 e0000000 00010001 00df0eff ff00f000 \
    00000000 00110043 08be4ffe fb87c7a0 91000000 0000";

fn hex(text: &str) -> Vec<u8> {
    let digits = text.replace(' ', "");
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    (0..digits.len()).step_by(2).map(byte).collect()
}

fn fixture(name: &str) -> PathBuf {
    Path::new("../../tests/fixtures/toolmade-room").join(name)
}

fn noise(len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(len as u64).fill(&mut bytes);
    bytes
}

fn unpack(file: Vec<u8>) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let archive = Archive::read(Blob::new(file)?)?;
    let entries = archive.entries().iter();
    entries.map(|entry| Ok((entry.tag.clone(), archive.content(entry).read(1 << 24)?))).collect()
}

fn refusal(file: Vec<u8>) -> String {
    unpack(file).unwrap_err().to_string()
}

#[test]
fn lzx_unpacks() {
    let bytes = Blob::new(hex(LFS_SAMPLE)).unwrap().read(44).unwrap();
    assert_eq!(bytes, [b"LIT\0".repeat(10), b"CAM\0".to_vec()].concat());
}

#[test]
fn an_archive_holds_what_the_tool_extracts() {
    let entries = unpack(fs::read(fixture("St1/r101.udas")).unwrap()).unwrap();
    let tags: Vec<_> = entries.iter().map(|(tag, _)| tag).collect();
    assert_eq!(tags, ["CAM", "SAT", "LIT", "LIT", "SMD", "SMX"]);
    assert!(entries[..4].iter().all(|(_, bytes)| bytes.is_empty()));
    assert_eq!(entries[4].1, fs::read(fixture("St1/r101/r101_004.SMD")).unwrap());
    assert!(entries[5].1.starts_with(&fs::read(fixture("St1/r101/r101_005.SMX")).unwrap()));
}

#[test]
fn a_pack_holds_what_the_tool_extracts() {
    let pack = Pack::read(Blob::open(&fixture("ImagePackHD/44000101.pack")).unwrap()).unwrap();
    for (index, name) in (0..).zip(["0000.dds", "0001.tga", "0002.tga"]) {
        let extracted = fs::read(fixture("St1/r101/44000101").join(name)).unwrap();
        assert_eq!(pack.image(index).unwrap().read(1 << 20).unwrap(), extracted);
    }
    assert!(!pack.has(3));
}

#[test]
fn every_stack_of_layers_gives_the_same_entries() {
    let lit = noise(64);
    let smd = noise(0x1_0020);
    let expected = [("LIT", &lit[..]), ("", &[]), ("SMD", &smd)];
    for order in [LITTLE, BIG] {
        let dat = dat(order, &expected);
        let yz2 = yz2::pack(&dat);
        for file in [udas(order, &dat), udas(order, &yz2), dat, yz2] {
            for file in [lfs(order, &file), file] {
                let entries = unpack(file).unwrap();
                assert!(entries.iter().map(|(tag, bytes)| (&**tag, &**bytes)).eq(expected));
            }
        }
    }
}

#[test]
fn images_are_read_across_chunks_in_any_order() {
    let images = [70_000, 0, 5, 300_001, 65_536, 31].map(noise);
    let file = lfs(LITTLE, &pack(&images.each_ref().map(Vec::as_slice)));
    let pack = Pack::read(Blob::new(file).unwrap()).unwrap();
    for index in [5, 0, 3, 2, 4, 0] {
        assert!(pack.image(index).unwrap().read(1 << 20).unwrap() == images[index as usize]);
    }
    assert!(!pack.has(1) && pack.image(1).is_err());
}

#[test]
fn a_damaged_chunk_costs_only_the_entries_in_it() {
    let mut file = lfs(LITTLE, &dat(LITTLE, &[("LIT", &noise(64)), ("SMD", &noise(0x2_8000))]));
    file.truncate(file.len() - 100);
    let archive = Archive::read(Blob::new(file).unwrap()).unwrap();
    let read = |number: usize| archive.content(&archive.entries()[number]).read(1 << 20);
    assert_eq!(read(0).unwrap(), noise(64));
    assert!(read(1).unwrap_err().to_string().contains("chunk 2 does not unpack"));
}

#[test]
fn an_image_is_read_from_the_far_end_of_a_3_gib_pack() {
    const FAR: usize = 3 << 30;
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&words(LITTLE, [0, 1, FAR])).unwrap();
    file.seek(SeekFrom::Start(FAR as u64)).unwrap();
    file.write_all(&[&words(LITTLE, [5, 0, 0, 0])[..], b"image"].concat()).unwrap();
    let pack = Pack::read(Blob::open(file.path()).unwrap()).unwrap();
    assert_eq!(pack.image(0).unwrap().read(5).unwrap(), b"image");
}

#[test]
fn sizes_past_the_limits_are_refused_unread() {
    assert!(refusal(yz2::header(4, 1 << 29)).contains("over the limit of 256 MiB"));
    assert!(refusal(words(LITTLE, [0x1_0001, 0, 0, 0])).contains("not from 1 to 65535"));
    assert!(refusal(words(LITTLE, [0x584C_4452, 0, !0, 0, !0])).contains("truncated"));
    let pack = Pack::read(Blob::new(words(LITTLE, [0, !0])).unwrap());
    assert!(pack.err().unwrap().to_string().contains("over the limit of 65536"));
    assert!(
        matches!(Blob::new(noise(9)).unwrap().read(8), Err(Error::TooLarge(it)) if it.size == 9)
    );
}

#[test]
fn other_containers_are_named() {
    assert!(refusal(b"GCAX....".to_vec()).contains("GCA archive"));
    assert!(refusal(b"ZLDR....".to_vec()).contains("PS3"));
    assert!(refusal(b"plain text".to_vec()).contains("not a room archive"));
    let whole = udas(LITTLE, &dat(LITTLE, &[("LIT", &noise(640))]));
    assert!(refusal(whole[..0x500].to_vec()).contains("truncated"));
}

#[test]
fn damage_never_panics() {
    let dat = dat(BIG, &[("LIT", &noise(96)), ("SMD", &[7; 300])]);
    let pack = pack(&[&noise(40), &[], &noise(9)]);
    let samples = [
        hex(LFS_SAMPLE),
        lfs(BIG, &dat),
        udas(BIG, &dat),
        yz2::pack(&dat),
        lfs(LITTLE, &pack),
        pack,
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for sample in samples.iter().cycle().take(3000) {
        let file = damaged(sample, &mut random);
        refused += usize::from(unpack(file.clone()).is_err());
        let Ok(blob) = Blob::new(file) else { continue };
        blob.read(1 << 24).ok();
        Pack::read(blob).and_then(|pack| pack.image(random.u32(..3))?.read(1 << 24)).ok();
    }
    assert!((1500..3000).contains(&refused), "{refused} were refused");
}
