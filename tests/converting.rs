//! `convert` and `inject`.

use std::fs;

use litview_lit::Layout;

use crate::support::{Folder, group, lamp, lit};

#[test]
fn every_lit_from_another_tool_comes_back_from_text_byte_for_byte() {
    let folder = Folder::of_fixture("quad-made");
    for name in ["uhd_fields", "uhd_defaults", "uhd_empty", "ps2_fields", "ps2_defaults"] {
        folder.run(&format!("convert {name}.lit {name}.toml --keep-version")).succeeded();
        folder.run(&format!("convert {name}.toml back.lit --keep-version")).succeeded();
        let [before, after] =
            [name, "back"].map(|it| fs::read(folder.path(&format!("{it}.lit"))).unwrap());
        assert!(before == after, "{name}");
        folder.run(&format!("diff {name}.lit {name}.toml")).succeeded();
    }
    folder.run("convert ps2_fields.lit pc.lit --to pc").refused(&["ps2_fields.lit"]);
}

/// The file has priority 5, which the game replaces with 3 at its version.
#[test]
fn convert_upgrades_and_names_what_that_changes_unless_told_to_keep_it() {
    let folder = Folder::of_fixture("quad-made");
    for (option, priority, remarks) in [("", 3, true), ("--keep-stored", 5, false)] {
        let err = folder.run(&format!("convert uhd_fields.lit new.lit {option}")).succeeded().err;
        let info = folder.json("info new.lit");
        assert_eq!(
            (&info["version"], &info["groups"][0]["lights"][0]["priority"]),
            (&44.into(), &priority.into())
        );
        assert_eq!(err.contains("priority 5 → 3"), remarks, "{err}");
    }
}

#[test]
fn a_mistake_in_a_text_form_names_its_line() {
    let folder = Folder::with([Some(group(vec![lamp(0.0, 0.0, 0.0)]))]);
    folder.run("convert room.lit room.toml").succeeded();
    let text = fs::read_to_string(folder.path("room.toml")).unwrap();
    folder.write("room.toml", format!("{text}raduis = 5\n"));
    folder.run("info room.toml").refused(&[
        "room.toml",
        &format!("line {}", text.lines().count() + 1),
        "raduis",
    ]);
}

#[test]
fn inject_changes_only_the_lights_and_keeps_the_first_original() {
    let folder = Folder::of_fixture("toolmade-room");
    let original = fs::read(folder.path("St1/r101.udas")).unwrap();
    for x in [1.0, 2.0] {
        folder.save("new.lit", &lit(Layout::Pc, [Some(group(vec![lamp(x, 0.0, 0.0)]))]));
        folder.run("inject new.lit St1/r101.udas").succeeded();
        folder.run("diff new.lit St1/r101.udas").succeeded();
    }
    assert_eq!(folder.json("info St1/r101.udas")["scenery"]["triangles"], 215);
    assert!(fs::read(folder.path("St1/r101.udas.bak")).unwrap() == original);

    folder.write("St1/r101.udas.lfs", litview_maker::lfs(&original).unwrap());
    folder.save("new.lit", &lit(Layout::Pc, [Some(group(vec![lamp(3.0, 0.0, 0.0)]))]));
    for command in ["info", "check", "diff new.lit", "inject new.lit"] {
        let remarks = folder.run(&format!("{command} St1/r101.udas.lfs")).err;
        assert!(remarks.contains("r101.udas lies beside"), "{command}: {remarks}");
    }
    folder.run("diff new.lit St1/r101.udas.lfs").succeeded();
    folder.run("inject new.lit St1/r101.udas.lfs --rename-lfs").refused(&["--replace"]);
    folder.run("inject new.lit St1/r101.udas.lfs --replace --rename-lfs").succeeded();
    assert!(
        folder.path("St1/r101.udas.lfs.bak").exists() && !folder.path("St1/r101.udas.lfs").exists()
    );
}

#[test]
fn a_rig_is_not_converted_onto_itself() {
    let folder = Folder::new();
    let rig = "[[light]]\ntype = 'ambient'\ndiffuse = [1, 0, 0]\n";
    folder.write("a.rig.toml", rig);
    folder.run("convert a.rig.toml a.rig.toml").refused(&["will not replace it"]);
    assert_eq!(fs::read_to_string(folder.path("a.rig.toml")).unwrap(), rig);
}
