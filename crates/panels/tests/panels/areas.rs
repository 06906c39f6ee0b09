//! The list of camera areas and their inspector.

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use glam::vec2;
use litview_camera::Shape;
use litview_editor::{Action, AreaEdit, Edit, Editor};
use litview_lit::Lit;

use crate::{click, press, type_into, window};

/// The panels with a new area selected, which has number 1.
fn window_on_an_area() -> Harness<'static, Editor> {
    let mut window = window(Lit::CURRENT_VERSION);
    let corners = vec![vec2(0.0, 0.0), vec2(100.0, 2000.0), vec2(2500.0, 1000.0)];
    let add = AreaEdit::Add(Shape { corners, base: -500.0, height: 4000.0 });
    window.state_mut().apply(Action::Edit(Edit::Area(add)));
    window.run();
    window
}

fn open_the_list(window: &mut Harness<Editor>) {
    // The first is the switch in the menu bar.
    let tab = window.get_all_by_role_and_label(Role::Button, "Areas").last().unwrap();
    tab.click();
    window.run();
}

fn labels(window: &Harness<Editor>) -> Vec<String> {
    window.state().room().cam().areas.iter().map(|area| area.label()).collect()
}

#[test]
fn a_room_without_areas_has_the_list_and_can_draw_from_it() {
    let mut window = window(Lit::CURRENT_VERSION);
    open_the_list(&mut window);
    window.get_by_label_contains("no camera areas");
    click(&mut window, "Draw an area as a box");
    assert!(window.state().choices().drawing().is_some());
}

#[test]
fn the_keys_and_the_list_edit_the_selected_area() {
    let mut window = window_on_an_area();
    open_the_list(&mut window);
    window.key_press_modifiers(Modifiers::COMMAND, Key::D);
    window.run();
    click(&mut window, "Earlier");
    assert_eq!(labels(&window), ["1-1", "1"]);
    click(&mut window, "Renumber");
    click(&mut window, "5");
    assert_eq!(labels(&window), ["5", "1"]);
    press(&mut window, Key::Delete);
    assert_eq!(labels(&window), ["1"]);
    let steps: Vec<_> = window.state().steps().skip(1).collect();
    let expected =
        ["Duplicate area 1", "Reorder area 1-1", "Renumber area 1-1 to 5", "Delete area 5"];
    assert_eq!(steps, expected);
}

#[test]
fn the_inspector_sets_corners_and_attributes() {
    let mut window = window_on_an_area();
    type_into(&mut window, 2500.0, "3000");
    press(&mut window, Key::Enter);
    for label in ["calm, battle", "door", "once", "door"] {
        click(&mut window, label);
    }
    let area = &window.state().room().cam().areas[0];
    assert_eq!(area.corners[2], vec2(3000.0, 1000.0));
    assert_eq!((area.attributes.bits(), area.link_disagrees), (0x13, false));
}
