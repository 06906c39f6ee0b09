//! How lights change from frame to frame.

use std::f32::consts::{PI, TAU};

use glam::{Mat3, Quat, Vec3, vec3};
use litview_lighting::*;
use litview_lit::{Behaviour, Layout, Light, ParentKind, PathFlags, Rgba, Shape, State};

use crate::{assert_near, group};

fn spot(behaviour: Behaviour) -> Light {
    let shape = Shape::Spot { direction: Vec3::Z, cone: 30.0, edge: 0.0 };
    Light { shape, behaviour, color: Rgba::new(200, 100, 50, 128), ..Default::default() }
}

fn flicker(range: i8) -> Light {
    spot(Behaviour::Flicker { former_color: Rgba::default(), range })
}

/// The light after `steps` steps, of which frame 0 has taken one.
fn after_in(surroundings: &Surroundings, light: &Light, steps: u32) -> LiveLight {
    live_lights(&group([light.clone()]), Layout::Pc, steps - 1, surroundings)[0]
}

fn after(light: &Light, steps: u32) -> LiveLight {
    after_in(&Surroundings::default(), light, steps)
}

fn aim(light: LiveLight) -> Vec3 {
    light.direction(Quat::IDENTITY).unwrap_or_default()
}

#[test]
fn flicker_follows_the_generator() {
    for (steps, offset) in (1..).zip([-12, -7, -1, 2, 11, 7]) {
        let expected = [200, 100, 50].map(|channel: u8| channel.saturating_add_signed(offset));
        assert_eq!(after(&flicker(12), steps).color.rgb(), expected);
        assert_eq!(after(&flicker(12), steps + 8064 * 500_000).color.rgb(), expected);
    }
}

#[test]
fn live_flickers_share_the_generator_even_when_off() {
    let off = Light { state: State::LIVE, ..flicker(12) };
    let dead = Light { state: State::empty(), ..flicker(12) };
    let group = group([off, flicker(0), dead, flicker(12)]);
    let red = |frame| live_lights(&group, Layout::Pc, frame, &Surroundings::default())[3].color.r;
    assert_eq!([0, 1, 2].map(red), [193, 202, 207]);
}

#[test]
fn wave() {
    let behaviour = Behaviour::Wave { centre: 0.75, amplitude: 0.5, speed: 1.0, phase: 0.0 };
    let light = Light { color: Rgba::new(220, 100, 50, 128), ..spot(behaviour) };
    assert_eq!(after(&light, 1).color, Rgba::new(187, 85, 42, 128));
    assert_eq!(after(&light, 7).color, Rgba::new(255, 124, 62, 128));
    assert_eq!(after(&light, 7 + 30 * 140_000_000).color, Rgba::new(255, 124, 62, 128));
}

#[test]
fn spot_rotate() {
    let turning = |angles| spot(Behaviour::SpotRotate { angles });
    let light = turning(vec3(0.1, 0.2, 0.3));
    assert_near(aim(after(&light, 1)), vec3(0.218351, -0.036957, 0.975170), 1e-6);

    let aimless = Shape::Spot { direction: Vec3::X * 0.5, cone: 30.0, edge: 0.0 };
    for light in [turning(Vec3::Y * 0.1), Light { shape: aimless, ..turning(Vec3::Y * 0.1) }] {
        assert_near(aim(after(&light, 10)), vec3(0.841471, 0.0, 0.540302), 1e-6);
    }
}

#[test]
fn path() {
    let room = Surroundings { paths: vec![vec![], vec![200, 100, 50, 0xFF]], ..Default::default() };
    let at =
        |number, flags, steps| after_in(&room, &spot(Behaviour::Path { number, flags }), steps);
    let looping = PathFlags::empty();
    assert_eq!(at(1, looping, 2).color, Rgba::new(100, 50, 25, 64));
    assert_eq!(at(1, looping, 4).color, Rgba::new(200, 100, 50, 128));
    assert_eq!(at(1, PathFlags::INVERT, 3).color, Rgba::new(150, 75, 37, 96));
    assert_eq!([3, 4].map(|steps| at(1, PathFlags::PLAY_ONCE, steps).on), [true, false]);
    assert_eq!([0, 1, 2].map(|number| at(number, looping, 2).path_missing), [true, false, true]);
    assert_eq!(at(2, looping, 2).color, Rgba::new(200, 100, 50, 128));
}

#[test]
fn fade() {
    let out = spot(Behaviour::Fade { start: 1.0, speed: -0.25 });
    let colors = [1, 2, 3, 4, 99].map(|steps| after(&out, steps).color.rgb());
    assert_eq!(colors, [[150, 75, 37], [100, 50, 25], [50, 25, 12], [0; 3], [0; 3]]);

    let rising = spot(Behaviour::Fade { start: 0.0, speed: 0.25 });
    assert_eq!(after(&rising, 99).color, rising.color);
}

#[test]
fn shine() {
    let behaviour = Behaviour::Shine { angles: Vec3::X * 0.5, speed: vec3(0.01, 0.1, 0.0) };
    let shape = Shape::Parallel { vector: Vec3::Y, camera_relative: false, edge: 0.0 };
    let Shape::Parallel { vector, .. } = after(&Light { shape, ..spot(behaviour) }, 1).shape else {
        panic!("the type changed");
    };
    assert_near(vector, vec3(8712.9, 48817.7, 86838.4), 0.06);
}

#[test]
fn spot_lock_aims_at_its_part() {
    let placement = Placement::at(vec3(3000.0, -4000.0, 0.0));
    let anchor = Anchor { kind: ParentKind::Enemy, id: 3, part: Some(2), placement, model: None };
    let room = Surroundings { anchors: vec![anchor], ..Default::default() };
    let locked =
        |mode, part| aim(after_in(&room, &spot(Behaviour::SpotLock { mode, enemy: 3, part }), 1));
    assert_near(locked(0, 2), vec3(0.6, -0.8, 0.0), 1e-6);
    assert_eq!([locked(1, 2), locked(0, 1)], [Vec3::Z; 2]);
}

#[test]
fn flash_decay_waits_dims_and_goes() {
    let light = Light { intensity: 2.0, ..spot(Behaviour::FlashDecay { wait: 2 }) };
    let state = |steps| after(&light, steps);
    assert_eq!([2, 3, 4].map(|steps| state(steps).intensity), [2.0, 0.6, 0.18]);
    assert_eq!([4, 5, u32::MAX].map(|steps| state(steps).on), [true, false, false]);
}

#[test]
fn closed_forms_equal_stepping() {
    let wrap = |angle: f32| (angle + PI).rem_euclid(TAU) - PI;
    let angles = vec3(0.03, -0.4, 2.2);
    let speed = vec3(0.011, -0.07, 0.0);
    let lights = group([
        spot(Behaviour::Wave { centre: 0.7, amplitude: 0.4, speed: 0.37, phase: 2.0 }),
        spot(Behaviour::Fade { start: 0.1, speed: 0.0013 }),
        spot(Behaviour::SpotRotate { angles }),
        spot(Behaviour::Shine { angles, speed }),
    ]);
    let turn = Mat3::from_rotation_z(angles.z)
        * Mat3::from_rotation_y(angles.y)
        * Mat3::from_rotation_x(angles.x);
    let mut phase = 2.0;
    let mut level = 0.1_f32;
    let mut direction = Vec3::Z;
    let mut swing = angles;
    for frame in 0..1000 {
        phase = wrap(phase + TAU * 0.37 / 30.0);
        level = (level + 0.0013).min(1.0);
        direction = (turn * direction).normalize();
        swing = (swing + speed).map(wrap);
        let pitch = swing.x;
        let yaw = swing.y;

        let live = live_lights(&lights, Layout::Pc, frame, &Surroundings::default());
        assert!(live[0].color.r.abs_diff((200.0 * (0.7 + 0.4 * phase.sin())) as u8) <= 1);
        assert!(live[1].color.r.abs_diff((200.0 * level) as u8) <= 1);
        assert_near(aim(live[2]), direction, 1e-3);
        let way = vec3(pitch.cos() * yaw.sin(), pitch.sin(), pitch.cos() * yaw.cos());
        assert_near(aim(live[3]), way, 1e-3);
    }
}

#[test]
fn compact_and_steady_groups_are_not_animated() {
    let flickering = group([flicker(12)]);
    let compact = live_lights(&flickering, Layout::Ps2, 0, &Surroundings::default());
    assert_eq!(compact[0].color, flicker(12).color);
    assert_eq!(Layout::ALL.map(|layout| is_animated(&flickering, layout)), [true, true, false]);

    let off = Light { state: State::LIVE, ..flicker(12) };
    assert!(!is_animated(&group([flicker(0), off, Light::default()]), Layout::Pc));
}

#[test]
fn three_behaviours_are_broken_in_the_game() {
    let behaviours = [
        Behaviour::Fade { start: 1.0, speed: 0.0 },
        Behaviour::SpotLock { mode: 0, enemy: 0, part: 0 },
        Behaviour::FlashDecay { wait: 0 },
        flicker(12).behaviour,
    ];
    assert_eq!(behaviours.map(|b| broken_in_game(&b).is_some()), [true, true, true, false]);
}
