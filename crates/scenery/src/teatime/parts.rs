//! The triangles: the newer `[Parts]` section or the older `[Index]`, and the layer of each part.

use super::layers::Layer;
use super::mistake::Mistake;
use super::text::{Remarks, Span, current};
use crate::{Error, scene_file::budget::Budget};

pub(super) struct Part<'a> {
    pub material: Span<'a>,
    /// The count, then three vertex numbers for each triangle.
    pub faces: Span<'a>,
}

pub(super) fn read<'a>(section: Span<'a>, remarks: &mut Remarks) -> Result<Vec<Part<'a>>, Error> {
    let mut parts = Vec::<Part>::new();
    let mut budget = Budget::default();
    let mut count = section;
    let mut face_count = None;
    let mut all_faces = 0;
    for field in section.fields() {
        let value = field.value;
        match &*field.key {
            "" | "num" | "partsnum" => count = value,
            "allfacenum" => face_count = Some(value),
            "materialno" => {
                budget.parts.spend(1).map_err(|cause| value.error(cause))?;
                parts.push(Part { material: value, faces: Span::default() });
            }
            "facenum" => {
                let numbers = value.words().skip(1).count();
                if numbers % 3 != 0 {
                    return Err(value.error(Mistake::PartialTriangle(numbers)));
                }
                budget.triangles.spend(numbers / 3).map_err(|cause| value.error(cause))?;
                remarks.compare(value, numbers / 3, "faces")?;
                current(&mut parts, &field, "MaterialNo")?.faces = value;
                all_faces += numbers / 3;
            }
            "boneids" => remarks.compare_list(value, "a part's bones")?,
            key => remarks.unknown_key("Parts", key),
        }
    }
    remarks.compare(count, parts.len(), "parts")?;
    face_count.map_or(Ok(()), |count| remarks.compare(count, all_faces, "all faces"))?;
    Ok(parts)
}

/// The layer whose vertices each of the `parts` draws from, if any names it.
pub(super) fn layers_of<'l, 'a>(
    parts: usize,
    layers: &'l [Layer<'a>],
) -> Result<Vec<Option<&'l Layer<'a>>>, Error> {
    if let [layer @ Layer { parts: None, .. }] = layers {
        return Ok(vec![Some(layer); parts]);
    }
    let claims = || {
        layers.iter().flat_map(|layer| {
            layer.parts.unwrap_or_default().words().skip(1).map(move |number| (layer, number))
        })
    };
    let mut owners = vec![None; parts];
    let mut are_local = false;
    for (layer, word) in claims() {
        let number: usize = word.integer()?;
        let missing = || word.error(Mistake::NoSuchItem { kind: "part", number, count: parts });
        are_local |= owners.get_mut(number).ok_or_else(missing)?.replace(layer).is_some();
    }
    // If a number comes twice, each layer must be counting its own parts from 0.
    if are_local {
        owners.fill(None);
        for (place, (layer, word)) in claims().enumerate() {
            let surplus = || word.error(Mistake::SurplusParts(parts));
            *owners.get_mut(place).ok_or_else(surplus)? = Some(layer);
        }
    }
    Ok(owners)
}
