//! `fix`: its three outputs, its report and its exit status.

use std::fs;

use litview_archive::Unpacked;
use litview_lit::{Layout, Lit};
use serde_json::Value;

use crate::support::{Folder, asset, group, lamp, lit};

fn crowd() -> Lit {
    lit(Layout::Pc, [Some(group(vec![lamp(0.0, 1000.0, 0.0); 7]))])
}

fn is_over_the_cap(folder: &Folder, path: &str) -> bool {
    let report = folder.json(&format!("check {path}"));
    report["findings"].as_array().unwrap().iter().any(|finding| finding["code"] == "over-cap")
}

/// The content as a `.lfs` of stored chunks: a header, a table and the chunks themselves.
fn as_lfs(content: &[u8]) -> Vec<u8> {
    let chunks = content.chunks(0x10000);
    let mut offset = 8 * chunks.len() as u32;
    let header = [0xFEEE_BAAA, content.len() as u32, content.len() as u32, chunks.len() as u32];
    let mut file = b"RDLX".to_vec();
    file.extend(header.into_iter().flat_map(u32::to_le_bytes));
    for chunk in chunks {
        let size = (chunk.len() as u16).to_le_bytes();
        file.extend(size.into_iter().chain(size).chain(offset.to_le_bytes()));
        offset += chunk.len() as u32;
    }
    file.extend(content);
    file
}

#[test]
fn a_packed_room_comes_out_packed_and_under_the_cap() {
    let folder = Folder::new();
    let demo = fs::read(asset("demo/r001.udas")).unwrap();
    folder.write("game/St0/r001.udas.lfs", as_lfs(&demo));
    folder.write("game/St0/r001.udas", &demo);
    assert!(is_over_the_cap(&folder, "game/St0/r001.udas.lfs"));

    let report = folder.json("fix game --out mod");
    assert_eq!(report["rooms"].as_array().unwrap().len(), 1);
    assert_eq!(report["rooms"][0]["files"][0]["action"], "create");
    let written = fs::read(folder.path("mod/St0/r001.udas.lfs")).unwrap();
    assert!(written.starts_with(b"RDLX"));
    assert_ne!(Unpacked::read(&written).unwrap().content(), demo);
    assert!(!folder.path("mod/St0/r001.udas").exists());
    assert!(!is_over_the_cap(&folder, "mod"));
    assert_eq!(fs::read(folder.path("game/St0/r001.udas.lfs")).unwrap(), as_lfs(&demo));
}

#[test]
fn a_mask_that_fixes_a_whole_text_goes_into_the_room_with_it() {
    let folder = Folder::new();
    folder.write("r001.udas", fs::read(asset("demo/r001.udas")).unwrap());
    folder.run("convert r001.udas r001.toml --whole").succeeded();

    let report = folder.json("fix r001.toml --in-place");
    let changes = report["rooms"][0]["changes"].as_array().unwrap();
    assert!(changes.iter().any(|change| change["repair"] == "mask"), "{report}");
    assert!(is_over_the_cap(&folder, "r001.udas"));

    folder.run("inject r001.toml r001.udas").succeeded();
    assert!(!is_over_the_cap(&folder, "r001.udas"));
}

#[test]
fn a_bad_room_gives_status_1_and_the_others_are_fixed() {
    let folder = Folder::new();
    folder.write("game/broken.lit", "not a light file");
    folder.save("game/crowd.lit", &crowd());

    let plan = folder.run("fix game --dry-run");
    assert_eq!(plan.status, 1);
    for words in ["error: ", "levels", "would replace", "2 rooms: 1 file would change, 1 failed"] {
        assert!(plan.out.contains(words), "{}", plan.out);
    }
    assert!(is_over_the_cap(&folder, "game/crowd.lit"));

    let outcome = folder.run("fix game --in-place --json");
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!(outcome.status, 1);
    assert!(report["rooms"][0]["error"].is_string());
    assert!(report["rooms"][1]["changes"][0]["cost"].is_number());
    assert!(!is_over_the_cap(&folder, "game/crowd.lit"));
    assert_eq!(fs::read(folder.path("game/crowd.lit.bak")).unwrap(), crowd().to_bytes().unwrap());
}

#[test]
fn fix_needs_exactly_one_output_and_a_room() {
    let folder = Folder::new();
    folder.save("game/crowd.lit", &crowd());
    folder.write("empty/notes.txt", "");
    assert_eq!(folder.run("fix game").status, 2);
    assert_eq!(folder.run("fix game --in-place --dry-run").status, 2);
    folder.run("fix game --out game").refused(&["folder of the input"]);
    folder.run("fix empty --dry-run").refused(&["no room"]);
}
