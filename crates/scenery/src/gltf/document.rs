//! The JSON of a glTF, checked so that every index in it is in range.

use std::borrow::Cow;

use gltf::{
    Document, Glb,
    json::{
        Path, Root,
        validation::{self, Validate},
    },
};
use serde_json::Value;

use super::{GltfError, extensions, instances::Instances, unused};
use crate::{
    Error,
    error::Damage,
    scene_file::sources::{Sources, text},
};

const GLB_HEADER_SIZE: u32 = 12;

/// What litview uses of a glTF or GLB file.
pub(super) struct Parsed {
    pub document: Document,
    /// The binary chunk of a GLB.
    pub blob: Option<Vec<u8>>,
    pub instances: Instances,
}

pub(super) fn parse(bytes: Vec<u8>, sources: &mut Sources) -> Result<Parsed, Error> {
    let (json, blob) = split(&bytes)?;
    let mut json: Value = serde_json::from_str(&json).map_err(GltfError::Json)?;
    extensions::check(&json, sources)?;
    let instances = Instances::find(&json);
    unused::remove(&mut json, sources);

    let mut root: Root = serde_json::from_value(json).map_err(GltfError::Json)?;
    root.extensions_required.clear();
    validate(&root)?;
    Ok(Parsed { document: Document::from_json_without_validation(root), blob, instances })
}

/// The JSON text, and the binary chunk if there is one.
fn split(bytes: &[u8]) -> Result<(String, Option<Vec<u8>>), Error> {
    if !bytes.starts_with(b"glTF") {
        return Ok((text(bytes), None));
    }
    let length = bytes.get(8..).and_then(<[u8]>::first_chunk).copied().map(u32::from_le_bytes);
    if length.is_none_or(|length| length < GLB_HEADER_SIZE || length as usize > bytes.len()) {
        return Err(Damage::GlbLength.at(8).into());
    }
    let glb = Glb::from_slice(bytes).map_err(GltfError::Glb)?;
    Ok((text(&glb.json), glb.bin.map(Cow::into_owned)))
}

fn validate(root: &Root) -> Result<(), GltfError> {
    // The crate's validation follows a position's accessor before it has checked the index.
    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    let mut accessors = primitives.flat_map(|primitive| primitive.attributes.values());
    if let Some(index) = accessors.find(|index| index.value() >= root.accessors.len()) {
        return Err(GltfError::NoSuchAccessor(index.value()));
    }
    let mut first_mistake = None;
    root.validate(root, Path::new, &mut |place, mistake| {
        let place = place().to_string();
        // An accessor may do without a buffer view. It then holds zeros.
        let is_allowed = mistake == validation::Error::Missing && place.ends_with("].bufferView");
        if !is_allowed {
            first_mistake.get_or_insert(GltfError::Invalid { place, mistake });
        }
    });
    first_mistake.map_or(Ok(()), Err)
}
