//! Cuts a face of any shape into triangles.

use earcut::Earcut;
use glam::{DVec3, Vec3};

/// The time to cut a concave face grows faster than its number of corners.
pub(super) const MOST_CONCAVE_CORNERS: usize = 10_000;

/// Triangles that cover the face and keep its front side, as indices into `corners`. There must be
/// at least 3 corners. The result is `None` for a concave face over [`MOST_CONCAVE_CORNERS`].
pub(super) fn triangulate(corners: &[Vec3]) -> Option<Vec<[usize; 3]>> {
    let normal_of = |triangle: &[usize; 3]| {
        let [a, b, c] = triangle.map(|index| corners[index].as_dvec3());
        (b - a).cross(c - a)
    };
    let fan: Vec<_> = (2..corners.len()).map(|last| [0, last - 1, last]).collect();
    let face_normal = fan.iter().map(normal_of).sum::<DVec3>().normalize_or_zero();
    let faces_backwards = |triangle: &[usize; 3]| normal_of(triangle).dot(face_normal) < 0.0;
    // A fan covers the face exactly unless one of its triangles folds back over the others.
    if !fan.iter().any(faces_backwards) {
        return Some(fan);
    }
    if corners.len() > MOST_CONCAVE_CORNERS {
        return None;
    }

    let (across, up) = face_normal.any_orthonormal_pair();
    let flattened =
        corners.iter().map(|corner| [across, up].map(|axis| axis.dot(corner.as_dvec3())));
    let mut indices: Vec<usize> = Vec::new();
    Earcut::new().earcut(flattened, &[], &mut indices);
    let mut triangles = indices.as_chunks().0.to_vec();
    for triangle in &mut triangles {
        if faces_backwards(triangle) {
            triangle.swap(1, 2);
        }
    }
    Some(triangles)
}
