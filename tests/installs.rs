//! `restore`, and `diff` of whole installs.

use std::fs;
use std::process::Stdio;

use litview_lit::{Layout, Light};
use serde_json::json;

use crate::support::{Folder, group, lit};

fn lights(radius: f32) -> Vec<u8> {
    let light = Light { radius, ..Light::default() };
    lit(Layout::Pc, [Some(group(vec![light]))]).to_bytes().unwrap()
}

fn archive(radius: f32) -> Vec<u8> {
    let dat = litview_maker::dat(&[("LIT", &lights(radius)), ("EFF", &[1; 96])]).unwrap();
    litview_maker::udas(&dat).unwrap()
}

fn packed(radius: f32) -> Vec<u8> {
    litview_maker::lfs(&archive(radius)).unwrap()
}

fn install() -> Folder {
    let folder = Folder::new();
    for room in ["St1/r100", "St1/r101", "St1/r102", "St2/r200", "St2/r201"] {
        folder.write(&format!("game/BIO4/{room}.udas.lfs"), packed(100.0));
    }
    folder
}

#[test]
fn restore_takes_an_injection_back_and_a_bad_room_gives_status_1() {
    let folder = install();
    folder.write("new.lit", lights(200.0));
    folder.run("inject new.lit game/BIO4/St1/r100.udas.lfs").succeeded();
    folder.run("inject new.lit game/BIO4/St1/r101.udas.lfs --rename-lfs").succeeded();

    let planned = folder.json("restore game --dry-run");
    let steps = planned["rooms"][1]["files"].as_array().unwrap();
    let actions: Vec<_> = steps.iter().map(|file| &file["action"]).collect();
    assert_eq!(actions, ["create", "move-aside"]);
    assert!(folder.path("game/BIO4/St1/r101.udas").exists());

    folder.write("game/BIO4/St2/r200.udas.lfs.bak", "cut short");
    let outcome = folder.run("restore game");
    assert_eq!(outcome.status, 1);
    assert!(outcome.out.ends_with("2 rooms restored, 0 left alone, 1 failed\n"), "{}", outcome.out);
    for room in ["r100", "r101"] {
        let bytes = fs::read(folder.path(&format!("game/BIO4/St1/{room}.udas.lfs"))).unwrap();
        assert_eq!(bytes, packed(100.0));
    }
    assert!(folder.run("restore game/BIO4/St1").succeeded().out.starts_with("nothing to restore"));
    folder.run("restore nowhere").refused(&["nowhere"]);
}

#[test]
fn a_killed_restore_leaves_each_file_old_or_new_and_can_be_run_again() {
    let folder = Folder::new();
    let original = packed(100.0);
    let modded = packed(200.0);
    let rooms: Vec<_> = (0..60).map(|room| format!("BIO4/St1/r1{room:02x}.udas.lfs")).collect();
    for room in &rooms {
        folder.write(room, &modded);
        folder.write(&format!("{room}.bak"), &original);
    }
    let read = |room: &String| fs::read(folder.path(room)).unwrap();

    let mut child = folder.command("restore BIO4").stdout(Stdio::null()).spawn().unwrap();
    while read(&rooms[0]) != original && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(rooms.iter().map(read).all(|bytes| bytes == original || bytes == modded));

    folder.run("restore BIO4").succeeded();
    assert!(rooms.iter().map(read).all(|bytes| bytes == original));
    assert_eq!(fs::read_dir(folder.path("BIO4/St1")).unwrap().count(), 2 * rooms.len());
}

#[test]
fn diff_holds_a_mod_against_an_install_whatever_the_forms_of_its_rooms() {
    let folder = install();
    folder.write("mod/St1/r100.udas", archive(100.0));
    folder.write("mod/St1/r101.udas.lfs", packed(200.0));
    folder.write("mod/St2/r200/r200_002.LIT", lights(300.0));
    folder.write("mod/St3/r300.udas", archive(100.0));

    let outcome = folder.run("diff game mod");
    assert_eq!(outcome.status, 1, "{}", outcome.err);
    let summary = "3 rooms compared: 2 changed, 1 the same\n\
        left out 2 rooms that mod lacks\nleft out 1 room that game lacks\n";
    assert!(outcome.out.ends_with(summary), "{}", outcome.out);
    assert!(outcome.out.contains("100 mm → 200 mm") && outcome.out.contains("100 mm → 300 mm"));

    let outcome = folder.run("diff game/BIO4 mod/St1 --json");
    let report: serde_json::Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!(report["rooms"][0]["room"], "r101");
    assert_eq!(report["rooms"][0]["differences"].as_array().unwrap().len(), 1);
    assert_eq!(report["same"], 1);
    assert_eq!(report["only_in_a"], json!(["r102", "r200", "r201"]));

    folder.run("diff game game/BIO4/St2").succeeded();
    folder.run("diff mod/St1/r100.udas game").succeeded();
    folder.run("diff game mod/St3").refused(&["no room in common"]);

    folder.write("mod/St1/r100.udas", "cut short");
    let outcome = folder.run("diff game mod");
    assert_eq!(outcome.status, 2);
    assert!(outcome.out.contains("2 changed, 0 the same, 1 unreadable"), "{}", outcome.out);
}
