//! A recipe that is only previewed.

use litview_editor::{Action, AfterClose, Edit, Editor, Effect};
use litview_recipe::Recipe;
use litview_room::Room;

fn night() -> Recipe {
    Recipe::built_in("night").unwrap()
}

fn at_night(room: &Room) -> Room {
    room.with_light_snapshot(night().apply(&room.light_snapshot(), "r001").unwrap().snapshot)
}

#[test]
fn a_preview_is_seen_takes_no_edits_and_lets_the_room_close() {
    let room = Room::demo().unwrap();
    let mut editor = Editor::new(room.clone());
    editor.apply(Action::PreviewRecipe(at_night(&room)));
    editor.apply(Edit::Grade(night().into()).into());
    assert!(editor.room().same_lights_as(&at_night(&room)));
    assert!(!editor.has_unsaved_edits() && editor.undo_label().is_none());

    editor.apply(Action::Close(AfterClose::Quit));
    assert_eq!(editor.take_effects(), [Effect::Close(AfterClose::Quit)]);
}

#[test]
fn a_reload_does_not_take_the_preview_for_an_edit() {
    let room = Room::demo().unwrap();
    let mut editor = Editor::new(room.clone());
    editor.apply(Action::PreviewRecipe(at_night(&room)));
    editor.apply(Action::Reload(room.clone()));
    assert!(editor.room().same_lights_as(&room));
    assert!(!editor.is_previewing_recipe() && !editor.has_unsaved_edits());
}

#[test]
fn a_preview_never_hides_unsaved_edits() {
    let room = Room::demo().unwrap();
    let mut editor = Editor::new(room.clone());
    editor.apply(Edit::Grade(night().into()).into());
    editor.apply(Action::PreviewRecipe(room));
    assert!(editor.has_unsaved_edits());
}
