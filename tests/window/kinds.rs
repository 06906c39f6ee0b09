//! Going from one kind of document to another.

use super::desktop::Desktop;
use super::{FOG, SELECTED, SKY, open_room};
use crate::support::{Folder, foggy};

/// Places on the switches at the right end of the menu bar, beside their text.
const LIGHTING_ONLY: [u32; 2] = [1040, 4];
const GIZMOS_OF_A_RIG: [u32; 2] = [1250, 4];
const MENU_BAR: [u8; 3] = [29, 31, 35];

fn open(desktop: &mut Desktop, file: &str) {
    desktop.xdotool(&format!("key ctrl+o sleep 2 type {file}"));
    desktop.xdotool("key Return");
    desktop.wait(file, |desktop| desktop.title().starts_with(file).then_some(()));
}

#[test]
fn the_view_mode_and_the_layers_outlast_a_rig() {
    let folder = Folder::with([Some(foggy(FOG))]);
    folder.write("a.rig.toml", "[[light]]\ntype = 'ambient'");
    let mut desktop = open_room(&folder);
    desktop.expect("the lit view", LIGHTING_ONLY, MENU_BAR);
    desktop.xdotool("key o l");
    desktop.expect("lighting only", LIGHTING_ONLY, SELECTED);

    open(&mut desktop, "a.rig.toml");
    desktop.expect("no switch for a room's view", LIGHTING_ONLY, MENU_BAR);
    desktop.expect("the rig's gizmos", GIZMOS_OF_A_RIG, SELECTED);
    desktop.xdotool("key g");
    desktop.expect("the rig without gizmos", GIZMOS_OF_A_RIG, MENU_BAR);

    open(&mut desktop, "room.lit");
    desktop.expect("lighting only again", LIGHTING_ONLY, SELECTED);
    desktop.expect("still no fog", SKY, [0; 3]);
    desktop.xdotool("key o");
    desktop.expect("the fog again", SKY, FOG);
}
