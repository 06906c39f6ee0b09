//! A GameCube SMD with its SMX, and a model that is a file of its own.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_fuzz::{SEPARATOR, files, seeds, use_draft};
use litview_scenery::{BinFile, Draft, Smd, Smx};

/// The sample room, and what follows the start of each of its models.
fn inputs() -> Vec<Vec<u8>> {
    let read = |name| seeds::read(&format!("tests/fixtures/console-rooms/gamecube/r101/{name}"));
    let smd = read("r101_004.SMD");
    let word = |at: usize| u32::from_be_bytes([0, 1, 2, 3].map(|byte| smd[at + byte])) as usize;
    let table = word(4);
    let offsets = (0..).map(|number| word(table + 4 * number)).take_while(|&offset| offset != 0);
    let mut inputs: Vec<_> = offsets.map(|offset| smd[table + offset..].to_vec()).collect();
    inputs.push([smd, read("r101_005.SMX")].join(SEPARATOR));
    inputs
}

fuzz_target!(init: seeds::plant(inputs()), |input: &[u8]| {
    let [scenery, smx] = files(input);
    if let Ok(model) = BinFile::from_bytes(scenery) {
        assert!(model.mesh().vertices().len() <= scenery.len());
    }
    if let Ok(smd) = Smd::read("room.SMD", scenery) {
        let smx = Smx::read_beside(smx, &smd).ok();
        use_draft(&Draft::from_smds(&smd, Some(&smd), &[&smd]), smx.as_ref());
    }
});
