//! `render`.

use glam::Vec3;
use image::RgbImage;
use litview_lit::{ColorScale, Fog, FogKind, Group, Light, Rgba, Shape};

use crate::support::{Folder, assert_near, foggy, group, is_near, lamp, middle};

fn count(picture: &RgbImage, color: [u8; 3]) -> usize {
    picture.pixels().filter(|pixel| is_near(pixel.0, color)).count()
}

/// By the hardware's formula, a contribution of (144, 72, 36) on a base of (26, 26, 24) gives
/// (172, 98, 60) at scale ×2.
#[test]
fn a_worked_example_comes_out_in_the_picture() {
    let shape = Shape::Parallel {
        vector: Vec3::new(600_000.0, 800_000.0, 0.0),
        camera_relative: false,
        edge: 0.0,
    };
    let sun = Light {
        shape,
        radius: 0.0,
        color: Rgba::new(200, 100, 50, 128),
        intensity: 0.9,
        ..Default::default()
    };
    let group = Group {
        scenery_ambient: Rgba::new(26, 26, 24, 0),
        model_scale: ColorScale::X2,
        ..group(vec![sun])
    };
    let picture = Folder::with([Some(group)])
        .render("room.lit --eye -1000,3000,1000 --target -1000,0,1000 --size 65x49");
    assert_eq!(picture.dimensions(), (65, 49));
    assert_near(middle(&picture), [172, 98, 60], "the floor");
}

#[test]
fn gizmos_are_drawn_only_on_request_and_alike_every_time() {
    let mut group = foggy([10, 20, 30]);
    group.lights[0].color = Rgba::new(0, 100, 50, 128);
    let folder = Folder::with([Some(group)]);
    let view = "room.lit --eye 0,1500,9000 --target 0,1500,0 --size 201x151";
    assert_near(middle(&folder.render(view)), [10, 20, 30], "the background");
    let with_gizmos = folder.render(&format!("{view} --gizmos"));
    assert_near(middle(&with_gizmos), [0, 255, 127], "the marker, at full brightness");
    assert!(with_gizmos == folder.render(&format!("{view} --gizmos")));
}

#[test]
fn the_first_view_of_a_large_foggy_room_is_no_wall_of_fog() {
    let fog =
        Fog { kind: FogKind::Exp2, start: -1000.0, end: 60_000.0, color: Rgba::new(0, 0, 200, 0) };
    let lights = vec![lamp(-80_000.0, 1500.0, -20_000.0), lamp(80_000.0, 1500.0, 20_000.0)];
    let folder = Folder::with([Some(Group {
        fog,
        scenery_ambient: Rgba::new(255, 0, 0, 0),
        ..group(lights)
    })]);
    let picture = folder.render("room.lit --size 160x90");
    assert!(picture.pixels().filter(|pixel| pixel[0] > pixel[2]).count() > 160 * 90 / 10);
    let from_as_far = folder.render("room.lit --size 160x90 --eye 0,100000,100000 --target 0,0,0");
    assert_eq!(
        count(&from_as_far, [0, 0, 200]),
        160 * 90,
        "a chosen viewpoint has the game's own fog"
    );
}
