//! The camera areas. Together they cover all that can be walked on.

use glam::{Vec2, vec2, vec3};
use litview_maker::{Area, Camera, CameraKind, Key};

use crate::collision::corners;
use crate::plan::{ARCADE, FRONT, SIDE, WALL, YARD};

/// Where the nave ends and the altar's area begins.
const CROSSING: f32 = -2000.0;

pub fn areas() -> Vec<Area> {
    let [low, high] = YARD;
    let side = SIDE + WALL / 2.0;
    let door = FRONT + WALL / 2.0;
    vec![
        area(1, vec2(low.x, door), high, Camera::default()),
        area(2, vec2(-ARCADE, CROSSING), vec2(side, door), Camera::default()),
        // Slot 3 is empty, so the altar has group 0.
        area(3, low, vec2(side, CROSSING), Camera::default()),
        area(4, vec2(side, low.y), vec2(high.x, door), along_the_graves()),
        area(5, vec2(low.x, CROSSING), vec2(-ARCADE, door), across_to_the_aisle()),
    ]
}

fn area(number: u8, from: Vec2, to: Vec2, camera: Camera) -> Area {
    Area { number, corners: corners(from, to).into(), base: -300.0, height: 2500.0, camera }
}

fn along_the_graves() -> Camera {
    let key = |x, z: f32| Key {
        eye: vec3(x, 3000.0, z + 4800.0),
        target: vec3(7200.0, 1000.0, z),
        fov: 55.0,
    };
    let keys = vec![key(7800.0, 4000.0), key(8700.0, -2000.0), key(7600.0, -7500.0)];
    Camera { kind: CameraKind::RailPan, keys }
}

fn across_to_the_aisle() -> Camera {
    let key =
        Key { eye: vec3(900.0, 2700.0, 3300.0), target: vec3(-3600.0, 1300.0, 1400.0), fov: 60.0 };
    Camera { kind: CameraKind::Fixed, keys: vec![key] }
}
