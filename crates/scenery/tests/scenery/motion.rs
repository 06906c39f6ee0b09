//! Pieces that move. Expected values are those of `tests/fixtures/room-contents/README.md`.

use glam::{Vec2, Vec3, vec2, vec3};
use litview_lighting::{Placement, Turning};
use litview_scenery::{Draft, Piece, Scenery, Smx, SmxRecord};

use crate::support::*;

const MOTION_SMX: &str = "../room-contents/motion/r101_005.SMX";
const PILLAR: usize = 2;
const TRIANGLE: usize = 6;

fn moving_room() -> Scenery {
    with_smx(&draft_of(&fixture(R101_SMD)), &fixture(MOTION_SMX))
}

#[track_caller]
fn assert_angles(piece: &Piece, angles: Vec3) {
    let expected = Placement::from_angles(Vec3::ZERO, angles, Vec3::ONE).rotation;
    assert!(piece.placement.rotation.abs_diff_eq(expected, 1e-5), "{:?}", piece.placement);
}

#[test]
fn the_pillar_swings_with_its_light_box_from_the_smd_and_the_obj() {
    let obj = Draft::from_scene_file(&fixture_path(R101_OBJ), None).unwrap();
    for mut room in [moving_room(), with_smx(&obj.draft, &fixture(MOTION_SMX))] {
        let pillar = &mut room.pieces[PILLAR];
        let first_box = pillar.box_corners();
        pillar.pose(20);
        assert_angles(pillar, vec3(0.39975, 0.99987, -0.27016));
        pillar.pose(1);
        assert_angles(pillar, vec3(0.35227, 0.98173, -0.00009));
        assert_ne!(pillar.box_corners(), first_box);
        assert_eq!(pillar.model(), pillar.model_at(1));

        pillar.apply_smx(None);
        assert_angles(pillar, vec3(0.3, 0.7, -0.2));
        assert!(!pillar.moves());
    }
}

#[test]
fn the_triangle_spins_about_its_own_axes_and_scrolls() {
    let mut triangle = moving_room().pieces.remove(TRIANGLE);
    let speed = vec3(0.01, 0.02, 0.03);
    assert_eq!(triangle.motion.turning, Some(Turning::SpinAboutOwnAxes { speed }));
    let first = triangle.clone();
    triangle.pose(100);
    assert_eq!(triangle.uv_shift, vec2(1.5625, 0.875));
    assert_ne!(triangle.outline_corners(), first.outline_corners());
    assert_eq!(triangle.model(), first.model());
}

#[test]
fn an_obj_with_no_idx_file_does_not_turn() {
    let obj = open(&[("room.obj", fixture(R101_OBJ))]).unwrap();
    let room = with_smx(&obj.draft, &fixture(MOTION_SMX));
    assert_eq!(room.pieces[PILLAR].placement_at(20), Placement::IDENTITY);
}

#[test]
fn a_big_endian_record_keeps_its_flag_in_place() {
    let mut record = SmxRecord { movement: 1, ..SmxRecord::neutral(0) };
    put(&mut record.movement_data, 4, &0.25f32.to_be_bytes());
    record.movement_data[0x1C - 0x10] = 1;
    let speed = Vec3::Y * 0.25;
    assert_eq!(Smx::empty(true).motion(&record).turning, Some(Turning::SpinAboutOwnAxes { speed }));
}

#[test]
fn values_that_are_no_numbers_move_nothing() {
    let mut smx = Smx::read(&fixture(MOTION_SMX)).unwrap();
    for record in &mut smx.records {
        record.movement_data = [0xFF; 116];
        record.texture_scroll = [f32::INFINITY.to_bits(); 2];
        assert_eq!(Smx::empty(false).motion(record).turning, None);
        assert_eq!(Smx::empty(false).motion(record).scroll, Vec2::ZERO);
    }
}
