//! The crate from outside. Figures are the worked examples of the engine's rules.
#![allow(clippy::unwrap_used)]

mod areas;
mod coverage;
mod editing;
mod files;
mod floors;
mod hostile;
mod search;
mod sight;
mod views;
mod walking;
mod writing;

use glam::{Vec2, Vec3, vec3};
use litview_camera::{Area, Attributes, Cam, CamFile, Camera, Characters, Player};

/// An area for Leon in either mode, from Y = 0 to 3000, with a shoulder camera of its own.
fn rectangle(number: i8, min: Vec2, max: Vec2) -> Area {
    Area {
        enabled: true,
        number,
        suffix: 0,
        attributes: Attributes::CALM | Attributes::BATTLE,
        link_disagrees: false,
        characters: Characters::LEON,
        direction: 0.0,
        base: 0.0,
        height: 3000.0,
        corners: vec![max, Vec2::new(max.x, min.y), min, Vec2::new(min.x, max.y)],
        camera: Some(Camera { number, ..Default::default() }),
    }
}

/// An area over `x`, with z from 0 to 4000 and y from 0 to 1000.
fn strip(number: i8, [from, to]: [f32; 2], attributes: u8) -> Area {
    Area {
        attributes: Attributes::from_bits_retain(attributes),
        height: 1000.0,
        ..rectangle(number, Vec2::new(from, 0.0), Vec2::new(to, 4000.0))
    }
}

fn read_cam(bytes: &[u8]) -> Result<Cam, litview_camera::Error> {
    Ok(CamFile::read(bytes)?.cam())
}

fn polygon(corners: &[(i32, i32)]) -> Area {
    let corners = corners.iter().map(|&(x, z)| Vec2::new(x as f32, z as f32)).collect();
    Area { corners, ..strip(1, [0.0; 2], 3) }
}

fn cam(areas: impl IntoIterator<Item = Area>) -> Cam {
    Cam { areas: areas.into_iter().collect(), ..Default::default() }
}

/// The room of the 11-step walk.
fn corridor() -> Cam {
    cam([
        strip(1, [0.0, 4000.0], 0x03),
        strip(2, [3000.0, 8000.0], 0x03),
        strip(3, [5000.0, 6000.0], 0x23),
        strip(4, [8000.0, 10_000.0], 0x83),
        strip(9, [10_000.0, 12_000.0], 0x03),
        strip(5, [0.0, 12_000.0], 0x04),
    ])
}

fn at(x: f32, y: f32, z: f32) -> Player {
    Player { feet: vec3(x, y, z), ..Default::default() }
}

fn quad([a, b, c, d]: [Vec3; 4]) -> Vec<[Vec3; 3]> {
    vec![[a, b, c], [a, c, d]]
}

/// A level rectangle that faces up.
fn slab([x0, x1]: [f32; 2], y: f32, [z0, z1]: [f32; 2]) -> Vec<[Vec3; 3]> {
    quad([vec3(x0, y, z0), vec3(x0, y, z1), vec3(x1, y, z1), vec3(x1, y, z0)])
}

/// An upright rectangle between two (x, z).
fn wall([x0, z0]: [f32; 2], [x1, z1]: [f32; 2], [y0, y1]: [f32; 2]) -> Vec<[Vec3; 3]> {
    quad([vec3(x0, y0, z0), vec3(x0, y1, z0), vec3(x1, y1, z1), vec3(x1, y0, z1)])
}

#[track_caller]
fn assert_near(actual: Vec3, expected: Vec3) {
    assert!(actual.abs_diff_eq(expected, 0.05), "{actual} is not {expected}");
}

fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(4);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
