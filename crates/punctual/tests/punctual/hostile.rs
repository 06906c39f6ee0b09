//! Broken files give an error, or lights that can be written.

use serde_json::json;

use crate::*;

#[test]
fn faults_are_named() {
    let light = json!({ "extensions": { "KHR_lights_punctual": { "light": 5 } } });
    let cases = [
        (json!([{ "children": [0] }]), "its own ancestor"),
        (json!([{ "children": [7] }]), "there is no node 7"),
        (json!([light]), "there is no light 5"),
        (json!([{ "rotation": [1] }]), "line 1: not valid glTF"),
    ];
    for (nodes, cause) in cases {
        let gltf = json!({ "asset": {}, "scenes": [{ "nodes": [0] }], "nodes": nodes });
        let error = Import::read(gltf.to_string().as_bytes(), None).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_value_anywhere_causes_a_panic() {
    fn places(value: &Value, path: String, all: &mut Vec<String>) {
        let items = value.as_array().into_iter().flatten().enumerate();
        items.for_each(|(index, item)| places(item, format!("{path}/{index}"), all));
        let entries = value.as_object().into_iter().flatten();
        entries.for_each(|(key, item)| places(item, format!("{path}/{key}"), all));
        all.push(path);
    }
    let odd = json!([0, 1, -1, 1e-44, 1e11, 1e300, u64::MAX, "nan", "-inf", "spot", null, [], {}]);
    let clean = exported(&sample());
    let mut all = Vec::new();
    places(&clean, String::new(), &mut all);
    let mut random = fastrand::Rng::with_seed(8);
    let mut accepted = 0;
    for _ in 0..600 {
        let mut gltf = clean.clone();
        for _ in 0..3 {
            if let Some(value) = gltf.pointer_mut(random.choice(&all).unwrap()) {
                *value = random.choice(odd.as_array().unwrap()).unwrap().clone();
            }
        }
        if let Ok(import) = Import::read(gltf.to_string().as_bytes(), None) {
            let (lit, _) = import.to_lit();
            assert!(lit.to_bytes().is_ok() && export(&lit).is_ok());
            accepted += 1;
        }
    }
    assert!(accepted > 20, "{accepted}");
}
