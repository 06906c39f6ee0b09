//! Spin, swing and scroll.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2, vec3};
use litview_lighting::{Motion, RestPose, Turning};

use crate::assert_near;

const ORIGIN: Vec3 = vec3(100.0, 200.0, 300.0);
const REST: RestPose = RestPose {
    position: ORIGIN,
    angles: vec3(0.0, FRAC_PI_2, 0.0),
    scale: Vec3::ONE,
    joint: Vec3::ZERO,
};
const SPEED: Vec3 = vec3(0.0, 0.0, 0.05);

#[test]
fn the_two_spins_turn_about_different_axes() {
    let vertex = Vec3::X * 1000.0;
    let plain = Turning::Spin { speed: SPEED };
    assert_near(plain.placement(REST, 10).point(vertex) - ORIGIN, vec3(0.0, 0.0, -1000.0), 0.1);
    assert_eq!(plain.box_placement(REST, 10), plain.placement(REST, 10));

    let own = Turning::SpinAboutOwnAxes { speed: SPEED };
    assert_near(own.placement(REST, 10).point(vertex) - ORIGIN, vec3(0.0, 479.4, -877.6), 0.1);
    assert_eq!(own.box_placement(REST, 10), REST.placement());
}

#[test]
fn a_root_joint_goes_round_with_the_angles_only() {
    let rest = RestPose { angles: Vec3::ZERO, joint: Vec3::X * 500.0, ..REST };
    let speed = Vec3::Z * FRAC_PI_2;
    let offset = |turning: Turning| turning.placement(rest, 1).origin - ORIGIN;
    assert_near(offset(Turning::Spin { speed }), Vec3::Y * 500.0, 0.1);
    assert_near(offset(Turning::SpinAboutOwnAxes { speed }), Vec3::X * 500.0, 0.1);
}

#[test]
fn a_swing_follows_its_sine() {
    let swing = Turning::Swing {
        phase: Vec3::ZERO,
        range: Vec3::splat(0.1),
        speed: Vec3::splat(0.05),
        start: 10.0,
    };
    assert_near(swing.angles(Vec3::splat(0.3), 1), Vec3::splat(0.35227), 1e-5);
    assert_near(swing.angles(Vec3::splat(0.3), 20), Vec3::splat(0.39975), 1e-5);
}

#[test]
fn a_scroll_wraps_at_two() {
    let motion = Motion { turning: None, scroll: vec2(0.015625, -0.03125) };
    assert_eq!(motion.uv_shift(100), vec2(1.5625, 0.875));
    // Both come round every 128 frames.
    assert_eq!(motion.uv_shift(100 + 128 * 30_000_000), vec2(1.5625, 0.875));
    assert_eq!(motion.uv_shift(0), Vec2::ZERO);
}

#[test]
fn the_last_frame_takes_a_step_as_long_as_the_first() {
    let speed = Vec3::Y * 0.05;
    for turning in [Turning::Spin { speed }, Turning::SpinAboutOwnAxes { speed }] {
        let rotation = |frame| turning.placement(REST, frame).rotation;
        let step = rotation(u32::MAX - 1).angle_between(rotation(u32::MAX));
        assert!((step - 0.05).abs() < 1e-3, "{turning:?} steps by {step}");
    }
}
