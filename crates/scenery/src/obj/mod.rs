//! Wavefront OBJ, as the modders' extractor and Blender write it.
//!
//! The parser is ours because `tobj` refuses a vertex colour with alpha, which the extractor
//! writes, and its errors have no line numbers.

mod error;
mod idx;
mod model;
mod mtl;
mod parse;
mod polygon;
mod words;

use std::{path::Path, sync::Arc};

use glam::Vec3;
use litview_base::name_of;
use litview_lighting::Placement;

use crate::{
    DraftPiece, Error, Piece,
    scene_file::{
        label::{LABELS_LOST, Label, identify, is_from_extractor},
        sources::Sources,
    },
};
use parse::Obj;

/// The drawn pieces in file order. `scale` is the millimetres in one unit.
pub(crate) fn read(
    path: &Path,
    scale: f32,
    sources: &mut Sources,
) -> Result<Vec<DraftPiece>, Error> {
    let text = sources.read_text(path)?;
    let obj = Obj::parse(&text, scale)?;
    let labels: Vec<_> = obj.groups.iter().map(|group| group.name.and_then(Label::parse)).collect();
    if labels.iter().all(Option::is_none) && was_extracted(path, &obj) {
        sources.warn(LABELS_LOST.into());
    }
    let materials = mtl::read(path, &obj, sources);
    let placements = idx::read(path, labels.iter().flatten(), scale, sources);
    let source = name_of(path).into();

    let mut pieces = Vec::new();
    for (place, (group, label)) in obj.groups.iter().zip(labels).enumerate() {
        let rest_pose = label.and_then(|label| placements.get(&label.key).copied());
        let placement = rest_pose.map_or(Placement::IDENTITY, |rest| rest.placement());
        if label.is_some_and(Label::is_unused) || placement.scale == Vec3::ZERO {
            continue;
        }
        let mesh = model::build(&obj, group, placement);
        // Without an idx file, a spare entry shows by having shrunk to a point.
        if label.is_some() && mesh.bounds().size() == Vec3::ZERO {
            continue;
        }
        let mut piece = Piece::new(Arc::new(mesh), placement);
        piece.rest_pose = rest_pose;
        identify(&mut piece, &source, place, group.name);
        let images = group.parts.iter().map(|part| {
            part.material.and_then(|name| materials.get(name)).cloned().unwrap_or_default()
        });
        pieces.push(DraftPiece { piece, images: images.collect() });
    }
    Ok(pieces)
}

/// Whether the model shows signs of having started as the extractor's.
fn was_extracted(path: &Path, obj: &Obj) -> bool {
    let group_names = obj.groups.iter().filter_map(|group| group.name);
    let parts = obj.groups.iter().flat_map(|group| &group.parts);
    let material_names = parts.filter_map(|part| part.material);
    idx::exists_for(path) || group_names.chain(material_names).any(is_from_extractor)
}
