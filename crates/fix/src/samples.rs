//! The few vertices and the steady lights by which a model's brightness is judged.

use glam::{Quat, Vec3};
use litview_lighting::{Corner, LiveLight};
use litview_lit::Group;
use litview_scenery::Piece;

/// This many vertices stand for a piece.
const PIECE_SAMPLES: usize = 72;
/// A character's body, in millimetres.
const BODY_RADIUS: f32 = 150.0;
const BODY_HEIGHT: f32 = 1800.0;

/// Eight sides of the legs, the chest and the head of a character who stands here.
pub fn character_samples(feet: Vec3) -> Vec<Corner> {
    let mut samples = Vec::new();
    for (share_of_height, tilt) in [(0.3, 0.0), (0.6, 0.0), (0.9, 1.0)] {
        let middle = feet + Vec3::Y * share_of_height * BODY_HEIGHT;
        for side in 0..8u8 {
            let outwards = Quat::from_rotation_y((45.0 * f32::from(side)).to_radians()) * Vec3::Z;
            let normal = (outwards + Vec3::Y * tilt).normalize();
            samples.push(Corner { position: middle + outwards * BODY_RADIUS, normal, color: None });
        }
    }
    samples
}

/// Gives its stored colour to each of a group's lights that its behaviour has dimmed to black,
/// since it will compete for models again a moment later.
pub fn restore_dimmed_colors(lights: &mut [LiveLight], group: &Group) {
    for (live, stored) in lights.iter_mut().zip(&group.lights) {
        if live.color.rgb() == [0; 3] {
            live.color = stored.color;
        }
    }
}

/// What stands for a piece.
pub struct SampledPiece {
    /// Vertices from all over it, each of which stands for the same share of its surface.
    pub corners: Vec<Corner>,
    /// In square millimetres.
    pub area: f32,
}

/// Picks the vertices that stand for a piece.
pub fn sample_piece(piece: &Piece) -> SampledPiece {
    let areas: Vec<_> = piece.triangles().map(area_of).collect();
    let corner = |(number, triangle): (usize, usize)| {
        Some(piece.in_world(piece.corners(triangle)?[number % 3]))
    };
    let triangles = pick_by_area(&areas, PIECE_SAMPLES).into_iter();
    let corners = triangles.enumerate().filter_map(corner).collect();
    SampledPiece { corners, area: areas.iter().sum() }
}

/// `count` points that are spread evenly over these triangles.
pub(crate) fn floor_samples(floor: &[[Vec3; 3]], count: usize) -> Vec<Vec3> {
    let areas: Vec<_> = floor.iter().copied().map(area_of).collect();
    let point = |(number, triangle): (usize, usize)| {
        let [a, b, c] = floor[triangle];
        // Steps of these two irrational sizes cover a square evenly. It is folded into the triangle.
        let along_b = (0.5 + number as f32 * 0.754_877_7).fract();
        let along_c = (0.5 + number as f32 * 0.569_840_3).fract();
        if along_b + along_c <= 1.0 {
            a + (b - a) * along_b + (c - a) * along_c
        } else {
            a + (b - a) * (1.0 - along_b) + (c - a) * (1.0 - along_c)
        }
    };
    pick_by_area(&areas, count).into_iter().enumerate().map(point).collect()
}

/// It is 0 for a triangle whose corners are not usable numbers.
fn area_of([a, b, c]: [Vec3; 3]) -> f32 {
    let area = (b - a).cross(c - a).length() / 2.0;
    if area.is_finite() { area } else { 0.0 }
}

/// The indices of `count` triangles, each picked as often as its share of the area asks for.
fn pick_by_area(areas: &[f32], count: usize) -> Vec<usize> {
    let step = areas.iter().copied().map(f64::from).sum::<f64>() / count as f64;
    let mut picked = Vec::with_capacity(count);
    let mut covered = 0.0;
    for (index, &area) in areas.iter().enumerate() {
        covered += f64::from(area);
        while picked.len() < count && (picked.len() as f64 + 0.5) * step < covered {
            picked.push(index);
        }
    }
    picked
}
