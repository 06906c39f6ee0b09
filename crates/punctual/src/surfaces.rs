//! A scene's surfaces as a limited number of small patches, on which lights are compared.

use std::collections::VecDeque;

use glam::Vec3;

/// A scene with more triangles is represented by a sample of about this many.
const SAMPLED_TRIANGLES: usize = 20_000;
/// Triangles are no longer divided once there are this many patches.
const MOST_PATCHES: usize = 60_000;
/// A patch is at most this long, as a share of its distance from the nearest lamp.
const LONGEST_SHARE: f32 = 0.4;
/// A patch this short is never divided, in millimetres.
const SHORT_ENOUGH: f32 = 50.0;

/// A piece of surface that is small enough to be evenly lit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    pub centre: Vec3,
    pub normal: Vec3,
    /// The area that it stands for.
    pub area: f32,
}

/// A triangle, and the area that it stands for.
type Sample = ([Vec3; 3], f32);

/// The patches of these triangles, which are finest near `lamps`.
pub(crate) fn patches(triangles: &[[Vec3; 3]], lamps: &[Vec3]) -> Vec<Patch> {
    let mut pending = sample(triangles);
    let mut patches = Vec::new();
    while let Some((corners, area)) = pending.pop_front() {
        let [a, b, c] = longest_edge_first(corners);
        let centre = (a + b + c) / 3.0;
        let length = a.distance(b);
        let is_too_near = |lamp: &Vec3| length > LONGEST_SHARE * lamp.distance(centre);
        let has_room = patches.len() + pending.len() < MOST_PATCHES;
        if has_room && length > SHORT_ENOUGH && lamps.iter().any(is_too_near) {
            let middle = a.midpoint(b);
            pending.push_back(([a, middle, c], area / 2.0));
            pending.push_back(([middle, b, c], area / 2.0));
        } else if let Some(normal) = (b - a).cross(c - a).try_normalize() {
            patches.push(Patch { centre, normal, area });
        }
    }
    patches
}

/// The two triangles of a square whose front faces along `normal`.
pub(crate) fn square(centre: Vec3, normal: Vec3, half_side: f32) -> [[Vec3; 3]; 2] {
    let across = normal.any_orthonormal_vector() * half_side;
    let along = normal.cross(across);
    let offsets = [-across - along, across - along, across + along, along - across];
    let [a, b, c, d] = offsets.map(|offset| centre + offset);
    [[a, b, c], [a, c, d]]
}

/// Every large triangle, and some of the small ones, each of which stands for those left out.
fn sample(triangles: &[[Vec3; 3]]) -> VecDeque<Sample> {
    let area_of = |&[a, b, c]: &[Vec3; 3]| f64::from((b - a).cross(c - a).length()) / 2.0;
    let with_areas = || {
        let all = triangles.iter().map(|corners| (*corners, area_of(corners)));
        all.filter(|(_, area)| area.is_normal())
    };
    // Each round discounts the large triangles further, so that a vast ground leaves samples over.
    let mut large = f64::INFINITY;
    for _ in 0..4 {
        let total: f64 = with_areas().map(|(_, area)| area.min(large)).sum();
        large = total / SAMPLED_TRIANGLES as f64;
    }

    let mut samples = VecDeque::new();
    let mut gathered = 0.0;
    for (corners, area) in with_areas() {
        gathered += area;
        if gathered >= large {
            samples.push_back((corners, gathered as f32));
            gathered = 0.0;
        }
    }
    samples
}

/// The same triangle with the same winding.
fn longest_edge_first([a, b, c]: [Vec3; 3]) -> [Vec3; 3] {
    let first_edge = |corners: &[Vec3; 3]| corners[0].distance_squared(corners[1]);
    let turns = [[a, b, c], [b, c, a], [c, a, b]].into_iter();
    turns.max_by(|x, y| first_edge(x).total_cmp(&first_edge(y))).unwrap_or([a, b, c])
}
