//! Lights made in Blender, which displays watts ÷ (4π² d²), or a sun's strength ÷ π, in sRGB.

use std::f32::consts::FRAC_PI_8;

use litview_punctual::LightUnits;
use serde_json::json;

use crate::*;

fn scene(light: Value) -> Value {
    json!({
        "asset": { "version": "2.0" },
        "nodes": [{ "name": "Lamp", "extensions": { "KHR_lights_punctual": { "light": 0 } } }],
        "extensions": { "KHR_lights_punctual": { "lights": [light] } },
    })
}

/// A level floor of 8 m, this far below the origin.
fn floor(depth: f32) -> Vec<[Vec3; 3]> {
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)];
    let [a, b, c, d] = corners.map(|(x, z)| Vec3::new(4000.0 * x, -depth, 4000.0 * z));
    vec![[a, b, c], [a, c, d]]
}

/// Checks what all the lights give a white surface that faces them, against a level of 255.
#[track_caller]
fn assert_shows(group: &Group, at: Vec3, wanted: f32) {
    let got: f32 = (0..group.lights.len()).map(|light| 255.0 * red_at(group, light, at)).sum();
    assert!((got - wanted).abs() < 14.0, "{got} is not {wanted}");
}

fn fitted_into_a_group(import: &Import, model_scale: ColorScale) -> Group {
    let group = Group { model_scale, ..Group::default() };
    Group { lights: import.lights_for(&group, Layout::Pc).0, ..group }
}

#[test]
fn a_lamp_matches_blender_where_the_floor_is() {
    // Each gives a radiance of 0.633 under the lamp, which sRGB shows as 208.
    for (watts, depth) in [(6.25, 500.0), (100.0, 2000.0), (2500.0, 10_000.0)] {
        for range in [Value::Null, json!(1000)] {
            let light = json!({ "type": "point", "intensity": watts * 54.3514, "range": range });
            let import = import(&scene(light)).with_surfaces(floor(depth));
            assert_shows(&fitted_into_a_group(&import, ColorScale::X2), Vec3::NEG_Y * depth, 208.0);
        }
    }
}

#[test]
fn two_lamps_in_one_place_show_as_one_of_twice_the_power() {
    let mut gltf = scene(json!({ "type": "point", "intensity": 50.0 * 54.3514 }));
    let twin = gltf["nodes"][0].clone();
    gltf["nodes"].as_array_mut().unwrap().push(twin);
    let group = fitted_into_a_group(&import(&gltf).with_surfaces(floor(2000.0)), ColorScale::X2);
    assert_shows(&group, Vec3::NEG_Y * 2000.0, 208.0);
}

#[test]
fn each_lighting_mode_gives_the_same_light_once_it_is_named() {
    let point = ("point", [54_351.4, 79.5775, 1000.0]);
    let sun = ("directional", [1366.0, 2.0, 2.0]);
    for (kind, intensities) in [point, sun] {
        let read = |intensity| import(&scene(json!({ "type": kind, "intensity": intensity })));
        let level = |import: Import| red_at(import.to_lit().0.group(0).unwrap(), 0, Vec3::X * 3e3);
        for (units, intensity) in LightUnits::ALL.into_iter().zip(intensities) {
            let named = read(intensity).with_units(Some(units));
            assert_near(level(named), level(read(intensities[0])));
            assert!(read(intensity).to_lit().1[0].contains("Standard"));
        }
    }
}

#[test]
fn a_sun_shines_along_its_node_with_the_level_that_blender_displays() {
    let import = import(&scene(json!({ "type": "directional", "intensity": 683 })));
    let group = fitted_into_a_group(&import, ColorScale::X2);
    let Light { shape: Shape::Parallel { vector, .. }, radius, .. } = group.lights[0] else {
        panic!()
    };
    assert_eq!((vector, radius), (Vec3::Z * 1e6, 0.0));
    assert_near(red_at(&group, 0, Vec3::X), 153.0 / 255.0);
}

#[test]
fn extensions_are_honoured_or_named() {
    let mut gltf = scene(json!({ "type": "point", "intensity": 900 }));
    gltf["extensionsUsed"] = json!(["KHR_lights_punctual", "EXT_lights_ies"]);
    gltf["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"] = json!({ "attributes": {} });
    let (group, notes) = group_of(&gltf);
    assert_eq!(group.lights.len(), 1);
    assert!(notes.contains("count once: Lamp") && notes.contains("left out: EXT_lights_ies"));

    let hidden = json!({ "KHR_node_visibility": { "visible": false } });
    gltf["nodes"].as_array_mut().unwrap().push(json!({ "children": [0], "extensions": hidden }));
    assert!(group_of(&gltf).0.lights.is_empty());
}

#[test]
fn a_spot_follows_its_parents_but_not_their_scale() {
    let cone = json!({ "innerConeAngle": FRAC_PI_8, "outerConeAngle": FRAC_PI_8 });
    let mut gltf = scene(json!({ "type": "spot", "intensity": 5000, "range": 8, "spot": cone }));
    gltf["nodes"][0]["translation"] = json!([1, 0, 0]);
    // A quarter turn about Y takes +X to −Z, and −Z to −X.
    let parent = json!({ "children": [0], "rotation": [0, 0.5, 0, 0.5], "scale": [2, 2, 2] });
    let top = json!({ "children": [1], "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,3,0,1] });
    gltf["nodes"].as_array_mut().unwrap().extend([parent, top]);
    let (group, notes) = group_of(&gltf);
    let light = &group.lights[0];
    let Shape::SpotQuad { direction, cone, .. } = light.shape else { panic!() };
    assert!(light.position.abs_diff_eq(Vec3::new(0.0, 3000.0, -2000.0), 0.01));
    assert!(direction.abs_diff_eq(Vec3::NEG_X, 1e-6) && light.radius == 8000.0);
    assert_near(cone, 22.5);
    assert!(notes.contains("hard edge: Lamp"));
}

#[test]
fn a_light_beyond_the_game_keeps_its_range_and_is_named() {
    let (group, notes) = group_of(&scene(json!({ "type": "point", "intensity": 1e6, "range": 2 })));
    assert_eq!((group.lights[0].radius, group.model_scale), (2000.0, ColorScale::X4));
    assert!(notes.contains("Lamp is brighter"));
}

#[test]
fn with_no_surfaces_a_floor_is_assumed_at_any_colour_scale() {
    let import = import(&scene(json!({ "type": "point", "intensity": 5435.14 })));
    assert!(import.to_lit().1.join("\n").contains("assumed 2 m away: Lamp"));
    for scale in [ColorScale::X1, ColorScale::X4] {
        assert_shows(&fitted_into_a_group(&import, scale), Vec3::NEG_Y * 2000.0, 208.0);
    }
}

#[test]
fn a_glb_and_a_byte_order_mark_change_nothing() {
    let gltf = scene(json!({ "type": "point", "intensity": 900 }));
    let text = format!("{gltf:#}").replace('\n', "\r\n");
    let size = |bytes: usize| (bytes as u32).to_le_bytes();
    let header = [*b"glTF", size(2), size(text.len() + 20), size(text.len()), *b"JSON"];
    let glb = [header.as_flattened(), text.as_bytes()].concat();
    for bytes in [&glb, format!("\u{FEFF}{text}").as_bytes()] {
        assert_eq!(Import::read(bytes, None).unwrap().to_lit(), import(&gltf).to_lit());
    }
    assert!(Import::read(&glb[..40], None).unwrap_err().to_string().contains("cut short"));
}
