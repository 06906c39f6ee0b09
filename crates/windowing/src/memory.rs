//! What the window remembers from one run to the next.

use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Names another file to keep it all in.
const PATH_VARIABLE: &str = "LITVIEW_SETTINGS";
const MOST_VISITS: usize = 200;
/// A process that is killed loses no more than about this much.
const WRITE_INTERVAL: Duration = Duration::from_secs(5);

/// The settings file, which is JSON. Unknown keys are ignored, and missing ones take defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The size that the user last dragged the window to.
    pub window_size: Option<[u32; 2]>,
    /// The widths of the left and the right panel.
    pub panel_widths: Option<[f32; 2]>,
    /// The rules that the cap test has shown in the user's game.
    pub pc_rules: Option<SavedRules>,
    /// The most recent first.
    visits: Vec<Visit>,
}

/// A rule set and a cap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedRules {
    /// As `--rules` takes it.
    pub set: String,
    /// The most lights on one model.
    pub cap: usize,
}

/// A file that was open, and how it was being looked at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Visit {
    path: PathBuf,
    view: SavedView,
}

/// How a file was last looked at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedView {
    /// Where the camera stood.
    pub eye: [f32; 3],
    /// What it looked at.
    pub target: [f32; 3],
    /// Whether it was a view of the whole document from afar.
    pub is_overview: bool,
}

impl Settings {
    /// The files that have been open, the most recent first.
    pub fn recent_files(&self) -> impl Iterator<Item = &Path> {
        self.visits.iter().map(|visit| visit.path.as_path())
    }

    /// How `path` was last looked at, if it has been open.
    pub fn view_of(&self, path: &Path) -> Option<SavedView> {
        let path = path::absolute(path).ok()?;
        self.visits.iter().find(|visit| visit.path == path).map(|visit| visit.view)
    }

    /// Makes `path` the most recent file.
    pub fn visit(&mut self, path: &Path, view: SavedView) {
        // JSON has no way to write other paths or numbers.
        let path = path::absolute(path).ok().filter(|path| path.to_str().is_some());
        let is_finite = view.eye.iter().chain(&view.target).all(|it| it.is_finite());
        if let Some(path) = path.filter(|_| is_finite) {
            self.visits.retain(|visit| visit.path != path);
            self.visits.insert(0, Visit { path, view });
            self.visits.truncate(MOST_VISITS);
        }
    }

    /// Adds what another window has remembered meanwhile.
    fn merge(&mut self, other: Self, known: &Self) {
        if self.pc_rules == known.pc_rules {
            self.pc_rules = other.pc_rules;
        }
        let news = other.visits.into_iter().filter(|visit| !known.visits.contains(visit));
        for Visit { path, view } in news.rev() {
            if self.view_of(&path) == known.view_of(&path) {
                self.visit(&path, view);
            }
        }
    }
}

/// The [`Settings`], kept in step with their file. Losing them is no error.
#[derive(Resource, Deref, DerefMut)]
pub struct Memory {
    #[deref]
    settings: Settings,
    written: (Settings, Instant),
    file: Option<PathBuf>,
}

impl Memory {
    /// Reads the user's settings file, or starts afresh without one.
    pub fn load() -> Self {
        let usual = || Some(dirs::config_dir()?.join("litview/settings.json"));
        Self::load_from(env::var_os(PATH_VARIABLE).map(PathBuf::from).or_else(usual))
    }

    fn load_from(file: Option<PathBuf>) -> Self {
        let settings = file.as_deref().and_then(read).unwrap_or_default();
        Self { written: (settings.clone(), Instant::now()), settings, file }
    }

    fn store(&mut self) -> Option<()> {
        let file = self.file.as_deref()?;
        self.settings.merge(read(file).unwrap_or_default(), &self.written.0);
        self.written = (self.settings.clone(), Instant::now());
        fs::create_dir_all(file.parent()?).ok()?;
        let mut draft = tempfile::NamedTempFile::new_in(file.parent()?).ok()?;
        draft.write_all(&serde_json::to_vec_pretty(&self.settings).ok()?).ok()?;
        draft.persist(file).ok().map(drop)
    }
}

fn read(file: &Path) -> Option<Settings> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

pub(crate) fn remember(
    mut memory: ResMut<Memory>,
    mut exits: MessageReader<AppExit>,
    windows: Query<&Window>,
    mut last_size: Local<Option<UVec2>>,
) {
    // A size from the command line is no standing wish, but one made by dragging is.
    for size in windows.iter().map(|window| window.size().as_uvec2()) {
        if last_size.replace(size).is_some_and(|last| last != size) && size.min_element() > 0 {
            memory.window_size = Some(size.into());
        }
    }
    let is_due = exits.read().count() > 0 || memory.written.1.elapsed() > WRITE_INTERVAL;
    if is_due && memory.settings != memory.written.0 {
        memory.store();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view(x: f32) -> SavedView {
        SavedView { eye: [x, 0.0, 0.0], target: [0.0; 3], is_overview: false }
    }

    #[test]
    fn two_windows_keep_each_others_rooms() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Memory::load_from(Some(folder.path().join("new/settings.json")));
        let mut first = load();
        let mut second = load();
        first.visit(Path::new("a.lit"), view(1.0));
        second.visit(Path::new("b.lit"), view(2.0));
        first.store().and(second.store()).unwrap();
        let views = ["a.lit", "b.lit"].map(|name| load().view_of(Path::new(name)));
        assert_eq!(views, [Some(view(1.0)), Some(view(2.0))]);
    }

    #[test]
    fn a_window_that_was_open_meanwhile_keeps_the_answer_of_the_cap_test() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Memory::load_from(Some(folder.path().join("settings.json")));
        let answer = Some(SavedRules { set: "pc-low".into(), cap: 8 });
        let mut first = load();
        let mut second = load();
        first.pc_rules.clone_from(&answer);
        second.visit(Path::new("b.lit"), view(2.0));
        first.store().and(second.store()).unwrap();
        assert_eq!(load().pc_rules, answer);
    }

    #[test]
    fn the_file_that_release_0_1_0_wrote_is_read_whole() {
        let file = PathBuf::from("../../tests/fixtures/stored-by-0.1.0/settings.json");
        let memory = Memory::load_from(Some(file));
        assert_eq!(memory.window_size, Some([1400, 800]));
        assert_eq!(memory.panel_widths, Some([260.0, 340.0]));
        assert!(memory.recent_files().eq([Path::new(r"C:\Mods\r100_002.LIT")]));
        let expected = SavedView {
            eye: [42204.305, 91029.25, 115142.82],
            target: [-26895.623, -11866.91, -11343.729],
            is_overview: true,
        };
        assert_eq!(memory.visits[0].view, expected);
    }

    #[test]
    fn settings_of_the_first_release_are_read() {
        let text = r#"{"window_size": [900, 600], "panel_widths": [250, 310], "later": 1, "visits":
            [{"path": "/r.lit", "view": {"eye": [1, 0, 0], "target": [0, 0, 0], "is_overview": false}}]}"#;
        let settings: Settings = serde_json::from_str(text).unwrap();
        assert_eq!((settings.window_size, settings.visits[0].view), (Some([900, 600]), view(1.0)));
    }
}
