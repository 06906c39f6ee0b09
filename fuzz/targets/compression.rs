//! LFS with LZX inside, and YZ2.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_archive::{Archive, Blob};
use litview_fuzz::seeds::{self, build, toolmade, yz2};

fn packed() -> [Vec<u8>; 5] {
    let dat = toolmade("St1/r100_01.dat");
    // Bytes that the original encoder wrote. Ours writes no copies.
    let copies = b"\xdd\x03\x0d\x61\x94\xc2\x66\x56\xb8\x99\x0e\xfe\x99\x0b\xda\x9a\xd9\x44";
    [
        build::lfs(build::LITTLE, &dat),
        build::lfs(build::BIG, &dat[..40]),
        litview_maker::lfs(&dat).unwrap(),
        yz2::pack(&dat),
        [&yz2::header(copies.len(), 30)[..], copies].concat(),
    ]
}

/// A few bytes of YZ2 may rightly unpack to 256 MiB, which takes an instrumented build too long.
fn claims_megabytes(bytes: &[u8]) -> bool {
    let size = bytes.split(|byte| b"\t\n".contains(byte)).nth(1).unwrap_or_default();
    u64::from_str_radix(&String::from_utf8_lossy(size), 16).is_ok_and(|size| size > 1 << 20)
}

fuzz_target!(init: seeds::plant(packed()), |bytes: &[u8]| {
    let Ok(blob) = Blob::new(bytes.to_vec()) else { return };
    if blob.read(1 << 24).is_ok_and(|bytes| !claims_megabytes(&bytes)) {
        drop(Archive::read(blob));
    }
});
