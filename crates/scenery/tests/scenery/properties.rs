//! No input makes a reader panic, and what it accepts can be used.

use glam::Vec3;
use litview_scenery::{Collision, Draft, Ray, Smd, Smx, Texture};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::{collision, gltf, images, support::*};

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() }
}

/// One of `files` with a few bytes changed, half of them among its headers, and perhaps cut short.
fn damaged(files: Vec<Vec<u8>>, bytes: &[u8]) -> impl Strategy<Value = Vec<u8>> + use<> {
    let place = prop_oneof![0..128usize, 0..1usize << 20];
    let byte = prop_oneof![any::<u8>(), select(bytes.to_vec())];
    let cut = proptest::option::weighted(0.25, 0..1usize << 20);
    (select(files), vec((place, byte), 0..6), cut).prop_map(|(mut file, changes, cut)| {
        let length = file.len();
        changes.into_iter().for_each(|(place, byte)| file[place % length] = byte);
        file.truncate(cut.map_or(length, |cut| cut % length));
        file
    })
}

const BINARY: &[u8] = &[0, 1, 0x7F, 0x80, 0xFF];
const TEXT: &[u8] = b"0123456789-e./_:# \n";

fn smds() -> Vec<Vec<u8>> {
    let split = ["St1/r100/r100_004.SMD", "St1/r100/r100_005.SMD"];
    [[R101_SMD, R101_BIG_ENDIAN_SMD], split].concat().into_iter().map(fixture).collect()
}

fn sats() -> Vec<Vec<u8>> {
    use collision::Family::*;
    [Pc, BigEndian].map(|family| collision::sat(family, &[0], &[0])).to_vec()
}

fn image_files() -> Vec<Vec<u8>> {
    vec![
        fixture("St1/r101/44000101/0000.dds"),
        fixture("St1/r101/44000101/0002.tga"),
        images::dds(b"DXT5", [6, 5], 3, &[0xC3; 96]),
        images::run_length_tga(0),
    ]
}

/// The OBJ without its `mtllib`, so that no damage can make it name another file.
fn obj() -> Vec<u8> {
    String::from_utf8(fixture(R101_OBJ)).unwrap().replace("mtllib", "#").into()
}

/// The JSON pointer of everything inside `value`.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => (0..).map(|i: u32| i.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let within = |(key, child)| {
        let path = format!("{path}/{key}");
        [pointers(child, &path), vec![path]].concat()
    };
    children.into_iter().flat_map(within).collect()
}

fn use_fully(draft: &Draft) {
    let room = draft.finish(None, |_| None);
    for (piece, drafted) in room.pieces.iter().zip(&draft.pieces) {
        assert_eq!(drafted.images.len(), piece.mesh.parts().len());
        assert!(piece.placement.origin.is_finite());
        assert_eq!(piece.triangles().count(), piece.mesh.triangles().len());
    }
    room.hit(Ray { origin: Vec3::Y, direction: Vec3::NEG_Y });
    assert_eq!(room.draw_order(Vec3::ZERO).len(), room.pieces.len());
}

fn use_smd(bytes: &[u8]) {
    if let Ok(smd) = Smd::read("room.SMD", bytes) {
        use_fully(&Draft::from_smds(&smd, Some(&smd), &[&smd]));
    }
}

fn use_scene(files: &[(&str, Vec<u8>)]) {
    if let Ok(file) = open(files) {
        use_fully(&file.draft);
    }
}

#[test]
fn an_smd_may_end_anywhere() {
    let bytes = fixture("St1/r100/r100_005.SMD");
    (0..bytes.len()).for_each(|length| use_smd(&bytes[..length]));
}

#[test]
fn any_gltf_field_may_hold_anything() {
    let mut document = gltf::square();
    document["accessors"][0]["sparse"] = gltf::sparse();
    document["bufferViews"][0]["byteStride"] = 12.into();
    document["nodes"][0]["scale"] = json!([1, 2, 3]);
    let mut plain = document.clone();
    plain["accessors"][0] = gltf::square()["accessors"][0].clone();
    let values = json!([0, 1, 4, 99, 5123, u32::MAX, u64::MAX, -1, 1e39, null, "MAT4", [], {}]);
    for document in [plain, document] {
        for pointer in pointers(&document, "") {
            for value in values.as_array().unwrap() {
                let mut changed = document.clone();
                *changed.pointer_mut(&pointer).unwrap() = value.clone();
                use_scene(&[("a.glb", gltf::glb(&changed))]);
            }
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn damaged_smds(bytes in damaged(smds(), BINARY)) {
        use_smd(&bytes);
    }

    #[test]
    fn damaged_smxs(bytes in damaged(vec![fixture(R101_SMX)], BINARY)) {
        if let Ok(smx) = Smx::read(&bytes) {
            prop_assert_eq!(smx.records.len(), usize::from(bytes[1]));
        }
    }

    #[test]
    fn damaged_sats(bytes in damaged(sats(), BINARY)) {
        if let Ok(collision) = Collision::read(&bytes) {
            use_fully(&collision.draft());
        }
    }

    #[test]
    fn damaged_images(bytes in damaged(image_files(), BINARY)) {
        if let Ok(image) = Texture::decode(&bytes) {
            let size = |level: u32| (image.width >> level).max(1) * (image.height >> level).max(1) * 4;
            let expected: u32 = (0..image.levels).map(size).sum();
            prop_assert_eq!(image.decompressed().data.len(), expected as usize);
        }
    }

    #[test]
    fn damaged_objs(bytes in damaged(vec![obj()], TEXT)) {
        use_scene(&[("a.obj", bytes), ("a.idxuhdscenario", fixture(R101_IDX))]);
    }

    #[test]
    fn damaged_mtl_and_idx_files_leave_the_obj_readable(
        mtl in damaged(vec![fixture(R101_MTL)], TEXT),
        idx in damaged(vec![fixture(R101_IDX)], TEXT),
    ) {
        let files = [("a.obj", obj()), ("a.mtl", mtl), ("a.idxuhdscenario", idx)];
        use_fully(&open(&files).unwrap().draft);
    }

    #[test]
    fn damaged_glbs(bytes in damaged(vec![gltf::glb(&gltf::square())], BINARY)) {
        use_scene(&[("a.glb", bytes)]);
    }
}
