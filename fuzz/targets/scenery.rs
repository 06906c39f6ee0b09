//! SMD with its BIN and TPL parts, and SMX.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_fuzz::{SEPARATOR, files, seeds, use_draft};
use litview_scenery::{Draft, Smd, Smx};

fn rooms() -> [Vec<u8>; 5] {
    let r100 = "St1/r100/r100_006.SMX";
    let r101 = "St1/r101/r101_005.SMX";
    [
        ["St1/r100/r100_004.SMD", r100],
        ["St1/r100/r100_005.SMD", r100],
        ["St1/r100_00/r100_00_000.SMD", r100],
        ["St1/r101/r101_004.SMD", r101],
        ["big-endian/r101_004.SMD", r101],
    ]
    .map(|names| names.map(seeds::toolmade).join(SEPARATOR))
}

fuzz_target!(init: seeds::plant(rooms()), |input: &[u8]| {
    let [smd, smx] = files(input);
    drop(Smx::read(smx));
    if let Ok(smd) = Smd::read("room.SMD", smd) {
        let smx = Smx::read_beside(smx, &smd).ok();
        use_draft(&Draft::from_smds(&smd, Some(&smd), &[&smd]), smx.as_ref());
    }
});
