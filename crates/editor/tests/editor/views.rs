//! Views, snapping and comparing with a file.

use glam::{BVec3, Quat, Vec3};
use litview_editor::{Action, AxisView, ComparedFile, Edit, Editor, Snapping, ViewMode};
use litview_room::Room;

use crate::{lamp, room};

#[test]
fn a_room_without_lights_is_unlit_until_its_first_unless_the_user_chose_that() {
    for (chosen, expected) in [(None, ViewMode::Lit), (Some(ViewMode::Unlit), ViewMode::Unlit)] {
        let mut editor = Editor::new(room(&[&[]]));
        editor.apply(Action::ShowUnlitUntilFirstLight);
        assert_eq!(editor.choices().view, ViewMode::Unlit);
        if let Some(view) = chosen {
            editor.apply(Action::SetView(view));
        }
        editor.apply(Edit::Add(lamp(0.0, 0.0).into()).into());
        assert_eq!(editor.choices().view, expected);
    }
}

#[test]
fn the_unlit_view_of_an_empty_room_does_not_carry_over_to_a_lit_one() {
    let mut editor = Editor::new(room(&[&[]]));
    editor.apply(Action::ShowUnlitUntilFirstLight);
    editor.apply(Action::Open(room(&[&[], &[lamp(0.0, 0.0)]])));
    editor.apply(Action::ShowUnlitUntilFirstLight);
    assert_eq!(editor.choices().view, ViewMode::Lit);
}

#[test]
fn an_orthographic_view_has_no_fog_and_no_far_culling() {
    let mut editor = Editor::new(Room::demo().unwrap());
    assert!(editor.atmosphere(Vec3::ZERO).density(500_000.0) > 0.9);
    assert!(editor.far_culling(Vec3::ZERO).is_some());
    editor.apply(Action::SetAxisView(Some(AxisView::Top)));
    assert_eq!(editor.atmosphere(Vec3::ZERO).density(500_000.0), 0.0);
    assert!(editor.far_culling(Vec3::ZERO).is_none());
}

#[test]
fn an_orthographic_frame_just_holds_a_wide_room() {
    let editor = Editor::new(room(&[&[lamp(0.0, 0.0), lamp(160_000.0, 0.0)]]));
    let (centre, height) = editor.frame_all_orthographic(Quat::IDENTITY, 2.0);
    assert_eq!(centre.x, 80_000.0);
    assert!((160_000.0..185_000.0).contains(&(height * 2.0)), "{height}");
}

#[test]
fn snapping_rounds_only_the_axes_that_move_and_never_to_no_radius() {
    let snapping = Snapping { is_on: true, length_step: 250.0, angle_step: 45.0 };
    let start = Vec3::new(1.0, 1234.0, 1.0);
    let dragged = Vec3::new(380.0, 1234.0, -120.0);
    let level = BVec3::new(true, false, true);
    assert_eq!(snapping.position(start, dragged, level), Vec3::new(500.0, 1234.0, 0.0));
    assert_eq!(Snapping::default().position(start, dragged, level), dragged);
    assert_eq!([snapping.radius(20.0), snapping.radius(900.0)], [250.0, 1000.0]);
    assert_eq!(snapping.direction(Vec3::new(0.1, -1.0, 0.2).normalize()), Vec3::NEG_Y);
    let slanted = snapping.direction(Vec3::new(1.0, 0.9, 0.1).normalize());
    assert!(slanted.abs_diff_eq(Vec3::new(1.0, 1.0, 0.0).normalize(), 1e-6));
}

#[test]
fn a_file_has_another_side_to_draw_and_a_screenshot_has_none() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)]]));
    let other = Some(room(&[&[lamp(0.0, 0.0), lamp(1.0, 0.0)]]));
    editor.apply(Action::CompareWithFile(ComparedFile { name: "b.lit".into(), room: other }));
    assert_eq!(editor.other_side().unwrap().group().lights.len(), 2);
    assert_eq!(editor.group().lights.len(), 1);
    editor.apply(Action::CompareWithFile(ComparedFile { name: "b.png".into(), room: None }));
    assert!(editor.other_side().is_none() && editor.choices().comparison.is_some());
}
