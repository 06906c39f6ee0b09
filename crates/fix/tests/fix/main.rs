//! Fixes of rooms that are read from files, judged by `check` and by the game's rules.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod cap;
mod enemy_starts;
mod loss;
mod mistakes;

use std::fs;
use std::sync::Arc;

use glam::{Vec3, vec3};
use litview_check::{Finding, Report, Severity};
use litview_fix::{Fix, Scope, fix};
use litview_lighting::{Class, RuleSet, Rules};
use litview_lit::{Group, Layout, Light, Lit, Rgba, Shape, Targets};
use litview_maker as maker;
use litview_room::{OpenOptions, Room};

const PC: Rules = Rules::new(RuleSet::Pc);
/// The side of a tile, in millimetres.
const TILE: f32 = 4000.0;

fn lit(groups: impl IntoIterator<Item = Vec<Light>>) -> Lit {
    let group = |lights| Some(Arc::new(Group { lights, ..Default::default() }));
    Lit::new(Layout::Pc, groups.into_iter().map(group).collect())
}

/// A grey lamp 2 m over the floor.
fn lamp(x: f32, z: f32, radius: f32, level: u8) -> Light {
    let color = Rgba::new(level, level, level, 128);
    Light { position: vec3(x, 2000.0, z), radius, color, ..Default::default() }
}

/// A grey sun that shines straight down on everything.
fn sun(level: u8, targets: Targets) -> Light {
    let shape = Shape::Parallel { vector: Vec3::Y * 1e6, camera_relative: false, edge: 0.0 };
    Light { shape, targets, ..lamp(0.0, 0.0, 0.0, level) }
}

/// Level tiles, each with its id and its middle.
fn smd(tiles: &[(u8, Vec3)]) -> Vec<u8> {
    let vertex = |column: u8, row: u8| maker::Vertex {
        position: vec3(f32::from(column) / 4.0 - 0.5, 0.0, f32::from(row) / 4.0 - 0.5) * TILE,
        normal: Vec3::Y,
        ..Default::default()
    };
    let strip = |row| (0..=4).flat_map(|x| [vertex(x, row), vertex(x, row + 1)]).collect();
    let parts = vec![maker::Part { strips: (0..4).map(strip).collect(), ..Default::default() }];
    let entry = |&(id, position)| maker::SmdEntry { id, position, ..Default::default() };
    let entries: Vec<_> = tiles.iter().map(entry).collect();
    let texture = maker::TextureRef { pack: 0x4400_0100, index: 0, width: 4, height: 4 };
    maker::smd(&entries, &[maker::Model { parts, has_colors: false }], &[texture]).unwrap()
}

/// A square floor of tiles from the origin on, each with an id of its own.
fn floor(side: u8) -> Vec<u8> {
    let tile =
        |id: u8| (id, vec3(f32::from(id % side) + 0.5, 0.0, f32::from(id / side) + 0.5) * TILE);
    smd(&Vec::from_iter((0..side * side).map(tile)))
}

fn empty_smx() -> Vec<u8> {
    maker::smx(&[]).unwrap()
}

/// The room of an archive with these lights and other entries.
fn open(lit: &Lit, others: &[(&str, &[u8])]) -> Room {
    let folder = tempfile::tempdir().unwrap();
    let lights = lit.to_bytes().unwrap();
    let entries = [&[("LIT", &*lights)], others].concat();
    let path = folder.path().join("r100.udas");
    fs::write(&path, maker::udas(&maker::dat(&entries).unwrap()).unwrap()).unwrap();
    Room::open(&path, &OpenOptions::default()).unwrap()
}

fn warnings(room: &Room) -> Vec<Finding> {
    let mut findings = Report::new(room, PC, Class::Player).findings;
    findings.retain(|finding| finding.severity >= Severity::Warning);
    findings
}

/// Fixes a room that has warnings, and makes sure of all that is promised of any such fix.
fn fix_all(room: &Room) -> Fix {
    assert_ne!(warnings(room), []);
    let fixed = fix(room, PC, Scope::Everything);
    assert_eq!(warnings(&fixed.room), []);
    assert_eq!(fixed.unfixed, []);
    assert_eq!(fix(room, PC, Scope::Everything).changes, fixed.changes);

    let again = fix(&fixed.room, PC, Scope::Everything);
    assert_eq!(again.changes, []);
    assert_eq!(again.room.files_unlike(&fixed.room), []);

    let places = |room: &Room| -> Vec<Vec<Vec3>> {
        room.groups()
            .map(|(_, it)| it.lights.iter().map(|light| light.position).collect())
            .collect()
    };
    assert_eq!(places(&fixed.room), places(room));
    fixed
}

fn sentences(fix: &Fix) -> Vec<String> {
    fix.changes.iter().map(ToString::to_string).collect()
}
