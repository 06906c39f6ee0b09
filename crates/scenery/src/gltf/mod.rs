//! glTF 2.0, as text or as GLB.
//!
//! The `gltf` crate panics on some broken files. `document` and `buffers` check for those first.

mod buffers;
mod document;
mod error;
mod extensions;
mod instances;
mod materials;
mod model;
mod nodes;
mod unused;
mod wrapping;

use std::{collections::HashMap, path::Path, sync::Arc};

use gltf::{Document, Primitive};
use litview_base::{folder_of, name_of};

use crate::{
    DraftPiece, Error, Piece,
    scene_file::{
        budget::Budget,
        label::{LABELS_LOST, Label, identify, is_from_extractor},
        sources::Sources,
    },
};
use buffers::Buffers;
use document::Parsed;
pub use error::GltfError;
use materials::Materials;
use nodes::Pose;

/// One piece for each node of the scene that has a mesh, or for each of its instances, parents
/// first. `scale` is the millimetres in one unit.
pub(crate) fn read(
    path: &Path,
    scale: f32,
    sources: &mut Sources,
) -> Result<Vec<DraftPiece>, Error> {
    let bytes = sources.read(path)?;
    let parsed = document::parse(bytes, sources)?;
    if has_lost_labels(&parsed.document) {
        sources.warn(LABELS_LOST.into());
    }
    Ok(pieces(path, parsed, scale, sources)?)
}

fn has_lost_labels(document: &Document) -> bool {
    let node_names = || document.nodes().filter_map(|node| node.name());
    let material_names = document.materials().filter_map(|material| material.name());
    node_names().all(|name| Label::parse(name).is_none())
        && node_names().chain(material_names).any(is_from_extractor)
}

fn pieces(
    path: &Path,
    Parsed { document, blob, instances }: Parsed,
    scale: f32,
    sources: &mut Sources,
) -> Result<Vec<DraftPiece>, GltfError> {
    let buffers = Buffers::load(&document, blob, folder_of(path), sources)?;
    let mut materials = Materials::new(&document, &buffers, folder_of(path));
    let source = name_of(path).into();
    let mut budget = Budget::default();
    let mut shared = HashMap::new();
    let mut pieces = Vec::new();

    for (node, world) in nodes::walk(&document)? {
        let Some(mesh) = node.mesh() else { continue };
        let in_node = |cause| GltfError::InNode(node.index(), Box::new(cause));
        if node.name().and_then(Label::parse).is_some_and(Label::is_unused) {
            continue;
        }
        let transforms =
            instances.transforms(node.index(), &document, &buffers).map_err(in_node)?;
        budget.parts.spend(mesh.primitives().len().max(1).saturating_mul(transforms.len()))?;
        let (primitives, others): (Vec<Primitive>, Vec<_>) =
            mesh.primitives().partition(model::has_faces);
        if !others.is_empty() {
            sources.warn("points and lines are not drawn".into());
        }
        if primitives.is_empty() {
            continue;
        }

        for transform in transforms {
            let Some(pose) = Pose::of(world * transform, scale).map_err(in_node)? else { continue };
            model::count(&primitives, &mut budget)?;
            let model = match shared.get(&mesh.index()).filter(|_| pose.baked.is_none()) {
                Some(model) => Arc::clone(model),
                None => {
                    let built = model::build(&primitives, &buffers, scale, pose.baked);
                    let model = Arc::new(built.map_err(in_node)?);
                    wrapping::warn_of_repeats(&model, &primitives, sources);
                    if pose.baked.is_none() {
                        shared.insert(mesh.index(), Arc::clone(&model));
                    }
                    model
                }
            };
            let mut piece = Piece::new(model, pose.placement);
            identify(&mut piece, &source, node.index(), node.name());
            pieces.push(materials.apply(piece, &primitives, sources));
        }
    }
    Ok(pieces)
}
