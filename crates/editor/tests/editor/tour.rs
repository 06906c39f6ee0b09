//! Camera areas, walking and time, mostly in the demo room.

use glam::Vec3;
use litview_editor::{Action, Editor, Layer, ParentName, Steering};
use litview_lighting::{Placement, Rejection};
use litview_lit::{Light, Parent, ParentKind};
use litview_room::Room;

use crate::{lamp, room};

fn demo_in_area(number: usize) -> Editor {
    let mut editor = Editor::new(Room::demo().unwrap());
    editor.apply(Action::ChooseArea(editor.room().cam().first_numbered(number).unwrap()));
    editor
}

#[test]
fn an_area_loads_its_group_or_falls_back() {
    assert_eq!([1, 2, 3, 4, 5].map(|number| demo_in_area(number).slot()), [1, 2, 0, 4, 5]);
    let usage = demo_in_area(1).describe_usage(0).unwrap();
    assert_eq!(usage, "Used outside every area, and in area 3, for want of its own group.");
}

#[test]
fn walking_into_another_area_switches_the_lights_and_blends_the_fog() {
    let mut editor = demo_in_area(2);
    editor.apply(Action::MoveFigure(Vec3::ZERO));
    editor.apply(Action::TurnFigure(std::f32::consts::PI));
    editor.apply(Action::SetPlaying(true));
    editor.apply(Action::SetWalking(true));
    editor.apply(Action::Steer(Steering { ahead: 1.0, ..Default::default() }));
    let before = editor.group().fog.end;
    for _ in 0..300 {
        if editor.slot() == 2 {
            editor.apply(Action::Tick(1));
        }
    }
    assert_eq!((editor.area().unwrap().1.number, editor.slot(), editor.choices().frame), (3, 0, 0));

    let after = editor.group().fog.end;
    let frames = editor.group().fog_blend_frames;
    let first_step = before + (after - before) / f32::from(frames);
    assert!((editor.atmosphere(Vec3::ZERO).end - first_step).abs() < 1.0 && before != after);
    editor.apply(Action::Steer(Steering::default()));
    editor.apply(Action::Tick(frames.into()));
    assert_eq!(editor.atmosphere(Vec3::ZERO).end, after);
}

#[test]
fn dragging_the_figure_switches_groups_unless_that_is_turned_off() {
    let in_the_graves = demo_in_area(4).choices().figure.feet;
    let dragged = |follows| {
        let mut editor = demo_in_area(1);
        editor.apply(Action::Show(Layer::AreasChooseGroup, follows));
        editor.apply(Action::MoveFigure(in_the_graves));
        editor.slot()
    };
    assert_eq!([true, false].map(dragged), [4, 1]);
}

#[test]
fn a_still_group_lets_the_window_sleep_even_while_playing() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)]]));
    let mut demo = demo_in_area(2);
    assert!(!demo.needs_ticks());
    editor.apply(Action::SetPlaying(true));
    demo.apply(Action::SetPlaying(true));
    assert!(!editor.needs_ticks() && demo.needs_ticks());
}

#[test]
fn a_kind_can_be_switched_off() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0), Light { kind: 4, ..lamp(0.0, 0.0) }]]));
    editor.apply(Action::ToggleKind(4));
    assert_eq!(editor.lighting().figure.selection.rejected, [(1, Rejection::Kind)]);
}

#[test]
fn a_light_is_unplaced_until_its_parent_has_a_stand_in() {
    let parent = Parent { kind: ParentKind::Object, id: 3, part: 0 };
    let light = Light { parent, ..lamp(0.0, 500.0) };
    let name = ParentName::of(&light).unwrap();
    let mut editor = Editor::new(room(&[&[light]]));
    assert_eq!(editor.lighting().lights[0].position, None);
    editor.apply(Action::SetStandIn(name, Some(Placement::at(Vec3::X * 100.0))));
    assert_eq!(editor.lighting().lights[0].position, Some(Vec3::new(100.0, 1000.0, 500.0)));
}

#[test]
fn a_walk_starts_under_the_group_of_the_area() {
    let mut editor = demo_in_area(4);
    editor.apply(Action::ChooseGroup(0));
    editor.apply(Action::SetWalking(true));
    assert_eq!(editor.slot(), 4);
}
