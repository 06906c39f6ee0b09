//! Nothing changes unless the user changed it.

use std::path::Path;

use litview_lit::{Behaviour, Parent, ParentKind, State};
use litview_punctual::{distinct_groups, only_group};
use serde_json::json;

use crate::*;

/// Reorders and renames the objects, drops the ranges, and passes every number through a single
/// float and seven digits.
fn as_blender_would(gltf: &mut Value, gain: f64) {
    fn rewrite(value: &mut Value) {
        match value {
            Value::Number(number) if number.is_f64() => {
                let digits = format!("{:.6e}", number.as_f64().unwrap() as f32);
                *value = json!(digits.parse::<f64>().unwrap());
            }
            Value::Array(items) => items.iter_mut().for_each(rewrite),
            Value::Object(map) => map.values_mut().for_each(rewrite),
            _ => {}
        }
    }
    if gltf.get("extensions").is_some() {
        for light in definitions(gltf) {
            light.as_object_mut().unwrap().remove("range");
            light["intensity"] = json!(light["intensity"].as_f64().unwrap() * gain);
        }
    }
    let nodes = gltf["nodes"].as_array_mut().unwrap();
    nodes.reverse();
    nodes.iter_mut().for_each(|node| node["name"] = json!("Lampe à huile"));
    rewrite(gltf);
}

#[track_caller]
fn assert_comes_back(lit: &Lit) {
    for gain in [None, Some(1.0), Some(1.0 / 683.0)] {
        let mut gltf = exported(lit);
        gain.into_iter().for_each(|gain| as_blender_would(&mut gltf, gain));
        let (back, _) = import(&gltf).to_lit();
        assert!(back.to_bytes() == lit.to_bytes(), "{gain:?}\n{back:?}\n{lit:?}");
    }
}

#[test]
fn every_group_of_the_tool_made_files_comes_back_byte_for_byte() {
    let folder = Path::new("../../tests/fixtures/quad-made");
    for name in ["uhd_fields", "uhd_defaults", "ps2_fields", "ps2_defaults"] {
        let lit = Lit::read(&std::fs::read(folder.join(name).with_extension("lit")).unwrap());
        let lit = lit.unwrap();
        assert!(distinct_groups(&lit) > 0);
        for alone in (0..lit.slots.len()).filter_map(|slot| only_group(&lit, slot)) {
            assert_comes_back(&alone);
        }
    }
}

#[test]
fn so_does_a_file_with_padding_shared_slots_and_odd_lights() {
    let mut group = sample().group(0).unwrap().clone();
    let custom = Shape::Custom { direction: Vec3::X, angle: [0.0, 0.0, 1.0], distance: [1.0; 3] };
    let parent = Parent { kind: ParentKind::Enemy, id: 3, part: 9 };
    let mut shadow = Light::default();
    shadow.set(Layout::Pc, "behaviour", &litview_lit::Value::Choice("shadow".into())).unwrap();
    assert!(matches!(shadow.behaviour, Behaviour::Shadow(_)));
    group.lights.extend([
        shadow,
        Light { state: State::LIVE, parent, ..Light::default() },
        Light { shape: custom, radius: 0.0, ..Light::default() },
        Light { position: Vec3::new(f32::NAN, -0.0, 3e38), radius: -1.0, ..Light::default() },
    ]);
    group.fog.end = 12_345.678;
    let group = Some(Arc::new(group));
    let lit = Lit::new(Layout::GameCube, vec![group.clone(), None, group]);
    let mut bytes = Lit { version: 0x23, max_lights: 2, ..lit }.to_bytes().unwrap();
    bytes.extend([0xCD; 12]);
    assert_comes_back(&Lit::read(&bytes).unwrap());
    assert_comes_back(&Lit::new(Layout::Pc, vec![Some(Arc::default())]));
}

#[test]
fn so_do_lights_of_random_bytes() {
    let mut random = fastrand::Rng::with_seed(8);
    let clean = sample().to_bytes().unwrap();
    for _ in 0..60 {
        let mut bytes = clean.clone();
        for _ in 0..random.usize(1..400) {
            bytes[random.usize(16..clean.len())] = random.u8(..);
        }
        assert_comes_back(&Lit::read_as(&bytes, Layout::Pc).unwrap());
    }
}

#[test]
fn the_export_is_in_metres_radians_and_candela() {
    let mut gltf = exported(&sample());
    let number = |value: &Value| value.as_f64().unwrap() as f32;
    assert_near(number(&gltf["nodes"][0]["translation"][0]), 1.234_567);
    assert_eq!(gltf["nodes"][0]["extras"]["lit.radius"], "4000");
    let turn: Quat = serde_json::from_value(gltf["nodes"][2]["rotation"].clone()).unwrap();
    assert!((turn * Vec3::NEG_Z).abs_diff_eq(Vec3::new(-0.6, -0.8, 0.0), 1e-5));
    let [point, spot, sun, ambient] = &definitions(&mut gltf)[..] else { panic!() };
    // A quadratic light of intensity 2 has 0.347826 left at half its radius, here 2 m.
    assert_near(number(&point["intensity"]), 0.347_826 * 2.0 * 4.0 * 683.0 * std::f32::consts::PI);
    assert_eq!((&point["range"], sun.get("range")), (&json!(4.0), None));
    assert_near(number(&spot["spot"]["outerConeAngle"]), std::f32::consts::FRAC_PI_6);
    assert_eq!((&sun["type"], &ambient["intensity"]), (&json!("directional"), &json!(0.0)));
}
