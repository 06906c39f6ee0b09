//! A temporary `BIO4` folder, and files to put in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::Vec3;
use litview_lit::{Group, Layout, Light, Lit};
use litview_room::{Error, Item, ItemKind, OpenOptions, Room};

use crate::build::{LITTLE, dat, udas};

pub const SMD: &str = "St1/r101/r101_004.SMD";
pub const SMX: &str = "St1/r101/r101_005.SMX";
pub const PACK: &str = "ImagePackHD/44000101.pack";
pub const IMAGES: [&str; 3] =
    ["St1/r101/44000101/0000.dds", "St1/r101/44000101/0001.tga", "St1/r101/44000101/0002.tga"];
pub const LIT: &str = "St1/r101/r101_002.LIT";

pub struct Install(tempfile::TempDir);

impl Install {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// r101 extracted, with one light, and its pack.
    pub fn r101() -> Self {
        let install = Self::empty();
        install.copy(&[SMD, SMX, PACK]);
        install.write(LIT, lit(1));
        install
    }

    /// Deep enough that no search for a pack leaves the temporary folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("games/Résident Evil 四/4/BIO4").join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn copy(&self, fixtures: &[&str]) {
        fixtures.iter().for_each(|name| self.write(name, bytes(name)));
    }

    pub fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    pub fn make_read_only(&self, name: &str) {
        let mut permissions = fs::metadata(self.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).unwrap();
    }

    pub fn try_open(&self, name: &str) -> Result<Room, Error> {
        Room::open(&self.path(name), &OpenOptions::default())
    }

    pub fn open(&self, name: &str) -> Room {
        self.try_open(name).unwrap()
    }

    /// Whether a watcher of the room's paths would see `name` being written.
    pub fn is_watched(&self, room: &Room, name: &str) -> bool {
        let path = self.path(name);
        room.watched_paths().iter().any(|it| it.starts_with(&path) || path.parent() == Some(it))
    }
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new("../../tests/fixtures/toolmade-room").join(name)
}

pub fn bytes(name: &str) -> Vec<u8> {
    fs::read(fixture(name)).unwrap()
}

pub fn with_scene(scene: PathBuf) -> OpenOptions {
    OpenOptions { scene: Some(scene), ..OpenOptions::default() }
}

/// A LIT that tests tell apart by its number of lights.
pub fn lit(lights: usize) -> Vec<u8> {
    let group = Group { lights: vec![Light::default(); lights], ..Group::default() };
    Lit::new(Layout::Pc, vec![Some(Arc::new(group))]).to_bytes().unwrap()
}

pub fn light_count(room: &Room) -> usize {
    room.groups().map(|(_, group)| group.lights.len()).sum()
}

/// r101 with these two LITs.
pub fn archive(first: &[u8], second: &[u8]) -> Vec<u8> {
    let smd = bytes(SMD);
    let smx = bytes(SMX);
    let entries = [
        ("CAM", &[][..]),
        ("SAT", &[]),
        ("LIT", first),
        ("LIT", second),
        ("SMD", &smd),
        ("SMX", &smx),
    ];
    udas(LITTLE, &dat(LITTLE, &entries))
}

/// A SAT in which every triangle is a floor.
pub fn sat(triangles: &[[Vec3; 3]]) -> Vec<u8> {
    let count = triangles.len() as u16;
    let header = [0x20, 3 * count, 0, 0, 0, count, count, 0, 0, 0];
    let mut file: Vec<_> = header.into_iter().flat_map(u16::to_le_bytes).collect();
    file.extend(triangles.iter().flatten().flat_map(Vec3::to_array).flat_map(f32::to_le_bytes));
    let faces = (0..count).flat_map(|n| [3 * n, 3 * n + 1, 3 * n + 2, 0, 0, 0, 0, 0, 0, 0]);
    file.extend(faces.flat_map(u16::to_le_bytes));
    file
}

pub fn slope() -> [Vec3; 3] {
    [Vec3::ZERO, Vec3::new(0.0, 0.0, 1000.0), Vec3::new(1000.0, 500.0, 0.0)]
}

pub fn items(room: &Room, kind: ItemKind) -> Vec<&Item> {
    room.inventory().iter().filter(|item| item.kind == kind).collect()
}

pub fn has_note(room: &Room, words: &str) -> bool {
    room.notes().iter().any(|note| note.contains(words))
}

/// Pieces, triangles, textures in use and missing textures.
pub fn figures(room: &Room) -> [usize; 4] {
    let scenery = room.scenery();
    let textures = room.texture_counts();
    [scenery.pieces.len(), scenery.triangle_count(), textures.in_use, textures.missing]
}

pub const R101: [usize; 4] = [7, 215, 3, 0];
