//! Enemies that start off the floor, where no search of the floor finds them.

use std::fs;

use glam::vec3;
use litview_fix::{Scope, fix};
use litview_lit::{Light, Targets};
use litview_maker as maker;
use litview_room::{OpenOptions, Room};

use crate::{PC, fix_all, floor, lamp, lit, warnings};

/// Two starts far apart, each under seven lamps of its own.
fn room() -> Room {
    let starts = [vec3(-20_000.0, 0.0, 0.0), vec3(-40_000.0, 0.0, 0.0)];
    let lamps = starts.iter().flat_map(|feet| {
        (1..=7).map(|n| Light { targets: Targets::ENEMY, ..lamp(feet.x, 0.0, 3000.0, 10 * n) })
    });
    let lights = lit([lamps.collect()]).to_bytes().unwrap();
    let archive = maker::dat(&[("LIT", &lights), ("SMD", &floor(2))]).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("Etc")).unwrap();
    fs::write(folder.path().join("Etc/emleon00.esl"), maker::esl(0x100, &starts)).unwrap();
    let path = folder.path().join("r100.udas");
    fs::write(&path, maker::udas(&archive).unwrap()).unwrap();
    Room::open(&path, &OpenOptions::default()).unwrap()
}

#[test]
fn every_start_is_brought_under_the_cap() {
    assert_eq!(fix_all(&room()).changes.len(), 2);
}

#[test]
fn fixing_one_finding_leaves_the_other_start_alone() {
    let room = room();
    let before = warnings(&room);
    let fixed = fix(&room, PC, Scope::Finding(&before[0]));
    assert_eq!(before.len(), 2);
    assert_eq!(warnings(&fixed.room), before[1..]);
}
