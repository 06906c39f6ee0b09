//! Lights to and from glTF.

use std::fs;

use litview_lit::{Layout, Light, Rgba};
use serde_json::json;

use crate::support::{Folder, asset, foggy, group, lamp, lit, middle};

#[test]
fn a_group_comes_back_exactly_and_only_into_its_room() {
    let tinted =
        Light { color: Rgba::new(200, 90, 10, 77), priority: 6, ..lamp(0.1, 1234.5, -7.0) };
    let folder =
        Folder::with([Some(foggy([1, 2, 3])), Some(group(vec![lamp(5.0, 5.0, 5.0), tinted]))]);
    let original = fs::read(folder.path("room.lit")).unwrap();
    folder.run("convert room.lit lights.gltf --group 1").succeeded();
    folder.run("convert lights.gltf room.lit").refused(&["--into"]);
    let unsaid = folder.run("convert lights.gltf --into room.lit");
    assert!(unsaid.status == 2 && unsaid.err.contains("--group"));

    let emptied = [Some(foggy([1, 2, 3])), Some(group(vec![]))];
    folder.save("room.lit", &lit(Layout::Pc, emptied));
    folder.run("convert lights.gltf --into room.lit --group 1").succeeded();
    // The header's count of the largest group is all that may differ.
    assert_eq!(fs::read(folder.path("room.lit")).unwrap()[4..], original[4..]);
}

#[test]
fn a_scene_from_blender_is_lit_by_its_own_lights() {
    let folder = Folder::copy_of(&asset("blender"));
    assert_eq!(folder.json("info cellar.gltf")["scenery"]["source"], "scene");
    folder.save("dark.lit", &lit(Layout::Pc, [Some(group(vec![]))]));
    let bright_pixels = |arguments: &str| {
        let picture = folder.render(&format!("{arguments} --size 96x72"));
        picture.pixels().filter(|pixel| pixel[0] > 70).count()
    };
    assert!(bright_pixels("cellar.gltf") > 100);
    assert_eq!(bright_pixels("dark.lit --scene cellar.gltf"), 0);
}

#[test]
fn twenty_lamps_go_into_a_room_and_come_out_under_the_cap() {
    let node = |number: i32| {
        json!({
            "translation": [f64::from(number % 5 - 2) * 1.5, 2.5, f64::from(number / 5) * 1.5 - 2.0],
            "extensions": {"KHR_lights_punctual": {"light": 0}},
        })
    };
    let scene = json!({
        "asset": {"version": "2.0"},
        "extensionsUsed": ["KHR_lights_punctual"],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 1000}]}},
        "scenes": [{"nodes": Vec::from_iter(0..20)}],
        "nodes": Vec::from_iter((0..20).map(node)),
    });
    let folder = Folder::of_fixture("toolmade-room");
    folder.write("lamps.gltf", scene.to_string());
    // Neither the archive nor its extracted folder has any lights yet.
    for room in ["St1/r101.udas", "St1/r101"] {
        folder.run(&format!("convert lamps.gltf --into {room} --group 0")).succeeded();
        assert!(folder.run(&format!("check {room}")).out.contains("over-cap"));

        folder.run(&format!("fix {room} --in-place")).succeeded();
        folder.run(&format!("check {room} --deny-warnings")).succeeded();
    }
}

/// The level of the floor at the origin. The tests' expected levels are those of Cycles.
fn floor_level(folder: &Folder, file: &str) -> u8 {
    let view = "--eye 0,3000,500 --target 0,0,0 --size 64x64";
    middle(&folder.render(&format!("{file} {view}")))[0]
}

#[test]
fn a_lamp_is_as_bright_as_in_cycles_with_or_without_a_custom_distance() {
    let folder = Folder::of_fixture("faults/blender");
    for file in ["ticked.glb", "unticked.glb"] {
        let level = floor_level(&folder, file);
        assert!(level.abs_diff(188) <= 10, "{file}: {level}");
    }
}

#[test]
fn a_white_floor_is_as_bright_as_in_cycles_with_or_without_an_image() {
    let folder = Folder::of_fixture("faults/blender");
    for file in ["white_image.glb", "white_plain.glb"] {
        let level = floor_level(&folder, file);
        assert!(level.abs_diff(153) <= 3, "{file}: {level}");
    }
}

#[test]
fn five_watts_are_a_little_weaker_than_six() {
    let folder = Folder::of_fixture("faults/blender");
    let five = floor_level(&folder, "point5W.glb");
    let six = floor_level(&folder, "point6W.glb");
    assert!(five < six && six - five < 15, "{five} and {six}");
}

#[test]
fn exported_lights_prove_the_lighting_mode_and_the_option_overrules_them() {
    let folder = Folder::of_fixture("faults/blender");
    let converted = |input: &str| {
        folder.run(&format!("convert {input} out.lit")).succeeded();
        fs::read(folder.path("out.lit")).unwrap()
    };
    let before = converted("raw_mode_before.toml");
    assert_eq!(converted("raw_mode.glb"), before);
    assert_ne!(converted("raw_mode.glb --light-units standard"), before);
}

#[test]
fn every_command_takes_the_lighting_mode() {
    let folder = Folder::of_fixture("faults/blender");
    folder.run("convert point5W.glb raw.lit --light-units raw").succeeded();
    assert_eq!(folder.run("diff point5W.glb raw.lit --light-units raw").status, 0);
    assert_eq!(folder.run("diff point5W.glb raw.lit").status, 1);
    for command in ["info point5W.glb", "convert point5W.glb --into raw.lit --group 0"] {
        let outcome = folder.run(&format!("{command} --light-units unitless")).succeeded();
        assert!(outcome.err.contains("Unitless"), "{command}");
    }
}

#[test]
fn a_second_scene_without_nodes_does_not_cost_the_lights() {
    let folder = Folder::of_fixture("faults/blender");
    folder.run("convert two_scenes.glb room.lit").succeeded();
    let lit = litview_lit::Lit::read(&fs::read(folder.path("room.lit")).unwrap()).unwrap();
    assert_eq!(lit.group(0).unwrap().lights.len(), 1);
}
