//! What is kept when files are replaced.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

use std::fs;
use std::path::PathBuf;

use litview_writer::{Cause, OldFile, Plan, Source, VersionStore};
use tempfile::TempDir;

/// A file in a folder of its own, which first holds "original".
struct Game {
    file: PathBuf,
    folder: TempDir,
    data: TempDir,
}

impl Game {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("r101-四.udas");
        fs::write(&file, "original").unwrap();
        Self { file, folder, data: tempfile::tempdir().unwrap() }
    }

    fn store(&self) -> VersionStore {
        VersionStore::in_folder(self.data.path())
    }

    fn plan(&self, text: &str) -> Plan {
        let mut plan = Plan::new(self.store());
        plan.write(OldFile::read(&self.file).unwrap(), text.as_bytes().to_vec()).unwrap();
        plan
    }

    fn save(&self, text: &str) {
        self.plan(text).execute().unwrap();
    }

    fn versions(&self) -> Vec<(Source, String)> {
        let versions = self.store().versions_of(&self.file).into_iter();
        versions.map(|it| (it.source, fs::read_to_string(it.kept_at).unwrap())).collect()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.folder.path()).unwrap().count()
    }
}

#[test]
fn other_programs_work_is_kept_for_good_and_own_saves_up_to_a_limit() {
    let game = Game::new();
    game.save("first");
    fs::write(&game.file, "by hand").unwrap();
    for number in 0..30 {
        game.save(&format!("save {number}"));
    }
    let own_saves = (19..29).rev().map(|number| (Source::Litview, format!("save {number}")));
    let older = [(Source::Other, "by hand".into()), (Source::Original, "original".into())];
    assert_eq!(game.versions(), own_saves.chain(older).collect::<Vec<_>>());
    assert_eq!(game.file_count(), 2);
}

#[test]
fn the_same_content_is_kept_once() {
    let game = Game::new();
    for outside in ["original", "modded", "original", "modded"] {
        fs::write(&game.file, outside).unwrap();
        game.save("ours");
    }
    let expected = [(Source::Other, "modded".into()), (Source::Original, "original".into())];
    assert_eq!(game.versions(), expected);
}

#[test]
fn a_plan_changes_nothing_by_itself_and_stops_if_the_file_changes() {
    let game = Game::new();
    let plan = game.plan("ours");
    assert_eq!(game.file_count(), 1);
    fs::write(&game.file, "theirs").unwrap();
    let error = plan.execute().unwrap_err();
    assert!(matches!(error.cause.downcast_ref(), Some(Cause::ChangedMeanwhile)));
    assert_eq!(fs::read_to_string(&game.file).unwrap(), "theirs");
    assert_eq!(game.file_count(), 1);
}

#[test]
fn a_file_is_not_replaced_if_its_content_cannot_be_kept() {
    let game = Game::new();
    game.save("first");
    fs::write(&game.file, "by hand").unwrap();
    let not_a_folder = game.data.path().join("file");
    fs::write(&not_a_folder, "").unwrap();
    let mut plan = Plan::new(VersionStore::in_folder(&not_a_folder));
    plan.write(OldFile::read(&game.file).unwrap(), b"second".to_vec()).unwrap();
    assert!(plan.execute().is_err());
    assert_eq!(fs::read_to_string(&game.file).unwrap(), "by hand");
}

#[test]
fn a_file_that_is_moved_aside_never_replaces_an_earlier_original() {
    let game = Game::new();
    for content in ["original", "later"] {
        fs::write(&game.file, content).unwrap();
        let mut plan = Plan::new(game.store());
        plan.move_aside(OldFile::read(&game.file).unwrap()).unwrap();
        plan.execute().unwrap();
        assert!(!game.file.exists());
    }
    let expected = [(Source::Other, "later".into()), (Source::Original, "original".into())];
    assert_eq!(game.versions(), expected);
}

#[test]
fn the_draft_of_a_killed_save_is_removed_by_the_next() {
    let game = Game::new();
    let draft = game.folder.path().join(".tmpAbCdEf.litview-draft");
    fs::write(&draft, "half").unwrap();
    game.save("ours");
    assert!(!draft.exists());
}
