//! What each type of light gives to a vertex.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3, vec3};
use litview_lighting::*;
use litview_lit::{ColorScale, Group, Light, Rgba, Shape};

use crate::{assert_near, cube, light_at, live};

const CONSTANT: Shape = Shape::Constant { edge: 0.0 };
const QUADRATIC: Shape = Shape::Quadratic { edge: 0.0 };

/// 2500 from the origin, where N·L is 0.8 for an upward normal.
fn example(shape: Shape, intensity: f32, radius: f32) -> Light {
    let color = Rgba::new(200, 100, 50, 128);
    Light { shape, intensity, color, ..light_at(vec3(0.0, 2000.0, 1500.0), radius) }
}

fn lit_by(lights: &[Light], model: &Model) -> Illumination {
    let ambient = Rgba::new(26, 26, 24, 0);
    let group = Group { scenery_ambient: ambient, actor_ambient: ambient, ..Default::default() };
    let used: Vec<_> = (0..lights.len()).collect();
    illuminate(&group, &live(lights.to_vec()), model, &used, Quat::from_rotation_y(FRAC_PI_2))
}

fn scenery_lamp(light: Light) -> HardwareLight {
    lit_by(&[light], &cube(Placement::IDENTITY)).hardware_lights[0]
}

/// A player whose root bone is `distance` from the example light.
fn player_at(distance: f32) -> Model {
    Model::character(Class::Player, vec3(distance, 1000.0, 1500.0))
}

#[test]
fn every_type_at_one_vertex() {
    let direction = Vec3::NEG_Y;
    let edge = 0.0;
    let spot = |cone| Shape::Spot { direction, cone, edge };
    let custom = Shape::Custom { direction, angle: [0.0, 0.0, 1.0], distance: [1.0, 2e-4, 1e-7] };
    let sun = Shape::Parallel { vector: vec3(6e5, 8e5, 0.0), camera_relative: false, edge };
    for (shape, intensity, radius, attenuation, contribution) in [
        (CONSTANT, 0.9, 0.0, 0.9, [144, 72, 36]),
        (Shape::Linear, 1.0, 4000.0, 0.375, [60, 30, 15]),
        (Shape::Linear, 0.9, 0.0, 0.9, [144, 72, 36]),
        (QUADRATIC, 2.0, 5000.0, 0.347826, [56, 28, 14]),
        (QUADRATIC, 2.0, 2500.0, 0.1, [16, 8, 4]),
        (QUADRATIC, 2.0, 0.0, 2.0, [320, 160, 80]),
        (spot(60.0), 0.5, 0.0, 0.436364, [70, 35, 17]),
        (spot(60.0), 3.0, 0.0, 0.6, [96, 48, 24]),
        (spot(30.0), 3.0, 0.0, 0.0, [0, 0, 0]),
        (spot(0.0), 3.0, 0.0, 1.0, [160, 80, 40]),
        (spot(91.0), 0.0, 0.0, 1.0, [160, 80, 40]),
        (custom, 9.0, 0.0, 0.301176, [48, 24, 12]),
        (sun, 0.7, 0.0, 0.7, [112, 56, 28]),
        (Shape::SpotQuad { direction, cone: 60.0, edge }, 2.0, 5000.0, 0.208696, [33, 17, 8]),
    ] {
        let lamp = scenery_lamp(example(shape, intensity, radius));
        assert!((lamp.attenuation(Vec3::ZERO) - attenuation).abs() < 1e-6, "{shape:?}: {lamp:?}");
        assert_eq!(lamp.contribution(Vec3::ZERO, Vec3::Y), contribution, "{shape:?}");
        assert_eq!(lamp.contribution(Vec3::ZERO, Vec3::NEG_Y), [0; 3], "{shape:?}");
    }
}

#[test]
fn a_linear_light_goes_by_the_origin() {
    let piece = cube(Placement::at(vec3(0.0, -3000.0, 1500.0)));
    let lamp = lit_by(&[example(Shape::Linear, 1.0, 4000.0)], &piece).hardware_lights[0];
    assert_eq!(lamp.contribution(Vec3::ZERO, Vec3::Y), [0; 3]);
}

#[test]
fn a_camera_relative_sun_turns_with_the_camera_about_the_model() {
    let sun = Shape::Parallel { vector: Vec3::Z * 1000.0, camera_relative: true, edge: 0.0 };
    let lamp =
        lit_by(&[example(sun, 1.0, 0.0)], &cube(Placement::at(Vec3::Y * 70.0))).hardware_lights[0];
    assert_near(lamp.position, vec3(1000.0, 70.0, 0.0), 1e-3);
}

#[test]
fn alpha_is_a_gain() {
    for (a, expected) in [(128, [200, 100, 50]), (192, [255, 150, 75]), (64, [100, 50, 25])] {
        let light = Light { color: Rgba::new(200, 100, 50, a), ..Default::default() };
        assert_eq!(scenery_lamp(light).color, expected);
    }
    let half_path = Light { color: Rgba::new(100, 50, 25, 64), ..Default::default() };
    assert_eq!(scenery_lamp(half_path).color, [50, 25, 12]);
}

#[test]
fn the_smooth_edge_fades_characters_but_not_scenery() {
    let gain = |shape, model: Model| {
        lit_by(&[example(shape, 2.0, 3000.0)], &model).hardware_lights[0].gain
    };
    let soft = Shape::Quadratic { edge: 500.0 };
    assert_eq!([3400.0, 3750.0, 4000.0].map(|d| gain(soft, player_at(d))), [2.0, 1.0, 0.001]);
    assert_eq!([3999.0, 4000.0].map(|d| gain(CONSTANT, player_at(d))), [2.0, 0.0]);
    assert_eq!(gain(soft, cube(Placement::at(Vec3::X * 9000.0))), 2.0);
}

#[test]
fn local_ambient_is_a_maximum() {
    let color = Rgba::new(101, 40, 80, 7);
    let light = Light { color, ..example(Shape::LocalAmbient { edge: 500.0 }, 9.0, 3000.0) };
    let lit = lit_by(&[light.clone(), light], &player_at(3750.0));
    assert_eq!((lit.ambient, lit.hardware_lights), ([50, 26, 40], vec![]));
}

#[test]
fn the_class_picks_ambient_and_scale() {
    let group = Group {
        scenery_ambient: Rgba::new(1, 0, 0, 0),
        actor_ambient: Rgba::new(2, 0, 0, 0),
        effect_ambient: Rgba::new(3, 0, 0, 0),
        model_scale: ColorScale::X2,
        player_scale: ColorScale::X4,
        ..Default::default()
    };
    let pick = |model| {
        let lit = illuminate(&group, &[], &model, &[], Quat::IDENTITY);
        (lit.ambient[0], lit.scale)
    };
    assert_eq!(pick(cube(Placement::IDENTITY)), (1, 2));
    let characters = Class::ALL.map(|class| pick(Model::character(class, Vec3::ZERO)));
    assert_eq!(characters, [(2, 4), (2, 4), (2, 2), (2, 2), (2, 2), (3, 2)]);
}

#[test]
fn from_lights_to_a_pixel() {
    let light = lit_by(&[example(CONSTANT, 0.9, 0.0)], &cube(Placement::IDENTITY));
    for (vertex, material, texel, lit, textured, out) in [
        (None, 255, [128; 3], [170, 97, 59], [86, 49, 30], [172, 98, 60]),
        (Some([128; 3]), 240, [200, 100, 50], [240, 188, 154], [188, 74, 30], [255, 148, 60]),
    ] {
        assert_eq!(light.vertex_color(Vec3::ZERO, Vec3::Y, vertex, [material; 3]), lit);
        assert_eq!((pixel(lit, texel, 1), pixel(lit, texel, 2)), (textured, out));
    }
}

#[test]
fn no_distance_and_no_divisor_give_nothing() {
    let lamp = scenery_lamp(example(CONSTANT, 1.0, 0.0));
    assert_eq!(lamp.attenuation(lamp.position), 0.0);
    assert_eq!(
        HardwareLight { distance: Vec3::ZERO, ..lamp }.contribution(Vec3::ZERO, Vec3::Y),
        [0; 3]
    );
}

#[test]
fn a_negative_divisor_darkens() {
    // Q = 1 − 0.5 × 2.5² = −2.125, so A × N·L = −0.0188.
    let lamp = scenery_lamp(example(QUADRATIC, 0.05, 1000.0));
    assert_eq!(lamp.contribution(Vec3::ZERO, Vec3::Y), [-4, -2, -1]);
}
