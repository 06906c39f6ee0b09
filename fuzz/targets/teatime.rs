//! A Teatime text model with its bone file and point lists.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_fuzz::{SEPARATOR, files, may_leave_folder, seeds, use_draft, write};
use litview_scenery::Draft;

const OLDER: &[u8] = b"3D_MODEL_FILE\n[Material]\n1\nName:a\nDiffuse:1 1 1 1\nTransparent:1
[Vertex]\n3\nPos:0 0 0\nNormal:0 1 0\nUV:0 0\nPos:0 0 1\nPos:1 0 0
[Index]\nAllFaceNum:1\nPartsNum:1\nMaterialNo:0\nFaceNum:1\n0 1 2\n[Shader]\nSpecularFlag:0\n";
const OLDER_BONES: &[u8] = b"3D_BONE_FILE\n[Bone]\n2\nNo:0\nName:a\nChildNum:1\nChildNo:1
No:1\nName:b\nTransform:1 0 0 0, 0 1 0 0, 0 0 1 0, 2 0 0 1\nChildNum:0\n";

fn scenes() -> [Vec<u8>; 2] {
    let model: &[u8] = include_bytes!("../../assets/teatime/yard.mdl");
    let bones = include_bytes!("../../assets/teatime/yard.bon");
    let points = include_bytes!("../../assets/teatime/yard.dat");
    [[model, bones, points], [OLDER, OLDER_BONES, points]].map(|files| files.join(SEPARATOR))
}

fuzz_target!(init: seeds::plant(scenes()), |input: &[u8]| {
    let [model, bones, points] = files(input);
    // The header of a transparent material's image is read.
    if may_leave_folder(model) {
        return;
    }
    write("a.bon", bones);
    write("a.dat", points);
    if let Ok(scene) = Draft::from_scene_file(&write("a.mdl", model), None) {
        assert!(scene.draft.bones.as_flattened().iter().all(|joint| joint.is_finite()));
        assert!(scene.draft.markers.iter().all(|it| it.label.is_ascii() && it.yaw.is_finite()));
        use_draft(&scene.draft, None);
    }
});
