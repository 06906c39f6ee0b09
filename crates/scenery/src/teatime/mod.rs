//! Teatime's text models, with their bones and map points. See `docs/reference/teatime.md`.
//!
//! The format is known only from an outline, so whatever does not add up is reported. The two
//! generations differ in their sections and keys alone, and one reader takes both.

mod bones;
mod files;
mod layers;
mod materials;
mod mistake;
mod parts;
mod piece;
mod points;
mod text;

use std::{collections::BTreeMap, path::Path, sync::Arc};

use litview_base::{folder_of, name_of};

use crate::{
    Draft, DraftPiece, Error,
    scene_file::{budget::Budget, sources::Sources},
};
use files::Kind;
use materials::Material;
use text::{Remarks, Span, decode, sections};

const SECTIONS: [&str; 9] =
    ["material", "shader", "mesh", "parts", "bonenames", "vertex", "index", "bone", "root"];

type Sections<'a> = BTreeMap<String, Span<'a>>;

/// Whether the file starts as a model or a bone file does.
pub(crate) fn recognises(path: &Path) -> bool {
    matches!(Kind::of(path), Some(Kind::Model | Kind::Bones))
}

/// `scale` is the millimetres in one unit. The warnings are left in `sources`.
pub(crate) fn read(path: &Path, scale: f32, sources: &mut Sources) -> Result<Draft, Error> {
    let text = decode(&sources.read(path)?);
    let mut remarks = Remarks { file: name_of(path), sources };
    let own = sections(&text, &mut remarks)?;
    for (name, section) in &own {
        if !SECTIONS.contains(&&**name) && !points::LISTS.iter().any(|list| list.0 == name) {
            remarks.add(section.line, format!("the section [{name:.64}] is unknown, and ignored"));
        }
    }
    let mut draft = Draft { pieces: pieces(path, &own, scale, &mut remarks)?, ..Draft::default() };
    add_bones_and_points(&mut draft, &own, scale, &mut remarks);

    for file in files::companions(path, sources) {
        let text = sources.read(&file).map(|bytes| decode(&bytes)).map_err(Error::from);
        let mut remarks = Remarks { file: name_of(&file), sources };
        let added = text.and_then(|text| {
            add_bones_and_points(&mut draft, &sections(&text, &mut remarks)?, scale, &mut remarks);
            Ok(())
        });
        added.unwrap_or_else(|error| leave_out("the file is", error, &mut remarks));
    }
    Ok(draft)
}

/// One for each part that has faces.
fn pieces(
    path: &Path,
    own: &Sections,
    scale: f32,
    remarks: &mut Remarks,
) -> Result<Vec<DraftPiece>, Error> {
    let either = |newer, older| {
        own.get(newer).or(own.get(older)).copied().ok_or_else(|| {
            let missing = Error::NoSection(newer, older);
            if own.contains_key("bone") { Error::OnlyBones(Box::new(missing)) } else { missing }
        })
    };
    let vertices = either("mesh", "vertex")?;
    let faces = either("parts", "index")?;
    let materials =
        own.get("material").map(|&section| materials::read(section, folder_of(path), remarks));
    let materials = materials.transpose()?.unwrap_or_default();
    if let Some(&shaders) = own.get("shader") {
        materials::check_shaders(shaders, materials.len(), remarks)?;
    }
    let layers = layers::read(vertices, !own.contains_key("mesh"), scale, remarks)?;
    let parts = parts::read(faces, remarks)?;
    if let Some(&names) = own.get("bonenames") {
        bones::check_names(names, remarks)?;
    }

    let source: Arc<str> = name_of(path).into();
    let plain = Material::default();
    let mut pieces = Vec::new();
    let mut budget = Budget::default();
    for (entry, (part, layer)) in
        parts.iter().zip(parts::layers_of(parts.len(), &layers)?).enumerate()
    {
        let Some(layer) = layer else {
            remarks.add(
                part.material.line,
                format!("part {entry} is in no layer, so it is not drawn"),
            );
            continue;
        };
        let number: i64 = part.material.first()?;
        let material = usize::try_from(number).ok().and_then(|number| materials.get(number));
        if material.is_none() {
            remarks.add(part.material.line, format!("there is no material {number}"));
        }
        if let Some(mut drafted) =
            piece::build(part.faces, &layer.corners, material.unwrap_or(&plain), remarks)?
        {
            let vertices = drafted.piece.mesh.vertices().len();
            budget.vertices.spend(vertices).map_err(|cause| part.faces.error(cause))?;
            drafted.piece.identity.source = source.clone();
            drafted.piece.identity.entry = entry;
            pieces.push(drafted);
        }
    }
    Ok(pieces)
}

/// The first file that has any gives them. A mistake in them costs a warning, not the model.
fn add_bones_and_points(draft: &mut Draft, sections: &Sections, scale: f32, remarks: &mut Remarks) {
    if let Some(&section) = sections.get("bone").filter(|_| draft.bones.is_empty()) {
        match bones::read(section, sections.get("root").copied(), scale, remarks) {
            Ok(bones) => draft.bones = bones,
            Err(error) => leave_out("the bones are", error, remarks),
        }
    }
    if draft.markers.is_empty() {
        match points::read(sections, scale, remarks) {
            Ok(markers) => draft.markers = markers,
            Err(error) => leave_out("the points are", error, remarks),
        }
    }
}

fn leave_out(what: &str, error: Error, remarks: &mut Remarks) {
    remarks.sources.warn(format!("{}, {error}; {what} left out", remarks.file));
}
