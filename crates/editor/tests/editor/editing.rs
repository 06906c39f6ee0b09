//! Edits, and taking them back.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use glam::Vec3;
use litview_editor::{Action, Answer, Changes, Edit, Editor, Layer, Selected};
use litview_lit::{FogKind, Group, Layout, Light, Lit, Rgba, Shape, Targets, Value};
use litview_recipe::Recipe;
use litview_room::{Destination, OpenOptions, Room};

use crate::{groups_with_first_light, lamp, room};

/// Each edit as a step of its own.
pub fn edit(editor: &mut Editor, edit: Edit) {
    editor.apply(Action::Edit(edit));
    editor.apply(Action::EndStep);
}

pub fn radius(value: f32) -> Edit {
    Edit::LightField("radius", Value::Float(value))
}

pub fn select(editor: &mut Editor, light: usize) {
    editor.apply(Action::Select(Some(Selected::Light(light))));
}

fn lights(editor: &Editor, slot: usize) -> &[Light] {
    &editor.room().lit().group(slot).unwrap().lights
}

#[test]
fn a_drag_is_one_step_and_undo_returns_to_its_group() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)], &[]]));
    select(&mut editor, 0);
    editor.apply(Action::Edit(radius(3100.0)));
    edit(&mut editor, radius(3200.0));
    edit(&mut editor, radius(9000.0));
    editor.apply(Action::ChooseGroup(1));
    let mut after = |action| {
        editor.apply(action);
        (editor.slot(), editor.group().lights[0].radius, editor.has_unsaved_edits())
    };
    assert_eq!(after(Action::Undo), (0, 3200.0, true));
    assert_eq!(after(Action::Undo), (0, 3000.0, false));
    assert_eq!(after(Action::Redo), (0, 3200.0, true));
}

#[test]
fn several_lights_move_together_and_keep_what_was_not_touched() {
    let other = Light { targets: Targets::ITEM, ..lamp(500.0, 0.0) };
    let mut editor =
        Editor::new(room(&[&[other, Light { targets: Targets::PLAYER, ..lamp(0.0, 0.0) }]]));
    select(&mut editor, 0);
    editor.apply(Action::ToggleSelected(1));
    edit(&mut editor, Edit::LightField("position", Vec3::new(0.0, 1000.0, 70.0).into()));
    edit(&mut editor, Edit::LightField("targets", (Targets::PLAYER | Targets::ENEMY).into()));
    let follower = &lights(&editor, 0)[0];
    assert_eq!(follower.position, Vec3::new(500.0, 1000.0, 70.0));
    assert_eq!(follower.targets, Targets::ITEM | Targets::ENEMY);
}

#[test]
fn the_same_light_is_edited_in_every_group_that_has_it() {
    let torch = lamp(0.0, 0.0);
    let other = lamp(900.0, 0.0);
    let groups = [&[torch.clone()][..], &[other.clone(), torch], &[other]];
    let mut editor = Editor::new(room(&groups));
    select(&mut editor, 0);
    editor.apply(Action::Show(Layer::EditEverywhere, true));
    for x in [10.0, 20.0] {
        edit(&mut editor, Edit::LightField("position", Vec3::new(x, 1000.0, 0.0).into()));
    }
    let xs = |slot| lights(&editor, slot).iter().map(|it| it.position.x).collect::<Vec<_>>();
    assert_eq!([xs(0), xs(1), xs(2)], [vec![20.0], vec![900.0, 20.0], vec![900.0]]);

    editor.apply(Action::Select(None));
    assert!(editor.choices().shows(Layer::EditEverywhere));
}

#[test]
fn new_lights_go_last_and_only_the_last_is_ever_removed() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0), lamp(900.0, 0.0)]]));
    select(&mut editor, 0);
    edit(&mut editor, Edit::Duplicate);
    assert_eq!((lights(&editor, 0).len(), editor.choices().selected_light()), (3, Some(2)));
    editor.apply(Action::ToggleSelected(0));
    edit(&mut editor, Edit::Delete);
    assert_eq!(lights(&editor, 0).iter().map(Light::is_on).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn an_edit_unshares_a_group_and_an_empty_slot_asks_first() {
    let shared = Some(Arc::new(Group { lights: vec![lamp(0.0, 0.0)], ..Default::default() }));
    let lit = Lit::new(Layout::Pc, vec![shared.clone(), shared, None]);
    for (slot, answer, expected) in [
        (1, None, [Some(3000.0), Some(5.0), None]),
        (2, Some(Answer::FillSlot), [Some(3000.0), Some(3000.0), Some(5.0)]),
        (2, Some(Answer::EditGroup0), [Some(5.0), Some(3000.0), None]),
        (2, Some(Answer::Cancel), [Some(3000.0), Some(3000.0), None]),
    ] {
        let mut editor = Editor::new(Room::from_lit("test", lit.clone()));
        editor.apply(Action::ChooseGroup(slot));
        select(&mut editor, 0);
        editor.apply(Action::Edit(radius(5.0)));
        assert_eq!(editor.question().is_some(), answer.is_some());
        answer.inspect(|&answer| editor.apply(Action::Answer(answer)));
        let written = Lit::read(&editor.room().lit().to_bytes().unwrap()).unwrap();
        assert_eq!(
            [0, 1, 2].map(|slot| written.group(slot).map(|it| it.lights[0].radius)),
            expected
        );
    }
}

#[test]
fn filling_a_slot_grows_the_table() {
    let mut editor = Editor::new(room(&[&[], &[lamp(7.0, 0.0)]]));
    edit(&mut editor, Edit::Fill { slot: 9, from: 1 });
    assert_eq!((editor.room().lit().slots.len(), lights(&editor, 9)[0].position.x), (10, 7.0));
    edit(&mut editor, Edit::Fill { slot: 1, from: 0 });
    assert!(editor.problem().is_some() && lights(&editor, 1).len() == 1);
}

#[test]
fn a_copy_updates_the_same_light_and_reports_where_it_is_over_the_cap() {
    let crowd: Vec<_> = (0..6u8).map(|i| lamp(100.0 + f32::from(i), 0.0)).collect();
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)], &[], &crowd]));
    select(&mut editor, 0);
    for value in [2000.0, 2500.0] {
        edit(&mut editor, radius(value));
        edit(&mut editor, Edit::Copy([1, 2].into()));
    }
    assert_eq!((lights(&editor, 1).len(), lights(&editor, 2)[6].radius), (1, 2500.0));
    let notice = editor.notice().unwrap();
    assert_eq!(notice.line, "Copied: updated in 2 groups. Over the cap in group 2.");
    let warning = &notice.details[0].text;
    assert!(warning.starts_with("Group 2: light 6 is over the cap"), "{warning}");
}

#[test]
fn placing_a_light_reports_a_mask_that_shuts_it_out() {
    const ALTAR: usize = 20;
    let mut editor = Editor::new(Room::demo().unwrap());
    editor.apply(Action::Select(Some(Selected::Piece(ALTAR))));
    edit(&mut editor, Edit::Piece(litview_editor::PieceEdit::LetIn(u32::MAX)));
    edit(&mut editor, Edit::Piece(litview_editor::PieceEdit::ShutOut(1 << 17)));
    let position = editor.lighting().pieces[ALTAR].model.volume.centre();
    edit(&mut editor, Edit::Add(Light { position, radius: 1.0, ..Default::default() }.into()));
    assert!(
        editor.notice().unwrap().details[0]
            .text
            .contains("light 17 is shut out by the SMX mask of piece 20")
    );
}

#[test]
fn a_grade_replaces_its_own_preview_and_can_be_cancelled() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)], &[lamp(0.0, 0.0)]]));
    for red in [0.1, 0.5] {
        editor.apply(grade(1, [red, 1.0, 3.0]));
    }
    assert_eq!(lights(&editor, 0)[0].color, Rgba::new(128, 128, 128, 128));
    assert_eq!(lights(&editor, 1)[0].color, Rgba::new(43, 85, 255, 128));
    editor.apply(Action::CancelStep);
    assert!(!editor.has_unsaved_edits() && editor.redo_label().is_none());
}

fn suns() -> Editor {
    let path = Path::new("../../tests/fixtures/faults/room/suns.toml");
    Editor::new(Room::open(path, &OpenOptions::default()).unwrap())
}

fn radii(editor: &Editor, slot: usize) -> Vec<f32> {
    lights(editor, slot).iter().map(|light| light.radius).collect()
}

fn move_to(x: f32) -> Edit {
    Edit::LightField("position", Vec3::new(x, 1000.0, 0.0).into())
}

fn grade(slot: usize, factors: [f32; 3]) -> Action {
    let step = format!("groups = [{slot}]\nlights = ''\nmultiply.brightness = {factors:?}");
    let recipe = Recipe::read(&format!("litview_recipe = 1\n[[step]]\n{step}")).unwrap();
    Edit::Grade(recipe.into()).into()
}

fn dim(factor: f32) -> Action {
    grade(0, [factor; 3])
}

#[test]
fn all_groups_means_the_same_sun_and_a_torch_that_is_a_little_off() {
    let mut editor = suns();
    for (light, value) in [(0, 1.0), (1, 2.0), (2, 3.0), (3, 4.0)] {
        select(&mut editor, light);
        editor.apply(Action::Show(Layer::EditEverywhere, true));
        edit(&mut editor, radius(value));
    }
    let expected = [vec![1.0, 2.0, 3.0, 4.0], vec![2.0, 3.0, 4.0], vec![3.0, 4.0]];
    assert_eq!([0, 1, 2].map(|slot| radii(&editor, slot)), expected);
}

#[test]
fn a_copy_of_one_sun_overwrites_no_other_and_says_what_it_did() {
    let mut editor = suns();
    select(&mut editor, 1);
    edit(&mut editor, radius(2.0));
    edit(&mut editor, Edit::Copy([1, 2].into()));
    assert_eq!(radii(&editor, 1), [2.0, 0.0, 3000.0]);
    assert_eq!(radii(&editor, 2), [0.0, 3000.0, 2.0]);
    assert_eq!(editor.notice().unwrap().line, "Copied: added to 1 group, updated in 1 group.");
}

#[test]
fn a_lamp_that_was_moved_away_is_not_doubled_by_a_copy_even_after_undo_and_redo() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)], &[lamp(0.0, 0.0)]]));
    select(&mut editor, 0);
    edit(&mut editor, move_to(9000.0));
    editor.apply(Action::Undo);
    editor.apply(Action::Redo);
    assert_eq!(groups_with_first_light(&editor), [0, 1].into());
    edit(&mut editor, Edit::Copy([1].into()));
    assert_eq!(lights(&editor, 1), [lamp(9000.0, 0.0)]);
}

#[test]
fn a_step_that_is_cancelled_or_ends_where_it_began_keeps_redo() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)]]));
    select(&mut editor, 0);
    edit(&mut editor, radius(1.0));
    editor.apply(Action::Undo);

    editor.apply(radius(2.0).into());
    editor.apply(Action::CancelStep);
    editor.apply(radius(2.0).into());
    edit(&mut editor, radius(3000.0));
    assert!(editor.redo_label().is_some() && editor.undo_label().is_none());
    editor.apply(Action::Redo);
    assert_eq!(radii(&editor, 0), [1.0]);

    editor.apply(Action::Undo);
    edit(&mut editor, radius(2.0));
    assert!(editor.redo_label().is_none());
}

#[test]
fn a_tint_keeps_the_earlier_edits_and_the_earlier_steps() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)]]));
    let red_and_radius = |editor: &Editor| (lights(editor, 0)[0].color.r, radii(editor, 0)[0]);
    select(&mut editor, 0);
    for action in [radius(5.0).into(), dim(0.25), dim(1.0), dim(0.5)] {
        editor.apply(action);
    }
    assert_eq!(red_and_radius(&editor), (64, 5.0));
    for action in [radius(6.0).into(), dim(0.5), Action::EndStep, dim(0.5)] {
        editor.apply(action);
    }
    assert_eq!(red_and_radius(&editor), (16, 6.0));
}

#[test]
fn a_refused_direction_is_a_problem_until_the_next_edit() {
    let shape = |direction| Shape::Spot { direction, cone: 45.0, edge: 0.0 };
    let spot = |direction| Light { shape: shape(direction), ..Light::default() };
    let mut editor = Editor::new(room(&[&[spot(Vec3::X), spot(Vec3::Z)]]));
    select(&mut editor, 0);
    editor.apply(Action::ToggleSelected(1));
    edit(&mut editor, Edit::LightField("direction", Vec3::ZERO.into()));
    assert!(editor.problem().is_some() && !editor.has_unsaved_edits());
    edit(&mut editor, Edit::LightField("direction", (Vec3::Y * 0.5).into()));
    assert_eq!(lights(&editor, 0), [spot(Vec3::Y), spot(Vec3::Y)]);
    assert_eq!(editor.problem(), None);
}

#[test]
fn fog_that_is_switched_on_culls_nothing_of_a_large_room() {
    let mut editor = Editor::new(room(&[&[lamp(-80_000.0, 0.0), lamp(80_000.0, 0.0)]]));
    edit(&mut editor, Edit::GroupField("fog.type", FogKind::Linear.into()));
    assert!((160_000.0..200_000.0).contains(&editor.group().fog.end));
}

#[test]
fn a_file_without_group_0_gets_one_with_its_first_light() {
    let mut editor = Editor::new(room(&[]));
    edit(&mut editor, Edit::Add(lamp(0.0, 0.0).into()));
    assert_eq!(lights(&editor, 0), [lamp(0.0, 0.0)]);
    editor.apply(Action::Undo);
    assert!(editor.room().lit().slots.is_empty());
}

#[test]
fn only_the_lights_that_really_changed_are_marked() {
    let marked = |old: &[Light], new: &[Light]| {
        let changes = Changes::between(room(&[old]).lit(), room(&[new]).lit());
        let lights: Vec<_> = (0..5).filter(|&light| changes.in_light(0, light)).collect();
        changes.in_group(0).then_some(lights)
    };
    let row = |xs: &[f32]| xs.iter().map(|&x| lamp(x, 0.0)).collect::<Vec<_>>();
    let old = row(&[1e3, 2e3, 3e3]);
    assert_eq!(marked(&old, &row(&[9e3, 1e3, 2e3, 3e3])), Some(vec![0]));
    assert_eq!(marked(&old, &row(&[2e3, 3e3])), Some(vec![]));
    assert_eq!(marked(&row(&[f32::NAN, 0.0]), &row(&[-f32::NAN, -0.0])), None);
}

#[test]
fn saving_an_old_file_upgraded_marks_nothing() {
    let light = Light { priority: 5, ..lamp(0.0, 0.0) };
    let old = Room::from_lit("old", Lit { version: 0x20, ..room(&[&[light]]).lit().clone() });
    let upgraded = Room::from_lit("new", old.lit().clone());
    assert_eq!(Changes::between(old.lit(), upgraded.lit()), Changes::default());
}

#[test]
fn a_damaged_group_outlives_edits_and_is_neither_edited_nor_replaced() {
    let path = Path::new("../../tests/fixtures/faults/room/one_bad_group.lit");
    let mut editor = Editor::new(Room::open(path, &OpenOptions::default()).unwrap());
    let damaged = editor.room().lit().damaged_group(1).unwrap().clone();
    let add = Edit::Add(lamp(0.0, 0.0).into());

    editor.apply(Action::ChooseGroup(1));
    for refused in [add.clone(), Edit::Fill { slot: 1, from: 0 }, Edit::Fill { slot: 5, from: 1 }] {
        edit(&mut editor, refused);
        assert!(editor.problem().unwrap().starts_with("group 1 is damaged"));
        assert!(editor.question().is_none() && !editor.has_unsaved_edits());
    }

    editor.apply(Action::ChooseGroup(0));
    for allowed in [add, Edit::Copy([1, 2].into()), Edit::Fill { slot: 5, from: 0 }] {
        edit(&mut editor, allowed);
        assert_eq!(editor.problem(), None);
    }
    let written = Lit::read(&editor.room().stored().to_bytes().unwrap()).unwrap();
    assert_eq!(written.damaged_group(1), Some(&damaged));
}

#[test]
fn a_lamp_that_was_moved_away_is_still_that_lamp_after_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.lit");
    let lights = room(&[&[lamp(0.0, 0.0)], &[lamp(0.0, 0.0)]]);
    fs::write(&path, lights.stored().to_bytes().unwrap()).unwrap();
    let mut editor = Editor::new(Room::open(&path, &OpenOptions::default()).unwrap());
    select(&mut editor, 0);
    edit(&mut editor, move_to(9000.0));
    litview_editor::apply_with_files(&mut editor, Action::Save(Destination::Home));
    assert!(!editor.has_unsaved_edits());
    assert_eq!(groups_with_first_light(&editor), [0, 1].into());
}
