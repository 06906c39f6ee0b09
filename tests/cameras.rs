//! Camera areas and time, on the command line.

use glam::Vec3;
use litview_lit::{Behaviour, ColorScale, Group, Layout, Light, Rgba, Shape};
use litview_maker::{Camera, CameraKind, Key};
use serde_json::json;

use crate::support::{Folder, assert_near, cam, foggy, group, lit, middle};

const LIT: &str = "r101/r101_002.LIT";
const COLORS: [[u8; 3]; 3] = [[150, 20, 20], [20, 150, 20], [20, 20, 150]];

/// Area 2 has a fixed camera, area 1 the shoulder camera, and area 9 no group.
fn room() -> Folder {
    let key = Key { eye: Vec3::new(0.0, 3000.0, -4000.0), target: Vec3::Y * 1000.0, fov: 50.0 };
    let fixed = Camera { kind: CameraKind::Fixed, keys: vec![key] };
    let areas = [
        (2, -2000.0, 0.0, fixed),
        (1, 0.0, 4000.0, Camera::default()),
        (9, 4000.0, 6000.0, Camera::default()),
    ];
    let folder = Folder::new();
    folder.save(LIT, &lit(Layout::Pc, COLORS.map(|color| Some(foggy(color)))));
    folder.write("r101/r101_000.CAM", cam(&areas));
    folder
}

#[test]
fn info_lists_the_areas_and_the_position_picks_the_group() {
    let folder = room();
    let info = folder.json(&format!("info {LIT}"));
    let areas = info["areas"].as_array().unwrap().iter();
    let areas: Vec<_> = areas.map(|area| [&area["number"], &area["group"]]).collect();
    assert_eq!(json!(areas), json!([[2, 2], [1, 1], [9, 0]]));

    let group = |place| folder.json(&format!("probe {LIT} --at {place}"))["group"].clone();
    let places = ["-500,0,0", "500,0,0", "5000,0,0", "500,2400,0", "500,0,0 --group 2"];
    assert_eq!(json!(places.map(group)), json!([2, 1, 0, 0, 2]));
    folder.run(&format!("render {LIT} -o a.png --area 3")).refused(&["no area 3", "2, 1, 9"]);
}

/// A stored 50° is 38.55° high at 16:9, and the shoulder camera's place is the reference's example.
#[test]
fn area_and_player_give_the_games_group_and_viewpoint() {
    let folder = room();
    let render = |view: &str| folder.render(&format!("{LIT} --size 160x90 {view}"));
    for (chosen, by_hand, slot) in [
        ("--area 2", "--eye 0,3000,-4000 --target 0,1000,0", 2),
        ("--player 1000,0,2000 --yaw 90", "--eye -190,1765,2500 --target 2480,1340,2000", 1),
    ] {
        let picture = render(chosen);
        let same = render(&format!("{by_hand} --fov 38.55 --group {slot}"));
        let unlike = picture.pixels().zip(same.pixels()).filter(|(a, b)| a != b).count();
        assert!(unlike < 160, "{chosen}: {unlike} pixels differ");
        assert!(picture != render(&format!("{by_hand} --fov 50 --group {slot}")));
    }
}

/// The wave of the reference: (220, 100, 50) is (187, 85, 42) at step 1 and (255, 124, 62) at step 7.
#[test]
fn a_frame_shows_that_step_of_a_behaviour() {
    let sun = Light {
        shape: Shape::Parallel { vector: Vec3::Y * 1e6, camera_relative: false, edge: 0.0 },
        behaviour: Behaviour::Wave { centre: 0.75, amplitude: 0.5, speed: 1.0, phase: 0.0 },
        color: Rgba::new(220, 100, 50, 128),
        radius: 0.0,
        ..Default::default()
    };
    let folder = Folder::with([Some(Group { model_scale: ColorScale::X2, ..group(vec![sun]) })]);
    let view = "room.lit --eye 500,3000,501 --target 500,0,500 --size 9x9";
    assert_near(middle(&folder.render(view)), [187, 85, 42], "frame 0");
    assert_near(middle(&folder.render(&format!("{view} --frame 6"))), [255, 124, 62], "frame 6");
}
