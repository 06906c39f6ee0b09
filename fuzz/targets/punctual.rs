//! The lights of a glTF or GLB. Whatever is read survives a trip out and back.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_fuzz::seeds;
use litview_lit::{Group, Layout, Light, Lit};
use litview_punctual::{Import, export};

const FOREIGN: &str = r#"{"asset":{},"nodes":[{"children":[1],"scale":[2,2,2]},{"name":"LIT_001",
"rotation":[0,1,0,0],"extensions":{"KHR_lights_punctual":{"light":0}}}],"extensions":
{"KHR_lights_punctual":{"lights":[{"type":"spot","intensity":900,"range":5,"color":[1,0.5,0],
"spot":{"outerConeAngle":0.5}}]}}}"#;

fn files() -> impl Iterator<Item = Vec<u8>> {
    let length = (FOREIGN.len() as u32).to_le_bytes();
    let glb = [&b"glTF\x02\0\0\0\0\0\0\0"[..], &length, b"JSON", FOREIGN.as_bytes()].concat();
    let exported = seeds::lits().into_iter().filter_map(|it| export(&Lit::read(&it).ok()?).ok());
    exported.chain([FOREIGN.to_owned()]).map(String::into_bytes).chain([glb])
}

fuzz_target!(init: seeds::plant(files()), |bytes: &[u8]| {
    let import = match Import::read(bytes, None) {
        Ok(import) => import,
        Err(error) => return assert_eq!(error.to_string().lines().count(), 1, "{error}"),
    };
    let group = Group { lights: vec![Light::default(); 2], ..Group::default() };
    import.lights_for(&group, Layout::GameCube);

    let (lit, _) = import.to_lit();
    // A glTF may hold more lights than a group can, which writing refuses.
    let Ok(written) = lit.to_bytes() else { return };
    let Ok(gltf) = export(&lit) else { return };
    let (back, _) = Import::read(gltf.as_bytes(), None).unwrap().to_lit();
    assert!(back.to_bytes().unwrap() == written, "{gltf}");
});
