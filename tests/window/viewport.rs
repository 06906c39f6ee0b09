//! Views, box select and the right-click menu in the real window.

use super::{FIRST_LIGHT_ROW, FOG, MIDDLE_OF_VIEWPORT, SELECTED, SKY, open_room};
use crate::support::{Folder, foggy};

#[test]
fn a_box_selects_in_the_front_view_and_the_menu_adds_a_light_in_the_top_view() {
    let folder = Folder::with([Some(foggy(FOG))]);
    let mut desktop = open_room(&folder);
    desktop.xdotool("key 1");
    desktop.expect("no fog in the front view", SKY, [0; 3]);

    let [x, y] = MIDDLE_OF_VIEWPORT;
    desktop.xdotool("key b");
    desktop.drag([x - 60, y - 60], [x + 60, y + 60], |_| {});
    desktop.expect("the light in the box selected", FIRST_LIGHT_ROW, SELECTED);
    desktop.xdotool("key 5");
    desktop.expect("the fog in perspective", SKY, FOG);

    desktop.xdotool(&format!("key 7 mousemove {} {} sleep 0.5 click 3", x - 200, y - 200));
    // The first item lies just below and to the right of the pointer.
    desktop.click([x - 140, y - 184]);
    desktop.wait("an added light", |desktop| desktop.title().starts_with('*').then_some(()));
}
