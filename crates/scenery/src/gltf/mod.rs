//! glTF 2.0, as text or as GLB.
//!
//! The `gltf` crate panics on some broken files. `document` and `buffers` check for those first.

mod buffers;
mod document;
mod materials;
mod model;
mod nodes;

use std::{collections::HashMap, path::Path, sync::Arc};

use gltf::{Gltf, Primitive};

use crate::{
    DraftPiece, Error, Piece,
    scene_file::{
        budget::Budget,
        label::{Label, identify},
        links::{folder_of, name_of},
        sources::Sources,
    },
};
use buffers::Buffers;
use materials::Materials;
use nodes::Pose;

/// One piece for each node of the scene that has a mesh, parents first. `scale` is the millimetres
/// in one unit.
pub(crate) fn read(
    path: &Path,
    scale: f32,
    sources: &mut Sources,
) -> Result<Vec<DraftPiece>, Error> {
    let bytes = sources.read(path)?;
    pieces(path, bytes, scale, sources).map_err(Error::Invalid)
}

fn pieces(
    path: &Path,
    bytes: Vec<u8>,
    scale: f32,
    sources: &mut Sources,
) -> Result<Vec<DraftPiece>, String> {
    let Gltf { document, blob } = document::parse(bytes)?;
    let buffers = Buffers::load(&document, blob, folder_of(path), sources)?;
    let mut materials = Materials::new(&document, &buffers, folder_of(path));
    let source = name_of(path).into();
    let (mut budget, mut shared, mut pieces) = (Budget::default(), HashMap::new(), Vec::new());

    for (node, world) in nodes::walk(&document)? {
        let Some(mesh) = node.mesh() else { continue };
        let in_node = |cause| format!("node {}: {cause}", node.index());
        if node.name().and_then(Label::parse).is_some_and(Label::is_unused) {
            continue;
        }
        let Some(pose) = Pose::of(world, scale).map_err(in_node)? else { continue };
        budget.parts.spend(mesh.primitives().len())?;
        let (primitives, others): (Vec<Primitive>, Vec<_>) =
            mesh.primitives().partition(model::has_faces);
        if !others.is_empty() {
            sources.warn("points and lines are not drawn".into());
        }
        if primitives.is_empty() {
            continue;
        }
        model::count(&primitives, &mut budget)?;

        let build = || {
            let mesh = model::build(&primitives, &buffers, scale, pose.baked);
            mesh.map(Arc::new).map_err(in_node)
        };
        let model = match (pose.baked, shared.get(&mesh.index())) {
            (Some(_), _) => build()?,
            (None, Some(model)) => Arc::clone(model),
            (None, None) => Arc::clone(shared.entry(mesh.index()).or_insert(build()?)),
        };
        let mut piece = Piece::new(model, pose.placement);
        identify(&mut piece, &source, node.index(), node.name());
        pieces.push(materials.dress(piece, &primitives, sources));
    }
    Ok(pieces)
}
