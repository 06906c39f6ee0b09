//! The list of an install's rooms, and where its rooms open.

use std::fs;

use glam::vec3;
use litview_app::Document;
use litview_room::{OpenOptions, Room};
use litview_viewer::Preview;

use super::desktop::Desktop;
use crate::support::{Folder, asset};

/// Three copies of the demo, and a broken room between the first two.
fn game() -> Folder {
    let folder = Folder::new();
    for name in ["St1", "St2", "debug"] {
        fs::create_dir_all(folder.path("BIO4").join(name)).unwrap();
    }
    let demo = fs::read(asset("demo/r001.udas")).unwrap();
    for room in ["St1/r101", "St1/r10b", "St2/r2f0"] {
        folder.write(&format!("BIO4/{room}.udas"), &demo);
    }
    folder.write("BIO4/St1/r103.udas", "broken");
    folder
}

fn wait_for_title(desktop: &mut Desktop, start: &str) {
    desktop.wait(start, |desktop| desktop.title().starts_with(start).then_some(()));
}

#[test]
fn keys_lead_through_the_rooms_of_an_install() {
    let folder = game();
    let mut desktop = Desktop::open(&folder, ". --frame 0");
    wait_for_title(&mut desktop, "Rooms in ");
    desktop.xdotool("sleep 1 key l a k e Return");
    wait_for_title(&mut desktop, "r10b.udas (Lake)");
    desktop.xdotool("key ctrl+Next");
    wait_for_title(&mut desktop, "r2f0.udas");
    desktop.xdotool("key ctrl+Next");
    wait_for_title(&mut desktop, "r101.udas (Village centre)");
    // The broken room is passed.
    desktop.xdotool("key ctrl+Next ctrl+Next");
    wait_for_title(&mut desktop, "r10b.udas");
    desktop.xdotool("key ctrl+l");
    wait_for_title(&mut desktop, "Rooms in ");
    desktop.quit();
}

#[test]
fn a_room_opens_at_its_place_to_stand_unless_that_file_is_broken() {
    let folder = game();
    let open = |name: &str| {
        let room = Room::open(&folder.path(name), &OpenOptions::default()).unwrap();
        <Preview as Document>::new(room)
    };
    let in_first_area = open("BIO4/St1/r101.udas").choices().figure.feet;
    let feet = vec3(250.0, 0.0, -1500.0);
    let [x, y, z] = feet.to_array().map(f32::to_bits);
    let words = [1, 8, 1, 0x0101_0001, x, y, z, 0, 0, 0, 0];
    let bytes: Vec<_> = words.into_iter().flat_map(u32::to_le_bytes).collect();
    folder.write("BIO4/debug/roomInfo.dat", &bytes);

    let mut preview = open("BIO4/St1/r101.udas");
    assert_eq!(preview.choices().figure.feet, feet);
    let camera = preview.first_camera(Default::default()).unwrap();
    assert!(camera.eye().distance(preview.area_view().eye) < 1.0);
    assert_eq!(open("BIO4/St1/r10b.udas").choices().figure.feet, in_first_area);
    folder.write("BIO4/debug/roomInfo.dat", &bytes[..20]);
    assert_eq!(open("BIO4/St1/r101.udas").choices().figure.feet, in_first_area);
}

#[test]
fn info_lists_an_install_and_other_commands_ask_for_one_room() {
    let folder = game();
    let listed = folder.json("info .");
    assert_eq!(listed["rooms"].as_array().unwrap().len(), 4);
    assert_eq!(listed["rooms"][2]["name"], "Lake");
    folder.run("probe BIO4 --at 0,0,0").refused(&["4 rooms", "r101.udas"]);
}
