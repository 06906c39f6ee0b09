//! Files written by Re4QuadNewAge, against the values that were set in it.

use litview_lit::Light;
use serde_json::{Value, json};

use crate::support::*;

/// A light under that tool's names. Its "Part Number" at 0x20 is our id.
fn as_quad_names_it(light: &Light) -> Value {
    json!({
        "LIT_0x00": light.state.bits(),
        "LIT_0x01": light.shape.code(),
        "LIT_0x02": light.behaviour.code(),
        "LIT_0x03": light.targets.bits(),
        "PROP_PositionX": light.position.x,
        "PROP_PositionY": light.position.y,
        "PROP_PositionZ": light.position.z,
        "LIT_RangeRadius": light.radius,
        "LIT_ColorRGB": light.color.rgb(),
        "LIT_ColorAlfa": light.color.a,
        "LIT_Intensity": light.intensity,
        "LIT_0x1C": light.parent.kind.code(),
        "LIT_0x1D": light.kind,
        "LIT_0x1E": light.attributes.bits(),
        "LIT_0x1F": light.priority,
        "LIT_0x20": light.parent.id,
        "LIT_0x22": light.parent.part,
    })
}

#[test]
fn every_fixture_holds_the_values_of_its_json() {
    let mut compared = 0;
    for (name, layout) in FIXTURES {
        let lit = read(&fixture(name, "lit"));
        let expected: Value = serde_json::from_slice(&fixture(name, "json")).unwrap();
        assert_eq!((lit.layout, lit.version, lit.max_lights), (layout, 0, 0), "{name}");

        let groups = expected["groups"].as_array().unwrap();
        assert_eq!(lit.slots.iter().flatten().count(), groups.len(), "{name}");
        for group in groups {
            let slot = group["GroupOrderID"].as_u64().unwrap() as usize;
            let lights = &lit.group(slot).unwrap().lights;
            let entries = group["entries"].as_array().unwrap();
            assert_eq!(lights.len(), entries.len(), "{name} group {slot}");
            for (light, entry) in lights.iter().zip(entries) {
                let ours = as_quad_names_it(light);
                for field in expected["fields"].as_array().unwrap() {
                    let key = field["name"].as_str().unwrap();
                    match entry[key].as_f64() {
                        Some(number) => {
                            assert_eq!(ours[key].as_f64(), Some(number), "{name} {key}")
                        }
                        None => assert_eq!(ours[key], entry[key], "{name} {key}"),
                    }
                }
                compared += 1;
            }
        }
    }
    assert_eq!(compared, 2 * (1 + 18));
}
