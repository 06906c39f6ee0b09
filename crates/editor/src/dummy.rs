//! The grey dummy that stands in for a character whose own model is not at hand.

use std::f32::consts::{PI, TAU};
use std::sync::{Arc, LazyLock};

use glam::{Quat, Vec3, Vec4, Vec4Swizzles};
use litview_lighting::Placement;
use litview_scenery::{Mesh, Piece, Vertex};

use crate::Body;

/// The limbs of the left side and the middle: two ends in millimetres, and a radius at each.
const LIMBS: [([f32; 3], f32, [f32; 3], f32); 10] = [
    ([0.0, 1700.0, 5.0], 100.0, [0.0, 1640.0, 20.0], 82.0), // head
    ([0.0, 1675.0, 95.0], 14.0, [0.0, 1645.0, 112.0], 18.0), // nose, to show where it faces
    ([0.0, 1600.0, -5.0], 48.0, [0.0, 1480.0, -10.0], 58.0), // neck
    ([62.0, 1370.0, 0.0], 128.0, [38.0, 1090.0, 0.0], 105.0), // chest
    ([38.0, 1090.0, 0.0], 105.0, [62.0, 950.0, -5.0], 115.0), // hip
    ([195.0, 1435.0, -5.0], 62.0, [250.0, 1140.0, -20.0], 45.0), // upper arm
    ([250.0, 1140.0, -20.0], 45.0, [270.0, 830.0, 50.0], 34.0), // forearm
    ([88.0, 900.0, 0.0], 92.0, [105.0, 500.0, 15.0], 62.0), // thigh
    ([105.0, 500.0, 15.0], 62.0, [115.0, 80.0, -15.0], 44.0), // shin
    ([115.0, 45.0, -25.0], 45.0, [130.0, 36.0, 130.0], 36.0), // foot
];

static BODY: LazyLock<Body> = LazyLock::new(|| {
    let limbs = limbs().map(|[top, bottom]| capsule(top.xyz(), top.w, bottom.xyz(), bottom.w));
    let mesh = Arc::new(Mesh::merged(limbs));
    Body { parts: vec![Piece::new(mesh, Placement::at(Vec3::ZERO))], joints: Vec::new() }
});

/// The dummy's model. There is only one, so all who use it share its mesh.
pub fn body() -> &'static Body {
    &BODY
}

/// The limbs of both sides: a centre and a radius at each end.
pub fn limbs() -> impl Iterator<Item = [Vec4; 2]> {
    LIMBS.into_iter().flat_map(|(top, top_radius, bottom, bottom_radius)| {
        let ends = [Vec3::from(top).extend(top_radius), Vec3::from(bottom).extend(bottom_radius)];
        let sides = if top[0] == 0.0 { &[1.0][..] } else { &[1.0, -1.0] };
        sides.iter().map(move |side| ends.map(|end| end.with_x(end.x * side)))
    })
}

fn capsule(top: Vec3, top_radius: f32, bottom: Vec3, bottom_radius: f32) -> Mesh {
    let upright = Quat::from_rotation_arc(Vec3::Y, (top - bottom).normalize());
    // An odd number of rings puts the long side between the two halves of a sphere.
    Mesh::grid(14, 11, |uv| {
        let around = uv.x * TAU;
        let down = uv.y * PI;
        let normal =
            upright * Vec3::new(down.sin() * around.sin(), down.cos(), down.sin() * around.cos());
        let position =
            if uv.y < 0.5 { top + normal * top_radius } else { bottom + normal * bottom_radius };
        Vertex { position, normal, ..Vertex::default() }
    })
}
