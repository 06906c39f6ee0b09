//! The stand-in for a rig without a scene: a floor, a wall, and things that cast shadows.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use litview_scenery::{Bounds, Mesh, Piece, Scenery, Vertex};

use crate::{Kind, Light};

/// Half the side of the smallest floor.
const HALF_SIDE: f32 = 6000.0;
/// A lamp farther than this from the origin, or higher above it, takes the studio along.
const NEARBY: f32 = 20_000.0;
const THICKNESS: f32 = 200.0;

/// Where the studio stands. It holds still while lamps move about near the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StudioLayout {
    /// The middle of the floor.
    centre: Vec3,
    half_side: f32,
}

impl StudioLayout {
    pub fn under(lights: &[Light]) -> Self {
        let lamps = lights.iter().filter(|light| matches!(light.kind, Kind::Point | Kind::Spot));
        let Some(lamps) = Bounds::around(lamps.map(|light| light.position)) else {
            return Self { centre: Vec3::ZERO, half_side: HALF_SIDE };
        };
        let whole_metres = |at: Vec3| (at / 1000.0).floor() * 1000.0;
        let moved = whole_metres(lamps.centre().with_y(lamps.min.y - 2000.0));
        let mut centre = if lamps.centre().xz().length() < NEARBY { Vec3::ZERO } else { moved };
        centre.y = if (0.0..NEARBY).contains(&lamps.min.y) { 0.0 } else { moved.y };
        let spread = (lamps.max - centre).max(centre - lamps.min).xz().max_element();
        Self { centre, half_side: (spread / HALF_SIDE).ceil().max(1.0) * HALF_SIDE }
    }

    /// Every piece is closed, so that a shadow map can be drawn from its back faces.
    pub fn build(self) -> Scenery {
        let block = Arc::new(block());
        let ball = Arc::new(ball());
        let side = 2.0 * self.half_side;
        let back = THICKNESS / 2.0 - self.half_side;
        let pillar = [500.0, 2800.0, 500.0];
        // Each has its name, mesh, foot, size and turn about Y.
        let pieces = [
            ("floor", &block, [0.0, -THICKNESS, 0.0], [side, THICKNESS, side], 0.0),
            ("wall", &block, [0.0, 0.0, back], [side, 4000.0, THICKNESS], 0.0),
            ("left pillar", &block, [-3200.0, 0.0, -2600.0], pillar, 0.0),
            ("right pillar", &block, [3200.0, 0.0, -2600.0], pillar, 0.0),
            ("large box", &block, [-1900.0, 0.0, 300.0], [1100.0; 3], 0.5),
            ("small box", &block, [1700.0, 0.0, 900.0], [700.0; 3], -0.35),
            ("ball", &ball, [0.0, 0.0, -1200.0], [1600.0; 3], 0.0),
        ];
        let pieces =
            pieces.into_iter().enumerate().map(|(entry, (name, mesh, foot, size, turn))| {
                let mut piece = Piece::new(mesh.clone(), Default::default());
                piece.placement.origin = self.centre + Vec3::from(foot) + Vec3::Y * size[1] / 2.0;
                piece.placement.rotation = Quat::from_rotation_y(turn);
                piece.placement.scale = size.into();
                piece.identity.entry = entry;
                piece.identity.name = Some(name.into());
                piece
            });
        Scenery::of(pieces.collect())
    }
}

/// A cube of side 1 about the origin.
fn block() -> Mesh {
    Mesh::merged(Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).map(|normal| {
        let up = normal.yzx().abs();
        let right = up.cross(normal);
        Mesh::grid(1, 1, |uv| {
            vertex(normal / 2.0 + right * (uv.x - 0.5) + up * (0.5 - uv.y), normal, uv)
        })
    }))
}

/// A ball of diameter 1 about the origin.
fn ball() -> Mesh {
    Mesh::grid(64, 32, |uv| {
        let (x, z) = (uv.x * TAU).sin_cos();
        let (ring, y) = (uv.y * PI).sin_cos();
        let normal = Vec3::new(x * ring, y, z * ring);
        vertex(normal / 2.0, normal, uv)
    })
}

fn vertex(position: Vec3, normal: Vec3, uv: Vec2) -> Vertex {
    Vertex { position, normal, uv, ..Vertex::default() }
}
