//! Edited snapshots, and text forms as the lights of a room.

use std::sync::Arc;

use litview_room::{FileKind, Loader, OpenOptions, Progress, Room, SmxError};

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
    let install = Install::r101();
    let name = "St1/r101/r101.toml";
    let mut loader = Loader::default();
    let mut load = |text: &str| {
        install.write(name, text);
        loader.load(&install.path(name), &OpenOptions::default(), &Progress::default())
    };
    let first = load(TEXT).unwrap();
    let second = load(&TEXT.replace('5', "6")).unwrap();
    assert!(second.same_lights_as(&with_radius(&first, 6.0)) && !second.same_as(&first));
    assert!(Arc::ptr_eq(first.scenery(), second.scenery()));
    assert_eq!(load(&TEXT.replace("radius", "radios")).unwrap_err().line, Some(4));
}

#[test]
fn new_lights_share_the_rest_and_compare_by_value() {
    let room = Install::r101().open(LIT);
    let edited = with_radius(&room, f32::NAN);
    assert!(Arc::ptr_eq(room.scenery(), edited.scenery()));
    assert!(edited.files_unlike(&room) == [FileKind::Lit] && !edited.same_as(&room));
    assert!(edited.same_lights_as(&with_radius(&room, f32::NAN)));
    assert!(with_radius(&edited, 3000.0).same_as(&room));
}

#[test]
fn a_mask_goes_to_every_piece_with_its_id() {
    let room = Room::open(&fixture("St1/r100.udas"), &OpenOptions::default()).unwrap();
    let edited = room.with_select_mask(1, 6).unwrap();
    assert_eq!(masks(&edited).iter().filter(|&&mask| mask == 6).count(), 2);
    assert_eq!(edited.edited_files(), [FileKind::Smx]);
    assert_eq!(masks(&room.with_files_of(&edited, &FileKind::ALL)), masks(&edited));
    assert_eq!(masks(&edited.as_loaded()), masks(&room));
    for id in [None, Some(254)] {
        assert_eq!(room.with_select_mask(id, 0).unwrap_err(), SmxError::NoId);
    }
    let bare = Room::from_lit("bare", room.lit().clone());
    assert_eq!(bare.with_select_mask(1, 0).unwrap_err(), SmxError::NoSmx);
}

#[test]
fn edits_carry_over_a_reload_unless_the_same_file_or_field_changed() {
    let install = Install::r101();
    let edited = with_radius(&install.open(LIT), 1.0).with_select_mask(0, 1).unwrap();
    let mut smx = bytes(SMX);
    smx[16 + 144 + 4] = 7;
    install.write(SMX, &smx);
    let reloaded = install.open(LIT);
    assert_eq!(edited.conflicts_with(&reloaded), []);
    let expected = with_radius(&reloaded, 1.0).with_select_mask(0, 1).unwrap();
    assert!(edited.carried_over_to(&reloaded).same_as(&expected));

    smx[16 + 4] = 7;
    install.write(SMX, &smx);
    install.write(LIT, lit(2));
    assert_eq!(edited.conflicts_with(&install.open(LIT)), [FileKind::Lit, FileKind::Smx]);
}

#[test]
fn mask_edits_stay_with_their_own_smx_when_another_takes_its_place() {
    let install = Install::r101();
    let edited = install.open(LIT).with_select_mask(0, 1).unwrap();
    let other_scenery = Room::open(&install.path(LIT), &with_scene(fixture("St1/r100.udas")));
    let carried = edited.carried_over_to(&other_scenery.unwrap());
    assert_eq!(carried.origin(FileKind::Smx), edited.origin(FileKind::Smx));
    assert_eq!(carried.edited_files(), [FileKind::Smx]);
}
