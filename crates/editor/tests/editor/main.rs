//! What actions do to the editor.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod area_tools;
mod areas;
mod clipboard;
mod editing;
mod enemies_and_light_areas;
mod lamps_by_groups;
mod parents;
mod recipe_preview;
mod remedies;
mod saving;
mod tour;
mod views;

use std::sync::Arc;

use glam::{Mat4, Quat, Vec3};
use litview_editor::{Action, Editor, Lens, Selected};
use litview_lighting::RuleSet;
use litview_lit::{Fog, FogKind, Group, Layout, Light, Lit, Parent, ParentKind, Shape};
use litview_room::Room;

fn lamp(x: f32, z: f32) -> Light {
    Light { position: Vec3::new(x, 1000.0, z), ..Default::default() }
}

fn room(groups: &[&[Light]]) -> Room {
    let slots = groups
        .iter()
        .map(|lights| Some(Arc::new(Group { lights: lights.to_vec(), ..Default::default() })));
    Room::from_lit("test", Lit::new(Layout::Pc, slots.collect()))
}

fn groups_with_first_light(editor: &Editor) -> std::collections::BTreeSet<usize> {
    editor.groups_with_lamps(&[editor.room().lamps().in_slot(editor.slot())[0]].into())
}

fn report(editor: &mut Editor) {
    let report = editor.take_report_work().unwrap()();
    editor.apply(Action::SetReport(Arc::new(report)));
}

#[test]
fn a_reload_keeps_the_group_and_selection_and_marks_what_changed() {
    let mut editor = Editor::new(room(&[&[], &[lamp(0.0, 0.0), lamp(1.0, 0.0)]]));
    editor.apply(Action::ChooseGroup(1));
    editor.apply(Action::Select(Some(Selected::Light(1))));
    editor.apply(Action::Reload(room(&[&[], &[lamp(0.0, 0.0), lamp(2.0, 0.0)]])));
    assert_eq!((editor.slot(), editor.choices().selected_light()), (1, Some(1)));
    let changes = &editor.last_reload().unwrap().changes;
    assert_eq!(changes.groups().collect::<Vec<_>>(), [1]);
    assert!(
        changes.in_field(1, Some(1), "position")
            && !changes.in_field(1, Some(1), "radius")
            && !changes.in_light(1, 0)
    );

    editor.apply(Action::Reload(room(&[&[], &[lamp(0.0, 0.0)]])));
    assert_eq!(editor.choices().selected, None);
}

#[test]
fn a_hidden_light_leaves_the_picture_but_keeps_its_place_under_the_cap() {
    let mut editor = Editor::new(room(&[&vec![lamp(0.0, 0.0); 7]]));
    editor.apply(Action::ToggleHidden(0));
    let figure = &editor.lighting().figure;
    let shining: Vec<_> = editor
        .illuminate(figure, Quat::IDENTITY)
        .hardware_lights
        .iter()
        .map(|lamp| lamp.light)
        .collect();
    assert_eq!((shining, &figure.selection.dropped), (vec![1, 2, 3, 4, 5], &vec![6]));
}

#[test]
fn the_report_covers_every_group_and_follows_the_rules() {
    let mut editor = Editor::new(room(&[&vec![lamp(0.0, 0.0); 6], &vec![lamp(20_000.0, 0.0); 7]]));
    report(&mut editor);
    assert!(!editor.trouble(0).unwrap().has_trouble());
    let crowded = editor.trouble(1).unwrap();
    assert_eq!((crowded.over.len(), Vec::from_iter(crowded.dropped.clone())), (1, vec![6]));
    assert!(editor.take_report_work().is_none());

    editor.apply(Action::SetRuleSet(Some(RuleSet::GameCube)));
    report(&mut editor);
    assert!(!editor.trouble(1).unwrap().has_trouble());
}

#[test]
fn a_light_on_the_player_rides_on_the_figure() {
    let carried =
        Light { parent: Parent { kind: ParentKind::Enemy, id: 0, part: 0 }, ..lamp(0.0, 500.0) };
    let mut editor = Editor::new(room(&[&[carried]]));
    editor.apply(Action::MoveFigure(Vec3::X * 3000.0));
    assert_eq!(editor.lighting().lights[0].position, Some(Vec3::new(3000.0, 2000.0, 500.0)));
}

#[test]
fn framing_holds_every_lamp_and_ignores_suns_at_the_origin() {
    let shape = Shape::Parallel { vector: Vec3::Y, camera_relative: false, edge: 0.0 };
    let lamps = [lamp(90_000.0, 0.0), lamp(100_000.0, -8000.0), lamp(95_000.0, 9000.0)];
    let editor = Editor::new(room(&[&[
        &lamps[..],
        &[Light { shape, radius: 180_000.0, ..Default::default() }],
    ]
    .concat()]));
    for aspect in [0.5, 1.0, 2.0] {
        let view = editor.frame_all(Lens { fov: 50.0, aspect });
        let camera = Mat4::perspective_rh(50f32.to_radians(), aspect, 100.0, 1e6)
            * Mat4::look_at_rh(view.eye, view.target, Vec3::Y);
        let is_seen = |point| camera.project_point3(point).abs().max_element() < 1.0;
        assert!(lamps.iter().all(|lamp| is_seen(lamp.position)) && !is_seen(Vec3::ZERO));
    }
}

#[test]
fn framing_holds_every_corner_of_a_finely_divided_floor() {
    let folder = std::path::Path::new("../../tests/fixtures/faults/obj");
    let scene = Some(folder.join("hall.obj"));
    let options = litview_room::OpenOptions { scene, ..Default::default() };
    let editor = Editor::new(Room::open(&folder.join("flat.toml"), &options).unwrap());
    for aspect in [0.5, 1.0, 2.0] {
        let view = editor.frame_all(Lens { fov: 50.0, aspect });
        let camera = Mat4::perspective_rh(50f32.to_radians(), aspect, 100.0, 1e6)
            * Mat4::look_at_rh(view.eye, view.target, Vec3::Y);
        for (x, z) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let seen = camera.project_point3(Vec3::new(x, 0.0, z) * 6000.0);
            assert!(seen.abs().max_element() < 1.0, "corner {x}, {z} is at {seen}");
        }
    }
}

#[test]
fn no_group_hides_a_view_of_the_whole_room_in_its_fog() {
    let fog = Fog { kind: FogKind::Linear, start: 0.0, end: 2000.0, ..Default::default() };
    let clear = Group { lights: vec![lamp(0.0, 0.0)], ..Default::default() };
    let slots = [clear.clone(), Group { fog, ..clear }].map(|group| Some(Arc::new(group)));
    let mut editor = Editor::new(Room::from_lit("test", Lit::new(Layout::Pc, slots.into())));
    let view = editor.frame_all(Lens { fov: 50.0, aspect: 1.0 });
    editor.apply(Action::SetOverview(Some(view)));
    editor.apply(Action::ChooseGroup(1));
    assert!(editor.atmosphere(view.eye).density(view.eye.distance(view.target)) < 0.3);
    assert_eq!(editor.atmosphere(view.target).end, 2000.0);
}
