//! The panels, clicked and typed into.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

use std::sync::Arc;

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use litview_editor::{Editor, Selected, ViewMode};
use litview_lit::{Group, Layout, Light, Lit, Shape};
use litview_panels::{Panels, Request, WindowState, install_theme};
use litview_room::Room;

/// The panels over a file of `version` with a quadratic and a linear light, and an empty slot.
fn window(version: u8) -> Harness<'static, Editor> {
    let lights =
        vec![Light::default(), Light { shape: Shape::Linear, priority: 5, ..Default::default() }];
    let slots = vec![Some(Arc::new(Group { lights, ..Default::default() })), None];
    let editor =
        Editor::new(Room::from_lit("test.lit", Lit { version, ..Lit::new(Layout::Pc, slots) }));
    let mut panels = Panels::default();
    let show = move |ui: &mut egui::Ui, editor: &mut Editor| {
        for request in panels.show(ui, editor, WindowState::default()).requests {
            if let Request::Edit(action) = request {
                editor.apply(action);
            }
        }
    };
    let mut window = Harness::builder().with_size([1280.0, 1400.0]).build_ui_state(show, editor);
    install_theme(&window.ctx);
    window.run();
    window
}

fn press(window: &mut Harness<Editor>, key: Key) {
    window.key_press(key);
    window.run();
}

#[test]
fn a_click_in_the_table_selects_and_the_inspector_shows_what_the_game_replaces() {
    let mut window = window(0x2A);
    window.get_by_label("linear").click();
    window.run();
    assert_eq!(window.state().choices().selected, Some(Selected::Light(1)));
    window.get_by_label("Light 1");
    window.get_by_label("→");
}

#[test]
fn the_filter_takes_the_keys_and_narrows_the_table() {
    let mut window = window(Lit::CURRENT_VERSION);
    window.get_by_role(Role::TextInput).focus();
    window.run();
    window.get_by_role(Role::TextInput).type_text("-quad");
    press(&mut window, Key::C);
    assert_eq!(window.state().choices().view, ViewMode::Lit);
    assert!(
        window.query_by_label("quadratic").is_none() && window.query_by_label("linear").is_some()
    );
}

#[test]
fn stepping_onto_an_empty_slot_says_so() {
    let mut window = window(Lit::CURRENT_VERSION);
    press(&mut window, Key::CloseBracket);
    window.get_by_label_contains("slot 1 is empty");
}

#[test]
fn escape_closes_the_help_before_it_clears_the_selection() {
    let mut window = window(Lit::CURRENT_VERSION);
    press(&mut window, Key::ArrowDown);
    press(&mut window, Key::F1);
    window.get_by_label("Frame all");
    press(&mut window, Key::Escape);
    assert!(
        window.query_by_label("Frame all").is_none() && window.state().choices().selected.is_some()
    );
}
