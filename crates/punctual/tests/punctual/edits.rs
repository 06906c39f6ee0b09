//! What was done in Blender wins over `extras`.

use litview_lit::State;
use serde_json::json;

use crate::*;

fn originals() -> Vec<Light> {
    sample().group(0).unwrap().lights.clone()
}

fn into_sample(gltf: &Value) -> Vec<Light> {
    import(gltf).lights_for(sample().group(0).unwrap(), Layout::Pc).0
}

fn add_node(gltf: &mut Value, node: Value) {
    let index = gltf["nodes"].as_array().unwrap().len();
    gltf["nodes"].as_array_mut().unwrap().push(node);
    gltf["scenes"][0]["nodes"].as_array_mut().unwrap().insert(0, json!(index));
}

fn multiply_power(gltf: &mut Value, light: usize, by: f64) {
    let intensity = &mut definitions(gltf)[light]["intensity"];
    *intensity = json!(intensity.as_f64().unwrap() * by);
}

#[test]
fn moving_aiming_and_recolouring_change_those_fields_alone() {
    let mut gltf = exported(&sample());
    let mut wanted = originals();
    gltf["nodes"][0]["translation"][1] = json!(3.5);
    definitions(&mut gltf)[0]["range"] = json!(7);
    (wanted[0].position.y, wanted[0].radius) = (3500.0, 7000.0);
    gltf["nodes"][1]["rotation"] = json!([0, 0, 0, 1]);
    definitions(&mut gltf)[1]["spot"]["outerConeAngle"] = json!(std::f64::consts::FRAC_PI_4);
    wanted[1].shape = Shape::SpotQuad { direction: Vec3::NEG_Z, cone: 45.0, edge: 0.0 };
    gltf["nodes"][2]["rotation"] = json!([0, 0, 0, 1]);
    wanted[2].shape = Shape::Parallel { vector: Vec3::Z * 1e6, camera_relative: false, edge: 0.0 };
    // sRGB 128 is 0.21586 in linear light.
    definitions(&mut gltf)[3]["color"] = json!([1, 0.21586, 0]);
    wanted[3].color = Rgba::new(255, 128, 0, 128);
    assert_eq!(group_of(&gltf).0.lights, wanted);
}

#[test]
fn a_new_power_scales_the_brightness_of_every_type() {
    let down = Vec3::NEG_Y;
    let shapes = [
        Shape::Constant { edge: 0.0 },
        Shape::Linear,
        Shape::Quadratic { edge: 0.0 },
        Shape::Spot { direction: down, cone: 40.0, edge: 0.0 },
        Shape::Custom { direction: down, angle: [0.0, 0.0, 1.0], distance: [1.0, 2e-4, 1e-7] },
        Shape::Parallel { vector: Vec3::Y * 1e6, camera_relative: false, edge: 0.0 },
        Shape::SpotQuad { direction: down, cone: 40.0, edge: 0.0 },
    ];
    for (shape, by) in shapes.into_iter().flat_map(|shape| [(shape, 0.5), (shape, 1.5)]) {
        let light = Light { shape, intensity: 0.7, ..Light::default() };
        let before = Group { lights: vec![light], ..Group::default() };
        let mut gltf = exported(&Lit::new(Layout::Pc, vec![Some(Arc::new(before.clone()))]));
        multiply_power(&mut gltf, 0, by);
        let half_way = down * 1500.0;
        assert_near(
            red_at(&group_of(&gltf).0, 0, half_way),
            red_at(&before, 0, half_way) * by as f32,
        );
    }
}

#[test]
fn power_switches_a_light_and_leaves_a_local_ambient() {
    let mut gltf = exported(&sample());
    multiply_power(&mut gltf, 0, 0.0);
    definitions(&mut gltf)[3]["intensity"] = json!(500);
    let (lit, notes) = import(&gltf).to_lit();
    let lights = &lit.group(0).unwrap().lights;
    assert_eq!((lights[0].is_on(), &lights[3]), (false, &originals()[3]));
    assert!(notes[0].contains("LIT_003"), "{notes:?}");

    let mut gltf = exported(&lit);
    definitions(&mut gltf)[0]["intensity"] = json!(500);
    assert!(group_of(&gltf).0.lights[0].is_on());
}

#[test]
fn a_new_type_keeps_what_gltf_does_not_know() {
    let mut gltf = exported(&sample());
    definitions(&mut gltf)[0]["type"] = json!("spot");
    let light = &group_of(&gltf).0.lights[0];
    assert!(matches!(light.shape, Shape::SpotQuad { cone: 45.0, .. }));
    assert_eq!((light.kind, light.radius), (1, 4000.0));
}

#[test]
fn custom_properties_can_be_edited() {
    let mut gltf = exported(&sample());
    gltf["nodes"][0]["extras"]["lit.intensity"] = json!(" 5 ");
    gltf["nodes"][0]["extras"]["lit.priority"] = json!(6);
    assert_eq!(
        into_sample(&gltf)[0],
        Light { intensity: 5.0, priority: 6, ..originals()[0].clone() }
    );
    gltf["nodes"][0]["extras"]["lit.radius"] = json!("far");
    let error = Import::read(gltf.to_string().as_bytes(), None).unwrap_err().to_string();
    assert!(error.starts_with("node 0 (LIT_000 quadratic)") && error.contains("radius"), "{error}");
}

#[test]
fn the_keys_of_an_old_behaviour_or_type_are_left_out() {
    let text = "[[group]]\n[[group.light]]\ntype = 'spot'\ncone = 20\nbehaviour = 'flicker'\n\
                flicker.range = 33";
    let mut gltf = exported(&litview_text_form::read(text).unwrap());
    gltf["nodes"][0]["extras"]["lit.behaviour"] = json!("normal");
    gltf["nodes"][0]["extras"]["lit.type"] = json!("linear");
    let (group, notes) = group_of(&gltf);
    let light = &group.lights[0];
    assert_eq!((light.shape, &light.behaviour), (Shape::Linear, &Light::default().behaviour));
    assert!(notes.contains("another behaviour or type"), "{notes}");

    gltf["nodes"][0]["extras"]["lit.radios"] = json!(5);
    assert!(Import::read(gltf.to_string().as_bytes(), None).is_err());
}

#[test]
fn a_deleted_light_is_switched_off_in_place_unless_it_is_last() {
    let mut gltf = exported(&sample());
    let mut wanted = originals();
    gltf["scenes"][0]["nodes"] = json!([2, 0, 4]);
    wanted[1].state -= State::ON;
    assert_eq!(into_sample(&gltf), wanted[..3]);
}

#[test]
fn a_copy_goes_after_all_exported_indices_however_often_it_is_converted() {
    let mut gltf = exported(&sample());
    gltf["scenes"][0]["nodes"] = json!([0, 1, 2]);
    let mut copy = gltf["nodes"][0].clone();
    copy["name"] = json!("LIT_000 quadratic.001");
    add_node(&mut gltf, copy);
    gltf["nodes"][0]["translation"] = json!([9, 9, 9]);
    let lights = into_sample(&gltf);
    assert_eq!(lights.iter().map(|light| light.kind).collect::<Vec<_>>(), [1, 2, 3, 4, 1]);
    assert_eq!((lights[0].position.x, lights[3].is_on()), (9000.0, false));
    assert_eq!(lights[4], originals()[0]);
    let group = Group { lights: lights.clone(), ..sample().group(0).unwrap().clone() };
    assert_eq!(import(&gltf).lights_for(&group, Layout::Pc).0, lights);
}

#[test]
fn names_stand_in_for_lost_custom_properties() {
    let mut gltf = exported(&sample());
    let mut wanted = originals();
    definitions(&mut gltf).iter_mut().for_each(|light| light["extras"] = Value::Null);
    gltf["nodes"].as_array_mut().unwrap().iter_mut().for_each(|it| it["extras"] = Value::Null);
    gltf["scenes"][0]["nodes"] = json!([3, 2, 1, 0]);
    gltf["nodes"][1]["translation"][0] = json!(-1);
    wanted[1].position.x = -1000.0;
    assert_eq!(into_sample(&gltf), wanted);
    assert!(group_of(&gltf).1.contains("tick Custom Properties"));
}

#[test]
fn extras_are_found_on_the_light_or_on_the_object_above_it() {
    let mut gltf = exported(&sample());
    gltf["nodes"][0]["extras"].take();
    definitions(&mut gltf)[1]["extras"].take();
    let object = json!({ "children": [1], "extras": gltf["nodes"][1]["extras"].take() });
    gltf["scenes"][0]["nodes"] = json!([0, 2, 3, 4]);
    add_node(&mut gltf, object);
    assert_eq!(group_of(&gltf).0.lights, originals());
}
