//! Drawing camera areas, and dragging their handles.

use glam::{Vec2, Vec3, vec2, vec3};
use litview_camera::{CamFile, Shape};
use litview_editor::area_tools::{AreaHandle, DrawStep, DrawnShape};
use litview_editor::{Action, AreaEdit, Editor, Layer, Snapping};
use litview_room::{Loader, OpenOptions, Progress};
use litview_scenery::Ray;

/// A room with no lights, areas or collision. It has a ramp from Y = 0 at X = 0 up to 4000 at
/// X = 20000, and a roof at 9000.
fn ramp_under_a_roof() -> Editor {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ramp.obj");
    let ramp = "v 0 0 0\nv 0 0 100\nv 200 40 100\nv 200 40 0\nf 1 2 3 4\n";
    let roof = "v 0 90 0\nv 0 90 100\nv 200 90 100\nv 200 90 0\nf 5 6 7 8\n";
    std::fs::write(&path, format!("{ramp}{roof}")).unwrap();
    let lights = folder.path().join("ramp.toml");
    std::fs::write(&lights, "litview = 1\n[[group]]\n").unwrap();
    let options = OpenOptions { scene: Some(path), ..OpenOptions::default() };
    let room = Loader::default().load(&lights, &options, &Progress::default());
    Editor::new(room.unwrap())
}

fn draw(editor: &mut Editor, step: DrawStep) {
    editor.apply(Action::Draw(step));
}

fn click_from_above(editor: &mut Editor, x: f32, z: f32) {
    let ray = Ray { origin: vec3(x, 50_000.0, z), direction: Vec3::NEG_Y };
    let corner = editor.next_corner(ray, Snapping::default()).unwrap();
    draw(editor, DrawStep::AddCorner(corner));
}

#[test]
fn a_box_drawn_from_above_holds_the_floor_and_not_the_roof() {
    let mut editor = ramp_under_a_roof();
    editor.apply(Action::MoveFigure(Vec3::ZERO));
    editor.apply(Action::Show(Layer::Areas, false));
    draw(&mut editor, DrawStep::Start(DrawnShape::Box));
    assert!(editor.choices().shows(Layer::Areas));
    click_from_above(&mut editor, 1000.0, 1000.0);
    // A box with no depth is not taken.
    click_from_above(&mut editor, 9000.0, 1000.0);
    click_from_above(&mut editor, 19_000.0, 9000.0);

    assert_eq!(editor.choices().drawing(), None);
    let area = &editor.room().cam().areas[0];
    assert_eq!(area.extent(), Some((vec2(1000.0, 1000.0), vec2(19_000.0, 9000.0))));
    assert!(area.holds(vec3(1000.0, 200.0, 5000.0)) && area.holds(vec3(19_000.0, 3800.0, 5000.0)));
    assert!(!area.holds(vec3(5000.0, 9000.0, 5000.0)));
    editor.apply(Action::Undo);
    assert!(editor.room().cam().areas.is_empty() && editor.undo_label().is_none());
}

#[test]
fn an_outline_needs_three_corners_and_one_can_be_taken_back() {
    let mut editor = ramp_under_a_roof();
    editor.apply(Action::MoveFigure(Vec3::ZERO));
    draw(&mut editor, DrawStep::Start(DrawnShape::Corners));
    click_from_above(&mut editor, 0.0, 0.0);
    click_from_above(&mut editor, 4000.0, 0.0);
    click_from_above(&mut editor, 9000.0, 9000.0);
    draw(&mut editor, DrawStep::TakeBack);
    draw(&mut editor, DrawStep::Finish);
    assert!(editor.room().cam().areas.is_empty());
    click_from_above(&mut editor, 0.0, 4000.0);
    draw(&mut editor, DrawStep::Finish);
    let area = &editor.room().cam().areas[0];
    assert!(area.holds(vec3(1000.0, 200.0, 1000.0)) && !area.holds(vec3(3000.0, 600.0, 3000.0)));
}

#[test]
fn each_handle_moves_its_own_part_and_snaps() {
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
    let corners = corners.map(|(x, z)| vec2(x, z) * 1010.0).to_vec();
    let mut file = CamFile::default();
    file.add_area(1, &Shape { corners, base: 0.0, height: 3000.0 }).unwrap();
    let area = file.cam().areas.remove(0);
    let shift = vec3(300.0, 400.0, -130.0);
    let free = Snapping::default();
    let snapping = Snapping { is_on: true, ..free };
    let corners = |handle: AreaHandle, snapping| match handle.dragged(&area, shift, snapping) {
        Some(AreaEdit::SetCorners(corners)) => corners,
        other => panic!("{other:?}"),
    };
    let [a, b, c, d] = area.corners[..] else { panic!() };
    assert_eq!(corners(AreaHandle::Corner(0), free), [vec2(1310.0, 880.0), b, c, d]);
    assert_eq!(corners(AreaHandle::Corner(0), snapping), [vec2(1250.0, 1000.0), b, c, d]);
    assert_eq!(corners(AreaHandle::Edge(0), free), [a.with_x(1310.0), b.with_x(1310.0), c, d]);
    assert_eq!(corners(AreaHandle::Edge(3), snapping), [a.with_y(1000.0), b, c, d.with_y(1000.0)]);
    let moved = [a, b, c, d].map(|corner| corner + Vec2::new(240.0, -10.0));
    assert_eq!(corners(AreaHandle::Whole, snapping), moved);

    let top = AreaHandle::Top.dragged(&area, shift, snapping);
    assert_eq!(top, Some(AreaEdit::SetTop(3500.0)));
    let past_the_top = AreaHandle::Base.dragged(&area, Vec3::Y * 9000.0, free);
    assert_eq!(past_the_top, Some(AreaEdit::SetBase(2900.0)));
}
