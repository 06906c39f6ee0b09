//! The table of lamps by groups, the scope switch and the group chooser.

use std::sync::Arc;

use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use glam::Vec3;
use litview_editor::Editor;
use litview_lit::{Group, Layout, Light, Lit};
use litview_room::Room;

use crate::{click, press, window_on};

/// Group 0 has one lamp, group 1 has six close to it, and group 2 has one far away.
fn window() -> Harness<'static, Editor> {
    let group = |places: &[f32]| {
        let lamp = |&x: &f32| Light { position: Vec3::new(x, 1000.0, 0.0), ..Default::default() };
        Some(Arc::new(Group { lights: places.iter().map(lamp).collect(), ..Default::default() }))
    };
    let crowd = [200.0, 300.0, 400.0, 500.0, 600.0, 700.0];
    let slots = vec![group(&[0.0]), group(&crowd), group(&[60_000.0])];
    window_on(Room::from_lit("test.lit", Lit::new(Layout::Pc, slots)))
}

fn light_counts(window: &Harness<Editor>) -> Vec<usize> {
    window.state().room().groups().map(|(_, group)| group.lights.len()).collect()
}

#[test]
fn a_cell_adds_the_lamp_then_goes_to_it_and_its_menu_removes_it() {
    let mut window = window();
    press(&mut window, Key::T);
    let cell = format!("{} in group 2", window.state().lamp_table().rows[0].label);
    click(&mut window, &cell);
    assert_eq!(light_counts(&window), [1, 6, 2]);
    assert_eq!(window.state().slot(), 0);

    click(&mut window, &cell);
    assert_eq!(window.state().slot(), 2);
    assert_eq!(window.state().choices().selected_light(), Some(1));

    window.get_all_by_label(&cell).next().unwrap().click_secondary();
    window.run();
    click(&mut window, "Remove it from group 2");
    assert_eq!(light_counts(&window), [1, 6, 1]);
}

#[test]
fn copying_can_leave_out_the_groups_that_are_full() {
    let mut window = window();
    press(&mut window, Key::ArrowDown);
    click(&mut window, "Copy to groups…");
    window.get_by_label("Where it can be seen").hover();
    window.run();
    assert_eq!(window.state().choices().pointed_groups, [1, 2].into());
    for label in ["All groups", "Leave those out", "Copy"] {
        click(&mut window, label);
    }
    assert_eq!(light_counts(&window), [1, 6, 2]);
}
