//! The Grade dialog.

use egui::Key;
use egui_kittest::kittest::Queryable;
use litview_editor::{Action, RecipeFile, Selected};
use litview_recipe::Recipe;
use litview_room::Room;

use crate::{click, press, window_on};

#[test]
fn a_built_in_recipe_shows_at_once_and_is_one_step_of_undo() {
    let mut window = window_on(Room::demo().unwrap());
    for label in ["Grade…", "dusk", "night", "dusk"] {
        click(&mut window, label);
    }
    let before = window.state().on_disk().light_snapshot();
    let night = Recipe::built_in("night").unwrap().apply(&before, "").unwrap().snapshot;
    assert_eq!(window.state().room().lit().slots, night.lit().slots);

    click(&mut window, "Keep");
    assert_eq!(Vec::from_iter(window.state().steps()), ["Grade"]);
    window.state_mut().apply(Action::Undo);
    assert!(!window.state().has_unsaved_edits());
}

#[test]
fn escape_takes_the_grade_back() {
    let mut window = window_on(Room::demo().unwrap());
    click(&mut window, "Grade…");
    click(&mut window, "brighter");
    assert!(window.state().has_unsaved_edits());
    press(&mut window, Key::Escape);
    assert!(!window.state().has_unsaved_edits() && window.state().undo_label().is_none());
}

#[test]
fn a_loaded_recipe_replaces_the_steps_and_one_without_effect_says_so() {
    let mut window = window_on(Room::demo().unwrap());
    window.state_mut().apply(Action::Select(Some(Selected::Light(0))));
    window.key_press_modifiers(egui::Modifiers::COMMAND, Key::G);
    window.run();
    window.get_by_label("1 selected lamp");
    click(&mut window, "night");

    let text = "litview_recipe = 1\n[[step]]\nrooms = ['r2*']\nset.fog.end = 5000";
    let loaded = RecipeFile::Loaded("look.toml".into(), Recipe::read(text).unwrap());
    window.state_mut().apply(Action::RecipeFileDone(loaded));
    window.run();
    window.get_by_label("This step changes nothing in this room.");
    assert!(!window.state().has_unsaved_edits());

    click(&mut window, "Any room");
    assert_eq!(window.state().group().fog.end, 5000.0);
}
