//! Props and the lights on them. The figures are those of the room-contents fixture's README.

use std::fs;

use glam::{Vec3, vec3};
use litview_editor::{Action, Culprit, Edit, Editor, Layer, Selected, Tool};
use litview_lit::{ColorScale, Group, Layout, Light, Parent, ParentKind, Rgba, Shape, Targets};
use litview_room::{OpenOptions, Room};
use litview_scenery::Ray;
use serde_json::{Value, json};

use crate::support::{Folder, assert_near, fixture, group, lamp, lit, middle};

const LIT: &str = "St1/r101/r101_002.LIT";
const ETS: &str = "St1/r101/r101_011.ETS";
/// The room has 7 pieces, so these are the indices of the first crate and the first torch.
const CRATE: usize = 7;
const TORCH: usize = 9;

fn furnished(group: Group) -> Folder {
    let folder = Folder::of_fixture("toolmade-room");
    for name in [ETS, "St1/r101/r101_010.ETM", "ImagePackHD/0f000001.pack"] {
        folder.write(name, fs::read(fixture(&format!("room-contents/{name}"))).unwrap());
    }
    fs::remove_file(folder.path("St1/r101.udas")).unwrap();
    folder.save(LIT, &lit(Layout::Pc, [Some(group)]));
    folder
}

fn open(folder: &Folder) -> Editor {
    Editor::new(Room::open(&folder.path(LIT), &OpenOptions::default()).unwrap())
}

fn on_slot(id: u16, part: u16) -> Light {
    Light { parent: Parent { kind: ParentKind::EtcModel, id, part }, ..lamp(0.0, 1300.0, 200.0) }
}

fn findings(folder: &Folder, code: &str) -> Vec<Value> {
    let outcome = folder.run(&format!("check {LIT} --json"));
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    let all = report["findings"].as_array().unwrap().iter();
    all.filter(|finding| finding["code"] == code).cloned().collect()
}

#[track_caller]
fn assert_at(editor: &Editor, light: usize, expected: Vec3) {
    let found = editor.lighting().lights[light].position.unwrap();
    assert!(found.abs_diff_eq(expected, 0.01), "{found} is not {expected}");
}

#[test]
fn a_crate_is_drawn_with_its_own_ambient_and_its_light() {
    let dark = Group {
        scenery_ambient: Rgba::new(2, 2, 2, 0),
        model_scale: ColorScale::X1,
        ..group(Vec::new())
    };
    let view = format!("{LIT} --eye 2000,1500,2300 --target 2000,350,2000 --size 64x64");
    let folder = furnished(dark.clone());
    // The texel 160, 112, 64 under a base of 92.
    assert_near(middle(&folder.render(&view)), [58, 40, 23], "the lid");

    let above = Light {
        shape: Shape::Constant { edge: 0.0 },
        color: Rgba::new(100, 100, 100, 128),
        intensity: 1.0,
        ..lamp(2000.0, 2000.0, 2000.0)
    };
    folder.save(LIT, &lit(Layout::Pc, [Some(Group { lights: vec![above], ..dark })]));
    // The light meets the lid's corners at a cosine of 0.985, and adds 98.
    assert_near(middle(&folder.render(&view)), [119, 84, 48], "the lit lid");
}

#[test]
fn lights_ride_on_torches_alone_and_the_others_miss_their_parents() {
    let parents = [(5, 0), (9, 0), (0, 0), (7, 0), (2, 0), (5, 1)];
    let folder = furnished(group(parents.map(|(id, part)| on_slot(id, part)).into()));
    let editor = open(&folder);
    assert_at(&editor, 0, vec3(1200.0, 1300.0, 2000.0));
    assert_at(&editor, 1, vec3(-3000.0, 1300.0, -2300.0));
    assert!(editor.lighting().lights[2..].iter().all(|light| light.position.is_none()));

    let missing = findings(&folder, "missing-parent");
    assert_eq!(Vec::from_iter(missing.iter().map(|it| it["light"].clone())), [2, 3, 4, 5]);
    assert!(missing[1]["message"].as_str().unwrap().contains("prop 1 (crate) cannot carry"));

    fs::remove_file(folder.path(ETS)).unwrap();
    assert_eq!(findings(&folder, "missing-parent"), [] as [Value; 0]);
    let probe = folder.json(&format!("probe {LIT} --piece 0"));
    assert_eq!(probe["lights"][0]["remedy"], "open the room with its ETS and ETM to see it");
}

#[test]
fn of_two_props_in_one_slot_the_first_counts() {
    let folder = furnished(group(vec![on_slot(5, 0)]));
    let mut ets = fs::read(folder.path(ETS)).unwrap();
    // The first record is a crate, and its slot follows the header and its id.
    ets[16 + 2] = 5;
    folder.write(ETS, ets);
    assert_eq!(findings(&folder, "missing-parent").len(), 1);
}

#[test]
fn probe_reaches_props_by_record_and_a_torch_gets_its_own_light() {
    let folder = furnished(group(vec![Light { targets: Targets::empty(), ..on_slot(5, 0) }]));
    let torch = folder.json(&format!("probe {LIT} --prop 2"));
    assert_eq!((&torch["used"], &torch["piece"]), (&json!([0]), &Value::Null));
    assert_eq!((&torch["prop"]["kind"], &torch["prop"]["slot"]), (&json!("torch"), &json!(5)));
    assert_eq!(folder.json(&format!("probe {LIT} --prop 0"))["used"], json!([]));
    assert!(folder.run(&format!("probe {LIT} --prop 0")).out.contains("prop 0 (crate)"));
    folder.run(&format!("probe {LIT} --piece 7")).refused(&["no piece 7", "7 pieces"]);
    folder.run(&format!("probe {LIT} --prop 4")).refused(&["no prop 4"]);
    assert_eq!(folder.json(&format!("info {LIT}"))["scenery"]["pieces"], 7);
}

#[test]
fn a_prop_over_the_cap_is_reported_and_fixed_without_a_mask() {
    // They touch the lower sphere of the first crate's capsule, and nothing else.
    let below = Light { radius: 300.0, targets: Targets::SCENERY, ..lamp(2000.0, -2200.0, 2000.0) };
    let folder = furnished(group(vec![below; 7]));
    let with_scenery = findings(&folder, "over-cap");
    let [finding] = &with_scenery[..] else { panic!("{with_scenery:?}") };
    assert_eq!((&finding["prop"], &finding["piece"]), (&json!(0), &Value::Null));
    assert!(finding["message"].as_str().unwrap().starts_with("prop 0 (crate) gets 7 lights"));
    assert!(!finding["remedy"].as_str().unwrap().contains("mask"));

    let mut editor = open(&folder);
    let report = editor.take_report_work().unwrap()();
    let finding = report.findings.iter().find(|it| it.code == "over-cap").unwrap();
    editor.apply(Action::GoTo(Culprit::from(finding)));
    assert_eq!(editor.choices().selected, Some(Selected::Piece(CRATE)));

    let smx = fs::read(folder.path("St1/r101/r101_005.SMX")).unwrap();
    folder.run(&format!("fix {LIT} --in-place")).succeeded();
    assert_eq!(findings(&folder, "over-cap"), [] as [Value; 0]);
    assert_eq!(fs::read(folder.path("St1/r101/r101_005.SMX")).unwrap(), smx);
}

#[test]
fn props_on_the_stand_in_floor_are_judged_and_its_tiles_are_not() {
    let folder = Folder::new();
    folder.write(ETS, fs::read(fixture(&format!("room-contents/{ETS}"))).unwrap());
    let above = Light { radius: 300.0, targets: Targets::SCENERY, ..lamp(-3000.0, 200.0, -2500.0) };
    folder.save(LIT, &lit(Layout::Pc, [Some(group(vec![above; 7]))]));
    let over_cap = findings(&folder, "over-cap");
    assert_eq!(Vec::from_iter(over_cap.iter().map(|it| it["prop"].clone())), [3]);
}

#[test]
fn picking_a_parent_keeps_the_light_where_it_is_in_one_step() {
    let place = vec3(1200.0, 1300.0, 2000.0);
    let shape = Shape::Spot { direction: Vec3::X, cone: 30.0, edge: 0.0 };
    let spot = Light { shape, position: place, ..Light::default() };
    let mut editor = open(&furnished(group(vec![spot.clone()])));
    editor.apply(Action::Select(Some(Selected::Light(0))));
    editor.apply(Action::SetTool(Tool::PickParent));

    // A crate, and a piece with id 254.
    for (model, refusal) in [(CRATE, "prop 0 (crate) cannot carry"), (3, "piece 3 cannot carry")] {
        editor.apply(Edit::Parent(Some(model)).into());
        assert!(editor.problem().unwrap().starts_with(refusal));
        assert!(editor.choices().tool == Tool::PickParent && editor.group().lights[0] == spot);
    }

    editor.apply(Edit::Parent(Some(TORCH)).into());
    editor.apply(Action::EndStep);
    let on_torch = editor.group().lights[0].clone();
    assert_eq!(on_torch.parent, on_slot(5, 0).parent);
    assert_eq!(on_torch.position, vec3(0.0, 1300.0, 200.0));
    assert!(editor.problem().is_none() && editor.choices().tool == Tool::Select);

    // The pillar is turned, and scaled unevenly.
    for model in [Some(2), None] {
        editor.apply(Edit::Parent(model).into());
        editor.apply(Action::EndStep);
        assert_at(&editor, 0, place);
        let direction = editor.lighting().lights[0].direction(glam::Quat::IDENTITY).unwrap();
        assert!(direction.abs_diff_eq(Vec3::X, 1e-3), "{direction}");
    }
    editor.apply(Action::Undo);
    editor.apply(Action::Undo);
    assert_eq!(editor.group().lights[0], on_torch);
}

#[test]
fn a_hidden_prop_cannot_be_clicked_and_keeps_its_light() {
    let mut editor = open(&furnished(group(vec![on_slot(5, 0)])));
    let down = Ray { origin: vec3(2010.0, 2000.0, 2020.0), direction: Vec3::NEG_Y };
    assert_eq!(editor.hit(down).unwrap().piece, CRATE);
    editor.apply(Action::Show(Layer::Props, false));
    assert_eq!(editor.hit(down).unwrap().piece, 0);
    assert_at(&editor, 0, vec3(1200.0, 1300.0, 2000.0));
}
