//! Takes the parts that litview does not draw out of a glTF's JSON.
//!
//! The `gltf` crate refuses some valid files: a scene without nodes, a texture without an image,
//! an animation of something other than a node. What it never sees cannot stop a file from opening.

use serde_json::{Value, json};

use crate::scene_file::sources::Sources;

/// Leaves the nodes, meshes and base colours. What would have changed the picture gets a warning.
pub(super) fn remove(root: &mut Value, sources: &mut Sources) {
    remove_keys(root, &["animations", "cameras", "extensions", "skins"]);
    for scene in items(root, "scenes").filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(json!([]));
    }
    for node in items(root, "nodes") {
        if node.get("skin").is_some() {
            sources.warn("skins are ignored: a skinned mesh is drawn without its pose".into());
        }
        warn_of_morphs(node, sources);
        remove_keys(node, &["camera", "extensions", "skin"]);
    }
    for mesh in items(root, "meshes") {
        warn_of_morphs(mesh, sources);
        if let Some(Value::Array(primitives)) = mesh.get_mut("primitives") {
            primitives.retain(|primitive| primitive.pointer("/attributes/POSITION").is_some());
            primitives.iter_mut().for_each(simplify_primitive);
        }
    }
    for material in items(root, "materials") {
        remove_keys(material, &["emissiveTexture", "normalTexture", "occlusionTexture"]);
        if let Some(surface) = material.get_mut("pbrMetallicRoughness") {
            remove_keys(surface, &["metallicRoughnessTexture"]);
        }
    }
    give_every_texture_an_image(root);
}

fn simplify_primitive(primitive: &mut Value) {
    remove_keys(primitive, &["targets"]);
    if let Some(Value::Object(attributes)) = primitive.get_mut("attributes") {
        attributes.retain(|name, _| {
            ["POSITION", "NORMAL", "COLOR_0"].contains(&name.as_str())
                || name.starts_with("TEXCOORD_")
        });
    }
}

fn warn_of_morphs(node_or_mesh: &Value, sources: &mut Sources) {
    let mut weights = node_or_mesh["weights"].as_array().into_iter().flatten();
    if weights.any(|weight| weight.as_f64() != Some(0.0)) {
        sources.warn("morphs (shape keys) are ignored: a mesh is drawn in its basic shape".into());
    }
}

/// An extension such as `EXT_texture_webp` may hold a texture's only image. That image is used, so
/// that it is counted and named like any other that cannot be read. Failing that, the texture gets
/// an empty image, which is reported if a material uses it.
fn give_every_texture_an_image(root: &mut Value) {
    let empty_image = items(root, "images").count();
    for texture in items(root, "textures").filter_map(Value::as_object_mut) {
        let extensions = texture.get("extensions").and_then(Value::as_object);
        let alternative = extensions.and_then(|all| all.values().find_map(|one| one.get("source")));
        let source = alternative.cloned().unwrap_or(empty_image.into());
        texture.entry("source").or_insert(source);
    }
    let images = root.as_object_mut().map(|root| root.entry("images").or_insert(json!([])));
    if let Some(Value::Array(images)) = images {
        images.push(json!({}));
    }
}

/// The items of the array under `key`, if there is one.
fn items<'a>(object: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    object.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

fn remove_keys(object: &mut Value, keys: &[&str]) {
    if let Value::Object(object) = object {
        object.retain(|key, _| !keys.contains(&key.as_str()));
    }
}
