//! The real window, driven by keys, clicks and saves.

mod areas;
mod browsing;
mod closing;
pub mod desktop;
mod half_written;
mod kinds;
mod viewport;

use std::fs;

use litview_lit::{Group, Layout, Light, Lit};

use crate::support::{Folder, foggy, lit};
use desktop::Desktop;

/// Places in the window as it first opens.
const SKY: [u32; 2] = [640, 40];
const MIDDLE_OF_VIEWPORT: [u32; 2] = [640, 342];
const FIRST_LIGHT_ROW: [u32; 2] = [150, 114];
const POSITION_X: [u32; 2] = [1090, 151];
const THIRD_GROUP: [u32; 2] = [147, 679];
const BANNER: [u32; 2] = [3, 685];

const FOG: [u8; 3] = [20, 20, 150];
const SELECTED: [u8; 3] = [46, 82, 126];
const PROBLEM: [u8; 3] = [104, 32, 28];

/// Opens `room.lit`, whose fog must be [`FOG`], with its light in the middle of the viewport.
fn open_room(folder: &Folder) -> Desktop {
    let mut desktop = Desktop::open(folder, "room.lit --eye 0,1500,9000 --target 0,1500,0");
    desktop.expect("the fog", SKY, FOG);
    desktop
}

#[test]
fn keys_clicks_and_outside_saves_change_the_picture() {
    let red = [150, 20, 20];
    let green = [20, 150, 20];
    let blue = [20, 20, 150];
    let pink = [200, 90, 160];
    let groups = |last| [red, green, last].map(|color| Some(foggy(color)));
    let folder = Folder::with(groups(blue));
    let mut desktop = Desktop::open(&folder, "room.lit --eye 0,1500,9000 --target 0,1500,0");
    desktop.expect("the fog of group 0", SKY, red);
    assert_eq!(desktop.title(), "room.lit - litview");

    desktop.xdotool("key bracketright");
    desktop.expect("the fog of group 1", SKY, green);
    desktop.xdotool("key o");
    desktop.expect("no fog", SKY, [0; 3]);
    desktop.xdotool("key o");
    desktop.click(THIRD_GROUP);
    desktop.expect("the fog of group 2", SKY, blue);
    desktop.click(MIDDLE_OF_VIEWPORT);
    desktop.expect("the clicked light selected in the table", FIRST_LIGHT_ROW, SELECTED);

    folder.write("room.lit", &fs::read(folder.path("room.lit")).unwrap()[..700]);
    desktop.expect("the error about a half-written file", BANNER, PROBLEM);
    desktop.expect("the last good picture", SKY, blue);

    folder.save("draft", &lit(Layout::Pc, groups(pink)));
    fs::rename(folder.path("draft"), folder.path("room.lit")).unwrap();
    desktop.expect("the saved fog, in the same group", SKY, pink);
    desktop.expect("the same light selected", FIRST_LIGHT_ROW, SELECTED);
    assert_ne!(desktop.screenshot().get_pixel(BANNER[0], BANNER[1]).0, PROBLEM);
}

#[test]
fn a_light_is_dragged_twice_undone_once_and_saved() {
    let folder = Folder::with([Some(foggy(FOG))]);
    let original = fs::read(folder.path("room.lit")).unwrap();
    let mut desktop = open_room(&folder);
    desktop.click(MIDDLE_OF_VIEWPORT);
    desktop.expect("the light selected", FIRST_LIGHT_ROW, SELECTED);

    let [x, y] = MIDDLE_OF_VIEWPORT;
    for (from, to) in [([x, y], [x - 100, y]), ([x - 100, y], [x - 100, y - 150])] {
        desktop
            .drag(from, to, |desktop| desktop.expect("the mark under the pointer", to, [255; 3]));
    }
    assert_eq!(desktop.title(), "*room.lit - litview");
    desktop.xdotool("key ctrl+z");
    desktop.expect("the second drag undone", [x - 100, y], [255; 3]);
    desktop.xdotool("key ctrl+s");
    desktop.wait("the save", |desktop| (desktop.title() == "room.lit - litview").then_some(()));

    let saved = fs::read(folder.path("room.lit")).unwrap();
    let position = Lit::read(&saved).unwrap().group(0).unwrap().lights[0].position;
    // The viewport is 638 pixels high, so at 9000 mm and 50° a pixel is 13.2 mm.
    assert!(position.distance([-1316.0, 1500.0, 0.0].into()) < 15.0, "{position}");
    let position_x = 8 + 0x104 + 4..8 + 0x104 + 8;
    let mut changed = (0..original.len()).filter(|&at| saved[at] != original[at]);
    assert!(saved.len() == original.len() && changed.all(|at| position_x.contains(&at)));
    assert_eq!(fs::read(folder.path("room.lit.bak")).unwrap(), original);
}

/// Waits until the saved file's lights are as `expected` wants them.
fn wait_for_save(desktop: &mut Desktop, folder: &Folder, expected: impl Fn(&[Light]) -> bool) {
    desktop.wait("the expected save", |_| {
        let saved = Lit::read(&fs::read(folder.path("room.lit")).ok()?).ok()?;
        expected(&saved.group(0)?.lights).then_some(())
    });
}

#[test]
fn input_that_arrives_in_one_frame_is_all_handled_in_order() {
    let lights = vec![Light::default(); 4];
    let folder = Folder::with([Some(Group { lights, ..foggy(FOG) })]);
    let mut desktop = open_room(&folder);

    let [x, y] = POSITION_X;
    desktop.while_stalled(&format!(
        "key --delay 0 Down Down Down mousemove {x} {y} click --delay 0 1 \
         key --delay 0 1 comma 5 m Tab 0 x 1 0 Tab 7 Return \
         mousemove {x} {y} click --delay 0 1 key --delay 0 Up Up Up Tab Tab Tab 4 5 ctrl+s"
    ));
    let expected = Light { position: [1530.0, 16.0, 7.0].into(), radius: 45.0, ..Light::default() };
    wait_for_save(&mut desktop, &folder, |lights| lights[2] == expected);
}

#[test]
fn escape_cancels_a_drag_in_the_viewport() {
    let folder = Folder::with([Some(foggy(FOG))]);
    let mut desktop = open_room(&folder);
    desktop.click(MIDDLE_OF_VIEWPORT);
    desktop.expect("the light selected", FIRST_LIGHT_ROW, SELECTED);

    let [x, y] = MIDDLE_OF_VIEWPORT;
    desktop.drag([x, y], [x - 100, y], |desktop| {
        desktop.expect("the mark under the pointer", [x - 100, y], [255; 3]);
        desktop.xdotool(&format!("key Escape mousemove {} {y}", x - 150));
    });
    // Only a light that is still selected is duplicated.
    desktop.xdotool("key ctrl+d ctrl+s");
    let original = &foggy(FOG).lights[0];
    wait_for_save(&mut desktop, &folder, |lights| lights.len() == 2 && lights[0] == *original);
}

#[test]
fn a_minimised_window_stops_playing() {
    let folder = Folder::new();
    let mut desktop = Desktop::open(&folder, "");
    let moves = |desktop: &Desktop| {
        let before = desktop.screenshot();
        desktop.xdotool("sleep 3");
        before != desktop.screenshot()
    };
    desktop.wait("the demo playing", |desktop| (moves(desktop) && moves(desktop)).then_some(()));
    desktop.mark_minimised();
    desktop.wait("it stand still", |desktop| (!moves(desktop)).then_some(()));
}

#[test]
fn a_room_opens_where_it_was_left() {
    let folder = Folder::with([Some(foggy(FOG))]);
    for arguments in ["room.lit --eye 0,1500,9000 --target 0,1500,0", "room.lit"] {
        let mut desktop = Desktop::open(&folder, arguments);
        desktop.expect("the light in the middle", MIDDLE_OF_VIEWPORT, [255; 3]);
        desktop.quit();
    }
}

#[test]
fn a_rig_reloads_and_gives_the_window_to_a_room() {
    const FILE_MENU: [u32; 2] = [20, 11];
    const OPEN_RECENT: [u32; 2] = [70, 57];
    const SECOND_RECENT: [u32; 2] = [220, 78];
    const FLOOR: [u32; 2] = [640, 600];
    let folder = Folder::with([Some(foggy(FOG))]);
    open_room(&folder).quit();

    let ambient = |color| {
        folder.write("a.rig.toml", format!("[[light]]\ntype = 'ambient'\ndiffuse = {color}"))
    };
    ambient("[1, 0, 0]");
    let mut desktop = Desktop::open(&folder, "a.rig.toml --eye 4000,900,4001 --target 4000,0,4000");
    desktop.expect("a red floor", FLOOR, [128, 0, 0]);
    ambient("[0, 1, 0]");
    desktop.expect("a green floor", FLOOR, [0, 128, 0]);

    desktop.wait("the room to be opened", |desktop| {
        desktop.xdotool("key Escape sleep 1");
        for place in [FILE_MENU, OPEN_RECENT, SECOND_RECENT] {
            desktop.click(place);
            desktop.xdotool("sleep 1");
        }
        (desktop.title() == "room.lit - litview").then_some(())
    });
    desktop.expect("the room as it was left", MIDDLE_OF_VIEWPORT, [255; 3]);
}

#[test]
fn edits_survive_a_kill_and_are_offered_at_the_next_start() {
    edits_are_recovered_after_starting_with("room.lit");
}

#[test]
fn edits_are_offered_when_the_next_start_opens_a_rig() {
    edits_are_recovered_after_starting_with("a.rig.toml");
}

fn edits_are_recovered_after_starting_with(file: &str) {
    const RECOVER_BUTTON: [u32; 2] = [460, 378];
    let arguments = "room.lit --eye 0,1500,9000 --target 0,1500,0";
    let folder = Folder::with([Some(foggy(FOG))]);
    let journals = || {
        let folders = fs::read_dir(folder.path("settings/data/unsaved")).into_iter().flatten();
        folders.filter(|it| it.as_ref().unwrap().path().join("edits.json").exists()).count()
    };
    let mut desktop = Desktop::open(&folder, arguments);
    desktop.expect("the fog", SKY, FOG);
    desktop.click(MIDDLE_OF_VIEWPORT);
    desktop.expect("the light selected", FIRST_LIGHT_ROW, SELECTED);
    desktop.xdotool("key ctrl+d");
    desktop.wait("the edit written down", |_| (journals() == 1).then_some(()));
    drop(desktop);

    folder.write("a.rig.toml", "[[light]]\ntype = 'ambient'");
    let mut desktop = Desktop::open(&folder, file);
    desktop.wait("the recovered edit", |desktop| {
        desktop.click(RECOVER_BUTTON);
        desktop.xdotool("sleep 1");
        (desktop.title() == "*room.lit - litview").then_some(())
    });
    desktop.xdotool("key ctrl+s");
    desktop.wait("the journal deleted", |_| (journals() == 0).then_some(()));
    let saved = Lit::read(&fs::read(folder.path("room.lit")).unwrap()).unwrap();
    assert_eq!(saved.group(0).unwrap().lights.len(), 2);
}

#[test]
fn ctrl_o_opens_a_typed_path_on_a_desktop_with_no_file_dialog() {
    let folder = Folder::with([Some(foggy(FOG))]);
    folder.save("other.lit", &lit(Layout::Pc, [Some(foggy([150, 20, 20]))]));
    let mut desktop = open_room(&folder);
    desktop.xdotool("key ctrl+o");
    desktop.wait("the prompt", |it| {
        (it.screenshot().get_pixel(SKY[0], SKY[1])[2] < 140).then_some(())
    });
    desktop.xdotool("sleep 1 type other.lit");
    desktop.xdotool("key Return");
    desktop.wait("the other file", |it| (it.title() == "other.lit - litview").then_some(()));
}
