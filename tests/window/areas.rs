//! Drawing a camera area and dragging its corner in the real window.

use litview_maker::Camera;

use super::desktop::Desktop;
use super::{MIDDLE_OF_VIEWPORT, SKY};
use crate::support::{Folder, cam, foggy, is_near};

const HANDLE: [u8; 3] = [255; 3];

#[test]
fn a_box_is_drawn_and_coloured_and_a_drag_of_its_corner_is_cancelled_and_undone() {
    let fog = [20, 20, 150];
    let folder = Folder::with([Some(foggy(fog))]);
    // With an area from the start, the row of areas does not appear later and shift the viewport.
    folder.write("room.cam", cam(&[(0, -2000.0, 2000.0, Camera::default())]));
    let mut desktop =
        Desktop::open(&folder, "room.lit --cam room.cam --eye 0,1500,9000 --target 0,1500,0");
    desktop.expect("the fog", SKY, fog);
    desktop.xdotool("key 7");
    desktop.wait("the top view, which has no fog", |desktop| {
        (!is_near(desktop.screenshot().get_pixel(SKY[0], SKY[1]).0, fog)).then_some(())
    });

    let [x, y] = MIDDLE_OF_VIEWPORT;
    let corner = [x - 150, y + 120];
    let moved = [x - 200, y + 160];
    desktop.xdotool("key r");
    desktop.drag([x + 150, y - 120], corner, |desktop| {
        desktop.expect("the first corner", [x + 150, y - 120], HANDLE);
    });
    desktop.expect("the handle of the new area's corner", corner, HANDLE);
    assert_eq!(desktop.title(), "*room.lit - litview");
    desktop.wait("the blue of group 1 on the floor", |desktop| {
        let [red, _, blue] = desktop.screenshot().get_pixel(x - 90, y + 70).0;
        (blue.saturating_sub(red) > 40).then_some(())
    });

    desktop.drag(corner, moved, |desktop| {
        desktop.expect("the corner under the pointer", moved, HANDLE);
        desktop.xdotool("key Escape");
        desktop.expect("the corner back in its place", corner, HANDLE);
    });
    desktop.drag(corner, moved, |desktop| desktop.expect("the corner moved", moved, HANDLE));
    desktop.xdotool("key ctrl+z");
    desktop.expect("the drag undone", corner, HANDLE);
    desktop.xdotool("key ctrl+z");
    desktop.wait("no edits", |desktop| (desktop.title() == "room.lit - litview").then_some(()));
}
