//! The cap test in the Rules menu, and the game command.

use egui_kittest::kittest::Queryable;
use litview_editor::Action;
use litview_lighting::{RuleSet, Rules};
use litview_room::Room;

use crate::{click, window_on};

#[test]
fn the_cap_test_is_one_step_of_undo_and_its_answer_sets_the_rules() {
    let mut window = window_on(Room::demo().unwrap());
    click(&mut window, "Rules");
    window.get_by_label_contains("Magenta").click();
    window.run();
    assert_eq!(window.state().lighting().rules, Rules { set: RuleSet::PcLow, cap: 8 });

    click(&mut window, "Put the cap test into this room");
    assert_eq!(window.state().lighting().figure.selection.used, [8, 9, 10, 11, 12, 13, 14, 15]);
    window.state_mut().apply(Action::Undo);
    assert!(!window.state().room().has_edits());

    click(&mut window, "Rules");
    click(&mut window, "Not tried");
    assert_eq!(window.state().lighting().rules, Rules::new(RuleSet::Pc));
}

#[test]
fn a_room_without_a_number_says_why_it_has_no_game_command() {
    let mut window = window_on(Room::demo().unwrap());
    click(&mut window, "Go");
    window.get_by_label_contains("Copy game command").click();
    window.run();
    window.get_by_label_contains("this room is not one of the game's");
}
