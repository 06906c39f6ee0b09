//! The published check values of the light entity's formulas, and the cookie lookups.

use std::sync::Arc;

use glam::{Vec2, Vec3, vec3};
use litview_rig::{Cookie, Point, cube_uv, flat_uv};
use litview_scenery::{Bounds, TexelFormat, Texture};

use crate::*;

const SCENE: Bounds = Bounds { min: Vec3::splat(-5000.0), max: Vec3::splat(5000.0) };

/// A white point that faces the origin.
fn facing_origin(position: Vec3) -> Point {
    let normal = -position.normalize();
    Point { position, normal, albedo: Vec3::ONE, to_eye: normal }
}

fn red(light: &Light, position: Vec3) -> f32 {
    light.shade(facing_origin(position), 1.0).x
}

fn off_axis(degrees: f32) -> Vec3 {
    vec3(degrees.to_radians().sin(), -degrees.to_radians().cos(), 0.0) * 100.0
}

#[test]
fn falloffs() {
    let complex = "'complex'; near_start = 1; near_end = 3; far_start = 6";
    let steps = "'complex'; near_start = 2; near_end = 2; far_start = 10";
    let cases: [(_, &[(f32, f32)]); 5] = [
        ("'none'", &[(9.9, 1.0), (10.1, 0.0)]),
        ("'linear'", &[(2.5, 0.75), (5.0, 0.5), (7.5, 0.25)]),
        ("'bicubic'", &[(2.5, 0.84375), (5.0, 0.5), (7.5, 0.15625)]),
        (complex, &[(1.0, 0.0), (2.0, 0.5), (4.0, 1.0), (9.0, 0.15625)]),
        (steps, &[(1.9, 0.0), (2.1, 1.0), (9.9, 1.0), (10.1, 0.0)]),
    ];
    for (falloff, values) in cases {
        let light = light(&format!("type = 'point'; far_end = 10; falloff = {falloff}"));
        for &(distance, wanted) in values {
            assert_near(red(&light, Vec3::X * distance), wanted, 1e-6);
        }
    }
}

#[test]
fn cosine_bias() {
    for (bias, cosine, wanted) in
        [(0.5, -1.0, 0.0), (0.5, 0.0, 0.5), (0.5, 1.0, 1.0), (-0.1, 0.5, 0.45)]
    {
        let light = light(&format!("type = 'directional'; cosine_bias = {bias}"));
        let normal = vec3(f32::sqrt(1.0 - cosine * cosine), cosine, 0.0);
        assert_near(light.shade(Point { normal, ..facing_origin(Vec3::X) }, 1.0).x, wanted, 1e-6);
    }
}

#[test]
fn the_cone() {
    let soft = light("type = 'spot'; spot_inner = 60; spot_outer = 90");
    for (angle, wanted) in [(29.0, 1.0), (37.5, 0.1721), (46.0, 0.0)] {
        assert_near(red(&soft, off_axis(angle)), wanted, 1e-4);
    }
    let hard = light("type = 'spot'; spot_inner = 90; spot_outer = 90");
    assert_eq!([44.0, 46.0].map(|angle| red(&hard, off_axis(angle)).round()), [1.0, 0.0]);
}

#[test]
fn the_shadow_colour_is_a_floor_that_ends_with_the_light() {
    let light = light(
        "type = 'spot'; intensity = 2; shadow_color = [0.2, 0.2, 0.2]; far_end = 500; falloff = 'none'",
    );
    assert_near(light.shade(facing_origin(off_axis(0.0)), 0.25).x, 0.8, 1e-6);
    assert_eq!([off_axis(50.0), off_axis(0.0) * 6.0].map(|at| red(&light, at)), [0.0; 2]);
}

#[test]
fn ambient_light_and_highlights() {
    let point = Point { albedo: Vec3::splat(0.5), ..facing_origin(Vec3::X) };
    let ambient = light("type = 'ambient'; intensity = 2; diffuse = [1, 0.5, 0]");
    assert_eq!(ambient.shade(point, 0.0), vec3(1.0, 0.5, 0.0));
    let mut lamp = light("type = 'point'; diffuse = [1, 0, 0]; specular = [0, 0.25, 0]");
    assert_eq!(lamp.shade(point, 1.0), vec3(0.5, 0.25, 0.0));
    assert_near(lamp.shade(Point { to_eye: Vec3::Y, ..point }, 1.0).y, 0.0, 1e-4);
    lamp.highlights = false;
    assert_eq!(lamp.shade(point, 1.0), vec3(0.5, 0.0, 0.0));
}

#[test]
fn a_flat_cookie_is_seen_upright_and_tints_only_the_matt_term() {
    let mut light = light("type = 'spot'; direction = [0, 0, -1]; spot_inner = 90");
    light.projection = light.clip_from_world(SCENE);
    let uv = flat_uv(light.projection, vec3(500.0, 1000.0, -1000.0));
    assert!(uv.abs_diff_eq(Vec2::new(0.75, 0.0), 1e-5));

    let data = vec![255, 0, 0, 255, 0, 0, 255, 255];
    let format = TexelFormat::Rgba8;
    let image = Texture { width: 2, height: 1, format, levels: 1, has_alpha: false, data };
    light.cookie = Some(Cookie { file: String::new(), image: Arc::new(image), is_cube: false });
    light.highlights = true;
    let at = |x| light.shade(facing_origin(vec3(x, 0.0, -1000.0)), 1.0);
    assert!(at(-600.0).abs_diff_eq(vec3(2.0, 1.0, 1.0), 1e-3));
    assert!(at(0.0).abs_diff_eq(vec3(1.5, 1.0, 1.5), 1e-3));
}

#[test]
fn the_cross_has_its_faces_in_order_and_folds_without_seams() {
    let cells = [
        (-Vec3::X, 0, 1),
        (Vec3::Z, 1, 1),
        (Vec3::X, 2, 1),
        (-Vec3::Z, 3, 1),
        (Vec3::Y, 1, 0),
        (-Vec3::Y, 1, 2),
    ];
    for (direction, column, row) in cells {
        let cell = cube_uv(direction, 64.0) * Vec2::new(4.0, 3.0) - 0.5;
        assert!(cell.abs_diff_eq(Vec2::new(column as f32, row as f32), 1e-5));
    }
    let folds =
        [[1.0, 0.3, 1.0], [-1.0, 0.3, 1.0], [1.0, 0.3, -1.0], [0.3, 1.0, 1.0], [0.3, -1.0, 1.0]];
    for fold in folds {
        let [a, b] = [0.999, 1.001].map(|z| cube_uv(Vec3::from(fold) * vec3(1.0, 1.0, z), 512.0));
        assert!(a.distance(b) < 0.002, "{fold:?}");
    }
}

#[test]
fn a_directional_light_sees_all_the_scene_and_depth_grows_along_it() {
    for direction in ["[0, -1, 0]", "[1, -2, 3]"] {
        let light = light(&format!("type = 'directional'; direction = {direction}"));
        let clip = |at| light.clip_from_world(SCENE).project_point3(at);
        for corner in SCENE.corners().map(clip) {
            assert!(corner.abs().max_element() < 1.0 && corner.z > 0.0);
        }
        assert!(clip(light.direction * 100.0).z > clip(Vec3::ZERO).z);
    }
    let spot = light("type = 'spot'; far_end = 3000; cast_shadows = true; shadow_near = 250");
    let depth = |y| spot.clip_from_world(SCENE).project_point3(Vec3::NEG_Y * y).z;
    assert_near(depth(250.0), 0.0, 1e-5);
    assert_near(depth(3000.0), 1.0, 1e-5);
}
