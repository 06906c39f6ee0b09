//! The vertices: the newer `[Mesh]` section, or the older `[Vertex]`, which is a single layer.

use glam::{Vec2, Vec3, Vec4};

use super::mistake::Mistake;
use super::text::{Field, Remarks, Span, current, right_handed};
use crate::{
    Error,
    scene_file::budget::{Allowance, Budget},
};

const MOST_LAYERS: usize = 100_000;

/// Vertices that some parts share.
pub(super) struct Layer<'a> {
    /// The count and the numbers of those parts. `None` stands for all.
    pub parts: Option<Span<'a>>,
    pub corners: Vec<Corner>,
    count: Span<'a>,
}

/// A vertex in right-handed millimetres.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub color: Vec4,
}

pub(super) fn read<'a>(
    section: Span<'a>,
    is_single: bool,
    scale: f32,
    remarks: &mut Remarks,
) -> Result<Vec<Layer<'a>>, Error> {
    let layer = |parts, count| Layer { parts, corners: Vec::new(), count };
    let mut layers: Vec<_> = is_single.then(|| layer(None, section)).into_iter().collect();
    let mut layer_count = Span { text: "", ..section };
    let mut loose_weights = None;
    let mut allowance = Allowance::new(MOST_LAYERS, "layers");
    let mut vertices = Budget::default().vertices;
    for field in section.fields() {
        let value = field.value;
        let last = current(&mut layers, &field, "PartsNum");
        match &*field.key {
            "" if is_single => last?.count = value,
            "" | "layernum" => layer_count = value,
            "partsnum" if !is_single => {
                allowance.spend(1).map_err(|cause| value.error(cause))?;
                remarks.compare_list(value, "a layer's parts")?;
                layers.push(layer(Some(value), Span { text: "", ..value }));
            }
            "vertexnum" => last?.count = value,
            "pos" => {
                vertices.spend(1).map_err(|cause| value.error(cause))?;
                let position = right_handed(value.floats()?.into()) * scale;
                if !position.is_finite() {
                    return Err(value.error(Mistake::TooLarge("the position")));
                }
                last?.corners.push(Corner {
                    position,
                    normal: Vec3::ZERO,
                    uv: Vec2::ZERO,
                    color: Vec4::ONE,
                });
            }
            "normal" => {
                corner(last?, &field)?.normal =
                    right_handed(value.floats()?.into()).normalize_or_zero()
            }
            "uv" | "uv0" => corner(last?, &field)?.uv = value.floats()?.into(),
            "color" => corner(last?, &field)?.color = value.floats()?.into(),
            "skinweight" => {
                let sum: f32 = value.floats::<4>()?.iter().sum();
                if sum != 0.0 && (sum - 1.0).abs() > 0.01 {
                    loose_weights.get_or_insert(value.line);
                }
            }
            "tangent" | "binormal" | "uv1" | "skinbone" => {}
            key => remarks.unknown_key(if is_single { "Vertex" } else { "Mesh" }, key),
        }
    }
    if !is_single {
        remarks.compare(layer_count, layers.len(), "layers")?;
    }
    for layer in &layers {
        remarks.compare(layer.count, layer.corners.len(), "vertices")?;
    }
    if let Some(line) = loose_weights {
        remarks.add(line, "these weights, and perhaps later ones, do not add up to 1");
    }
    Ok(layers)
}

fn corner<'l>(layer: &'l mut Layer, field: &Field) -> Result<&'l mut Corner, Error> {
    current(&mut layer.corners, field, "Pos")
}
