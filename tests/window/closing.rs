//! Closing the window by its X.

use std::fs;

use litview_lit::Lit;

use super::{FIRST_LIGHT_ROW, FOG, POSITION_X, SELECTED, SKY, open_room};
use crate::support::{Folder, foggy};

const SAVE_BUTTON: [u32; 2] = [436, 371];

#[test]
fn a_value_that_is_still_being_typed_is_asked_about() {
    let folder = Folder::with([Some(foggy(FOG))]);
    let mut desktop = open_room(&folder);
    desktop.xdotool("key Down");
    desktop.expect("the light selected", FIRST_LIGHT_ROW, SELECTED);

    // The X arrives before the window has dealt with these.
    let [x, y] = POSITION_X;
    desktop.while_stalled(&format!("mousemove {x} {y} click --delay 0 1 key --delay 0 4 5"));
    desktop.click_close_button();
    desktop.wait("the question", |it| {
        (it.screenshot().get_pixel(SKY[0], SKY[1])[2] < 140).then_some(())
    });
    desktop.xdotool("sleep 1");
    desktop.click(SAVE_BUTTON);
    desktop.wait_for_exit();
    let saved = Lit::read(&fs::read(folder.path("room.lit")).unwrap()).unwrap();
    assert_eq!(saved.group(0).unwrap().lights[0].position.x, 45.0);
}

#[test]
fn without_edits_the_window_just_closes() {
    let folder = Folder::with([Some(foggy(FOG))]);
    let desktop = open_room(&folder);
    desktop.click_close_button();
    desktop.wait_for_exit();
}
