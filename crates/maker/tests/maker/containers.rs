//! Made archives and packs, read back.

use litview_archive::{Archive, Blob, Pack};
use litview_maker::{dat, lfs, pack, udas};

#[test]
fn entries_come_back_through_every_layer() {
    // It spans three LFS chunks.
    let large: Vec<u8> = (0..40_000u32).flat_map(u32::to_le_bytes).collect();
    let room = dat(&[("CAM", b"B404"), ("", &[]), ("SMD", &large)]).unwrap();
    let file = lfs(&udas(&room).unwrap()).unwrap();

    let archive = Archive::read(Blob::new(file).unwrap()).unwrap();
    let [cam, blank, smd] = archive.entries() else { panic!("not three entries") };
    assert!(cam.tag == "CAM" && smd.tag == "SMD");
    let content = |entry| archive.content(entry).read(1 << 20).unwrap();
    assert!(content(cam).starts_with(b"B404") && content(blank).is_empty());
    assert_eq!(content(smd), large);
}

#[test]
fn a_chunk_is_compressed_if_that_shrinks_it() {
    let few_values = (0..0x1_0000u32).map(|n| n.trailing_zeros() as u8);
    let mut random = fastrand::Rng::with_seed(1);
    let noise = (0..0x1_0000).map(|_| random.u8(..));
    let content: Vec<_> = few_values.chain(noise).chain([7; 33_333]).collect();
    let file = lfs(&content).unwrap();
    assert_eq!([0, 1, 2].map(|chunk| file[0x18 + 8 * chunk] & 1), [1, 0, 1]);
    // No code of single bytes could shrink the other two chunks to less than an eighth.
    assert!(file.len() < 0x1_0000 + 4000, "{}", file.len());
    assert_eq!(Blob::new(file).unwrap().read(1 << 20).unwrap(), content);
}

#[test]
fn images_come_back_from_a_pack() {
    let images = [b"DDS one".to_vec(), b"another".repeat(9)];
    let read = Pack::read(Blob::new(pack(0x4400_0101, &images).unwrap()).unwrap()).unwrap();
    assert_eq!([0, 1].map(|index| read.image(index).unwrap().read(100).unwrap()), images);
    assert!(!read.has(2));
}
