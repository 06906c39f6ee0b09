//! Areas and pieces in a text form, and the files that a room gains on saving.

use litview_camera::CamFile;
use litview_lit::{Layout, Lit};
use litview_room::Destination::{As, Home};
use litview_room::{
    ConvertOptions, FileKind, LossKind, Room, SaveError, Saved, convert, inject, save,
};
use litview_text_form::{TextArea, TextForm};

use crate::build::{BIG, LITTLE, dat, udas};
use crate::install::*;
use crate::recovery::crash_with;

const UDAS: &str = "St1/r101.udas";
const CAM: &str = "St1/r101/r101_000.CAM";
const TOML: &str = "St1/r101/r101_002.toml";
const AREA: &str =
    "[[area]] # hall\nnumber = 1\nbase = 0\nheight = 9\ncorners = [[0, 0], [0, 1], [1, 0]]\n";
const PIECE: &str = "[[piece]]\nid = 0\nshut_out = [0, 5] # too many\n";

fn text() -> String {
    format!("room = \"r101\"\n[[group]]\n[[group.light]]\n{AREA}{PIECE}")
}

fn with_area(room: &Room, number: i8) -> Room {
    let mut areas = TextArea::all_in(&room.cam_file());
    let corners = vec![[5.0, 5.0], [5.0, 6.0], [number.into(), 5.0]];
    areas.push(TextArea { number, corners, ..TextArea::default() });
    room.with_cam_file(TextArea::put_into(&areas, &room.cam_file())).unwrap()
}

fn numbers(room: &Room) -> Vec<i8> {
    room.cam().areas.iter().map(|area| area.number).collect()
}

fn mask(room: &Room) -> u32 {
    room.smx_record(0).unwrap().select_mask
}

fn save_home(room: &Room) -> Room {
    room.as_saved(&save(room, &Home, Default::default()).unwrap())
}

fn inject_text(install: &Install, text: &str, archive: &str) -> Saved {
    install.write("in.toml", text);
    inject(&install.path("in.toml"), &install.path(archive), Default::default()).unwrap()
}

fn convert_to(install: &Install, input: &str, output: &str, whole: bool) -> Saved {
    let options = ConvertOptions { whole, ..Default::default() };
    convert(&install.path(input), &install.path(output), options).unwrap()
}

fn says(saved: &Saved, words: &str) -> bool {
    saved.notes.iter().any(|note| note.contains(words))
}

fn read_text(install: &Install, name: &str) -> String {
    String::from_utf8(install.read(name)).unwrap()
}

#[test]
fn a_room_with_no_lights_and_no_areas_gets_both() {
    for name in [UDAS, "St1/r101"] {
        let install = Install::empty();
        install.copy(&[UDAS, SMD, SMX]);
        let edited = with_area(&install.open(name), 1).with_lit(Lit::read(&lit(2)).unwrap());
        let saved = save_home(&edited);
        let reopened = install.open(name);
        assert_eq!((numbers(&reopened), light_count(&reopened)), (vec![1], 2));
        assert!(!saved.has_edits() && saved.files_unlike(&reopened).is_empty());
        assert_eq!([CAM, LIT].map(|file| install.path(file).exists()), [name != UDAS; 2]);
    }
}

#[test]
fn a_new_cam_is_named_as_the_files_beside_it() {
    for (lights, cam) in [
        ("r103_0_02.lit", "r103_0_00.cam"),
        ("R101_002.LIT", "R101_000.CAM"),
        ("r100/0000.LIT", "r100/0000.CAM"),
        ("hall.lit", "hall.cam"),
    ] {
        let install = Install::empty();
        install.write(lights, lit(1));
        save_home(&with_area(&install.open(lights), 1));
        assert_eq!(&install.read(cam)[..4], b"B404");
        assert_eq!(numbers(&install.open(lights)), [1]);
    }
}

#[test]
fn an_archive_without_a_cam_entry_gains_one_in_its_byte_order() {
    let big_lit =
        Lit::read(&lit(1)).unwrap().converted(Layout::GameCube).unwrap().to_bytes().unwrap();
    for (order, lights, layout) in [(LITTLE, lit(1), Layout::Pc), (BIG, big_lit, Layout::GameCube)]
    {
        // With two entries the table is full, and with three it has room for another.
        for count in [2, 3] {
            let install = Install::empty();
            let entries = [("LIT", &lights[..]), ("EFF", b"some effects"), ("TEX", &[])];
            install.write(UDAS, udas(order, &dat(order, &entries[..count])));
            inject_text(&install, AREA, UDAS);
            let room = install.open(UDAS);
            assert_eq!(
                (numbers(&room), room.cam().layout, light_count(&room)),
                (vec![1], layout, 1)
            );
            assert!(install.read(UDAS).windows(12).any(|bytes| bytes == b"some effects"));
        }
    }
}

#[test]
fn a_new_cam_can_be_undone_after_its_save() {
    let install = Install::r101();
    install.write(UDAS, archive(&lit(1), &[]));
    for name in [UDAS, LIT] {
        let before = install.open(name);
        let saved = save_home(&with_area(&before, 1));
        let undone = save_home(&saved.with_files_of(&before, &FileKind::ALL));
        assert!(!undone.has_edits() && before.files_unlike(&install.open(name)).is_empty());
    }
    assert_eq!(install.read(UDAS), archive(&lit(1), &[]));
    assert_eq!(install.read(CAM), b"EMPT");
}

#[test]
fn a_new_cam_is_recovered_and_conflicts_with_another_programs() {
    let install = Install::r101();
    let abandoned = crash_with(&install, &with_area(&install.open(LIT), 1));
    let edited = abandoned.recover().unwrap().edited;
    assert_eq!(numbers(&edited.carried_over_to(&install.open(LIT))), [1]);

    save_home(&with_area(&install.open(LIT), 2));
    assert_eq!(edited.conflicts_with(&install.open(LIT)), [FileKind::Cam]);
    let Err(SaveError::NeedsConsent(loss)) = save(&edited, &Home, Default::default()) else {
        panic!("the other CAM was replaced");
    };
    assert_eq!(loss.kind, LossKind::OutsideChanges(FileKind::Cam));
}

#[test]
fn inject_names_what_it_changed_and_a_round_trip_changes_nothing() {
    let install = Install::empty();
    install.copy(&[UDAS]);
    convert_to(&install, UDAS, "bare.toml", true);
    assert_eq!(inject_text(&install, &read_text(&install, "bare.toml"), UDAS).steps.len(), 0);

    let saved = inject_text(&install, &text(), UDAS);
    assert!(["the lights", "Made a CAM", "id 0"].iter().all(|words| says(&saved, words)));
    let room = install.open(UDAS);
    assert_eq!((numbers(&room), mask(&room)), (vec![1], 0xFFFF_FFDE));

    let before = install.read(UDAS);
    assert!(convert_to(&install, UDAS, "whole.toml", true).notes.is_empty());
    assert!(says(&inject_text(&install, &read_text(&install, "whole.toml"), UDAS), "already"));
    assert_eq!(install.read(UDAS), before);
}

#[test]
fn parts_go_only_into_their_own_room() {
    let install = Install::empty();
    install.write("r102.udas", archive(&lit(3), &[]));
    assert!(says(&inject_text(&install, &text(), "r102.udas"), "they are for r101"));
    let room = install.open("r102.udas");
    assert_eq!((numbers(&room), light_count(&room)), (vec![], 1));
    install.write("r102.toml", text());
    let beside = install.open("r102.toml");
    assert!(numbers(&beside).is_empty() && has_note(&beside, "are for r101"));

    inject_text(&install, AREA, "r102.udas");
    let room = install.open("r102.udas");
    assert_eq!((numbers(&room), light_count(&room)), (vec![1], 1));
}

#[test]
fn a_mask_is_never_left_behind_without_a_word() {
    let install = Install::r101();
    install.write(UDAS, archive(&lit(1), &[]));
    let inject_lit =
        || inject(&install.path(LIT), &install.path(UDAS), Default::default()).unwrap();
    assert!(!says(&inject_lit(), "select masks"));
    let room = save_home(&install.open(LIT).with_select_mask(0, 7).unwrap());
    assert!(says(&inject_lit(), "select masks"));
    for name in ["a.toml", "a.lit"] {
        assert!(says(&convert_to(&install, "St1/r101", name, false), "select masks"));
        let saved = save(&room, &As(install.path(&format!("b{name}"))), Default::default());
        assert!(says(&saved.unwrap(), "select masks, which are in r101_005.SMX"));
    }
    assert!(TextForm::read(&read_text(&install, "a.toml")).unwrap().parts.is_empty());
}

#[test]
fn a_text_shows_its_parts_and_takes_their_edits() {
    for name in [TOML, "alone.toml"] {
        let install = Install::r101();
        install.write(name, text());
        let room = install.open(name);
        assert_eq!((numbers(&room), mask(&room)), (vec![1], 0xFFFF_FFDE));
        assert_eq!(crate::editing::masks(&room).contains(&0xFFFF_FFDE), name == TOML);

        let edited = with_area(&room, 2).with_select_mask(0, !2).unwrap();
        let recovered = crash_with(&install, &edited).recover().unwrap().edited;
        let saved = save_home(&recovered);
        let written = read_text(&install, name);
        assert!(
            written.contains(AREA) && written.contains("shut_out = [1] # too many"),
            "{written}"
        );
        assert_eq!(saved.files_unlike(&install.open(name)), []);
        assert_eq!(numbers(&install.open(name)), [1, 2]);
        assert!(install.read(SMX) == bytes(SMX) && !install.path(CAM).exists());
    }
}

#[test]
fn a_text_that_has_changed_is_reloaded_merged_or_asked_about() {
    let install = Install::r101();
    install.write(TOML, text());
    let room = install.open(TOML);
    install.write(TOML, text().replace("number = 1", "number = 4"));
    assert_eq!(room.files_unlike(&install.open(TOML)), [FileKind::Cam]);
    let refused = save(&with_area(&room, 2), &Home, Default::default());
    assert!(matches!(refused, Err(SaveError::NeedsConsent(_))));

    save_home(&crate::editing::with_radius(&room, 1.0).with_select_mask(0, 1).unwrap());
    assert_eq!((numbers(&install.open(TOML)), mask(&install.open(TOML))), (vec![4], 1));

    install.remove(TOML);
    save_home(&with_area(&room, 2));
    let restored = install.open(TOML);
    assert_eq!((numbers(&restored), mask(&restored)), (vec![1, 2], 0xFFFF_FFDE));
}

#[test]
fn save_as_takes_the_parts_to_a_text_and_says_that_a_lit_has_none() {
    let install = Install::r101();
    install.write(TOML, text());
    let edited = with_area(&install.open(TOML), 2);
    let moved =
        edited.as_saved(&save(&edited, &As(install.path("b.toml")), Default::default()).unwrap());
    assert_eq!(read_text(&install, TOML), text());
    let reloaded = moved.lend_surroundings_to(install.open("b.toml"));
    assert_eq!((numbers(&reloaded), moved.files_unlike(&reloaded)), (vec![1, 2], vec![]));
    assert_eq!(reloaded.origin(FileKind::Smx), reloaded.origin(FileKind::Lit));

    let saved = save(&moved, &As(install.path("c.lit")), Default::default()).unwrap();
    assert!(says(&saved, "camera areas, which are in b.toml") && says(&saved, "select masks"));
}

#[test]
fn the_new_areas_of_bare_lights_go_along_with_them() {
    let install = Install::empty();
    install.write("a.lit", lit(1));
    save(&with_area(&install.open("a.lit"), 3), &As(install.path("b.lit")), Default::default())
        .unwrap();
    assert_eq!(CamFile::read(&install.read("b.cam")).unwrap().areas[0].area.number, 3);
    assert!(!install.path("a.cam").exists());
}
