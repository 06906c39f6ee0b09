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
    assert_eq!(codes(&report), ["invalid-value"]);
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
