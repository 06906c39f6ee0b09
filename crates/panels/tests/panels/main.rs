//! The panels, clicked and typed into.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod areas;
mod fixing;
mod grade;
mod inspector;
mod lamps;
mod listing;
mod pieces;
mod rules;
mod values;

use std::path::Path;
use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use litview_editor::{Action, Editor, Selected, ViewMode};
use litview_lit::{Group, Layout, Light, Lit, Shape};
use litview_panels::{Panels, Request, WindowState, install_theme};
use litview_room::Room;

/// The panels over a file of `version` with a quadratic and a linear light, and an empty slot.
fn window(version: u8) -> Harness<'static, Editor> {
    let lights =
        vec![Light::default(), Light { shape: Shape::Linear, priority: 5, ..Default::default() }];
    let slots = vec![Some(Arc::new(Group { lights, ..Default::default() })), None];
    window_on(Room::from_lit("test.lit", Lit { version, ..Lit::new(Layout::Pc, slots) }))
}

fn window_on(room: Room) -> Harness<'static, Editor> {
    let mut editor = Editor::new(room);
    let report = editor.take_report_work().unwrap()();
    editor.apply(Action::SetReport(Arc::new(report)));
    let mut panels = Panels::default();
    let show = move |ui: &mut egui::Ui, editor: &mut Editor| {
        for request in panels.show(ui, editor, WindowState::default()).requests {
            if let Request::Edit(action) = request {
                litview_editor::apply_with_files(editor, action);
            }
        }
    };
    let mut window = Harness::builder().with_size([1280.0, 1400.0]).build_ui_state(show, editor);
    install_theme(&window.ctx);
    window.run();
    window
}

fn click(window: &mut Harness<Editor>, label: &str) {
    window.get_by_label(label).click();
    window.run();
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

#[test]
fn looking_at_a_light_edits_nothing_whatever_its_values() {
    let odd =
        Light { radius: f32::NAN, intensity: 1.234_567_9, priority: 200, ..Default::default() };
    let mut window = window_on_light(odd);
    window
        .get_by(|node| node.role() == Role::SpinButton && node.value().as_deref() == Some("1.235"))
        .focus();
    window.run();
    window.get_by(|node| {
        node.role() == Role::SpinButton && node.value().as_deref() == Some("1.2345679")
    });
    press(&mut window, Key::Enter);
    assert!(!window.state().has_unsaved_edits());
}

#[test]
fn a_typed_value_is_one_step_of_undo() {
    let mut window = window(Lit::CURRENT_VERSION);
    press(&mut window, Key::ArrowDown);
    type_into(&mut window, 3000.0, "45");
    press(&mut window, Key::Enter);
    assert_eq!(window.state().group().lights[0].radius, 45.0);
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run();
    assert!(!window.state().has_unsaved_edits());
    window.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.run();
    assert_eq!(window.state().group().lights[0].radius, 45.0);
}

#[test]
fn editing_an_empty_slot_asks_and_can_fill_it() {
    let mut window = window(Lit::CURRENT_VERSION);
    press(&mut window, Key::CloseBracket);
    press(&mut window, Key::ArrowDown);
    click(&mut window, "Duplicate");
    click(&mut window, "Fill the slot with a copy");
    let counts: Vec<_> =
        window.state().room().groups().map(|(_, group)| group.lights.len()).collect();
    assert_eq!(counts, [2, 3]);
}

#[test]
fn fog_is_copied_to_all_groups() {
    let mut window = window_on(Room::demo().unwrap());
    ["Grade…", "+ This fog", "Keep"].into_iter().for_each(|label| click(&mut window, label));
    let fog = window.state().on_disk().lit().group(0).unwrap().fog;
    assert!(window.state().room().groups().all(|(_, group)| group.fog == fog));
}

#[test]
fn a_click_on_a_cap_spot_goes_there_and_explains_it() {
    let mut window = window_on(Room::demo().unwrap());
    press(&mut window, Key::CloseBracket);
    click(&mut window, "Cap");
    window.get_by_label_contains("group 0 · piece 20").click();
    window.run();
    let editor = window.state();
    assert_eq!((editor.slot(), editor.choices().selected), (0, Some(Selected::Piece(20))));
    window.get_by_label_contains("dropped by the cap of 6");
    window.get_all_by_label("Shut it out").next().unwrap().click();
    window.run();
    window.get_by_label("6 lights: at the cap of 6");
    window.get_all_by_label("Let it in").next().unwrap().click();
    window.run();
    assert_eq!(window.state().room().scenery().pieces[20].settings.select_mask & 2, 2);
}

#[test]
fn no_line_of_the_help_is_cut_off_at_the_side() {
    for width in [800.0, 1280.0] {
        let mut window = window(Lit::CURRENT_VERSION);
        window.set_size(egui::vec2(width, 720.0));
        press(&mut window, Key::F1);
        let longest = window.get_by_label_contains("Parallel, turning with the camera").rect();
        let overlay = window.ctx.memory(|memory| memory.area_rect("help")).unwrap();
        assert!(longest.right() <= overlay.right() && overlay.right() <= width, "{overlay}");
    }
}

/// Types into the first number of this value, a key a frame.
fn type_into(window: &mut Harness<Editor>, value: f64, text: &str) {
    let numbers = window.get_all_by_role(Role::SpinButton);
    numbers
        .into_iter()
        .find(|it| it.accesskit_node().numeric_value() == Some(value))
        .unwrap()
        .click();
    window.run();
    type_on(window, text);
}

fn type_on(window: &mut Harness<Editor>, text: &str) {
    for key in text.chars() {
        window.event(egui::Event::Text(key.into()));
        window.run();
    }
}

#[test]
fn typing_stays_in_its_field_while_a_remark_appears_above_it() {
    let mut window = window_on(Room::demo().unwrap());
    window.state_mut().apply(Action::Select(Some(Selected::Light(2))));
    window.run();
    let mut expected = window.state().group().lights[2].clone();
    type_into(&mut window, expected.position.x.into(), "-25");
    window.state_mut().apply(Action::ToggleKind(expected.kind));
    type_on(&mut window, "00");
    window.get_by_label_contains("is switched off");
    press(&mut window, Key::Enter);
    expected.position.x = -2500.0;
    assert_eq!(window.state().group().lights[2], expected);
}

#[test]
fn escape_takes_back_what_was_typed_and_keeps_the_selection() {
    let mut window = window(Lit::CURRENT_VERSION);
    press(&mut window, Key::ArrowDown);
    type_into(&mut window, 3000.0, "45");
    press(&mut window, Key::Escape);
    assert!(!window.state().has_unsaved_edits() && window.state().choices().selected.is_some());
}

#[test]
fn a_number_typed_into_an_empty_slot_arrives_whole() {
    let mut window = window(Lit::CURRENT_VERSION);
    press(&mut window, Key::CloseBracket);
    press(&mut window, Key::ArrowDown);
    type_into(&mut window, 3000.0, "120");
    press(&mut window, Key::Enter);
    click(&mut window, "Fill the slot with a copy");
    let radius = |slot| window.state().room().lit().group(slot).unwrap().lights[0].radius;
    assert_eq!([radius(0), radius(1)], [3000.0, 120.0]);
}

#[test]
fn quitting_while_typing_into_an_empty_slot_loses_nothing() {
    let mut window = window(Lit::CURRENT_VERSION);
    press(&mut window, Key::CloseBracket);
    press(&mut window, Key::ArrowDown);
    type_into(&mut window, 3000.0, "120");
    window.key_press_modifiers(Modifiers::COMMAND, Key::Q);
    window.run();
    assert_eq!(window.state_mut().take_effects(), []);
    click(&mut window, "Edit group 0");
    assert_eq!(window.state().group().lights[0].radius, 120.0);
}

#[derive(Debug)]
struct DroppedRoom;

impl egui::DroppedFile for DroppedRoom {
    fn path(&self) -> &Path {
        Path::new("other.lit")
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Ok(Vec::new())
    }
}

#[test]
fn dropping_a_file_while_typing_keeps_the_typed_value() {
    let mut window = window(Lit::CURRENT_VERSION);
    press(&mut window, Key::ArrowDown);
    type_into(&mut window, 3000.0, "120");
    window.input_mut().dropped_files.push(Arc::new(DroppedRoom));
    window.step();
    assert_eq!(window.state().group().lights[0].radius, 120.0);
}

fn window_on_light(light: Light) -> Harness<'static, Editor> {
    let slots = vec![Some(Arc::new(Group { lights: vec![light], ..Default::default() }))];
    let mut window = window_on(Room::from_lit("test.lit", Lit::new(Layout::Pc, slots)));
    press(&mut window, Key::ArrowDown);
    window
}

#[test]
fn typing_replaces_the_digits_that_were_not_shown_too() {
    let mut window = window_on_light(Light { radius: 3950.25, ..Default::default() });
    type_into(&mut window, 3950.25, "0");
    press(&mut window, Key::Enter);
    assert_eq!(window.state().group().lights[0].radius, 0.0);
}

#[test]
fn what_is_no_finite_number_is_not_taken() {
    for text in ["nan", "inf"] {
        let mut window = window_on_light(Light::default());
        type_into(&mut window, 3000.0, text);
        press(&mut window, Key::Enter);
        assert!(!window.state().has_unsaved_edits(), "{text}");
    }
}

#[test]
fn tab_finishes_a_value_so_that_escape_takes_back_only_the_next() {
    let mut window =
        window_on_light(Light { position: [7.0, 8.0, 9.0].into(), ..Default::default() });
    type_into(&mut window, 7.0, "11");
    press(&mut window, Key::Tab);
    type_on(&mut window, "22");
    window.get_by(|node| node.role() == Role::SpinButton && node.value().as_deref() == Some("22"));
    press(&mut window, Key::Escape);
    assert_eq!(window.state().group().lights[0].position.to_array(), [11.0, 8.0, 9.0]);
}
