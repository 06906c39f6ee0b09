//! The names of lamps, on their way to the disk and back.

use std::sync::Arc;

use glam::Vec3;
use litview_edit::LightAt;
use litview_lit::{Group, Layout, Light, Lit, Targets};
use litview_room::Destination::{As, Home};
use litview_room::{FileKind, LossKind, Room, Saved, convert, inject, plan_save, save};

use crate::build::{LITTLE, lfs};
use crate::editing::{TEXT, with_radius};
use crate::install::*;
use crate::recovery::crash_with;

const NAMES: &str = "St1/r101/r101_002.LIT.names.json";
const UDAS: &str = "St1/r101.udas";
const ODD_NAME: &str = "\"松明\" \\ 'a'\r\n[[group.light]]\u{7F}# b";

fn renamed(room: &Room, index: usize, name: &str) -> Room {
    let lamp = room.lamps().in_slot(0)[index];
    let renamed = room.light_snapshot().rename(lamp, name);
    room.with_light_snapshot(renamed.unwrap())
}

/// With "" for a light that has none.
fn names(room: &Room, slot: usize) -> Vec<&str> {
    let name = |index| room.lamps().name_of(LightAt { slot, index }).unwrap_or_default();
    (0..room.lamps().in_slot(slot).len()).map(name).collect()
}

fn save_home(room: &Room) -> Saved {
    save(room, &Home, Default::default()).unwrap()
}

fn torch(x: f32) -> Light {
    Light { position: Vec3::new(x, 2000.0, 0.0), ..Light::default() }
}

fn lit_of(lights: &[Light]) -> Lit {
    let group = Group { lights: lights.to_vec(), ..Group::default() };
    Lit::new(Layout::Pc, vec![Some(Arc::new(group))])
}

fn torches(places: &[f32]) -> Vec<u8> {
    let lights: Vec<_> = places.iter().map(|&x| torch(x)).collect();
    lit_of(&lights).to_bytes().unwrap()
}

#[test]
fn a_rename_leaves_the_games_file_alone_even_if_it_is_old() {
    let install = Install::r101();
    let old = Lit { version: 30, ..lit_of(&[torch(0.0)]) }.to_bytes().unwrap();
    install.write(LIT, &old);
    let room = renamed(&install.open(LIT), 0, ODD_NAME);
    assert!(room.has_edits() && install.is_watched(&room, NAMES));

    let saved = save_home(&room);
    assert_eq!(saved.written(), [install.path(NAMES)]);
    assert_eq!(install.read(LIT), old);
    assert_eq!(names(&install.open("St1/r101"), 0), [ODD_NAME]);

    let room = room.as_saved(&saved);
    assert!(!room.has_edits());
    save_home(&renamed(&with_radius(&room, 1.0), 0, ""));
    assert_eq!(names(&install.open(LIT), 0), [""]);
}

#[test]
fn a_text_form_holds_any_name_and_keeps_its_comments() {
    let install = Install::empty();
    install.write("a.toml", TEXT.replace('\n', "\r\n"));
    let saved = save_home(&renamed(&install.open("a.toml"), 1, ODD_NAME));
    assert_eq!(saved.written(), [install.path("a.toml")]);
    let room = install.open("a.toml");
    assert_eq!(names(&room, 0), ["", ODD_NAME]);

    save_home(&renamed(&room, 1, ""));
    assert_eq!(install.read("a.toml"), TEXT.replace('\n', "\r\n").as_bytes());
}

#[test]
fn an_archive_and_its_lfs_share_their_names() {
    let install = Install::empty();
    let bytes = archive(&torches(&[0.0]), &torches(&[0.0]));
    install.write(UDAS, &bytes);
    let room = renamed(&install.open(UDAS), 0, "Door");
    assert!(install.is_watched(&room, "St1/r101.udas.names.json"));
    save_home(&room);
    install.remove(UDAS);
    install.write("St1/r101.udas.lfs", lfs(LITTLE, &bytes));
    assert_eq!(names(&install.open("St1/r101.udas.lfs"), 0), ["Door"]);

    let second = litview_room::OpenOptions { light_file: Some(1), ..Default::default() };
    let second = Room::open(&install.path("St1/r101.udas.lfs"), &second).unwrap();
    assert_eq!(names(&second, 0), [""]);
}

#[test]
fn names_find_their_lamps_after_another_tool_has_changed_the_lit() {
    let install = Install::r101();
    install.write(LIT, torches(&[0.0, 2000.0, 4000.0]));
    save_home(&renamed(&renamed(&install.open(LIT), 0, "Door"), 1, "Stairs"));
    let cases: [(&[f32], &[&str]); 4] = [
        (&[9000.0, 0.0, 2000.0, 4000.0], &["", "Door", "Stairs", ""]),
        (&[9000.0, 2300.0, -200.0, 4000.0], &["", "Stairs", "Door", ""]),
        (&[0.0, 30_000.0, 4000.0], &["Door", "Stairs", ""]),
        (&[0.0, 4000.0], &["Door", ""]),
    ];
    for (places, expected) in cases {
        install.write(LIT, torches(places));
        assert_eq!(names(&install.open(LIT), 0), expected);
    }
    assert!(has_note(&install.open(LIT), "gone: \"Stairs\""));
}

#[test]
fn a_name_tells_a_lamp_from_its_twin_for_the_characters() {
    let install = Install::r101();
    let [scenery, player] =
        [Targets::SCENERY, Targets::PLAYER].map(|targets| Light { targets, ..torch(0.0) });
    install.write(LIT, lit_of(&[scenery.clone(), player.clone()]).to_bytes().unwrap());
    save_home(&renamed(&install.open(LIT), 0, "Walls"));
    install.write(LIT, lit_of(&[player, scenery]).to_bytes().unwrap());
    assert_eq!(names(&install.open(LIT), 0), ["", "Walls"]);
}

#[test]
fn a_broken_names_file_costs_only_itself_and_is_not_replaced_unasked() {
    for broken in ["{\"litview_names\":1,\"lights\":[{", "{\"litview_names\":2}"] {
        let install = Install::r101();
        install.write(NAMES, broken);
        let room = install.open(LIT);
        assert!(has_note(&room, "names.json cannot be read"));
        save_home(&with_radius(&room, 1.0));

        let plan = plan_save(&renamed(&install.open(LIT), 0, "Door"), &Home, Default::default());
        assert_eq!(plan.unwrap().losses()[0].kind, LossKind::UnreadableNames);

        install.write("a.toml", "[[group]]\n[[group.light]]\nname = \"Door\"\n");
        let saved = convert(&install.path("a.toml"), &install.path(LIT), Default::default());
        assert!(saved.unwrap().notes.concat().contains("names were not written"));
        assert_eq!(install.read(NAMES), broken.as_bytes());
    }
}

#[test]
fn two_renames_conflict_but_a_rename_and_an_inserted_light_do_not() {
    let install = Install::r101();
    install.write(LIT, torches(&[0.0, 2000.0]));
    save_home(&renamed(&install.open(LIT), 1, "Stairs"));
    let mine = renamed(&install.open(LIT), 0, "Door");

    install.write(LIT, torches(&[9000.0, 0.0, 2000.0]));
    let reloaded = install.open(LIT);
    assert_eq!(mine.conflicts_with(&reloaded), []);
    assert_eq!(names(&mine.carried_over_to(&reloaded), 0), ["", "Door", "Stairs"]);

    save_home(&renamed(&reloaded, 1, "Gate"));
    assert_eq!(mine.conflicts_with(&install.open(LIT)), [FileKind::Lit]);
    let plan = plan_save(&mine, &Home, Default::default()).unwrap();
    assert_eq!(plan.losses()[0].kind, LossKind::OtherNames);
}

#[test]
fn names_go_along_with_convert_inject_and_save_as() {
    let install = Install::empty();
    install.write(UDAS, archive(&lit(1), &lit(2)));
    install.write("a.toml", "[[group]]\n[[group.light]]\nname = \"Door\"\n");
    inject(&install.path("a.toml"), &install.path(UDAS), Default::default()).unwrap();
    convert(&install.path(UDAS), &install.path("b.lit"), Default::default()).unwrap();
    save(&install.open("b.lit"), &As(install.path("c.toml")), Default::default()).unwrap();
    assert_eq!(names(&install.open("c.toml"), 0), ["Door"]);

    // Lights that bring no names leave those that are there.
    install.write("d.lit", lit_of(&[torch(9000.0), Light::default()]).to_bytes().unwrap());
    convert(&install.path("d.lit"), &install.path("c.toml"), Default::default()).unwrap();
    assert_eq!(names(&install.open("c.toml"), 0), ["", "Door"]);
}

#[test]
fn a_rename_outlives_a_crash() {
    let install = Install::r101();
    let edited = renamed(&install.open(LIT), 0, ODD_NAME);
    let recovered = crash_with(&install, &edited).recover().unwrap().edited;
    assert!(recovered.has_edits());
    assert_eq!(names(&recovered, 0), [ODD_NAME]);
}

#[test]
fn names_count_for_more_than_likeness() {
    let light = |name: &str, x: i32| {
        format!("[[group.light]]\nname = \"{name}\"\nposition = [{x}, 0, 0]\n")
    };
    let groups = [
        light("Door", 0) + &light("Stairs", 5000),
        light("Door", 9000) + &light("Well", 5000),
        light("", 0) + &light("Well", 20_000) + &light("Well", 30_000),
    ];
    let install = Install::empty();
    install.write("a.toml", groups.map(|lights| format!("[[group]]\n{lights}")).concat());
    let room = install.open("a.toml");
    let numbers =
        |slot| room.lamps().in_slot(slot).iter().map(|lamp| lamp.number()).collect::<Vec<_>>();
    assert_eq!([0, 1, 2].map(numbers), [vec![0, 1], vec![0, 2], vec![0, 2, 3]]);
    assert_eq!(names(&room, 2), ["Door", "Well", "Well"]);
}
