//! The panels, the handles and the wipe, in the real window.

use std::thread;
use std::time::{Duration, Instant};

use image::{RgbImage, imageops};

use super::{Snapshot, are_alike, is_renewing};
use crate::support::Folder;
use crate::window::desktop::Desktop;

const DEMO: &str = "--frame 0 --eye 9500,11500,14500 --target 1200,1500,-500";

/// Parts of the window: left, top, width and height.
const LEFT_PANEL: [u32; 4] = [0, 24, 300, 612];
const INSPECTOR: [u32; 4] = [980, 24, 300, 612];
const BOTTOM_PANELS: [u32; 4] = [0, 642, 1280, 78];
const LAMP_TABLE: [u32; 4] = [0, 394, 980, 244];
const GRADE_DIALOG: [u32; 4] = [960, 24, 320, 380];
const MIDDLE_OF_VIEWPORT: [u32; 4] = [440, 180, 400, 300];

/// Places to click.
const AREAS_TAB: [u32; 2] = [92, 38];
const CAP_TAB: [u32; 2] = [136, 38];
const CHECK_TAB: [u32; 2] = [190, 38];
const FILES_TAB: [u32; 2] = [246, 38];
const SPOT_LIGHT_ROW: [u32; 2] = [150, 296];
const FIGURE_TAB: [u32; 2] = [1072, 38];
const COMPARE_MENU: [u32; 2] = [172, 11];
const WITH_ANOTHER_GROUP: [u32; 2] = [220, 36];
const GROUP_4: [u32; 2] = [398, 99];
const NOWHERE: [u32; 2] = [1200, 710];

/// A picture that never matches is reported after this long.
const GIVE_UP: Duration = Duration::from_secs(90);
/// A picture that has stayed the same for this long is taken as finished when renewing.
const SETTLED: Duration = Duration::from_secs(6);

/// Waits until a part of the window matches its snapshot.
fn expect(desktop: &Desktop, name: &'static str, [x, y, width, height]: [u32; 4]) {
    desktop.xdotool(&format!("mousemove {} {}", NOWHERE[0], NOWHERE[1]));
    let snapshot = Snapshot::named(name);
    let take = || imageops::crop_imm(&desktop.screenshot(), x, y, width, height).to_image();
    let start = Instant::now();
    let mut last_change = start;
    let mut picture: RgbImage = take();
    while start.elapsed() < GIVE_UP {
        // A snapshot that is being renewed may match what the window showed a moment ago.
        let is_done = if is_renewing() {
            last_change.elapsed() > SETTLED
        } else {
            snapshot.matches(&picture)
        };
        if is_done {
            break;
        }
        thread::sleep(Duration::from_millis(300));
        let next = take();
        let is_blank = next.pixels().all(|pixel| pixel == next.get_pixel(0, 0));
        if is_blank || !are_alike(&picture, &next) {
            last_change = Instant::now();
        }
        picture = next;
    }
    snapshot.check(&picture);
}

#[test]
fn the_main_panels() {
    let folder = Folder::new();
    let desktop = Desktop::open(&folder, DEMO);
    expect(&desktop, "panel_lights", LEFT_PANEL);
    expect(&desktop, "panel_group", INSPECTOR);
    expect(&desktop, "panel_groups_and_status", BOTTOM_PANELS);
    for (tab, name) in [
        (AREAS_TAB, "panel_areas"),
        (CAP_TAB, "panel_cap"),
        (CHECK_TAB, "panel_check"),
        (FILES_TAB, "panel_files"),
    ] {
        desktop.click(tab);
        expect(&desktop, name, LEFT_PANEL);
    }
    desktop.click(FIGURE_TAB);
    expect(&desktop, "panel_figure", INSPECTOR);
    desktop.xdotool("key t");
    expect(&desktop, "lamp_table", LAMP_TABLE);
    desktop.xdotool("key ctrl+g");
    expect(&desktop, "panel_grade", GRADE_DIALOG);
}

#[test]
fn a_selected_light_and_its_handles() {
    let folder = Folder::new();
    let desktop = Desktop::open(&folder, DEMO);
    expect(&desktop, "window_viewport", MIDDLE_OF_VIEWPORT);
    desktop.click(SPOT_LIGHT_ROW);
    expect(&desktop, "panel_light", INSPECTOR);
    desktop.xdotool("key f");
    expect(&desktop, "handles", MIDDLE_OF_VIEWPORT);
}

#[test]
fn the_wipe_between_two_groups() {
    let folder = Folder::new();
    let desktop = Desktop::open(&folder, DEMO);
    expect(&desktop, "window_viewport", MIDDLE_OF_VIEWPORT);
    for place in [COMPARE_MENU, WITH_ANOTHER_GROUP, GROUP_4] {
        desktop.click(place);
        desktop.xdotool("sleep 1");
    }
    expect(&desktop, "wipe", MIDDLE_OF_VIEWPORT);
}
