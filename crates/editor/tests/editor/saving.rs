//! No edit, and no other program's save, is lost without a question.

use std::fs;
use std::path::PathBuf;

use litview_editor::{Action, Answer, Departure, Editor, Errand, Question};
use litview_lit::{Light, Lit};
use litview_room::{Destination, Geometry, OpenOptions, Room};
use tempfile::TempDir;

use crate::editing::{edit, radius, select};
use crate::room;

/// A file with one light, whose radius has been edited from 3000 to 5.
struct Desk {
    editor: Editor,
    path: PathBuf,
    _folder: TempDir,
}

fn lit(version: u8, radius: f32) -> Lit {
    let light = Light { radius, priority: 5, ..Default::default() };
    Lit { version, ..room(&[&[light]]).stored().clone() }
}

impl Desk {
    fn new(version: u8) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("room.lit");
        fs::write(&path, lit(version, 3000.0).to_bytes().unwrap()).unwrap();
        let mut editor = Editor::new(Room::open(&path, &OpenOptions::default()).unwrap());
        select(&mut editor, 0);
        edit(&mut editor, radius(5.0));
        Self { editor, path, _folder: folder }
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
    let quit = Errand::Leave(Departure::Quit);
    for (answer, radius, leaves) in [
        (Answer::First, 5.0, true),
        (Answer::Second, 3000.0, true),
        (Answer::Decline, 3000.0, false),
    ] {
        let mut desk = Desk::new(Lit::CURRENT_VERSION);
        desk.editor.apply(Action::Leave(Departure::Quit));
        assert_eq!(desk.editor.take_errands(), []);
        desk.editor.apply(Action::Answer(answer));
        assert_eq!(
            (desk.stored().radius, desk.editor.take_errands().contains(&quit)),
            (radius, leaves)
        );
    }

    let mut desk = Desk::new(Lit::CURRENT_VERSION);
    let mut permissions = fs::metadata(&desk.path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&desk.path, permissions).unwrap();
    desk.editor.apply(Action::Leave(Departure::Quit));
    desk.editor.apply(Action::Answer(Answer::First));
    assert!(desk.editor.problem().unwrap().contains("read-only"));
    assert_eq!(
        (desk.editor.take_errands(), desk.shown(), desk.stored().radius),
        (vec![], 5.0, 3000.0)
    );
}

#[test]
fn an_outside_change_asks_which_to_keep_and_the_loser_is_one_undo_away() {
    for (answer, kept, lost) in [(Answer::First, 77.0, 5.0), (Answer::Decline, 5.0, 77.0)] {
        let mut desk = Desk::new(Lit::CURRENT_VERSION);
        desk.editor.apply(Action::Reload(desk.save_elsewhere(77.0)));
        assert!(matches!(desk.editor.question(), Some(Question::OutsideChange(_))));
        desk.editor.apply(Action::Answer(answer));
        desk.editor.apply(Action::Save(Destination::Home));
        assert_eq!((desk.shown(), desk.stored().radius), (kept, kept));
        desk.editor.apply(Action::Undo);
        assert_eq!(desk.shown(), lost);
    }
}

#[test]
fn a_reload_that_leaves_the_lights_alone_keeps_the_edits_without_asking() {
    let mut desk = Desk::new(Lit::CURRENT_VERSION);
    desk.editor.apply(Action::Reload(desk.save_elsewhere(3000.0)));
    assert!(desk.editor.question().is_none() && desk.editor.can_undo());
    assert_eq!(desk.shown(), 5.0);
}

#[test]
fn a_save_over_a_change_that_was_not_seen_yet_asks() {
    let mut desk = Desk::new(Lit::CURRENT_VERSION);
    desk.save_elsewhere(77.0);
    desk.editor.apply(Action::Save(Destination::Home));
    assert_eq!(desk.stored().radius, 77.0);
    desk.editor.apply(Action::Answer(Answer::First));
    assert_eq!(desk.stored().radius, 5.0);
}

/// The game sets every priority of a version 0 file to 3.
#[test]
fn the_first_save_of_an_old_file_offers_its_stored_values() {
    for (answer, priority) in [(Answer::First, 3), (Answer::Second, 5)] {
        let mut desk = Desk::new(0);
        desk.editor.apply(Action::Save(Destination::Home));
        assert!(desk.editor.question().unwrap().text().contains("priority 5 → 3"));
        desk.editor.apply(Action::Answer(answer));
        assert_eq!((desk.stored().priority, desk.stored().radius), (priority, 5.0));
        assert!(desk.editor.question().is_none() && !desk.editor.has_unsaved_edits());
    }
}

#[test]
fn the_demo_asks_where_to_save_and_keeps_its_scenery_afterwards() {
    let Desk { path, _folder, .. } = Desk::new(Lit::CURRENT_VERSION);
    let mut editor = Editor::new(Room::demo().unwrap());
    editor.apply(Action::Save(Destination::Home));
    assert!(matches!(editor.question(), Some(Question::WhereToSave(_))));
    editor.apply(Action::Save(Destination::As(path.clone())));
    assert!(matches!(editor.question(), Some(Question::Replace(..))));
    editor.apply(Action::Answer(Answer::First));
    editor.apply(Action::Replace(Room::open(&path, &OpenOptions::default()).unwrap()));
    assert_eq!((editor.room().name(), editor.room().geometry()), ("room.lit", Geometry::Scenery));
    assert_eq!(editor.group().lights.len(), 16);
}
