//! What an area's camera can see.

use glam::{Vec2, Vec3};
use litview_camera::{Cam, Camera, CameraKind, Sight, View};

const AHEAD: Sight = Sight {
    centre: Vec3::new(0.0, 1500.0, 20_000.0),
    radius: 3000.0,
    far_plane: 100_000.0,
    floor: &[],
    walls: &[],
};

fn hall() -> Cam {
    let area = crate::rectangle(1, Vec2::splat(-2000.0), Vec2::splat(2000.0));
    Cam { areas: vec![area], ..Default::default() }
}

#[test]
fn a_wall_or_the_far_plane_hides_a_lamp_unless_it_reaches_into_the_area() {
    let wall = [[
        Vec3::new(-1e5, -1e4, 9000.0),
        Vec3::new(1e5, -1e4, 9000.0),
        Vec3::new(0.0, 1e5, 9000.0),
    ]];
    assert!(hall().can_see(0, &AHEAD));
    assert!(!hall().can_see(0, &Sight { walls: &wall, ..AHEAD }));
    assert!(!hall().can_see(0, &Sight { far_plane: 8000.0, ..AHEAD }));
    assert!(hall().can_see(0, &Sight { far_plane: 1.0, radius: 18_500.0, ..AHEAD }));
}

#[test]
fn a_fixed_camera_does_not_see_what_is_behind_it() {
    let key = View { eye: Vec3::Y * 1500.0, target: AHEAD.centre, roll: 0.0, fov: 50.0 };
    let mut cam = hall();
    cam.areas[0].camera =
        Some(Camera { kind: CameraKind::Fixed, keys: vec![key], ..Default::default() });
    assert!(cam.can_see(0, &AHEAD));
    assert!(!cam.can_see(0, &Sight { centre: AHEAD.centre.with_z(-20_000.0), ..AHEAD }));
}
