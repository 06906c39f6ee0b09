//! CAM and SAT: the round trip, the search for an area, its views, and walking through it.

#![no_main]

use glam::{Vec3, vec3};
use libfuzzer_sys::fuzz_target;
use litview_camera::{Cam, CamFile, Follower, LinkedArea, Player, Search, walk};
use litview_fuzz::{SEPARATOR, files, seeds, use_draft};
use litview_scenery::Collision;

const FLOOR: [Vec3; 3] = [vec3(-9e3, 0.0, -9e3), vec3(0.0, 0.0, 9e3), vec3(9e3, 0.0, -9e3)];

fn rooms() -> [Vec<u8>; 3] {
    let cam = seeds::demo("CAM");
    let sat = seeds::sat();
    [[&cam[..], &sat].join(SEPARATOR), [SEPARATOR, &sat].concat(), cam]
}

/// Adding an area moves everything, and must change no other area.
fn check_a_fresh_layout(mut file: CamFile) {
    file.areas.push(LinkedArea::default());
    let Ok(bytes) = file.to_bytes() else { return };
    // As text, a NaN equals itself.
    let areas = |cam: Cam| format!("{:?}", cam.areas);
    assert_eq!(areas(CamFile::read(&bytes).unwrap().cam()), areas(file.cam()));
}

fuzz_target!(init: seeds::plant(rooms()), |input: &[u8]| {
    let [cam, sat] = files(input);
    let mut floor = vec![FLOOR];
    let mut walls = Vec::new();
    for collision in [Collision::read(sat), Collision::read_ps2(sat)].into_iter().flatten() {
        use_draft(&collision.draft(), None);
        (floor, walls) = (collision.floor(), collision.camera_walls());
        assert!(walk(Vec3::ZERO, Vec3::X * 50.0, &floor, &collision.player_walls()).is_finite());
    }

    let Ok(file) = CamFile::read(cam) else { return };
    assert!(file.to_bytes().unwrap() == cam);
    let cam = file.cam();
    check_a_fresh_layout(file);
    cam.borders(&floor, &floor);
    let own_floor = cam.territory(|slot| slot == 0).clip(&floor);
    assert!(own_floor.as_flattened().iter().all(|corner| corner.is_finite()));
    let mut search = Search::placed(&cam, &Player::default());
    let mut follower = Follower::default();
    for index in 0..cam.areas.len() {
        let player = cam.player_in(index, &floor, Player::default());
        assert!(player.feet.is_finite() && player.yaw.is_finite());
        search.step(&cam, &player);
        let view = follower.step(&cam, Some(index), &player, 0.3, &walls);
        assert!(view.eye.is_finite() && view.rotation().is_finite() && view.fov > 0.0);
    }
});
