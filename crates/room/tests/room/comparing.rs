//! A room under its original lights, or those of another file.

use std::fs;

use litview_room::{Destination, Room, SaveOptions, save};

use crate::build::{LITTLE, lfs};
use crate::editing::{masks, with_radius};
use crate::install::*;

fn edited_and_saved(room: &Room) -> Room {
    let id = room.scenery().pieces.iter().find_map(|piece| piece.identity.id);
    let edited = with_radius(room, 1234.0).with_select_mask(id, 0x1234).unwrap();
    edited.as_saved(&save(&edited, &Destination::Home, SaveOptions::default()).unwrap())
}

#[test]
fn the_original_has_the_lights_and_masks_from_before_the_first_save() {
    let install = Install::r101();
    let first = install.open(LIT);
    assert!(first.with_original_lights().unwrap_err().to_string().contains("no .bak"));
    let saved = edited_and_saved(&first);
    assert_ne!(masks(&saved), masks(&first));
    let original = saved.with_original_lights().unwrap();
    assert!(original.same_lights_as(&first) && !original.same_lights_as(&saved));
    assert_eq!(masks(&original), masks(&first));
}

#[test]
fn the_original_of_a_packed_room_is_its_lfs_bak() {
    let install = Install::empty();
    install.write("St1/r101.udas", archive(&lit(5), &lit(2)));
    install.write("St1/r101.udas.bak", archive(&lit(4), &lit(2)));
    install.write("St1/R101.UDAS.LFS.bak", lfs(LITTLE, &archive(&lit(3), &lit(2))));
    let room = install.open("St1/r101.udas");
    assert_eq!(light_count(&room), 5);
    assert_eq!(light_count(&room.with_original_lights().unwrap()), 3);
}

#[test]
fn another_file_lends_its_lights_and_leaves_the_scenery() {
    let install = Install::r101();
    let room = install.open(LIT);
    let elsewhere = tempfile::tempdir().unwrap();
    let path = elsewhere.path().join("other.lit");
    fs::write(&path, lit(3)).unwrap();
    let compared = room.with_lights_from(&path).unwrap();
    assert!(compared.same_lights_as(&Room::open(&path, &Default::default()).unwrap()));
    assert!(!compared.same_lights_as(&room));
    assert_eq!(compared.geometry(), room.geometry());
    assert_eq!(masks(&compared), masks(&room));

    fs::write(&path, "not lights").unwrap();
    assert!(room.with_lights_from(&path).unwrap_err().to_string().contains("other.lit"));
}
