//! Fog and far culling.

use glam::Vec3;
use litview_lighting::{Atmosphere, Placement};
use litview_lit::{Fog, FogKind, Group, Rgba};

use crate::cube;

fn fog(code: u32, start: f32, end: f32) -> Atmosphere {
    let color = Rgba::new(141, 135, 117, 0);
    let fog = Fog { kind: FogKind::from_code(code), start, end, color };
    Atmosphere::of(&Group { fog, far_cull_ratio: 0.6, ..Default::default() })
}

#[test]
fn the_five_curves() {
    for (code, densities) in [
        (0, [0.0; 4]),
        (2, [0.0, 0.25, 0.5, 1.0]),
        (4, [0.0, 0.75, 0.9375, 0.996094]),
        (5, [0.0, 0.292893, 0.75, 0.996094]),
        (6, [0.003906, 0.015625, 0.0625, 1.0]),
        (7, [0.003906, 0.044194, 0.25, 1.0]),
    ] {
        for (depth, expected) in [1000.0, 2000.0, 3000.0, 5000.0].into_iter().zip(densities) {
            let density = fog(code, 1000.0, 5000.0).density(depth);
            assert!((density - expected).abs() < 1e-6, "type {code} at {depth}: {density}");
        }
    }
}

#[test]
fn a_pixel_in_the_forest() {
    let forest = fog(5, -1000.0, 107_000.0);
    assert!((forest.density(20_000.0) - 0.189137).abs() < 1e-6);
    assert_eq!(forest.apply([200, 100, 50], 20_000.0), [188, 106, 62]);
}

#[test]
fn odd_ranges_and_types() {
    assert_eq!(fog(2, 1000.0, 5000.0).density(9000.0), 1.0);
    assert_eq!(fog(2, 1000.0, 1000.0).density(9000.0), 0.0);
    assert_eq!(fog(2, 5000.0, 1000.0).density(4000.0), 0.25);
    assert_eq!(fog(1, 0.0, 1.0).kind, FogKind::Linear);
    assert_eq!(fog(3, 0.0, 1.0).kind, FogKind::Linear);
    assert_eq!(fog(2, 0.0, f32::NAN), Atmosphere::CLEAR);
}

#[test]
fn background_and_far_plane() {
    let house = fog(5, 9800.0, 62_400.0);
    let clear = fog(0, 9800.0, 62_400.0);
    assert_eq!((house.background(), house.far_plane().round()), ([141, 135, 117], 24_961.0));
    assert_eq!((clear.background(), clear.far_plane()), ([0; 3], 1_000_000.0));
}

#[test]
fn a_model_is_culled_once_its_whole_sphere_is_too_deep() {
    let culled = |x: f32, depth: f32| {
        let origin = Vec3::new(x, 0.0, -depth);
        let piece = cube(Placement { scale: Vec3::new(1.0, 2.0, 1.0), ..Placement::at(origin) });
        fog(5, 0.0, 62_400.0).culls(&piece, Vec3::ZERO, Vec3::NEG_Z)
    };
    // The far plane is at 24,961, and the sphere's radius is 2 × 1000 × √3 = 3464.
    assert!(!culled(0.0, 28_420.0));
    assert!(!culled(50_000.0, 28_420.0));
    assert!(culled(0.0, 28_430.0));
}
