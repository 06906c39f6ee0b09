//! The JSON of a glTF, checked so that every index in it is in range.

use gltf::{Document, Gltf};

use crate::scene_file::sources::text;

const GLB_HEADER_SIZE: u32 = 12;

/// A file may require these and still be drawn rightly.
const EXTENSIONS: [&str; 3] =
    ["KHR_lights_punctual", "KHR_materials_unlit", "KHR_texture_transform"];

pub(super) fn parse(bytes: Vec<u8>) -> Result<Gltf, String> {
    let bytes = if bytes.starts_with(b"glTF") {
        let length = bytes.get(8..).and_then(<[u8]>::first_chunk).copied().map(u32::from_le_bytes);
        if length.is_none_or(|length| length < GLB_HEADER_SIZE || length as usize > bytes.len()) {
            return Err("byte 0x8: the GLB is cut short, or its length is wrong".into());
        }
        bytes
    } else {
        text(&bytes).into_bytes()
    };
    let Gltf { document, blob } = Gltf::from_slice_without_validation(&bytes).map_err(describe)?;
    let mut root = document.into_json();

    let mut required = std::mem::take(&mut root.extensions_required).into_iter();
    if let Some(extension) = required.find(|name| !EXTENSIONS.contains(&name.as_str())) {
        let remedy = match extension.as_str() {
            "KHR_draco_mesh_compression" => "with (Draco) compression turned off",
            _ => "without it",
        };
        return Err(format!(
            "it needs the extension {}, which litview does not read; export it {remedy}",
            extension.escape_debug()
        ));
    }
    // The crate's validation follows a position's accessor before it has checked the index.
    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    let mut accessors = primitives.flat_map(|primitive| primitive.attributes.values());
    if let Some(index) = accessors.find(|index| index.value() >= root.accessors.len()) {
        return Err(format!("a mesh names accessor {index}, which does not exist"));
    }
    Ok(Gltf { document: Document::from_json(root).map_err(describe)?, blob })
}

fn describe(error: gltf::Error) -> String {
    if let gltf::Error::Validation(mistakes) = &error
        && let Some((place, mistake)) = mistakes.first()
    {
        return format!("{place}: {}", mistake.to_string().to_lowercase());
    }
    format!("not valid glTF 2.0: {error}")
}
