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
fn images_come_back_from_a_pack() {
    let images = [b"DDS one".to_vec(), b"another".repeat(9)];
    let read = Pack::read(Blob::new(pack(0x4400_0101, &images).unwrap()).unwrap()).unwrap();
    assert_eq!([0, 1].map(|index| read.image(index).unwrap().read(100).unwrap()), images);
    assert!(!read.has(2));
}
