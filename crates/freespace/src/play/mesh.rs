//! The glow and the core of a strike, as pieces of scenery.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use litview_lighting::Placement;
use litview_scenery::{Blend, Culling, Mesh, Piece, Texture, Vertex};

use super::shape::Shape;
use super::{MILLIMETRES, look};
use crate::Bolt;

/// In metres, at a bolt's ends and a fork's tip.
const END_CORE: f32 = 0.05;
const END_GLOW: f32 = 0.5;
/// The corners of the core's section, in widths.
const SECTION: [Vec2; 3] = [Vec2::new(-1.0, 0.0), Vec2::new(1.0, 0.7), Vec2::new(1.0, -0.7)];

/// A point of the trunk or of a fork.
struct Joint {
    position: Vec3,
    /// Halfway between the directions of its segments, so that they meet without a gap.
    direction: Vec3,
    /// `None` at an end.
    width: Option<f32>,
}

/// The glow, then the core. `eye` is in metres. A piece that has no image, or whose numbers
/// overflow, is left out.
pub(super) fn pieces(
    bolt: &Bolt,
    shape: &Shape,
    [core_opacity, glow_opacity]: [u8; 2],
    eye: Vec3,
) -> impl Iterator<Item = Piece> + use<> {
    let width = shape.length * bolt.poly_pct;
    let mut strands = vec![joints(&shape.trunk, width, true)];
    strands.extend(shape.forks.iter().map(|fork| {
        joints(&[&[shape.trunk[fork.root]], &*fork.points].concat(), width / 2.0, false)
    }));
    let tint = look::glow_tint(bolt.glow.as_deref());
    let color = |[r, g, b]: [u8; 3], alpha| [r, g, b, alpha];

    let glow = sweep(&strands, color(tint, glow_opacity), |joint| {
        let to_eye = (eye - joint.position).normalize_or_zero();
        let half_width = joint.width.map_or(END_GLOW, |width| 6.0 * width) / 2.0;
        let side = joint.direction.cross(to_eye).normalize_or_zero() * half_width;
        [-side, side].map(|side| joint.position + to_eye * bolt.add + side)
    });
    // One reference for all sections keeps the tube from twisting.
    let across = (shape.trunk[shape.trunk.len() - 1] - shape.trunk[0]).any_orthogonal_vector();
    let core = sweep(&strands, color(look::core_tint(tint), core_opacity), |joint| {
        let y = joint.direction.cross(across).normalize_or(Vec3::Y);
        let x = y.cross(joint.direction);
        let width = joint.width.unwrap_or(END_CORE);
        [0, 1, 2, 0]
            .map(|corner| joint.position + (x * SECTION[corner].x + y * SECTION[corner].y) * width)
    });
    let glow = bolt.glow.as_ref().and_then(|_| piece(bolt, glow, &look::GLOW));
    let core = bolt.texture.as_ref().and_then(|_| piece(bolt, core, &look::CORE));
    glow.into_iter().chain(core)
}

fn joints(points: &[Vec3], width: f32, starts_thin: bool) -> Vec<Joint> {
    let last = points.len() - 1;
    let joint = |(index, &position): (usize, &Vec3)| {
        let before = (position - points[index.saturating_sub(1)]).normalize_or_zero();
        let after = (points[last.min(index + 1)] - position).normalize_or_zero();
        let is_end = index == last || index == 0 && starts_thin;
        let direction = (before + after).normalize_or(Vec3::Z);
        Joint { position, direction, width: (!is_end).then_some(width) }
    };
    points.iter().enumerate().map(joint).collect()
}

/// Joins the `N` corners that `section` gives each joint. The image repeats once for each segment.
fn sweep<const N: usize>(
    strands: &[Vec<Joint>],
    color: [u8; 4],
    section: impl Fn(&Joint) -> [Vec3; N],
) -> Mesh {
    let mut vertices = Vec::new();
    let mut triangles = Vec::new();
    for (along, joint) in strands.iter().flat_map(|strand| strand.iter().enumerate()) {
        for (corner, position) in section(joint).into_iter().enumerate() {
            if along > 0 && corner > 0 {
                let here = vertices.len() as u32;
                let behind = (vertices.len() - N) as u32;
                triangles.extend([[behind - 1, behind, here], [behind - 1, here, here - 1]]);
            }
            let uv = Vec2::new(corner as f32 / (N - 1) as f32, along as f32);
            vertices.push(Vertex {
                position: position * MILLIMETRES,
                normal: Vec3::ZERO,
                uv,
                color,
            });
        }
    }
    Mesh::new(vertices, vec![triangles], true)
}

fn piece(bolt: &Bolt, mesh: Mesh, image: &Arc<Texture>) -> Option<Piece> {
    if !mesh.vertices().iter().all(|vertex| vertex.position.is_finite()) {
        return None;
    }
    let mut piece = Piece::new(Arc::new(mesh), Placement::IDENTITY);
    piece.materials[0].diffuse = Some(image.clone());
    piece.settings.takes_lights = false;
    piece.settings.blend = Blend::AddByAlpha;
    piece.settings.culling = Culling::ShowBoth;
    piece.identity.name = Some(bolt.name.clone());
    Some(piece)
}
