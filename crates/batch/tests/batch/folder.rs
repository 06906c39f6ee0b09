//! A temporary folder, and rooms of one light to put in it. Tests tell those apart by its radius.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_lit::{Group, Layout, Light, Lit};
use litview_room::{Destination, OpenOptions, Room, SaveOptions};
use walkdir::WalkDir;

pub const DEMO: &str = "../../assets/demo/r001.udas";

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, bytes)| folder.write(name, bytes));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The content of every file below a folder, by its path there.
    pub fn files_in(&self, name: &str) -> BTreeMap<String, Vec<u8>> {
        let root = self.path(name);
        let entries = WalkDir::new(&root).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        let name_of = |path: &Path| path.strip_prefix(&root).unwrap().display().to_string();
        let named = |path: &Path| (name_of(path).replace('\\', "/"), fs::read(path).unwrap());
        files.map(|entry| named(entry.path())).collect()
    }

    pub fn open(&self, name: &str) -> Room {
        Room::open(&self.path(name), &OpenOptions::default()).unwrap()
    }

    /// A folder with the same LIT at each of these paths.
    pub fn with_lits(names: &[&str], radius: f32) -> Self {
        let folder = Self::with(&[]);
        names.iter().for_each(|name| folder.write(name, lit_bytes(radius)));
        folder
    }
}

pub fn lit(radius: f32) -> Lit {
    let group = Group { lights: vec![Light { radius, ..Light::default() }], ..Group::default() };
    Lit::new(Layout::Pc, vec![Some(Arc::new(group))])
}

pub fn lit_bytes(radius: f32) -> Vec<u8> {
    lit(radius).to_bytes().unwrap()
}

pub fn radius_of(room: &Room) -> f32 {
    room.lit().group(0).unwrap().lights[0].radius
}

/// Saves the room as the window does.
pub fn save(room: &Room) {
    litview_room::save(room, &Destination::Home, SaveOptions::default()).unwrap();
}
