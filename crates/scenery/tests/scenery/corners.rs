//! Compares a console room with the triangles that it was made from.

use std::fs;

use glam::{Vec2, Vec3};
use litview_scenery::{Draft, ImageRef};

/// A corner as `corners.csv` states it. It has no normal if its light is baked.
#[derive(Debug)]
struct Corner {
    entry: usize,
    texture: usize,
    position: Vec3,
    uv: Vec2,
    normal: Option<Vec3>,
    color: Option<[u8; 4]>,
}

impl Corner {
    fn parse(line: &str) -> Self {
        let cells: Vec<Option<f32>> = line.split(',').map(|cell| cell.parse().ok()).collect();
        let number = |column: usize| cells[column].unwrap();
        Self {
            entry: number(0) as usize,
            texture: number(1) as usize,
            position: [2, 3, 4].map(number).into(),
            uv: [5, 6].map(number).into(),
            normal: cells[7].map(|_| [7, 8, 9].map(number).into()),
            color: cells[10].map(|_| [10, 11, 12, 13].map(|column| number(column) as u8)),
        }
    }

    fn matches(&self, other: &Self, slack: f32) -> bool {
        let has_same_normal = match (self.normal, other.normal) {
            (Some(own), Some(other)) => own.abs_diff_eq(other, 1e-3),
            (own, other) => own == other,
        };
        has_same_normal
            && self.entry == other.entry
            && self.texture == other.texture
            && self.position.abs_diff_eq(other.position, slack)
            && self.uv == other.uv
            && self.color == other.color
    }
}

fn texture_number(image: Option<&ImageRef>) -> usize {
    let name = image.unwrap().to_string();
    let number = name.strip_prefix("texture ").unwrap().split(' ').next().unwrap();
    number.parse().unwrap()
}

fn triangles_of(draft: &Draft) -> Vec<[Corner; 3]> {
    let mut triangles = Vec::new();
    for drafted in &draft.pieces {
        let piece = &drafted.piece;
        let is_baked = piece.mesh.baked().is_some();
        for (part, images) in piece.mesh.parts().iter().zip(&drafted.images) {
            for triangle in part.clone() {
                triangles.push(piece.corners(triangle as usize).unwrap().map(|vertex| Corner {
                    entry: piece.identity.entry,
                    texture: texture_number(images.diffuse.as_ref()),
                    position: piece.placement.point(vertex.position),
                    uv: vertex.uv,
                    normal: (!is_baked).then(|| piece.placement.normal(vertex.normal).normalize()),
                    color: (is_baked || piece.mesh.has_colors()).then_some(vertex.color),
                }));
            }
        }
    }
    triangles
}

/// `draft` has the triangles of `folder`'s `corners.csv` and no others. `slack` is in millimetres.
pub fn assert_has_corners(draft: &Draft, folder: &str, triangle_count: usize, slack: f32) {
    let mut found = triangles_of(draft);
    let table = fs::read_to_string(format!("{folder}/source/corners.csv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(Corner::parse).collect();
    assert_eq!(rows.len(), 3 * triangle_count);
    for expected in rows.chunks(3) {
        // A triangle may start at any corner, but must keep its winding.
        let is_expected = |triangle: &[Corner; 3]| {
            (0..3)
                .any(|first| (0..3).all(|i| triangle[(first + i) % 3].matches(&expected[i], slack)))
        };
        let index = found.iter().position(is_expected);
        found.swap_remove(index.unwrap_or_else(|| panic!("no triangle is {expected:#?}")));
    }
    assert!(found.is_empty(), "{found:#?}");
}
