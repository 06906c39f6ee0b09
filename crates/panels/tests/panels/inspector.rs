//! Mixed values, names, the colour picker's text fields, a sun's angles and the history list.

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use glam::Vec3;
use litview_editor::Action;
use litview_lit::{Light, Lit, Rgba, Shape};

use crate::{click, press, type_into, window, window_on_light};

#[test]
fn a_field_that_differs_is_marked_and_a_click_makes_it_the_same() {
    let mut window = window(Lit::CURRENT_VERSION);
    window.state_mut().apply(Action::ToggleSelected(0));
    window.run();
    assert!(window.query_by_label("mixed").is_none());
    window.state_mut().apply(Action::ToggleSelected(1));
    window.run();
    // The lights differ in their type and, further down, in their priority.
    assert_eq!(window.get_all_by_label("mixed").count(), 2);
    window.get_all_by_label("mixed").last().unwrap().click();
    window.run();
    assert_eq!(window.state().group().lights[0].priority, 5);
    assert_eq!(window.get_all_by_label("mixed").count(), 1);
}

#[test]
fn a_colour_is_typed_in_hex_and_keeps_its_gain() {
    let mut window = window_on_light(Light::default());
    window.get_by_role(Role::ColorWell).click();
    window.run();
    for text in ["#ff8e1c", "#ff8e1c00"] {
        window.get_by_role_and_label(Role::TextInput, "Hex").focus();
        window.run();
        window.get_by_role_and_label(Role::TextInput, "Hex").type_text(text);
        press(&mut window, Key::Enter);
        assert_eq!(window.state().group().lights[0].color, Rgba::new(255, 142, 28, 128));
    }
    window.get_by_label_contains("takes a colour in hex");
}

#[test]
fn a_sun_is_raised_by_its_elevation_and_the_history_takes_that_back() {
    let sun = |vector| Shape::Parallel { vector, camera_relative: true, edge: 0.0 };
    let start = sun(Vec3::new(0.0, 5000.0, 5000.0));
    let mut window = window_on_light(Light { shape: start, ..Default::default() });
    type_into(&mut window, 45.0, "90");
    press(&mut window, Key::Enter);
    assert_eq!(window.state().group().lights[0].shape, sun(Vec3::Y * 7071.068));

    click(&mut window, "Edit");
    window.get_by_label_contains("Undo Aim light 0");
    window.get_by_label_contains("History").click();
    window.run();
    window.get_by_label_contains("Before these steps").click();
    window.run();
    assert_eq!(window.state().group().lights[0].shape, start);
}

#[test]
fn a_typed_name_is_taken_when_its_field_is_left_unless_that_is_by_escape() {
    let mut window = window_on_light(Light::default());
    let cases = [
        ("Porch", Key::Enter, "Porch"),
        ("Hall", Key::Escape, "Porch"),
        ("Gate", Key::Tab, "Gate"),
    ];
    for (typed, last_key, expected) in cases {
        press(&mut window, Key::F2);
        window.event(egui::Event::Text(typed.into()));
        window.run();
        assert_ne!(window.state().light_name(0), Some(typed));
        press(&mut window, last_key);
        assert_eq!(window.state().light_name(0), Some(expected));
    }
}
