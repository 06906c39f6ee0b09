//! `info` and `probe`, and how every command fails.

use std::fs;

use litview_lit::{Layout, Light, Parent, ParentKind, Rgba, State, Targets};
use serde_json::json;

use crate::support::{Folder, Outcome, fixture, group, lamp, lit};

#[test]
fn info_lists_slots_and_lights() {
    let off = Light { state: State::LIVE, ..lamp(1.0, -2.5, 3.0) };
    let info = Folder::with([Some(group(vec![Light::default(), off])), None, Some(group(vec![]))])
        .json("info room.lit");
    assert_eq!(
        (&info["format"], &info["version"], &info["scenery"]),
        (&json!("pc"), &json!(44), &json!(null))
    );
    assert_eq!((&info["groups"][1], &info["groups"][2]["lights"]), (&json!(null), &json!([])));
    let [new, off] = [0, 1].map(|index| &info["groups"][0]["lights"][index]);
    assert_eq!(
        (&new["on"], &new["radius"], &new["color"]),
        (&json!(true), &json!(3000.0), &json!([128, 128, 128, 128]))
    );
    assert_eq!((&off["on"], &off["position"]), (&json!(false), &json!([1.0, -2.5, 3.0])));
}

#[test]
fn info_gives_the_stored_version_and_upgraded_values() {
    let folder = Folder::new();
    folder.write("old.lit", fs::read(fixture("quad-made/uhd_fields.lit")).unwrap());
    let info = folder.json("info old.lit");
    assert_eq!((&info["version"], &info["groups"][0]["model_scale"]), (&json!(0), &json!("x4")));
    assert_eq!(info["groups"][0]["lights"][0]["priority"], 3, "the file has 5");
}

#[test]
fn a_group_may_be_given_in_hex() {
    let folder = Folder::with((0..27).map(|_| Some(group(vec![]))));
    assert_eq!(folder.json("probe room.lit --at 0,0,0 --group 0x1A")["group"], 26);
    folder.run("probe room.lit --at 0,0,0 --group 1A").refused(&["0x1A"]);
}

#[test]
fn info_gives_the_copies_of_a_lamp_one_number() {
    let folder = Folder::new();
    folder.write("suns.toml", fs::read(fixture("faults/room/suns.toml")).unwrap());
    let info = folder.json("info suns.toml");
    let lamps = |slot: usize| -> Vec<_> {
        let lights = info["groups"][slot]["lights"].as_array().unwrap();
        lights.iter().map(|light| light["lamp"].as_u64().unwrap()).collect()
    };
    assert_eq!([0, 1, 2].map(lamps), [vec![0, 1, 2, 3], vec![1, 2, 3], vec![2, 3]]);
}

#[test]
fn probe_gives_a_reason_for_each_light() {
    let lights = vec![
        lamp(3900.0, 2000.0, 0.0),
        lamp(3900.0, 1000.0, 0.0),
        Light { state: State::LIVE, ..Light::default() },
        Light { targets: Targets::ENEMY, ..Light::default() },
        Light { color: Rgba::new(0, 0, 0, 128), ..Light::default() },
        Light { parent: Parent { kind: ParentKind::Object, id: 1, part: 0 }, ..Light::default() },
    ];
    let folder = Folder::with([Some(group(lights))]);
    let probe = folder.json("probe room.lit --at 0,0,0");
    let reasons: Vec<_> = probe["rejected"]
        .as_array()
        .unwrap()
        .iter()
        .map(|light| light["reason"].as_str().unwrap())
        .collect();
    assert_eq!(
        (&probe["used"], reasons),
        (&json!([0]), vec!["range", "off", "mask", "black", "parent"])
    );
    assert_eq!(folder.json("probe room.lit --at -200,0,0 --class enemy")["used"], json!([3]));
}

#[test]
fn probe_follows_the_rules_of_the_layout_unless_told_otherwise() {
    let mut lights = vec![Light::default(); 10];
    lights[9].priority = 4;
    let folder = Folder::with([Some(group(lights.clone()))]);
    folder.save("cube.lit", &lit(Layout::GameCube, [Some(group(lights))]));
    let used = |arguments| folder.json(&format!("probe {arguments} --at 0,0,0"))["used"].clone();
    assert_eq!(used("room.lit"), json!([0, 1, 2, 3, 4, 9]));
    assert_eq!(used("room.lit --cap 2"), json!([0, 9]));
    assert_eq!(used("room.lit --rules gamecube"), json!([0, 1, 2, 3, 4, 5, 6, 7]));
    assert_eq!(used("cube.lit"), json!([0, 1, 2, 3, 4, 5, 6, 7]));
    let probe = folder.json("probe room.lit --at 0,0,0");
    assert_eq!(
        (&probe["dropped"], &probe["other_rules"]["used"]),
        (&json!([5, 6, 7, 8]), &used("cube.lit"))
    );
}

#[test]
fn an_empty_slot_falls_back_to_group_0_and_says_so() {
    let folder = Folder::with([Some(group(vec![Light::default()])), None, Some(group(vec![]))]);
    assert_eq!(folder.json("probe room.lit --at 0,0,0 --group 1")["group"], 0);
    assert_eq!(folder.json("probe room.lit --at 0,0,0 --group 2")["group"], 2);
    assert!(
        folder
            .run("probe room.lit --at 0,0,0 --group 9")
            .succeeded()
            .err
            .contains("slot 9 is empty")
    );
}

#[test]
fn unusable_files_get_one_line_with_their_name_and_the_cause() {
    let folder = Folder::with([Some(group(vec![Light::default(); 3]))]);
    folder.write("half.lit", &fs::read(folder.path("room.lit")).unwrap()[..600]);
    folder.write("quake.lit", b"QLIT\x01\0\0\0 and then some colours");
    for (file, cause) in
        [("half.lit", "truncated"), ("quake.lit", "Quake"), ("absent.lit", "os error 2")]
    {
        for command in ["info", "probe --at 0,0,0", "render -o out.png", ""] {
            assert_eq!(
                folder
                    .run(&format!("{command} {file}"))
                    .refused(&[file, cause])
                    .err
                    .lines()
                    .count(),
                1
            );
        }
    }
}

#[test]
fn unusable_arguments_are_refused() {
    let folder = Folder::with([Some(group(vec![]))]);
    folder.run("probe room.lit").refused(&["--at"]);
    folder.run("probe room.lit --at 1,nan,3").refused(&["three numbers"]);
    folder.run("render room.lit -o a.png --size 0x10").refused(&["1280x720"]);
    folder.run("render room.lit -o a.png --eye 1,2,3 --target 1,2,3").refused(&["same point"]);
    folder.run("render room.lit -o room.lit").refused(&[".png"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_display_or_adapter_is_a_sentence_and_stops_only_drawing() {
    let folder = Folder::with([Some(group(vec![]))]);
    folder.run("room.lit").refused(&["no display"]);
    let without_adapter =
        |arguments| Outcome::of(folder.command(arguments).env("WGPU_BACKEND", "metal"));
    without_adapter("render room.lit -o out.png").refused(&["no usable graphics adapter"]);
    without_adapter("info room.lit").succeeded();
}

#[test]
fn completions_know_the_commands() {
    let script = Folder::new().run("completions bash").succeeded().out;
    assert!(script.contains("inject") && script.contains("--deny-warnings"));
}

#[test]
fn the_log_names_a_load_and_has_no_colour_codes_in_a_pipe() {
    let folder = Folder::with([Some(group(vec![]))]);
    let mut command = folder.command("info room.lit");
    command.env("RUST_LOG", "litview=info").env_remove("NO_COLOR");
    let log = Outcome::of(&mut command).succeeded().err;
    assert!(log.contains("loaded a room") && log.contains("room.lit"), "{log}");
    assert!(!log.contains('\u{1b}'), "{log:?}");
}
