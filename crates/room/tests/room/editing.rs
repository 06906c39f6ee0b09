//! Edited snapshots, and text forms as the lights of a room.

use std::sync::Arc;

use litview_room::{Loader, MaskError, OpenOptions, Progress, Room};

use crate::install::*;

pub const TEXT: &str = "# mine\n[[group]]\n[[group.light]]\nradius = 5 # small\n[[group.light]]\n";

pub fn with_radius(room: &Room, radius: f32) -> Room {
    let mut lit = room.lit().clone();
    Arc::make_mut(lit.slots[0].as_mut().unwrap()).lights[0].radius = radius;
    room.with_lit(lit)
}

pub fn masks(room: &Room) -> Vec<u32> {
    room.scenery().pieces.iter().map(|piece| piece.settings.select_mask).collect()
}

#[test]
fn a_text_form_stands_in_for_the_lit_of_its_name() {
    let install = Install::r101();
    let name = "St1/r101/r101_002.TOML";
    install.write(name, TEXT);
    install.write("St1/r101/r101_003.LIT", lit(3));
    assert_eq!(install.open("St1/r101").light_files(), ["r101_002.LIT", "r101_003.LIT"]);
    let with_lit = install.open(name);
    install.remove(LIT);
    for room in [with_lit, install.open(name)] {
        assert_eq!(room.light_files(), ["r101_002.TOML", "r101_003.LIT"]);
        assert_eq!((light_count(&room), figures(&room)), (2, R101));
        assert!(install.is_watched(&room, name) && !has_note(&room, "second"));
    }
}

#[test]
fn a_text_form_reloads_and_names_the_line_of_a_mistake() {
    let (install, name, mut loader) = (Install::r101(), "St1/r101/r101.toml", Loader::default());
    let mut load = |text: &str| {
        install.write(name, text);
        loader.load(&install.path(name), &OpenOptions::default(), &Progress::default())
    };
    let (first, second) = (load(TEXT).unwrap(), load(&TEXT.replace('5', "6")).unwrap());
    assert!(second.same_lights_as(&with_radius(&first, 6.0)) && !second.same_as(&first));
    assert!(Arc::ptr_eq(first.scenery(), second.scenery()));
    assert!(load(&TEXT.replace("radius", "radios")).unwrap_err().cause.starts_with("line 4: "));
}

#[test]
fn new_lights_share_the_rest_and_compare_by_value() {
    let room = Install::r101().open(LIT);
    let edited = with_radius(&room, f32::NAN);
    assert!(Arc::ptr_eq(room.scenery(), edited.scenery()));
    assert!(!edited.same_lights_as(&room) && !edited.same_as(&room) && edited.same_masks_as(&room));
    assert!(edited.same_lights_as(&with_radius(&room, f32::NAN)));
    assert!(with_radius(&edited, 3000.0).same_as(&room));
}

#[test]
fn a_mask_goes_to_every_piece_with_its_id() {
    let room = Room::open(&fixture("St1/r100.udas"), &OpenOptions::default()).unwrap();
    let edited = room.with_select_mask(1, 6).unwrap();
    assert_eq!(masks(&edited).iter().filter(|&&mask| mask == 6).count(), 2);
    assert!(!edited.same_masks_as(&room) && edited.same_lights_as(&room));
    assert_eq!(masks(&room.with_edits_of(&edited)), masks(&edited));
    assert_eq!(masks(&edited.with_edits_of(&room)), masks(&room));
    for id in [None, Some(254)] {
        assert_eq!(room.with_select_mask(id, 0).unwrap_err(), MaskError::NoId);
    }
    let bare = Room::from_lit("bare", room.lit().clone());
    assert_eq!(bare.with_select_mask(1, 0).unwrap_err(), MaskError::NoSmx);
}
