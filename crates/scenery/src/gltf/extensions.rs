//! Which of a glTF's extensions stop it from opening, and which are worth a warning.

use serde_json::Value;

use super::{GltfError, instances};
use crate::scene_file::sources::Sources;

const HONOURED: [&str; 3] = [instances::EXTENSION, "KHR_lights_punctual", "KHR_texture_transform"];

/// These hold highlights, metadata, animation or another encoding of an image. A still picture of
/// diffuse light is the same without them, and an image that cannot be read has its own warning.
const WITHOUT_EFFECT: [&str; 12] = [
    "EXT_texture_avif",
    "EXT_texture_webp",
    "KHR_animation_pointer",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_specular",
    "KHR_materials_variants",
    "KHR_texture_basisu",
    "KHR_xmp_json_ld",
    "MSFT_texture_dds",
];

pub(super) const DRACO: &str = "KHR_draco_mesh_compression";

/// Refuses a file whose geometry may depend on an extension, and names those that are ignored.
pub(super) fn check(root: &Value, sources: &mut Sources) -> Result<(), GltfError> {
    let unknown = |key: &str| {
        let names = root[key].as_array().into_iter().flatten().filter_map(Value::as_str);
        names.filter(|name| !HONOURED.contains(name) && !WITHOUT_EFFECT.contains(name))
    };
    if let Some(name) = unknown("extensionsRequired").find(|it| !it.starts_with("KHR_materials_")) {
        return Err(GltfError::NeedsExtension(name.into()));
    }
    for name in unknown("extensionsUsed") {
        sources.warn(format!(
            "the extension {} is ignored, so the scene may look different",
            name.escape_debug()
        ));
    }
    Ok(())
}
