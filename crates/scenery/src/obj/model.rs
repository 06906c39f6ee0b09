//! One OBJ group as a mesh in the model's own space.

use std::collections::HashMap;

use glam::{Vec2, Vec3};
use litview_lighting::Placement;

use super::parse::{Corner, Group, Normal, Obj};
use crate::{Mesh, Vertex};

/// Undoes what the extractor did with `placement`. It rotates before it scales, unlike the game,
/// and only rotates normals.
pub(super) fn build(obj: &Obj, group: &Group, placement: Placement) -> Mesh {
    let unturn = placement.rotation.inverse();
    // Nothing can be recovered along an axis that was scaled flat.
    let scale = placement.scale.map(|factor| if factor == 0.0 { 1.0 } else { factor });
    let position = |corner: Corner| {
        unturn * ((obj.points[corner.point as usize].0 - placement.origin) / scale)
    };
    let computed = computed_normals(group, position);

    let vertex = |corner: Corner| Vertex {
        position: position(corner),
        normal: match corner.normal {
            Normal::Given(index) => unturn * obj.normals[index as usize],
            _ => computed[&shared_by(corner)].normalize_or_zero(),
        },
        uv: corner.uv.map_or(Vec2::ZERO, |index| obj.uvs[index as usize]),
        color: obj.points[corner.point as usize].1,
    };
    let mut vertices = Vec::new();
    let mut numbers = HashMap::new();
    let mut number = |corner| {
        *numbers.entry(corner).or_insert_with(|| {
            vertices.push(vertex(corner));
            vertices.len() as u32 - 1
        })
    };
    let parts = group.parts.iter().map(|part| {
        part.triangles.iter().map(|corners| corners.map(&mut number)).collect::<Vec<_>>()
    });
    let parts = parts.collect();
    // The packer's rule: Blender writes white for a piece that has no colours.
    let has_colors = vertices.iter().any(|vertex| vertex.color != [255; 4]);
    Mesh::new(vertices, parts, has_colors)
}

/// Corners with the same key share a computed normal: a whole flat face, or a smooth point.
type NormalKey = (Normal, Option<u32>);

fn shared_by(corner: Corner) -> NormalKey {
    (corner.normal, matches!(corner.normal, Normal::Smooth(_)).then_some(corner.point))
}

/// For corners without a normal, the sum of their faces' normals, weighted by area.
fn computed_normals(group: &Group, position: impl Fn(Corner) -> Vec3) -> HashMap<NormalKey, Vec3> {
    let mut sums = HashMap::new();
    for corners in group.parts.iter().flat_map(|part| &part.triangles) {
        for &corner in corners.iter().filter(|corner| !matches!(corner.normal, Normal::Given(_))) {
            let [a, b, c] = corners.map(&position);
            *sums.entry(shared_by(corner)).or_default() += (b - a).cross(c - a);
        }
    }
    sums
}
