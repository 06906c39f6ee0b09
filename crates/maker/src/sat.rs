//! SAT: the collision mesh.

use glam::Vec3;

use crate::{Error, error::fit, writer::Writer};

/// A set of one mesh, which starts at byte 8.
const SET_HEADER: [u8; 8] = [0x80, 1, 0, 0, 8, 0, 0, 0];
const MESH_MARK: [u8; 2] = [0x20, 0];

/// In the order in which triangles are stored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slant {
    Floor,
    Slope,
    Wall,
}

/// Triangles that stop everything from their counter-clockwise side. Each is a floor, a slope or a
/// wall by the way it faces.
pub fn sat(triangles: &[[Vec3; 3]]) -> Result<Vec<u8>, Error> {
    let mut triangles = triangles.to_vec();
    triangles.sort_by_key(slant);
    let corners = triangles.as_flattened();
    let corner_count: u16 = fit(corners.len(), "collision corners")?;
    let count = corner_count / 3;
    let counts = [Slant::Floor, Slant::Slope, Slant::Wall]
        .map(|wanted| triangles.iter().filter(|triangle| slant(triangle) == wanted).count() as u16);
    let normals: Vec<_> = triangles.iter().map(normal).collect();
    let edges: Vec<_> = triangles.iter().map(|&[a, b, c]| [b - a, c - b, a - c]).collect();

    let mut file = Writer::default();
    file.put(SET_HEADER).put(MESH_MARK).put([corner_count, count, corner_count, 0, count]);
    file.put(counts).put(1u16).put_all(corners).put_all(&normals).put_all(&edges);
    for index in 0..count {
        let own = [0, 1, 2].map(|corner| 3 * index + corner);
        file.put(own).put(index).put(own).zeros(6);
    }
    // The search tree is a single block that holds every triangle.
    let [low, high] = [Vec3::min, Vec3::max]
        .map(|extreme| corners.iter().copied().reduce(extreme).unwrap_or_default());
    file.put([low, high - low]).put(counts).zeros(6).put_all(&Vec::from_iter(0..count)).align(4);
    Ok(file.bytes)
}

fn normal(&[a, b, c]: &[Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a).normalize_or_zero()
}

fn slant(triangle: &[Vec3; 3]) -> Slant {
    match normal(triangle).y {
        0.9845.. => Slant::Floor,
        up if up > 0.5 => Slant::Slope,
        _ => Slant::Wall,
    }
}
