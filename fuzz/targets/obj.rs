//! OBJ with its MTL and idx files.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_fuzz::{SEPARATOR, files, may_leave_folder, seeds, use_draft, write};
use litview_scenery::Draft;

const TRIANGLE: &[u8] = b"v 0 0 0\nv 1 0 0 1 1 1 1\nv 0 0 1\nvt 0 0\nvn 0 1 0
g UHDSCENARIO#SMD_000#SMX_000#TYPE_08#BIN_000#\nusemtl MATERIAL_000\nf 1/1/1 2/1/1 -1/1/1\n";

fn scenes() -> [Vec<u8>; 2] {
    let [obj, mtl, idx] = ["obj", "mtl", "idxuhdscenario"]
        .map(|extension| seeds::toolmade(&format!("St1/r101/r101_004.scenario.{extension}")));
    [&obj, TRIANGLE].map(|obj| [obj, &mtl, &idx].join(SEPARATOR))
}

fuzz_target!(init: seeds::plant(scenes()), |input: &[u8]| {
    let [obj, mtl, idx] = files(input);
    // The images that an MTL names are not opened here.
    if may_leave_folder(obj) {
        return;
    }
    write("a.mtl", mtl);
    write("a.idxuhdscenario", idx);
    if let Ok(scene) = Draft::from_scene_file(&write("a.obj", obj), None) {
        use_draft(&scene.draft, None);
    }
});
