//! The real window, driven by keys, clicks and saves.

mod desktop;

use std::fs;

use litview_lit::Layout;

use crate::support::{Folder, foggy, lit};
use desktop::Desktop;

/// Places in the window as it first opens.
const SKY: [u32; 2] = [640, 40];
const MIDDLE_OF_VIEWPORT: [u32; 2] = [645, 342];
const FIRST_LIGHT_ROW: [u32; 2] = [150, 114];
const THIRD_GROUP: [u32; 2] = [147, 679];
const BANNER: [u32; 2] = [3, 685];

const SELECTED: [u8; 3] = [46, 82, 126];
const PROBLEM: [u8; 3] = [104, 32, 28];

#[test]
fn keys_clicks_and_outside_saves_change_the_picture() {
    let (red, green, blue, pink) = ([150, 20, 20], [20, 150, 20], [20, 20, 150], [200, 90, 160]);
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
