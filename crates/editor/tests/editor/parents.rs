//! Putting a light on a prop, and taking it off again.

use std::sync::Arc;

use glam::Vec3;
use litview_editor::{Action, Edit, Editor, Layer};
use litview_lit::{Group, Layout, Light, Lit, ParentKind};
use litview_room::Room;

use crate::editing::{edit, select};

/// The demo's standing torch is at (8800, 0, 8100), and is not turned.
const ABOVE_THE_TORCH: Vec3 = Vec3::new(8900.0, 1500.0, 8100.0);

/// The demo with one selected light, in a group that two slots share.
fn demo_with_one_light() -> Editor {
    let light = Light { position: ABOVE_THE_TORCH, ..Light::default() };
    let group = Arc::new(Group { lights: vec![light], ..Group::default() });
    let lit = Lit::new(Layout::Pc, vec![Some(group.clone()), Some(group)]);
    let mut editor = Editor::new(Room::demo().unwrap().with_lit(lit));
    select(&mut editor, 0);
    editor
}

fn put_on_prop(editor: &mut Editor, record: usize) {
    let piece = editor.room().scenery().index_of_prop(record).unwrap();
    edit(editor, Edit::Parent(Some(piece)));
}

#[test]
fn a_light_stays_where_it_is_when_it_gets_or_loses_a_parent() {
    let mut editor = demo_with_one_light();
    put_on_prop(&mut editor, 0);
    let stored = &editor.group().lights[0];
    assert_eq!(stored.parent.kind, ParentKind::EtcModel);
    assert_eq!(stored.position, Vec3::new(100.0, 1500.0, 0.0));
    assert_eq!(editor.lighting().lights[0].position, Some(ABOVE_THE_TORCH));

    edit(&mut editor, Edit::Parent(None));
    let stored = &editor.group().lights[0];
    assert_eq!(stored.parent.kind, ParentKind::World);
    assert_eq!(stored.position, ABOVE_THE_TORCH);
}

#[test]
fn a_crate_cannot_carry_a_light() {
    let mut editor = demo_with_one_light();
    put_on_prop(&mut editor, 1);
    assert_eq!(editor.group().lights[0].parent.kind, ParentKind::World);
    assert!(editor.problem().unwrap().contains("only torches, lamps and lanterns"));
}

#[test]
fn slots_that_share_a_group_still_do_after_a_change_of_parent_in_all_groups() {
    let mut editor = demo_with_one_light();
    editor.apply(Action::Show(Layer::EditEverywhere, true));
    put_on_prop(&mut editor, 0);
    let group = |slot| editor.room().lit().group(slot).unwrap();
    assert_eq!(group(1).lights[0].parent.kind, ParentKind::EtcModel);
    assert!(std::ptr::eq(group(0), group(1)));
}
