//! Editing camera areas: their groups, the selection and undo.

use std::fs;
use std::path::Path;

use glam::{Vec2, Vec3, vec2};
use litview_camera::Shape;
use litview_editor::{Action, AreaEdit, Edit, Editor, Selected};
use litview_lit::{Layout, Lit};
use litview_room::{FileKind, OpenOptions, Room};

use crate::editing::edit;
use crate::{lamp, report, room};

fn square(middle: f32, half: f32) -> Vec<Vec2> {
    let offsets = [vec2(-half, -half), vec2(half, -half), vec2(half, half), vec2(-half, half)];
    offsets.map(|offset| Vec2::X * middle + offset).into()
}

fn edit_area(editor: &mut Editor, change: AreaEdit) {
    edit(editor, Edit::Area(change));
}

fn add(editor: &mut Editor, middle: f32, half: f32) {
    let corners = square(middle, half);
    edit_area(editor, AreaEdit::Add(Shape { corners, base: -5000.0, height: 10_000.0 }));
}

/// The group in force after each step of the figure along x.
fn walk<const N: usize>(editor: &mut Editor, places: [f32; N]) -> [usize; N] {
    places.map(|x| {
        editor.apply(Action::MoveFigure(Vec3::X * x));
        editor.slot()
    })
}

fn selected(editor: &Editor) -> Option<String> {
    editor.selected_area().map(|(_, area)| area.label())
}

#[test]
fn a_room_without_lights_gets_a_group_for_its_first_area_and_one_for_outside() {
    let path = Path::new("../../tests/fixtures/toolmade-room/St1/r101.udas");
    let mut editor = Editor::new(Room::open(path, &OpenOptions::default()).unwrap());
    add(&mut editor, 0.0, 2000.0);
    assert_eq!(editor.problem(), None);
    assert!(editor.room().lit().group(0).is_some());
    assert_eq!((editor.slot(), selected(&editor)), (1, Some("1".into())));
    assert_eq!(walk(&mut editor, [3000.0, 0.0, 3000.0]), [0, 1, 0]);

    assert_eq!(editor.steps().collect::<Vec<_>>(), ["Add an area"]);
    editor.apply(Action::Undo);
    assert!(!editor.room().has_edits());
    assert_eq!(editor.choices().selected, None);
}

#[test]
fn a_new_cam_has_the_layout_of_the_lights() {
    let expected = [*b"\x20\0\0\0", *b"\0\0\0\x20", *b"\x20\0\0\0"];
    for (layout, area_offset) in Layout::ALL.into_iter().zip(expected) {
        let mut editor = Editor::new(Room::from_lit("test", Lit::new(layout, Vec::new())));
        add(&mut editor, 0.0, 2000.0);
        assert_eq!(editor.room().cam_file().to_bytes().unwrap()[0x18..0x1C], area_offset);
        edit_area(&mut editor, AreaEdit::Delete);
        assert_eq!(editor.room().edited_files(), [FileKind::Lit]);
    }
}

#[test]
fn a_new_area_copies_the_group_of_its_place_and_leaves_other_groups_alone() {
    let mut editor = Editor::new(room(&[&[], &[lamp(0.0, 0.0)]]));
    add(&mut editor, 0.0, 4000.0);
    assert_eq!((editor.slot(), editor.group().lights.len()), (2, 0));

    edit_area(&mut editor, AreaEdit::Renumber(1));
    editor.apply(Action::ChooseGroup(0));
    add(&mut editor, 0.0, 1000.0);
    assert_eq!((editor.slot(), editor.group().lights.len()), (3, 1));
    assert_eq!(walk(&mut editor, [5000.0, 3000.0, 0.0, 3000.0, 5000.0]), [0, 1, 3, 1, 0]);

    edit_area(&mut editor, AreaEdit::Renumber(9));
    assert_eq!((editor.slot(), editor.group().lights.len()), (9, 1));
}

#[test]
fn a_drag_is_one_step_and_leaves_no_trace_on_the_areas_that_it_passes_over() {
    let mut editor = Editor::new(room(&[&[]]));
    add(&mut editor, 0.0, 4000.0);
    add(&mut editor, 10_000.0, 1000.0);
    for middle in [0.0, -10_000.0] {
        editor.apply(Action::Edit(Edit::Area(AreaEdit::SetCorners(square(middle, 1000.0)))));
        assert_eq!(selected(&editor), Some("2".into()));
    }
    editor.apply(Action::EndStep);
    let areas = &editor.room().cam().areas;
    let found: Vec<_> = areas.iter().map(|area| (area.number, area.attributes.bits())).collect();
    assert_eq!(found, [(1, 0x03), (2, 0x03)]);
    assert_eq!((editor.steps_done(), editor.undo_label()), (3, Some("Move corners of area 2")));
}

#[test]
fn a_corner_that_is_dragged_across_the_area_is_still_the_one_that_moves() {
    let mut editor = Editor::new(room(&[&[]]));
    let corners = vec![vec2(0.0, 0.0), vec2(0.0, 2000.0), vec2(2000.0, 1000.0)];
    edit_area(&mut editor, AreaEdit::Add(Shape { corners, base: -500.0, height: 3000.0 }));
    for x in [-1000.0, -3000.0] {
        editor.apply(Action::Edit(Edit::Area(AreaEdit::SetCornerX(2, x))));
    }
    let corners = &editor.room().cam().areas[0].corners;
    assert_eq!(*corners, [vec2(0.0, 0.0), vec2(-3000.0, 1000.0), vec2(0.0, 2000.0)]);
}

#[test]
fn the_selection_stays_with_its_area_through_reorder_delete_undo_and_reload() {
    let mut editor = Editor::new(room(&[&[]]));
    for middle in [0.0, 5000.0, 10_000.0] {
        add(&mut editor, middle, 1000.0);
    }
    edit_area(&mut editor, AreaEdit::Reorder(0));
    assert_eq!(editor.choices().selected, Some(Selected::Area(0)));
    edit_area(&mut editor, AreaEdit::Delete);
    assert_eq!(selected(&editor), None);
    for _ in 0..2 {
        editor.apply(Action::Undo);
        assert_eq!(selected(&editor), Some("3".into()));
    }

    let before = editor.room().clone();
    editor.apply(Action::Redo);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("room.lit"), editor.room().stored().to_bytes().unwrap()).unwrap();
    let open = |areas: &Room| {
        let cam = folder.path().join("areas.cam");
        fs::write(&cam, areas.cam_file().to_bytes().unwrap()).unwrap();
        let options = OpenOptions { cam: Some(cam), ..Default::default() };
        Room::open(&folder.path().join("room.lit"), &options).unwrap()
    };
    let mut watching = Editor::new(open(&before));
    watching.apply(Action::Select(Some(Selected::Area(2))));
    watching.apply(Action::Reload(open(editor.room())));
    assert_eq!(watching.choices().selected, Some(Selected::Area(0)));
}

#[test]
fn the_walk_and_the_findings_follow_an_edit() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)]]));
    add(&mut editor, 0.0, 2000.0);
    report(&mut editor);
    assert_eq!(walk(&mut editor, [0.0]), [1]);
    editor.apply(Action::SetWalking(true));
    edit_area(&mut editor, AreaEdit::SetCorners(square(9000.0, 2000.0)));
    assert_eq!((editor.slot(), editor.area()), (0, None));
    assert!(editor.take_report_work().is_some());
}

#[test]
fn a_cam_that_cannot_be_read_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let lights = room(&[&[]]).stored().to_bytes().unwrap();
    fs::write(folder.path().join("r100_000.CAM"), b"B404\x01\x01\x00 cut short").unwrap();
    fs::write(folder.path().join("r100_002.LIT"), lights).unwrap();
    let path = folder.path().join("r100_002.LIT");
    let mut editor = Editor::new(Room::open(&path, &OpenOptions::default()).unwrap());
    add(&mut editor, 0.0, 2000.0);
    assert!(editor.problem().unwrap().contains("r100_000.CAM could not be read"));
    assert!(!editor.room().has_edits());
}
