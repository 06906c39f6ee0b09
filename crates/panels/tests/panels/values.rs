//! Typing, dragging and picking values.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use glam::Vec3;
use litview_editor::{Action, Editor, Selected};
use litview_lit::{Light, Lit, Rgba, Shape, Targets};
use litview_room::Room;

use crate::{click, press, type_into, type_on, window, window_on, window_on_light};

fn light(window: &Harness<Editor>) -> Light {
    window.state().group().lights[0].clone()
}

/// The middle of the first number field with this value.
fn field_at(window: &Harness<Editor>, value: f64) -> Pos2 {
    let mut fields = window.get_all_by_role(Role::SpinButton);
    fields.find(|it| it.accesskit_node().numeric_value() == Some(value)).unwrap().rect().center()
}

fn move_to(window: &mut Harness<Editor>, place: Pos2) {
    window.event(Event::PointerMoved(place));
    window.run_steps(3);
}

fn set_button(window: &mut Harness<Editor>, pos: Pos2, pressed: bool) {
    move_to(window, pos);
    let button = PointerButton::Primary;
    window.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    window.run_steps(3);
}

/// Drags from `start`, presses Escape, and drags on. What `read` gives must change and come back.
fn assert_escape_cancels<T: PartialEq + std::fmt::Debug>(
    window: &mut Harness<Editor>,
    start: Pos2,
    read: impl Fn(&Editor) -> T,
) {
    let before = read(window.state());
    let selected = window.state().choices().selected;
    set_button(window, start, true);
    move_to(window, start + vec2(40.0, 0.0));
    assert_ne!(read(window.state()), before);
    window.key_press(Key::Escape);
    window.run_steps(3);
    assert_eq!(read(window.state()), before);
    set_button(window, start + vec2(45.0, 0.0), false);
    assert_eq!(read(window.state()), before);
    assert_eq!(window.state().choices().selected, selected);
}

#[test]
fn a_length_is_read_with_its_unit_comma_or_hex() {
    for (text, radius) in [("4.5 m", 4500.0), ("0,5", 0.5), ("0x10", 16.0)] {
        let mut window = window_on_light(Light::default());
        type_into(&mut window, 3000.0, text);
        assert!(!window.state().has_unsaved_edits(), "half-typed text is no value");
        press(&mut window, Key::Enter);
        assert_eq!(light(&window).radius, radius);
    }
}

#[test]
fn refused_text_keeps_the_value_and_says_why() {
    let cases = [(3000.0, "4,500", "could mean 4.5 or 4500"), (128.0, "300", "takes 0 to 255")];
    for (value, text, reason) in cases {
        let mut window = window_on_light(Light::default());
        let field = field_at(&window, value);
        type_into(&mut window, value, text);
        press(&mut window, Key::Enter);
        assert!(!window.state().has_unsaved_edits());
        assert!(window.get_by_label_contains(reason).rect().distance_to_pos(field) < 40.0);
    }
}

#[test]
fn a_click_on_another_light_ends_the_typing_for_the_first() {
    for (text, radius) in [("2 m", 2000.0), ("2 ft", 3000.0)] {
        let mut window = window(Lit::CURRENT_VERSION);
        press(&mut window, Key::ArrowDown);
        type_into(&mut window, 3000.0, text);
        click(&mut window, "linear");
        let lights = &window.state().group().lights;
        assert_eq!([lights[0].radius, lights[1].radius], [radius, 3000.0]);
        assert_eq!(window.query_by_label_contains("mm, cm or m").is_some(), radius == 3000.0);
    }
}

#[test]
fn a_file_command_takes_the_value_that_is_being_typed() {
    let mut window = window_on_light(Light::default());
    type_into(&mut window, 3000.0, "45");
    window.key_press_modifiers(Modifiers::COMMAND, Key::Q);
    window.run();
    assert_eq!(light(&window).radius, 45.0);
    assert!(window.state().question().is_some(), "quitting asks about the unsaved value");
}

#[test]
fn arrows_step_a_whole_number_by_one() {
    let mut window = window_on_light(Light { priority: 2, ..Light::default() });
    type_into(&mut window, 2.0, "");
    for _ in 0..3 {
        press(&mut window, Key::ArrowUp);
    }
    press(&mut window, Key::Enter);
    assert_eq!(light(&window).priority, 5);
}

#[test]
fn a_direction_is_typed_one_part_at_a_time() {
    let shape = Shape::Spot { direction: Vec3::NEG_X, cone: 30.0, edge: 0.0 };
    let mut window = window_on_light(Light { shape, ..Light::default() });
    type_into(&mut window, -1.0, "0");
    for part in ["3", "4"] {
        press(&mut window, Key::Tab);
        type_on(&mut window, part);
    }
    press(&mut window, Key::Enter);
    let Shape::Spot { direction, .. } = light(&window).shape else { panic!() };
    assert!(direction.normalize().abs_diff_eq(Vec3::new(0.0, 0.6, 0.8), 1e-6), "{direction}");
}

#[test]
fn each_selected_light_keeps_its_own_values_under_a_new_type() {
    let spot = |direction, cone| Light {
        shape: Shape::Spot { direction, cone, edge: 300.0 },
        ..Light::default()
    };
    let mut window = window_on_light(spot(Vec3::X, 20.0));
    let second = litview_editor::Edit::Add(spot(Vec3::Z, 35.0).into());
    window.state_mut().apply(second.into());
    window.state_mut().apply(Action::ToggleSelected(0));
    window.run();
    window
        .get_by(|it| it.role() == Role::ComboBox && it.value().as_deref() == Some("spot"))
        .click();
    window.run();
    click(&mut window, "spot quad");
    let shapes: Vec<_> = window.state().group().lights.iter().map(|light| light.shape).collect();
    let quad = |direction, cone| Shape::SpotQuad { direction, cone, edge: 300.0 };
    assert_eq!(shapes, [quad(Vec3::X, 20.0), quad(Vec3::Z, 35.0)]);
}

#[test]
fn escape_cancels_a_dragged_number_and_leaves_nothing_to_undo() {
    let mut window = window_on_light(Light::default());
    let radius = field_at(&window, 3000.0);
    assert_escape_cancels(&mut window, radius, |editor| editor.group().lights[0].radius);
    assert!(window.state().undo_label().is_none());
}

#[test]
fn escape_cancels_drags_that_are_not_edits() {
    let mut window = window(Lit::CURRENT_VERSION);
    let scrubber = window.get_by_label("Group scrubber").rect();
    let first_slot = scrubber.left_center() + vec2(10.0, 0.0);
    assert_escape_cancels(&mut window, first_slot, |editor| editor.choices().slot);

    window.state_mut().apply(Action::SetPlaying(true));
    let timeline = scrubber.left_center().y;
    let is_timeline = |rect: &egui::Rect| rect.y_range().contains(timeline) && *rect != scrubber;
    let slider = window.get_all_by_role(Role::Slider).map(|it| it.rect()).find(is_timeline);
    assert_escape_cancels(&mut window, slider.unwrap().center(), |editor| {
        (editor.choices().frame, editor.choices().playing)
    });

    let mut figure = window.state().choices().figure;
    figure.feet.x = 777.0;
    window.state_mut().apply(Action::PlaceFigure(figure));
    window.state_mut().apply(Action::Select(Some(Selected::Figure)));
    window.run();
    let feet = field_at(&window, 777.0);
    assert_escape_cancels(&mut window, feet, |editor| editor.choices().figure.feet);
}

#[test]
fn escape_in_a_dialog_cancels_only_the_drag_or_the_typing() {
    let mut window = window_on(Room::demo().unwrap());
    click(&mut window, "Grade…");
    let label = window.get_by_label("brightness").rect();
    let slider = label.left_center() + vec2(0.0, 22.0);
    assert_escape_cancels(&mut window, slider, |editor| editor.group().lights[0].color);

    let number = slider + vec2(130.0, 0.0);
    set_button(&mut window, number, true);
    set_button(&mut window, number, false);
    type_on(&mut window, "0,5");
    press(&mut window, Key::Escape);
    window.get_by_label("Keep");
    assert!(!window.state().has_unsaved_edits());
}

#[test]
fn the_colour_picker_stays_put_while_a_remark_appears_above_it() {
    let mut window = window_on_light(Light::default());
    window.get_by_role(Role::ColorWell).click();
    window.run();
    let button = window.get_by_role(Role::ColorWell).rect();
    let square = window.get_by_label("Shade").rect();
    window.state_mut().apply(Action::ToggleKind(0));
    window.run();
    assert_ne!(window.get_by_role(Role::ColorWell).rect(), button);
    assert_eq!(window.get_by_label("Shade").rect(), square);

    set_button(&mut window, square.center(), true);
    set_button(&mut window, square.right_top() + vec2(5.0, -5.0), false);
    assert_eq!(light(&window).color, Rgba::new(255, 0, 0, 128));
    assert_escape_cancels(&mut window, square.center(), |editor| editor.group().lights[0].color);
}

#[test]
fn a_list_of_flags_stays_put_while_a_remark_appears_above_it() {
    let mut window = window_on_light(Light { targets: Targets::ENEMY, ..Light::default() });
    window.get_by_role_and_label(Role::Button, "enemy").click();
    window.run();
    let line = window.get_by_role_and_label(Role::CheckBox, "enemy").rect();
    window.get_by_role_and_label(Role::CheckBox, "enemy").click();
    window.run();
    window.get_by_label_contains("It has no targets");
    assert_eq!(window.get_by_role_and_label(Role::CheckBox, "enemy").rect(), line);
}
