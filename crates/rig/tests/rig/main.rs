//! Rigs from outside.
#![allow(clippy::unwrap_used)]

mod files;
mod parsing;
mod shading;

use std::fs;
use std::path::{Path, PathBuf};

use litview_rig::{Light, Rig, RigFile, RigOptions};
use tempfile::TempDir;

fn asset(name: &str) -> PathBuf {
    Path::new("../../assets").join(name)
}

fn studio() -> Rig {
    Rig::open(&asset("rig/studio.rig.toml"), &RigOptions::default()).unwrap()
}

/// The text of one light, with `;` for a line break. Its first key is on line 2.
fn table(keys: &str) -> String {
    format!("[[light]]\n{}\n", keys.replace("; ", "\n"))
}

fn light(keys: &str) -> Light {
    RigFile::parse(table(keys).as_bytes()).unwrap().lights.remove(0)
}

fn open(folder: &TempDir, text: &str) -> Rig {
    let path = folder.path().join("été 四.rig.toml");
    fs::write(&path, text).unwrap();
    Rig::open(&path, &RigOptions::default()).unwrap()
}

#[track_caller]
fn assert_near(got: f32, wanted: f32, slack: f32) {
    assert!((got - wanted).abs() <= slack, "{got} is not {wanted}");
}
