//! UDAS and DAT, the replacing of their entries, and image packs.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_archive::{Archive, ArchiveEdit, Blob, Pack};
use litview_fuzz::seeds::{self, build, toolmade};

fn archives() -> impl Iterator<Item = Vec<u8>> {
    let dats = [build::LITTLE, build::BIG]
        .map(|order| (order, build::dat(order, &[("LIT", b"a"), ("", b""), ("SMX", b"b")])));
    let built = dats.into_iter().flat_map(|(order, dat)| [build::udas(order, &dat), dat]);
    built.chain(["St1/r100.udas", "St1/r100_00.dat", "ImagePackHD/44000100.pack"].map(toolmade))
}

/// The tag and bytes of each entry.
fn contents(file: Blob) -> Vec<(String, Vec<u8>)> {
    let archive = Archive::read(file).unwrap();
    let read = |entry| archive.content(entry).read(u64::MAX).unwrap();
    archive.entries().iter().map(|entry| (entry.tag.clone(), read(entry))).collect()
}

fuzz_target!(init: seeds::plant(archives()), |bytes: &[u8]| {
    let Ok(blob) = Blob::new(bytes.to_vec()) else { return };
    if let Ok(pack) = Pack::read(blob.clone()) {
        (0..8).flat_map(|index| pack.image(index)).for_each(|image| drop(image.read(1 << 20)));
    }

    // An edit unpacks only what it needs, but the comparison needs every entry.
    if blob.read(1 << 30).is_err() {
        return;
    }
    let Ok(mut edit) = ArchiveEdit::new(bytes.to_vec().into()) else { return };
    let mut expected = contents(blob);
    for (number, content) in [(0, &[7; 100][..]), (expected.len() - 1, &[]), (0, &[8])] {
        if edit.replace(number, content).is_ok() {
            let found = contents(Blob::new(edit.file().unwrap()).unwrap());
            assert!(found[number].1.starts_with(content));
            expected[number].1.clone_from(&found[number].1);
            assert!(found == expected);
        }
    }
});
