//! Rolling ground with huts on it, and what the player can walk on.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;
use glam::{Vec2, Vec3, vec2, vec3};
use litview_maker::{Area, Model, Part, SmdEntry, Vertex};

use crate::lights::GROUPS;

const WIDTH: f32 = 200_000.0;
/// The first pieces are the ground, this many along each side.
const TILES: usize = 10;
/// A piece is a sheet of squares, in one strip for each row.
const COLUMNS: usize = 20;
const ROWS: usize = 14;
pub const PIECE_TRIANGLES: usize = 2 * COLUMNS * ROWS;
const COLLISION_SQUARES: usize = 40;
const AREA_COLUMNS: usize = 5;

pub fn ground_height(at: Vec3) -> f32 {
    1500.0 * ((at.x / 19_000.0).sin() + (at.z / 23_000.0).cos())
}

/// A point on the ground, clear of its rim.
pub fn somewhere(random: &mut Rng) -> Vec3 {
    ground(0.05 + 0.9 * vec2(random.f32(), random.f32()))
}

/// The piece of this number, whose halves have these textures.
pub fn piece(number: usize, textures: [u8; 2]) -> (SmdEntry, Model) {
    let mut random = Rng::with_seed(!(number as u64));
    if number < TILES * TILES {
        let corner = cell(number, TILES);
        let position = ground((corner + 0.5) / TILES as f32);
        let tile = sheet(textures, |uv| ground((corner + uv) / TILES as f32) - position);
        return (SmdEntry { position, ..SmdEntry::default() }, tile);
    }
    let radius = 1000.0 + 3000.0 * random.f32();
    let height = 3000.0 + 5000.0 * random.f32();
    let hut = sheet(textures, |uv| {
        let round = Vec2::from_angle(-TAU * uv.x);
        let (out, up) = (0.1 + PI / 2.0 * uv.y).sin_cos();
        vec3(round.x * out * radius, up * height, round.y * out * radius)
    });
    (SmdEntry { position: somewhere(&mut random), ..SmdEntry::default() }, hut)
}

pub fn collision() -> Vec<[Vec3; 3]> {
    let squares = (0..COLLISION_SQUARES.pow(2)).map(|number| {
        [Vec2::ZERO, Vec2::Y, Vec2::X, Vec2::ONE].map(|corner| {
            ground((cell(number, COLLISION_SQUARES) + corner) / COLLISION_SQUARES as f32)
        })
    });
    squares.flat_map(|[a, b, c, d]| [[a, b, c], [c, b, d]]).collect()
}

/// One for each group. Together they cover the ground.
pub fn areas() -> Vec<Area> {
    let grid = vec2(AREA_COLUMNS as f32, (GROUPS / AREA_COLUMNS) as f32);
    let area = |number| {
        let corner = |corner: Vec2| ((cell(number, AREA_COLUMNS) + corner) / grid - 0.5) * WIDTH;
        Area {
            number: number as u8,
            corners: [Vec2::ONE, Vec2::X, Vec2::ZERO, Vec2::Y].map(corner).into(),
            base: -4000.0,
            height: 10_000.0,
            camera: Default::default(),
        }
    };
    (0..GROUPS).map(area).collect()
}

/// (0, 0) and (1, 1) are opposite corners of the room.
fn ground(share: Vec2) -> Vec3 {
    let flat = vec3(share.x - 0.5, 0.0, share.y - 0.5) * WIDTH;
    flat.with_y(ground_height(flat))
}

fn cell(number: usize, columns: usize) -> Vec2 {
    vec2((number % columns) as f32, (number / columns) as f32)
}

/// A surface of [`PIECE_TRIANGLES`] triangles, whose halves have these textures.
pub fn sheet(textures: [u8; 2], surface: impl Fn(Vec2) -> Vec3) -> Model {
    let vertex = |column: usize, row: usize| {
        let uv = vec2(column as f32 / COLUMNS as f32, row as f32 / ROWS as f32);
        let position = surface(uv);
        let [across, down] = Vec2::AXES.map(|axis| surface(uv + 0.01 * axis) - position);
        Vertex { position, normal: down.cross(across).normalize(), uv: 4.0 * uv, color: [255; 4] }
    };
    let strip = |row| (0..=COLUMNS).flat_map(|x| [vertex(x, row), vertex(x, row + 1)]).collect();
    let half = |(half, diffuse)| {
        let rows = half * ROWS / 2..(half + 1) * ROWS / 2;
        Part { diffuse, strips: rows.map(strip).collect(), ..Default::default() }
    };
    Model { parts: textures.into_iter().enumerate().map(half).collect(), has_colors: false }
}
