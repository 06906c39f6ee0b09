//! The search for the area that the player is in.

use litview_camera::*;

use crate::{at, cam, corridor, strip};

/// The area number and the slot at each x, starting with a placement.
fn walk_through<const N: usize>(room: &Cam, xs: [i32; N]) -> [(Option<i8>, usize); N] {
    let mut search = Search::placed(room, &at(xs[0] as f32, 0.0, 2000.0));
    xs.map(|x| {
        search.step(room, &at(x as f32, 0.0, 2000.0));
        (search.area().map(|index| room.areas[index].number), search.slot())
    })
}

#[test]
fn the_eleven_step_walk() {
    let xs = [-500, 1000, 3500, 4500, 3500, 5500, 7000, 9000, 11_000, 9000, 13_000];
    let steps = walk_through(&corridor(), xs);
    assert_eq!(steps.map(|(area, _)| area.unwrap_or(-1)), [-1, 1, 1, 2, 2, 3, 2, 4, 9, 4, -1]);
    // The LIT has groups 0 to 4.
    let groups = steps.map(|(_, slot)| if slot <= 4 { slot } else { 0 });
    assert_eq!(groups, [0, 1, 1, 2, 2, 3, 2, 2, 0, 0, 0]);

    assert_eq!(walk_through(&corridor(), [9000]), [(Some(4), 4)]);
    assert_eq!(walk_through(&corridor(), [3500]), [(Some(1), 1)]);
}

#[test]
fn a_step_says_when_it_loads_a_group() {
    let room = corridor();
    let mut search = Search::default();
    let loads = [-5.0, 10.0, 20.0, 7000.0, 9000.0, -5.0, -6.0]
        .map(|x| search.step(&room, &at(x, 0.0, 2000.0)));
    assert_eq!(loads, [false, true, false, true, false, true, false]);
}

#[test]
fn a_direction_allows_135_degrees() {
    let room = cam([strip(1, [0.0, 1000.0], 0x43)]);
    let matches = |degrees: f32| {
        let player = Player { yaw: degrees.to_radians(), ..at(500.0, 0.0, 500.0) };
        Search::placed(&room, &player).area().is_some()
    };
    assert!([134.0, -134.0, 135.0, 370.0].into_iter().all(matches));
    assert!(![136.0, -136.0, 180.0].into_iter().any(matches));
}

#[test]
fn a_change_of_mode_chooses_afresh() {
    let room = cam([strip(1, [0.0, 1000.0], 0x82), strip(2, [0.0, 1000.0], 0x03)]);
    let calm = at(500.0, 0.0, 500.0);
    let mut search = Search::placed(&room, &calm);
    assert_eq!(search.slot(), 2);
    search.step(&room, &Player { mode: Mode::Battle, ..calm });
    assert_eq!(search.slot(), 1);
}

#[test]
fn door_and_once_areas_are_used_up() {
    let slots = |attributes, xs| {
        let room = cam([strip(1, [0.0, 9000.0], 3), strip(2, [0.0, 1000.0], attributes)]);
        walk_through(&room, xs).map(|(_, slot)| slot)
    };
    assert_eq!(slots(0x23, [500, 2000, 500, 2000]), [2, 1, 2, 1]);
    assert_eq!(slots(0x2B, [500, 2000, 500, 2000]), [2, 1, 1, 1]);
    assert_eq!(slots(0x2B, [2000, 500, 2000, 500]), [1, 1, 1, 1]);
    assert_eq!(slots(0x33, [2000, 500, 2000, 500]), [1, 2, 1, 1]);
    assert_eq!(slots(0x33, [500, -500, 500, 500]), [2, 0, 2, 2]);
}

#[test]
fn areas_that_share_a_camera_do_not_switch() {
    let first = strip(1, [0.0, 1000.0], 3);
    let second = Area { camera: first.camera.clone(), ..strip(2, [1000.0, 2000.0], 3) };
    assert_eq!(walk_through(&cam([first, second]), [500, 1500]), [(Some(1), 1); 2]);
}
