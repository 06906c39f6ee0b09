//! What a PS2 SMD decides about the other files of its room.

use std::fs;

use litview_room::{Geometry, ItemKind};

use crate::install::*;

const SMD: &str = "r101/r101_004.SMD";
const SMX: &str = "r101/r101_005.SMX";

fn ps2_room() -> Install {
    let install = Install::empty();
    for name in [SMD, SMX] {
        let fixture = format!("../../tests/fixtures/console-rooms/ps2/{name}");
        install.write(name, fs::read(fixture).unwrap());
    }
    install
}

#[test]
fn the_scenery_is_drawn_with_the_settings_of_its_release() {
    let room = ps2_room().open("r101");
    assert_eq!(room.geometry(), Geometry::Scenery);
    assert_eq!(room.scenery().triangle_count(), 141);
    assert!(room.smx().unwrap().is_ps2);
}

#[test]
fn props_are_left_out_with_one_note() {
    let install = ps2_room();
    let notes_before = install.open("r101").notes().len();
    let mut ets = vec![0; 16 + 9 * 64];
    ets[0] = 9;
    install.write("r101/r101_011.ETS", ets);

    let room = install.open("r101");
    assert_eq!(room.notes().len(), notes_before + 1);
    assert!(has_note(&room, "props of PS2"));
    assert!(room.scenery().props().next().is_none() && !room.has_all_props());
    assert!(items(&room, ItemKind::PropModels).is_empty());
}
