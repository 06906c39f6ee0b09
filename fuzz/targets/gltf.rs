//! glTF and GLB: our checks, and the library behind them.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_fuzz::seeds::{self, build};
use litview_fuzz::{SEPARATOR, files, may_leave_folder, use_draft, write};
use litview_scenery::Draft;

const TRIANGLE: &str = r#"{"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"children":[1],"scale":[1,2,3],"rotation":[0,0,0,1],"translation":[1,0,0]},{"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1,"COLOR_0":1,"TEXCOORD_0":2},
"indices":3,"material":0,"mode":4}]}],
"materials":[{"alphaMode":"MASK","pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],
"textures":[{"source":0}],"images":[{"bufferView":1,"mimeType":"image/png"}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","min":[0,0,0],"max":[1,1,0]},
{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","sparse":{"count":1,
"indices":{"bufferView":1,"componentType":5121},"values":{"bufferView":0,"byteOffset":12}}},
{"bufferView":0,"byteOffset":4,"componentType":5126,"count":3,"type":"VEC2"},
{"bufferView":1,"componentType":5121,"count":3,"type":"SCALAR"}],
"bufferViews":[{"buffer":0,"byteLength":36,"byteStride":12},{"buffer":0,"byteOffset":36,"byteLength":4}],
"buffers":[{"uri":"a.bin","byteLength":40}]}"#;

fn scenes() -> [Vec<u8>; 2] {
    let corners = [0f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0].map(f32::to_le_bytes);
    let buffer = [corners.as_flattened(), &[0, 1, 2, 0]].concat();
    let json = TRIANGLE.replace(r#""uri":"a.bin","#, "");
    let words = |words: &[usize]| build::words(build::LITTLE, words.iter().copied());
    let header = words(&[2, 28 + json.len() + buffer.len(), json.len()]);
    let glb = [
        b"glTF",
        &header[..],
        b"JSON",
        json.as_bytes(),
        &words(&[buffer.len()]),
        b"BIN\0",
        &buffer,
    ];
    [[TRIANGLE.as_bytes(), &buffer].join(SEPARATOR), glb.concat()]
}

fuzz_target!(init: seeds::plant(scenes()), |input: &[u8]| {
    let [document, buffer] = files(input);
    if may_leave_folder(document) {
        return;
    }
    write("a.bin", buffer);
    if let Ok(scene) = Draft::from_scene_file(&write("a.gltf", document), None) {
        use_draft(&scene.draft, None);
    }
});
