//! No edit, and no other program's save, is lost without a question.

use std::fs;
use std::path::PathBuf;

use litview_editor::{Action, AfterClose, Answer, Editor, Effect, Question, apply_with_files};
use litview_lit::{Light, Lit};
use litview_room::{Destination, Geometry, OpenOptions, Recovered, Room};
use tempfile::TempDir;

use crate::editing::{edit, radius, select};
use crate::room;

/// A file with one light, whose radius has been edited from 3000 to 5.
struct EditedFile {
    editor: Editor,
    path: PathBuf,
    _folder: TempDir,
}

fn lit(version: u8, radius: f32) -> Lit {
    let light = Light { radius, priority: 5, ..Default::default() };
    Lit { version, ..room(&[&[light]]).stored().clone() }
}

impl EditedFile {
    fn new(version: u8) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("room.lit");
        fs::write(&path, lit(version, 3000.0).to_bytes().unwrap()).unwrap();
        let mut editor = Editor::new(Room::open(&path, &OpenOptions::default()).unwrap());
        select(&mut editor, 0);
        edit(&mut editor, radius(5.0));
        Self { editor, path, _folder: folder }
    }

    fn apply(&mut self, action: Action) {
        apply_with_files(&mut self.editor, action);
    }

    fn stored(&self) -> Light {
        Lit::read(&fs::read(&self.path).unwrap()).unwrap().group(0).unwrap().lights[0].clone()
    }

    fn save_elsewhere(&self, radius: f32) -> Room {
        fs::write(&self.path, lit(Lit::CURRENT_VERSION, radius).to_bytes().unwrap()).unwrap();
        Room::open(&self.path, &OpenOptions::default()).unwrap()
    }

    fn shown(&self) -> f32 {
        self.editor.group().lights[0].radius
    }
}

#[test]
fn leaving_with_edits_asks_and_goes_on_only_after_a_good_save() {
    let quit = Effect::Close(AfterClose::Quit);
    for (answer, radius, leaves) in [
        (Answer::Save, 5.0, true),
        (Answer::Discard, 3000.0, true),
        (Answer::Cancel, 3000.0, false),
    ] {
        let mut file = EditedFile::new(Lit::CURRENT_VERSION);
        file.apply(Action::Close(AfterClose::Quit));
        assert_eq!(file.editor.take_effects(), []);
        file.apply(Action::Answer(answer));
        assert_eq!(
            (file.stored().radius, file.editor.take_effects().contains(&quit)),
            (radius, leaves)
        );
    }

    let mut file = EditedFile::new(Lit::CURRENT_VERSION);
    let mut permissions = fs::metadata(&file.path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file.path, permissions).unwrap();
    file.apply(Action::Close(AfterClose::Quit));
    file.apply(Action::Answer(Answer::Save));
    assert!(file.editor.problem().unwrap().contains("read-only"));
    assert_eq!(
        (file.editor.take_effects(), file.shown(), file.stored().radius),
        (vec![], 5.0, 3000.0)
    );
}

#[test]
fn an_outside_change_asks_which_to_keep_and_the_loser_is_one_undo_away() {
    for (answer, kept, lost) in [(Answer::TakeTheirs, 77.0, 5.0), (Answer::KeepMine, 5.0, 77.0)] {
        let mut file = EditedFile::new(Lit::CURRENT_VERSION);
        file.editor.apply(Action::Reload(file.save_elsewhere(77.0)));
        assert!(matches!(file.editor.question(), Some(Question::OutsideChange(_))));
        file.apply(Action::Answer(answer));
        file.apply(Action::Save(Destination::Home));
        assert_eq!((file.shown(), file.stored().radius), (kept, kept));
        file.editor.apply(Action::Undo);
        assert_eq!(file.shown(), lost);
    }
}

#[test]
fn a_reload_that_leaves_the_lights_alone_keeps_the_edits_without_asking() {
    let mut file = EditedFile::new(Lit::CURRENT_VERSION);
    file.editor.apply(Action::Reload(file.save_elsewhere(3000.0)));
    assert!(file.editor.question().is_none() && file.editor.undo_label().is_some());
    assert_eq!(file.shown(), 5.0);
}

#[test]
fn a_save_over_a_change_that_was_not_seen_yet_asks() {
    let mut file = EditedFile::new(Lit::CURRENT_VERSION);
    file.save_elsewhere(77.0);
    file.apply(Action::Save(Destination::Home));
    assert_eq!(file.stored().radius, 77.0);
    file.apply(Action::Answer(Answer::Replace));
    assert_eq!(file.stored().radius, 5.0);
}

/// The game sets every priority of a version 0 file to 3.
#[test]
fn the_first_save_of_an_old_file_offers_its_stored_values() {
    for (answer, priority) in [(Answer::SaveUpgraded, 3), (Answer::KeepStored, 5)] {
        let mut file = EditedFile::new(0);
        file.apply(Action::Save(Destination::Home));
        assert!(file.editor.question().unwrap().text().contains("priority 5 → 3"));
        file.apply(Action::Answer(answer));
        assert_eq!((file.stored().priority, file.stored().radius), (priority, 5.0));
        assert!(file.editor.question().is_none() && !file.editor.has_unsaved_edits());
    }
}

#[test]
fn the_demo_asks_where_to_save_and_keeps_its_scenery_afterwards() {
    let EditedFile { path, _folder, .. } = EditedFile::new(Lit::CURRENT_VERSION);
    let mut editor = Editor::new(Room::demo().unwrap());
    apply_with_files(&mut editor, Action::Save(Destination::Home));
    assert!(matches!(editor.question(), Some(Question::WhereToSave(_))));
    apply_with_files(&mut editor, Action::Save(Destination::As(path.clone())));
    assert!(matches!(editor.question(), Some(Question::Consent(..))));
    apply_with_files(&mut editor, Action::Answer(Answer::Replace));
    editor.apply(Action::Replace(Room::open(&path, &OpenOptions::default()).unwrap()));
    assert_eq!((editor.room().name(), editor.room().geometry()), ("room.lit", Geometry::Scenery));
    assert_eq!(editor.group().lights.len(), 17);
}

#[test]
fn the_editor_itself_writes_nothing() {
    let mut file = EditedFile::new(Lit::CURRENT_VERSION);
    file.editor.apply(Action::Save(Destination::Home));
    let planned = file.editor.take_file_task().unwrap().run();
    file.editor.apply(planned);
    assert_eq!(file.stored().radius, 3000.0);
    let written = file.editor.take_file_task().unwrap().run();
    file.editor.apply(written);
    assert_eq!(file.stored().radius, 5.0);
    assert_eq!(file.editor.take_effects(), [Effect::Refresh]);
}

#[test]
fn a_load_that_comes_during_a_question_is_made_again_after_it() {
    let mut file = EditedFile::new(Lit::CURRENT_VERSION);
    file.apply(Action::Close(AfterClose::Quit));
    file.editor.apply(Action::Reload(file.save_elsewhere(77.0)));
    assert_eq!(file.editor.take_effects(), []);
    file.apply(Action::Answer(Answer::Cancel));
    assert_eq!(file.editor.take_effects(), [Effect::Refresh]);
}

#[test]
fn restoring_a_version_asks_about_unsaved_edits_first() {
    let mut file = EditedFile::new(Lit::CURRENT_VERSION);
    file.apply(Action::Save(Destination::Home));
    edit(&mut file.editor, radius(6.0));
    file.apply(Action::AskWhichVersion);
    let Some(Question::WhichVersion(versions)) = file.editor.question().cloned() else {
        panic!("no list of versions");
    };
    file.apply(Action::Restore(versions[0].clone()));
    assert!(matches!(file.editor.question(), Some(Question::Unsaved(_))));
    assert_eq!(file.stored().radius, 5.0);

    file.apply(Action::Answer(Answer::Discard));
    assert_eq!(file.stored().radius, 3000.0);
    let reopen = Effect::Close(AfterClose::Reopen(OpenOptions::default()));
    assert_eq!(file.editor.take_effects(), [reopen]);
    file.apply(Action::Replace(Room::open(&file.path, &OpenOptions::default()).unwrap()));
    assert!(file.shown() == 3000.0 && !file.editor.has_unsaved_edits());
}

#[test]
fn recovered_edits_are_unsaved_and_one_undo_away() {
    let file = EditedFile::new(Lit::CURRENT_VERSION);
    let recovered =
        Recovered { edited: file.editor.room().clone(), on_disk: file.editor.on_disk() };
    let mut editor = Editor::new(Room::demo().unwrap());
    editor.apply(Action::Recover(Box::new(recovered)));
    assert!(editor.has_unsaved_edits() && editor.group().lights[0].radius == 5.0);
    editor.apply(Action::Undo);
    assert!(!editor.has_unsaved_edits());
}

#[test]
fn another_programs_change_to_the_masks_keeps_the_undo_of_light_edits() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("r001.udas");
    fs::copy("../../assets/demo/r001.udas", &path).unwrap();
    let open = || Room::open(&path, &OpenOptions::default()).unwrap();
    let mut editor = Editor::new(open());
    select(&mut editor, 0);
    edit(&mut editor, radius(5.0));
    let remasked = open().with_select_mask(0, 1).unwrap();
    litview_room::save(&remasked, &Destination::Home, Default::default()).unwrap();
    editor.apply(Action::Reload(open()));
    assert!(editor.question().is_none() && editor.undo_label().is_some());
    editor.apply(Action::Undo);
    assert_eq!(editor.room().files_unlike(&remasked), []);
}

#[test]
fn a_group_that_overflows_the_pool_is_saved_only_after_a_question() {
    for (answer, radius) in [(Answer::Cancel, 3000.0), (Answer::SaveAnyway, 5.0)] {
        let mut file = EditedFile::new(Lit::CURRENT_VERSION);
        let pool_of_10 = [6, 0x20, 0, 0, 0, 0, 0, 10_u32].map(u32::to_le_bytes).concat();
        fs::write(file.path.with_extension("cns"), pool_of_10).unwrap();
        file.apply(Action::Close(AfterClose::Quit));
        file.apply(Action::Answer(Answer::Save));
        assert!(file.editor.question().unwrap().text().contains("pool of 10 allows 0 at most"));
        file.apply(Action::Answer(answer));
        assert_eq!(file.stored().radius, radius);
    }
}
