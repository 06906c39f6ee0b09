//! "Fix it" and "Fix all" in the Check tab.

use std::sync::Arc;

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use litview_editor::{Action, Edit, Editor, Other};
use litview_lit::{Fog, FogKind, Group, Layout, Light, Lit};
use litview_room::Room;

use crate::{click, window_on};

/// The Check tab of a room with too many lights and with inverted fog.
fn check_tab() -> Harness<'static, Editor> {
    let fog = Fog { kind: FogKind::Linear, start: 90_000.0, end: 5000.0, ..Default::default() };
    let group = Group { lights: vec![Light::default(); 8], fog, ..Default::default() };
    let lit = Lit::new(Layout::Pc, vec![Some(Arc::new(group))]);
    let mut window = window_on(Room::from_lit("test.lit", lit));
    click(&mut window, "Check (2)");
    window
}

/// Does what the window does in the background.
fn finish(window: &mut Harness<Editor>) {
    let editor = window.state_mut();
    let finished = editor.take_fix_work().unwrap()();
    editor.apply(Action::FixFinished(Some(Arc::new(finished))));
    let report = editor.take_report_work().unwrap()();
    editor.apply(Action::SetReport(Arc::new(report)));
    window.run();
}

#[test]
fn fix_all_lists_its_changes_wipes_against_before_and_is_one_step() {
    let mut window = check_tab();
    click(&mut window, "Fix all");
    finish(&mut window);
    window.get_by_label("No mistakes found.");
    window.get_by_label("Swapped the start and the end of the fog in group 0.");
    let editor = window.state_mut();
    assert_eq!(editor.choices().comparison.unwrap().other, Other::BeforeFix);
    assert_eq!(editor.other_side().unwrap().lighting().figure.selection.qualified(), 8);
    assert!(editor.lighting().figure.selection.dropped.is_empty());

    assert_eq!(editor.undo_label(), Some("Fix all"));
    editor.apply(Action::Undo);
    assert!(!editor.has_unsaved_edits() && editor.last_fix().is_none());
}

#[test]
fn fix_it_leaves_the_other_finding() {
    let mut window = check_tab();
    window.get_all_by_label("Fix it").last().unwrap().click();
    window.run();
    finish(&mut window);
    window.get_by_label("Check (1)");
    assert_eq!(window.state().undo_label(), Some("Fix fog-inverted"));
}

#[test]
fn a_fix_never_overwrites_an_edit_that_was_made_while_it_ran() {
    let mut window = check_tab();
    click(&mut window, "Fix all");
    let editor = window.state_mut();
    let work = editor.take_fix_work().unwrap();
    editor.apply(Edit::Add(Box::default()).into());
    editor.apply(Action::FixFinished(Some(Arc::new(work()))));
    assert_eq!(editor.group().lights.len(), 9);
    assert!(!editor.is_fixing() && editor.last_fix().is_none());
}
