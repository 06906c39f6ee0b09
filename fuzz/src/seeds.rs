//! The sound files that each target starts from.

#[path = "../../crates/archive/tests/archive/build.rs"]
pub mod build;
#[path = "../../crates/archive/tests/archive/yz2.rs"]
pub mod yz2;

use std::path::Path;
use std::sync::Arc;
use std::{env, fs};

use glam::vec3;
use litview_archive::{Archive, Blob};
use litview_lit::{Group, Layout, Lit};

/// Writes seeds to the folder that `fuzz/run` names. libFuzzer reads it afterwards.
pub fn plant(seeds: impl IntoIterator<Item = Vec<u8>>) {
    let Some(folder) = env::var_os("SEED_FOLDER") else { return };
    for (number, seed) in seeds.into_iter().enumerate() {
        fs::write(Path::new(&folder).join(format!("seed-{number}")), seed).expect("a seed");
    }
}

/// A file of the repository.
pub fn read(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).expect(path)
}

/// A file of the room that the modders' tools made.
pub fn toolmade(name: &str) -> Vec<u8> {
    read(&format!("tests/fixtures/toolmade-room/{name}"))
}

/// The demo room's first entry with this tag.
pub fn demo(tag: &str) -> Vec<u8> {
    let archive = Blob::new(read("assets/demo/r001.udas")).and_then(Archive::read).expect(tag);
    let entry = archive.entries().iter().find(|entry| entry.tag == tag).expect(tag);
    archive.content(entry).read(u64::MAX).expect(tag)
}

/// Whole files in every layout, and each of their lights alone, where a mutation counts for more.
pub fn lits() -> Vec<Vec<u8>> {
    let names = ["uhd_defaults", "uhd_empty", "uhd_fields", "ps2_defaults", "ps2_fields"];
    let files = names.map(|name| read(&format!("tests/fixtures/quad-made/{name}.lit")));
    let mut lits = Vec::new();
    for file in files.into_iter().chain([demo("LIT")]) {
        let lit = Lit::read(&file).expect("a sound LIT");
        for group in lit.slots.iter().flatten() {
            lits.extend(group.lights.iter().map(|light| {
                let alone = Group { lights: vec![light.clone()], ..(**group).clone() };
                Lit::new(lit.layout, vec![Some(Arc::new(alone))])
            }));
        }
        lits.extend(lit.converted(Layout::GameCube));
        lits.push(lit);
    }
    lits.iter().flat_map(Lit::to_bytes).collect()
}

/// A floor and a wall.
pub fn sat() -> Vec<u8> {
    let floor = [vec3(-2e3, 0.0, -2e3), vec3(0.0, 0.0, 2e3), vec3(2e3, 0.0, -2e3)];
    litview_maker::sat(&[floor, [floor[0], floor[1], vec3(0.0, 2e3, 2e3)]]).expect("a SAT")
}
