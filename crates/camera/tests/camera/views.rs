//! Where the game's cameras stand and look.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec3, vec3};
use litview_camera::*;

use crate::{assert_near, at, cam, strip, wall};

fn key(eye: Vec3, target: Vec3) -> View {
    View { eye, target, roll: 0.0, fov: 0.0 }
}

fn area(number: i8, kind: CameraKind, keys: &[View]) -> Area {
    let camera = Camera { number, kind, keys: keys.to_vec(), ..Default::default() };
    Area { camera: Some(camera), ..strip(number, [0.0, 1.0], 3) }
}

/// Keys whose targets are 1000 apart along X.
fn rail(eye_xs: &[f32]) -> Vec<View> {
    let target = |i: usize| vec3(1000.0 * i as f32, 1000.0, 0.0);
    eye_xs.iter().enumerate().map(|(i, &x)| key(vec3(x, 3000.0, -4000.0), target(i))).collect()
}

fn view(kind: CameraKind, keys: &[View], player: Player) -> View {
    cam([area(1, kind, keys)]).view(Some(0), &player, 0.0, &[])
}

#[test]
fn the_shoulder_camera() {
    let player = Player { yaw: FRAC_PI_2, ..at(1000.0, 0.0, 2000.0) };
    let level = Cam::default().view(None, &player, 0.0, &[]);
    assert_near(level.eye, vec3(-190.0, 1765.0, 2500.0));
    assert_near(level.target, vec3(2480.0, 1340.0, 2000.0));

    let raised = Cam::default().view(None, &Player::default(), 0.5, &[]);
    assert_near(raised.eye, vec3(-500.0, 1325.0, -1120.0));
    assert_near(raised.target, vec3(0.0, 1962.5, 1435.0));

    let escort = Player { character: Character::LeonWithAshley, ..Default::default() };
    assert_near(Cam::default().view(None, &escort, 0.0, &[]).eye, vec3(-785.0, 1690.0, -2685.0));
}

#[test]
fn a_wall_pulls_the_eye_towards_the_close_point() {
    let walls = [-900.0, -650.0].map(|z| wall([-2000.0, z], [2000.0, z], [0.0, 3000.0])).concat();
    let view = Cam::default().view(None, &Player::default(), 0.0, &walls);
    assert_near(view.eye, vec3(-340.0, 1732.5, -650.0));
}

#[test]
fn three_keys_make_a_parabola() {
    let keys = rail(&[0.0, 1000.0, 4000.0]);
    let player = at(500.0, 0.0, 300.0);
    let track = view(CameraKind::Track, &keys, player);
    assert_near(track.eye, vec3(250.0, 3000.0, -4000.0));
    assert_near(track.target, vec3(500.0, 1000.0, 0.0));
    assert_eq!(track.fov, 50.0);
    assert_near(view(CameraKind::RailPan, &keys, player).target, vec3(500.0, 1000.0, 300.0));
}

#[test]
fn longer_rails_pass_through_their_keys_and_keep_a_parabola() {
    let eye_x = |xs: &[f32], x| view(CameraKind::Track, &rail(xs), at(x, 0.0, 0.0)).eye.x;
    let uneven = [0.0, 700.0, -300.0, 2500.0, 2600.0, 100.0];
    for (i, x) in uneven.into_iter().enumerate() {
        assert!((eye_x(&uneven, 1000.0 * i as f32) - x).abs() < 0.01);
    }
    let squares = [0.0, 100.0, 400.0, 900.0, 1600.0, 2500.0];
    for t in [0.3, 1.4, 1.6, 2.5, 3.7, 4.9] {
        assert!((eye_x(&squares, 1000.0 * t) - 100.0 * t * t).abs() < 0.01, "{t}");
    }
    assert_eq!((eye_x(&[0.0, 800.0], 250.0), eye_x(&[0.0, 800.0], 9000.0)), (200.0, 800.0));
    assert_eq!(eye_x(&[70.0], 250.0), 70.0);
}

#[test]
fn the_other_types() {
    let keys = rail(&[0.0, 1000.0]);
    let player = Player { yaw: -0.3, ..at(500.0, 0.0, 0.0) };
    for kind in [CameraKind::Fixed, CameraKind::Motion, CameraKind::CloseUp] {
        assert_eq!(view(kind, &keys, player), View { fov: 50.0, ..keys[0] });
    }
    let behind = view(CameraKind::Behind, &keys, player);
    assert_near(behind.eye, vec3(1700.0, 1800.0, 0.0));
    assert_eq!((behind.target.y, behind.fov), (1550.0, 60.0));
    let free = view(CameraKind::Free, &[], Player { yaw: PI, ..player });
    assert_near(free.eye, vec3(500.0, 1800.0, 1200.0));

    let shoulder = Cam::default().view(None, &player, 0.0, &[]);
    assert_eq!(view(CameraKind::Fixed, &[], player), shoulder);
    assert_eq!(view(CameraKind::Fixed, &[key(Vec3::X, Vec3::X)], player), shoulder);
    assert_eq!(CameraKind::from_code(9).to_string(), "unknown (9)");
}

#[test]
fn wide_pictures_are_cropped() {
    for (fov, wide) in [(45.0, 34.52), (50.0, 38.55), (60.0, 46.83)] {
        let view = View { fov, ..Default::default() };
        assert!((view.vertical_fov(16.0 / 9.0) - wide).abs() < 0.005);
        assert!((view.vertical_fov(1.0) - fov).abs() < 0.001);
    }
}

#[test]
fn the_rotation_looks_at_the_target_and_then_rolls() {
    let rotation = View { roll: FRAC_PI_2, ..key(Vec3::ZERO, Vec3::X) }.rotation();
    assert_near(rotation * Vec3::NEG_Z, Vec3::X);
    // A quarter turn about −X takes +Y to −Z.
    assert_near(rotation * Vec3::Y, Vec3::NEG_Z);
    assert_near(key(Vec3::Y, Vec3::ZERO).rotation() * Vec3::NEG_Z, Vec3::NEG_Y);
}

#[test]
fn the_follower_keeps_four_fifths_and_comes_to_rest() {
    let room = Cam::default();
    let mut follower = Follower::default();
    let mut eye_x = |x| follower.step(&room, None, &at(x, 0.0, 0.0), 0.0, &[]).eye.x.round();
    assert_eq!([500.0, 1500.0, 1500.0].map(&mut eye_x), [0.0, 200.0, 360.0]);
    assert_eq!([1500.0; 40].map(eye_x)[39], 1000.0);
    assert!(follower.is_settled());
}

#[test]
fn the_follower_glides_only_with_a_blend() {
    let fixed = |number, x| area(number, CameraKind::Fixed, &rail(&[x]));
    let mut room = cam([fixed(1, 0.0), fixed(2, 4000.0)]);
    room.blends.push(Blend { from: (1, 0), to: (2, 0), frames: 4 });
    let mut follower = Follower::default();
    let eye_x = |area| follower.step(&room, Some(area), &Player::default(), 0.0, &[]).eye.x.round();
    assert_eq!([0, 1, 1, 1, 1, 0].map(eye_x), [0.0, 1000.0, 2000.0, 3000.0, 4000.0, 0.0]);
}

#[test]
fn a_behind_camera_stays_put_when_the_player_turns_round() {
    let room = cam([area(1, CameraKind::Behind, &rail(&[0.0, 1000.0]))]);
    let mut follower = Follower::default();
    for yaw in [1.0, -1.0, -1.0] {
        let view = follower.step(&room, Some(0), &Player { yaw, ..Default::default() }, 0.0, &[]);
        assert_near(view.eye, vec3(-1200.0, 1800.0, 0.0));
    }
}
