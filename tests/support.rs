//! What the tests share: lights to test with, and a folder to run the executable in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use glam::Vec3;
use image::RgbImage;
use litview_lit::{Fog, FogKind, Group, Layout, Light, Lit, Rgba};
use litview_maker::{Area, Camera};
use tempfile::TempDir;
use walkdir::WalkDir;

pub fn fixture(name: &str) -> String {
    in_checkout("tests/fixtures", name)
}

pub fn asset(name: &str) -> String {
    in_checkout("assets", name)
}

/// From the working folder, not `env!`: checkouts that share a target folder share this executable.
fn in_checkout(folder: &str, name: &str) -> String {
    format!("{}/{folder}/{name}", std::env::current_dir().unwrap().display())
}

/// The game editor's new light, moved.
pub fn lamp(x: f32, y: f32, z: f32) -> Light {
    Light { position: Vec3::new(x, y, z), ..Default::default() }
}

pub fn group(lights: Vec<Light>) -> Group {
    Group { lights, ..Default::default() }
}

/// A group with one lamp, which can be told from others by its background.
pub fn foggy([r, g, b]: [u8; 3]) -> Group {
    let fog =
        Fog { kind: FogKind::Linear, start: 50_000.0, end: 90_000.0, color: Rgba::new(r, g, b, 0) };
    Group { fog, ..group(vec![lamp(0.0, 1500.0, 0.0)]) }
}

pub fn lit(layout: Layout, slots: impl IntoIterator<Item = Option<Group>>) -> Lit {
    Lit::new(layout, slots.into_iter().map(|slot| slot.map(Arc::new)).collect())
}

/// A CAM whose areas are 4000 deep in Z and span these ranges of X.
pub fn cam(areas: &[(u8, f32, f32, Camera)]) -> Vec<u8> {
    let areas = areas.iter().cloned().map(|(number, from, to, camera)| {
        let corners = [(to, 2000.0), (to, -2000.0), (from, -2000.0), (from, 2000.0)];
        Area {
            number,
            corners: corners.map(Into::into).into(),
            base: -500.0,
            height: 3000.0,
            camera,
        }
    });
    litview_maker::cam(&areas.collect::<Vec<_>>()).unwrap()
}

pub fn middle(picture: &RgbImage) -> [u8; 3] {
    picture.get_pixel(picture.width() / 2, picture.height() / 2).0
}

pub fn assert_near(found: [u8; 3], expected: [u8; 3], what: &str) {
    assert!(is_near(found, expected), "{what}: found {found:?}, expected {expected:?}");
}

pub fn is_near(found: [u8; 3], expected: [u8; 3]) -> bool {
    found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= 2)
}

/// A temporary folder that the executable runs in.
pub struct Folder(TempDir);

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with these groups in `room.lit`.
    pub fn with(slots: impl IntoIterator<Item = Option<Group>>) -> Self {
        let folder = Self::new();
        folder.save("room.lit", &lit(Layout::Pc, slots));
        folder
    }

    pub fn of_fixture(name: &str) -> Self {
        Self::copy_of(&fixture(name))
    }

    pub fn copy_of(source: &str) -> Self {
        let folder = Self::new();
        for entry in WalkDir::new(source).into_iter().map(Result::unwrap) {
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(source).unwrap().to_str().unwrap();
                folder.write(name, fs::read(entry.path()).unwrap());
            }
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn save(&self, name: &str, lit: &Lit) {
        self.write(name, lit.to_bytes().unwrap());
    }

    /// The executable with these arguments, and no display.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_litview"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_remove("DISPLAY");
        // Mesa complains on standard error when this is not set.
        command.env("XDG_RUNTIME_DIR", self.0.path());
        command.env("LITVIEW_SETTINGS", self.path("settings/settings.json"));
        command.env("LITVIEW_DATA", self.path("settings/data"));
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    pub fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json")).succeeded().out).unwrap()
    }

    pub fn render(&self, arguments: &str) -> RgbImage {
        self.run(&format!("render {arguments} -o out.png")).succeeded();
        load_picture(&self.path("out.png"))
    }
}

pub fn load_picture(path: &Path) -> RgbImage {
    image::open(path).unwrap().into_rgb8()
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.err);
        self
    }

    /// Expects exit status 2, no result, and an error with all of `words` in it.
    #[track_caller]
    pub fn refused(self, words: &[&str]) -> Self {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(
            words.iter().all(|word| self.err.contains(word)),
            "expected {words:?} in: {}",
            self.err
        );
        self
    }
}
