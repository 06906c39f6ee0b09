//! `check`, `diff`, the explanations of `probe`, and the contact sheet.

use litview_lit::{Layout, Light, Shape};
use litview_room::{Destination, Room};
use serde_json::{Value, json};

use crate::support::{Folder, assert_near, asset, foggy, group, lamp, lit};

fn codes(report: &Value) -> Vec<&str> {
    let findings = report["findings"].as_array().unwrap();
    findings.iter().map(|finding| finding["code"].as_str().unwrap()).collect()
}

#[test]
fn check_goes_on_past_a_broken_file_and_its_status_follows_the_worst_finding() {
    let folder = Folder::new();
    folder.save("mod/a/crowd.LIT", &lit(Layout::Pc, [Some(group(vec![lamp(0.0, 0.0, 0.0); 7]))]));
    let report = folder.json("check mod");
    let finding = &report["findings"][0];
    assert_eq!(
        (codes(&report), &finding["severity"], &finding["group"]),
        (vec!["over-cap"], &json!("warning"), &json!(0))
    );
    assert_eq!(folder.run("check mod --deny-warnings").status, 1);
    assert!(codes(&folder.json("check mod --rules gamecube --deny-warnings")).is_empty());

    folder.write("mod/broken.lit", b"not a light file");
    let outcome = folder.run("check mod --json");
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!((outcome.status, codes(&report)), (1, vec!["over-cap", "unreadable"]));
    folder.run("check mod nowhere").refused(&["nowhere"]);
}

#[test]
fn a_baseline_leaves_only_what_the_mod_added() {
    let folder = Folder::new();
    let crowd = || Some(group(vec![lamp(0.0, 0.0, 0.0); 7]));
    let wiped = Light { shape: Shape::Unknown(9), ..Default::default() };
    folder.save("game/r101_002.LIT", &lit(Layout::Pc, [crowd()]));
    folder.save("mod/r101_002.LIT", &lit(Layout::Pc, [crowd(), Some(group(vec![wiped]))]));
    let report = serde_json::from_str(&folder.run("check mod --baseline game --json").out).unwrap();
    assert_eq!((codes(&report), &report["left_out"]), (vec!["invalid-value"], &json!(1)));
    assert!(folder.run("check mod --baseline game").out.contains("1 finding left out"));
}

#[test]
fn finding_no_file_is_not_success() {
    let folder = Folder::new();
    folder.write("Cargo.toml", "[package]");
    folder.run("check .").refused(&["nothing was checked"]);
}

#[test]
fn a_small_pool_is_an_error_and_no_command_overfills_it_unasked() {
    let folder = Folder::of_fixture("faults/room");
    let outcome = folder.run("check small_pool.udas");
    assert_eq!(outcome.status, 1);
    assert!(outcome.out.contains("error [pool-overflow]") && outcome.out.contains("40 at most"));

    let before = std::fs::read(folder.path("small_pool.udas")).unwrap();
    for count in [40, 41] {
        let lights = lit(Layout::Pc, [Some(group(vec![lamp(0.0, 0.0, 0.0); count]))]);
        folder.save(&format!("{count}.lit"), &lights);
    }
    folder.run("convert 41.lit 41.gltf").succeeded();
    let commands =
        ["inject 41.lit small_pool.udas", "convert 41.gltf --into small_pool.udas --group 0"];
    for command in commands {
        folder.run(command).refused(&["40 at most", "--allow-pool-overflow"]);
    }
    assert_eq!(std::fs::read(folder.path("small_pool.udas")).unwrap(), before);
    for command in commands {
        folder.run("inject 40.lit small_pool.udas").succeeded();
        folder.run(&format!("{command} --allow-pool-overflow")).succeeded();
    }
}

#[test]
fn diff_of_two_archives_has_their_second_lits() {
    let folder = Folder::new();
    let lights = |x| lit(Layout::Pc, [Some(group(vec![lamp(x, 0.0, 0.0)]))]).to_bytes().unwrap();
    for (name, second) in [("old.udas", lights(1.0)), ("new.udas", lights(2.0))] {
        let entries = litview_maker::dat(&[("LIT", &lights(0.0)), ("LIT", &second)]).unwrap();
        folder.write(name, litview_maker::udas(&entries).unwrap());
    }
    let outcome = folder.run("diff old.udas new.udas");
    assert_eq!(outcome.status, 1);
    assert!(outcome.out.lines().all(|line| line.starts_with("LIT 1, group")), "{}", outcome.out);
}

#[test]
fn diff_ignores_the_layout_and_reads_an_insertion_as_one() {
    let lights = vec![lamp(1.0, 0.0, 0.0), lamp(2.0, 0.0, 0.0)];
    let folder = Folder::with([Some(group(lights.clone()))]);
    folder.save("cube.lit", &lit(Layout::GameCube, [Some(group(lights.clone()))]));
    assert_eq!(folder.run("diff room.lit cube.lit").succeeded().out, "");

    let longer = [vec![Light { radius: 9.0, ..lamp(7.0, 7.0, 7.0) }], lights].concat();
    folder.save("longer.lit", &lit(Layout::Pc, [Some(group(longer))]));
    let outcome = folder.run("diff room.lit longer.lit");
    assert_eq!((outcome.status, outcome.out.lines().count()), (1, 2), "{}", outcome.out);
    assert!(outcome.out.contains("inserted") && outcome.out.contains("SMX"));
    folder.run("diff room.lit nowhere.lit").refused(&["nowhere.lit"]);
}

/// The lamp is 4340 from the nearer end of the capsule, whose own radius is 1000.
#[test]
fn probe_gives_the_distance_and_the_remedy() {
    let folder =
        Folder::with([Some(group(vec![lamp(4340.0, 0.0, 0.0), lamp(0.0, 2500.0, 900.0)]))]);
    let text = folder.run("probe room.lit --at 0,0,0").succeeded().out;
    assert!(text.contains("out of range by 340 mm") && text.contains("raise its radius"), "{text}");
    assert_eq!(folder.json("probe room.lit --at 0,0,0")["lights"][1]["share"], 1.0);
}

#[test]
fn a_contact_sheet_has_a_labelled_picture_of_each_group() {
    let colors = [[150, 20, 20], [20, 150, 20], [20, 20, 150]];
    let [red, green, blue] = colors.map(|color| Some(foggy(color)));
    let folder = Folder::with([red, None, green, blue]);
    let sheet =
        folder.render("room.lit --all-groups --size 160x90 --eye 0,5000,0 --target 0,9000,1");
    assert_eq!(sheet.dimensions(), (320, 180));
    for ((x, y), color) in [(0, 0), (160, 0), (0, 90)].into_iter().zip(colors) {
        assert_near(sheet.get_pixel(x + 80, y + 60).0, color, "a group's fog");
        let label = (0..160 * 25).map(|at| sheet.get_pixel(x + at % 160, y + at / 160).0);
        assert!(label.filter(|pixel| pixel.iter().all(|&level| level > 200)).count() > 50);
    }
}

#[test]
fn diff_of_two_archives_has_their_select_masks() {
    let folder = Folder::copy_of(&asset("demo"));
    folder.write("old.udas", std::fs::read(folder.path("r001.udas")).unwrap());
    let room = Room::open(&folder.path("r001.udas"), &Default::default()).unwrap();
    let edited = room.with_select_mask(249, 0xF0).unwrap();
    litview_room::save(&edited, &Destination::Home, Default::default()).unwrap();
    let outcome = folder.run("diff old.udas r001.udas");
    assert_eq!(
        (outcome.status, &*outcome.out),
        (1, "SMX id 249: Select mask: 0xFFFFFFFF → 0x000000F0\n")
    );
}
