//! Where a character stands.

use glam::Vec3;
use litview_scenery::Ray;

use crate::install::*;

#[test]
fn the_sat_gives_the_floor_by_the_rule_of_the_game() {
    let install = Install::r101();
    let upstairs = slope().map(|corner| corner.with_y(3000.0));
    install.write("St1/r101/r101_001.SAT", sat(&[slope(), upstairs]));
    let room = install.open(LIT);
    let collision = litview_scenery::Collision::read(&sat(&[slope(), upstairs])).unwrap();
    assert_eq!(room.floor(), collision.floor());
    let under = |x, y, z| room.floor_under(Vec3::new(x, y, z)).map(f32::round);
    assert_eq!(under(400.0, 0.0, 100.0), Some(200.0));
    assert_eq!(under(400.0, -500.0, 100.0), None);
    assert_eq!(under(800.0, 0.0, 800.0), None);
    assert_eq!(under(0.0, 0.0, 500.0), Some(0.0));
    assert_eq!(under(400.0, 2399.0, 100.0), Some(200.0));
    assert_eq!(under(400.0, 2401.0, 100.0), Some(3000.0));
    assert_eq!(under(400.0, 102_900.0, 100.0), Some(3000.0));
    assert_eq!(under(400.0, 103_100.0, 100.0), None);
    assert_eq!(under(f32::NAN, 0.0, 100.0), None);
}

#[test]
fn without_a_sat_the_floor_is_the_scenery_that_looks_up() {
    let room = Install::r101().open(LIT);
    let hit = |origin, direction| room.floor_hit(Ray { origin, direction }).map(Vec3::round);
    // This ray passes through a wall first.
    let slant = hit(Vec3::new(0.0, 2000.0, 4000.0), Vec3::new(0.0, -1.0, -1.0));
    assert_eq!(slant, Some(Vec3::new(0.0, 0.0, 2000.0)));
    assert_eq!(hit(Vec3::new(0.0, -100.0, 0.0), Vec3::Y), None);
    assert_eq!(room.floor_under(Vec3::new(4100.0, 0.0, 0.0)), None);
    assert_eq!(room.floor_height(), 0.0);
}

#[test]
fn scenery_with_nothing_to_stand_on_borrows_the_floor_of_the_stage() {
    let install = Install::r101();
    install.write("wall.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    let options = with_scene(install.path("wall.obj"));
    let room = litview_room::Room::open(&install.path(LIT), &options).unwrap();
    assert_eq!((room.scenery().triangle_count(), room.floor_under(Vec3::X)), (1, Some(0.0)));
}
