//! The table of lamps by groups, the sets of groups, and deleting a group.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec3;
use litview_editor::{Action, Edit, Editor, LampEdit, LampVerb, Layer};
use litview_lit::{Fog, FogKind, Light, Shape, State, Value};
use litview_room::Room;

use crate::editing::{edit, select};
use crate::{lamp, room};

fn first_lamp(editor: &mut Editor, slot: usize, verb: LampVerb) {
    let lamp = editor.lamp_table().rows[0].lamp;
    edit(editor, Edit::Lamp(LampEdit { lamp, slots: [slot].into(), verb }));
}

fn states(editor: &Editor, slot: usize) -> Vec<bool> {
    editor.room().lit().group(slot).unwrap().lights.iter().map(Light::is_on).collect()
}

#[test]
fn a_copy_differs_from_the_most_common_one() {
    let wide = Light { radius: 9000.0, ..lamp(0.0, 0.0) };
    let off = Light { state: Light::default().state - State::ON, ..lamp(0.0, 0.0) };
    let editor = Editor::new(room(&[&[wide], &[lamp(0.0, 0.0)], &[], &[off]]));
    let cells = editor.lamp_cells(&editor.lamp_table().rows[0]);
    assert_eq!(cells.usual.slot, 1);
    assert_eq!(Vec::from_iter(cells.by_slot.keys().copied()), [0, 1, 3]);
    let [difference] = &cells.by_slot[&0].differences[..] else { panic!("{cells:?}") };
    assert_eq!(
        [&difference.here, &difference.usual],
        [&Value::Float(9000.0), &Value::Float(3000.0)]
    );
    assert!(!cells.by_slot[&3].is_on && cells.by_slot[&3].differences.is_empty());
}

#[test]
fn cells_add_and_remove_without_shifting_other_lights() {
    let other = lamp(9000.0, 0.0);
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0), other.clone()], &[other]]));
    first_lamp(&mut editor, 1, LampVerb::CopyFrom(0));
    assert_eq!(editor.lamp_cells(&editor.lamp_table().rows[0]).by_slot[&1].index, 1);
    first_lamp(&mut editor, 0, LampVerb::Remove);
    first_lamp(&mut editor, 1, LampVerb::Remove);
    assert_eq!([states(&editor, 0), states(&editor, 1)], [vec![false, true], vec![true]]);
    first_lamp(&mut editor, 0, LampVerb::SwitchOn);
    assert_eq!(states(&editor, 0), [true, true]);
}

#[test]
fn a_light_that_is_not_live_stays_so_where_later_lights_would_shift() {
    let dead = Light { state: State::empty(), ..lamp(0.0, 0.0) };
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)], &[dead, lamp(9000.0, 0.0)]]));
    for verb in [LampVerb::SwitchOn, LampVerb::CopyFrom(0)] {
        first_lamp(&mut editor, 1, verb);
        assert_eq!(states(&editor, 1), [false, true]);
    }
}

#[test]
fn the_selection_follows_its_lamp_and_one_component_travels() {
    let sun = |vector| Light {
        shape: Shape::Parallel { vector, camera_relative: false, edge: 0.0 },
        ..Default::default()
    };
    let theirs = [lamp(9000.0, 0.0), sun(Vec3::new(10.0, 1000.0, 0.0))];
    let mut editor = Editor::new(room(&[&[sun(Vec3::Y * 1000.0)], &theirs, &theirs[..1]]));
    editor.apply(Action::Show(Layer::EditEverywhere, true));
    select(&mut editor, 0);
    edit(&mut editor, Edit::LightField("vector", Vec3::new(0.0, 1000.0, 500.0).into()));
    editor.apply(Action::ChooseGroup(1));
    assert_eq!(editor.choices().selected_light(), Some(1));
    assert_eq!(editor.group().lights[1], sun(Vec3::new(10.0, 1000.0, 500.0)));
    editor.apply(Action::ChooseGroup(2));
    assert_eq!(editor.choices().selected_light(), None);
}

#[test]
fn a_deleted_group_leaves_an_empty_slot_and_group_0_stays() {
    let mut editor = Editor::new(Room::demo().unwrap());
    let slots = |editor: &Editor| Vec::from_iter(editor.room().groups().map(|(slot, _)| slot));
    let mut expected = slots(&editor);
    edit(&mut editor, Edit::DeleteGroup(0));
    assert!(editor.problem().unwrap().contains("group 0"));
    edit(&mut editor, Edit::DeleteGroup(1));
    expected.retain(|&slot| slot != 1);
    assert_eq!(slots(&editor), expected);
    assert!(editor.notice().unwrap().line.contains("back to group 0"));
}

#[test]
fn without_areas_a_lamp_is_seen_from_every_group_whose_fog_does_not_hide_it() {
    let crowd: Vec<_> = (1..=6u8).map(|step| lamp(f32::from(step) * 100.0, 0.0)).collect();
    let far_away = [lamp(50_000.0, 0.0)];
    let clear = room(&[&[], &[lamp(0.0, 0.0)], &far_away, &crowd, &far_away]);
    let mut lit = clear.lit().clone();
    let fog = Fog { kind: FogKind::Linear, end: 20_000.0, ..Fog::default() };
    Arc::make_mut(lit.slots[2].as_mut().unwrap()).fog = fog;
    let mut editor = Editor::new(clear.with_lit(lit));
    editor.apply(Action::ChooseGroup(1));
    select(&mut editor, 0);
    assert_eq!(editor.groups_that_see(&editor.selected_lamps()), BTreeSet::from([0, 1, 3, 4]));
    assert_eq!(editor.groups_too_full_for_selection(), BTreeSet::from([3]));
}
