//! A LIT with a damaged group, through the commands.

use std::fs;

use crate::support::{Folder, fixture};

fn sample() -> Vec<u8> {
    fs::read(fixture("faults/room/one_bad_group.lit")).unwrap()
}

#[test]
fn info_and_check_report_it() {
    let folder = Folder::new();
    folder.write("room.lit", sample());
    assert!(folder.run("info room.lit").succeeded().out.contains("group 1 is damaged"));
    assert_eq!(folder.json("info room.lit")["damaged_groups"], serde_json::json!([1]));
    let check = folder.run("check room.lit");
    assert!(check.status == 1 && check.out.contains("error [damaged-group]"), "{}", check.out);
}

#[test]
fn saves_keep_its_bytes() {
    let folder = Folder::new();
    folder.write("room.lit", sample());
    folder.run("convert room.lit room.toml").succeeded();
    folder.run("convert room.toml again.lit").succeeded();
    assert!(fs::read(folder.path("again.lit")).unwrap() == sample());

    folder.write("two.rig.toml", "[[light]]\ntype = 'point'\n[[light]]\ntype = 'point'\n");
    folder.run("convert two.rig.toml --into room.lit --group 0").succeeded();
    let saved = fs::read(folder.path("room.lit")).unwrap();
    assert!(saved[0x240 + 300..0x470 + 300] == sample()[0x240..0x470]);

    assert_eq!(folder.run("convert two.rig.toml --into room.lit --group 1").status, 2);
    assert!(fs::read(folder.path("room.lit")).unwrap() == saved);
    folder.run("convert two.rig.toml --into room.toml --group 1").refused(&["damaged group"]);
}
