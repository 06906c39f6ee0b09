//! Lights made in Blender, where white shows watts ÷ (4π² d²), or a sun's strength ÷ π.

use std::f32::consts::{FRAC_PI_8, PI};

use serde_json::json;

use crate::*;

fn scene(light: Value) -> Value {
    json!({
        "asset": { "version": "2.0" },
        "nodes": [{ "name": "Lamp", "extensions": { "KHR_lights_punctual": { "light": 0 } } }],
        "extensions": { "KHR_lights_punctual": { "lights": [light] } },
    })
}

#[test]
fn a_thousand_watts_match_at_half_the_radius_in_both_modes() {
    for (candela, mode) in [(54_351.4, "Standard"), (79.577, "Unitless")] {
        for range in [json!(9), json!(14), json!(60), Value::Null] {
            let light = json!({ "type": "point", "intensity": candela, "range": range });
            let (group, notes) = group_of(&scene(light));
            let radius = group.lights[0].radius;
            assert_eq!(radius, range.as_f64().map_or(radius, |metres| metres as f32 * 1000.0));
            let wanted = 1000.0 / (4.0 * PI * PI * (radius / 2000.0).powi(2));
            assert_near(red_at(&group, 0, Vec3::X * radius / 2.0), wanted);
            assert!(notes.contains(mode) && notes.contains("no range") == range.is_null());
            assert!(group.scenery_ambient.r > 0 && group.actor_ambient.r > 0);
        }
    }
}

#[test]
fn a_sun_shines_along_its_node_with_its_strength() {
    for lux in [2.0 * 683.0, 2.0] {
        let (group, _) = group_of(&scene(json!({ "type": "directional", "intensity": lux })));
        let Light { shape: Shape::Parallel { vector, .. }, radius, .. } = group.lights[0] else {
            panic!()
        };
        assert_eq!((vector, radius), (Vec3::Z * 1e6, 0.0));
        assert_near(red_at(&group, 0, Vec3::X), 2.0 / PI);
    }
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
fn the_fit_follows_the_colour_scale_of_the_group_that_it_goes_into() {
    let import = import(&scene(json!({ "type": "point", "intensity": 5435.14, "range": 10 })));
    for model_scale in [ColorScale::X1, ColorScale::X4] {
        let mut group = Group { model_scale, ..sample().group(0).unwrap().clone() };
        group.lights = import.lights_for(&group, Layout::Pc).0;
        assert_eq!(group.lights.len(), 1);
        assert_near(red_at(&group, 0, Vec3::X * 5000.0), 100.0 / (4.0 * PI * PI * 25.0));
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
