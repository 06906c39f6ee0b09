//! Walking over floors and steps, and along walls.

use glam::{Vec3, vec3};
use litview_camera::{floor_height, walk};

use crate::{assert_near, slab, wall};

const WIDE: [f32; 2] = [-5000.0, 5000.0];
const TALL: [f32; 2] = [0.0, 3000.0];

#[test]
fn the_floor_is_found_from_600_above_and_from_its_front() {
    let a = Vec3::ZERO;
    let b = vec3(0.0, 0.0, 1000.0);
    let c = vec3(1000.0, 500.0, 0.0);
    assert_eq!(floor_height(vec3(400.0, 0.0, 100.0), &[[a, b, c]]), Some(200.0));
    assert_eq!(floor_height(vec3(400.0, -500.0, 100.0), &[[a, b, c]]), None);
    assert_eq!(floor_height(vec3(800.0, 0.0, 800.0), &[[a, b, c]]), None);
    assert_eq!(floor_height(vec3(400.0, 0.0, 100.0), &[[a, c, b]]), None);
}

#[test]
fn steps_are_climbed_and_drops_are_not_taken() {
    let end = |y| {
        let floor = [slab([-5000.0, 0.0], 0.0, WIDE), slab([0.0, 5000.0], y, WIDE)].concat();
        let riser = wall([0.0, -5000.0], [0.0, 5000.0], [0.0, y]);
        walk(vec3(-1000.0, 0.0, 0.0), Vec3::X * 2000.0, &floor, &riser)
    };
    assert_near(end(400.0), vec3(1000.0, 400.0, 0.0));
    assert!(end(-900.0).x > 999.0 && end(-900.0).y == -900.0);
    assert_near(end(800.0), vec3(-300.0, 0.0, 0.0));
    assert!(end(-1100.0).x <= 0.1 && end(-1100.0).y == 0.0);
}

#[test]
fn the_figure_slides_along_walls_and_stops_in_a_corner() {
    let floor = slab(WIDE, 0.0, WIDE);
    let mut walls = wall([1000.0, -5000.0], [1000.0, 5000.0], TALL);
    let step = vec3(3000.0, 0.0, 3000.0);
    assert_near(walk(Vec3::ZERO, step, &floor, &walls), vec3(700.0, 0.0, 3000.0));
    walls.extend(wall([-5000.0, 2000.0], [5000.0, 2000.0], TALL));
    assert_near(walk(Vec3::ZERO, step, &floor, &walls), vec3(700.0, 0.0, 1700.0));
}

#[test]
fn a_doorway_is_passed_and_a_slit_is_not() {
    let end_z = |half: f32| {
        let walls = [
            wall([-5000.0, 1000.0], [-half, 1000.0], TALL),
            wall([half, 1000.0], [5000.0, 1000.0], TALL),
            wall([-half, 1000.0], [half, 1000.0], [2000.0, 3000.0]),
        ];
        walk(Vec3::ZERO, Vec3::Z * 3000.0, &slab(WIDE, 0.0, WIDE), &walls.concat()).z.round()
    };
    assert_eq!(end_z(400.0), 3000.0);
    assert!(end_z(200.0) < 1000.0);
}

#[test]
fn the_figure_slides_along_the_floors_edge_and_can_reach_it_from_outside() {
    let floor = slab([-5000.0, 0.0], 200.0, WIDE);
    let end = walk(vec3(-10.0, 200.0, 0.0), vec3(2000.0, 0.0, 2000.0), &floor, &[]);
    assert!(end.x <= 0.1 && end.z > 1500.0, "{end}");
    assert_near(walk(Vec3::X * 1000.0, Vec3::X * -2000.0, &floor, &[]), vec3(-1000.0, 200.0, 0.0));
}
