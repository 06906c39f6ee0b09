//! Turns collision triangles into pieces that take light as scenery would.
//!
//! The game chooses lights per piece and shades per vertex, while one collision triangle may span
//! a whole yard.

use std::{collections::BTreeMap, sync::Arc};

use glam::Vec3;
use litview_lighting::Placement;

use crate::{Bounds, Draft, DraftPiece, Identity, Mesh, PartImages, Piece, Vertex};

/// The longest edge, in millimetres. It doubles until the room is within the two budgets.
const FINEST_EDGE: f32 = 500.0;
const EDGES_PER_PIECE: f32 = 8.0;
const MOST_TRIANGLES: usize = 250_000;
const MOST_PIECES: usize = 2000;
/// Beyond this, a corner is a mistake and would coarsen the whole room.
const POSITION_LIMIT: f32 = 5_000_000.0;

/// The corners of the triangles in each cube of a grid.
type Cells = BTreeMap<[i32; 3], Vec<Vertex>>;

pub(super) fn draft(mut triangles: Vec<[Vec3; 3]>) -> Draft {
    let count = triangles.len();
    triangles.retain(|corners| corners.iter().all(|corner| corner.length() < POSITION_LIMIT));
    let mut warnings = Vec::new();
    if triangles.len() < count {
        warnings.push("collision triangles over 5 km from the origin are not drawn".into());
    }
    // This ends: a file holds fewer triangles than the budget, and they lie within the limit.
    let mut edges = std::iter::successors(Some(FINEST_EDGE), |edge| Some(edge * 2.0));
    let cells = edges.find_map(|edge| divide(&triangles, edge)).unwrap_or_default();
    Draft {
        pieces: cells.into_values().enumerate().map(piece).collect(),
        warnings,
        ..Draft::default()
    }
}

/// Halves edges until none is longer than `edge`. Neighbours halve a common edge alike, so no
/// cracks open. Gives up once it is over a budget.
fn divide(triangles: &[[Vec3; 3]], edge: f32) -> Option<Cells> {
    let mut cells = Cells::new();
    let mut count = 0;
    for &[a, b, c] in triangles {
        let Some(normal) = (b - a).cross(c - a).try_normalize() else { continue };
        let mut waiting = vec![[a, b, c]];
        while let Some(corners) = waiting.pop() {
            let [a, b, c] = longest_edge_first(corners);
            if a.distance(b) > edge {
                waiting.extend([[a, a.midpoint(b), c], [a.midpoint(b), b, c]]);
                continue;
            }
            let cell = ((a + b + c) / (3.0 * EDGES_PER_PIECE * edge)).floor().as_ivec3();
            let vertices =
                [a, b, c].map(|position| Vertex { position, normal, ..Vertex::default() });
            cells.entry(cell.to_array()).or_default().extend(vertices);
            count += 1;
            if count > MOST_TRIANGLES || cells.len() > MOST_PIECES {
                return None;
            }
        }
    }
    Some(cells)
}

fn longest_edge_first([a, b, c]: [Vec3; 3]) -> [Vec3; 3] {
    let length = |[from, to, _]: [Vec3; 3]| from.distance_squared(to);
    let longer = |best, other| if length(other) > length(best) { other } else { best };
    longer(longer([a, b, c], [b, c, a]), [c, a, b])
}

/// Some kinds of light work from a piece's origin, so that goes in its middle.
fn piece((entry, mut vertices): (usize, Vec<Vertex>)) -> DraftPiece {
    let bounds = Bounds::around(vertices.iter().map(|vertex| vertex.position));
    let origin = bounds.unwrap_or_default().centre().round();
    vertices.iter_mut().for_each(|vertex| vertex.position -= origin);
    let triangles = (0..vertices.len() as u32).step_by(3).map(|i| [i, i + 1, i + 2]).collect();
    let mesh = Mesh::new(vertices, vec![triangles], false);
    let piece = Piece {
        identity: Identity { source: "collision mesh".into(), entry, ..Identity::default() },
        ..Piece::new(Arc::new(mesh), Placement::at(origin))
    };
    DraftPiece { piece, images: vec![PartImages::default()] }
}
