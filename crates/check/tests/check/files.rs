//! Finding and checking the files under a path.

use std::sync::atomic::{AtomicUsize, Ordering};

use glam::Vec3;
use litview_check::*;
use litview_lighting::{Class, RuleChoice, RuleSet, Rules};
use litview_lit::Targets;
use litview_maker::{cam, dat, lfs};
use litview_room::Room;
use serde_json::json;

use crate::{black, bytes, check_file, codes, group, lit, square, stack, strip, udas, write};

#[test]
fn folders_give_their_lits_and_rooms_and_a_broken_one_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    let dark = bytes([black(0.0)]);
    let room = udas(&[("LIT", &dark)]);
    let wanted = [
        write(root, "St1/R101.UDAS.LFS", &lfs(&room).unwrap()),
        write(root, "St1/r102.udas", &room[..40]),
        write(root, "свет/a b.Lit", &dark),
        write(root, "свет/cut.lit", &dark[..99]),
    ];
    write(root, "St1/r101.udas.bak", &room);
    write(root, "St1/r101_00.dat", &dat(&[("SMD", &square())]).unwrap());
    write(root, "em10.udas", &udas(&[("BIN", &[1; 32])]));
    for other in ["save.dat", "44000101.pack.lfs", "Cargo.toml"] {
        write(root, other, b"something else");
    }
    let inputs = find_inputs(&[root.into(), wanted[2].clone()]).unwrap();
    assert_eq!(inputs, wanted);
    assert!(find_inputs(&[root.join("absent")]).is_err());

    let done = AtomicUsize::new(0);
    let found =
        check_files(&inputs, &Options::default(), || _ = done.fetch_add(1, Ordering::Relaxed));
    assert_eq!(codes(&found), ["lights-nothing", "unreadable", "lights-nothing", "unreadable"]);
    assert_eq!(done.into_inner(), 4);
    let expected = json!({
        "file": wanted[0], "entry": "R101_000.LIT", "code": "lights-nothing", "severity": "warning",
        "group": 0, "light": 0, "piece": null, "prop": null, "area": null, "enemy_start": null, "feet": null, "line": null,
        "message": "light 0 is black, so no model gets it",
        "remedy": "give it a colour, or switch it off",
    });
    assert_eq!(json!(found[0]), expected);
}

#[test]
fn only_a_rooms_first_lit_is_its_lighting_and_the_window_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let lights = [stack(7, Vec3::ZERO, Targets::SCENERY), vec![black(0.0)]].concat();
    let lights = lit([None, Some(group(lights))]).to_bytes().unwrap();
    let cam = cam(&[strip(1, 0.0, 1e4)]).unwrap();
    let main = &["no-group-0", "over-cap", "lights-nothing"][..];
    let store = &["lights-nothing"][..];
    for (family, number, expected) in [
        ("r100_", "002", main),
        ("r100_", "003", store),
        ("r101_0_", "03", store),
        ("r102/", "0003", store),
        ("mine_", "003", main),
        ("core_", "007", store),
        ("s03_", "000", &["no-group-0", "lights-nothing"]),
    ] {
        write(folder.path(), &format!("{family}0004.SMD"), &square());
        write(folder.path(), &format!("{family}0000.CAM"), &cam);
        let path = write(folder.path(), &format!("{family}{number}.LIT"), &lights);
        let found = check_file(&path, &Options::default());
        assert_eq!(codes(&found), expected, "{family}{number}");
        let room = Room::open(&path, &Default::default()).unwrap();
        assert_eq!(Report::new(&room, Rules::new(RuleSet::Pc), Class::Player).findings, found);
    }
    let archive = udas(&[("LIT", &lights[..50]), ("LIT", &lights), ("LIT", &[])]);
    let found = check_file(&write(folder.path(), "r200.udas", &archive), &Options::default());
    assert_eq!(codes(&found), ["unreadable", "lights-nothing"]);
}

#[test]
fn the_rules_and_the_cap_can_be_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path(), "a.lit", &bytes(stack(7, Vec3::ZERO, Targets::PLAYER)));
    let count = |set, cap| {
        let rules = RuleChoice { set, cap, measured: None };
        check_file(&path, &Options { rules, ..Default::default() }).len()
    };
    let gamecube = Some(RuleSet::GameCube);
    assert_eq!([count(None, None), count(None, Some(7)), count(gamecube, None)], [1, 0, 0]);
}

#[test]
fn a_text_form_is_checked_when_it_is_named_or_found() {
    let folder = tempfile::tempdir().unwrap();
    let text = litview_text_form::write(&lit([Some(group([black(0.0)]))]));
    let inputs = [
        write(folder.path(), "dark.toml", text.as_bytes()),
        write(folder.path(), "broken.toml", b"\n= 1"),
    ];
    let found = check_files(&find_inputs(&inputs).unwrap(), &Options::default(), || {});
    assert_eq!(codes(&found), ["lights-nothing", "unreadable"]);
    assert_eq!(found[1].line, Some(2));
    assert!(!found[1].message.contains("line 2"), "{}", found[1]);

    write(folder.path(), "Cargo.toml", b"[dependencies]\nlitview = \"0.1\"\n[[group]]");
    write(folder.path(), "empty.toml", b"");
    let typo = write(folder.path(), "typo.toml", b"litview = 1\n= 1");
    assert_eq!(find_inputs(&[folder.path().into()]).unwrap(), [inputs[0].clone(), typo]);
}
