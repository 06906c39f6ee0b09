//! Remedies, and the labelled history.

use glam::{Quat, Vec3};
use litview_editor::{Action, Edit, Editor, Goal, Layer, NoticeKind, Pose, Remedy, Selected};
use litview_lighting::{Fate, RuleSet, Rules, select};
use litview_lit::{Light, Rgba, Shape, Targets, Value};
use litview_room::Room;

use crate::{lamp, room};

const ALTAR: usize = 20;

fn camera_at(z: f32) -> Option<Pose> {
    Some(Pose { eye: Vec3::new(0.0, 1500.0, z), rotation: Quat::IDENTITY })
}

/// The figure stands at the origin, facing +Z, and is selected.
fn figure_under(lights: &[Light]) -> Editor {
    let mut editor = Editor::new(room(&[lights]));
    editor.apply(Action::MoveFigure(Vec3::ZERO));
    editor.apply(Action::Select(Some(Selected::Figure)));
    editor
}

fn step(editor: &mut Editor, edit: Edit) {
    editor.apply(Action::Edit(edit));
    editor.apply(Action::EndStep);
}

fn first_suggestion(editor: &Editor) -> Remedy {
    editor.remedies(camera_at(5000.0)).suggested().next().unwrap().clone()
}

fn adds_light(editor: &Editor, light: usize, camera: Option<Pose>) -> bool {
    let fate = &editor.explain(camera).unwrap().verdicts[light].fate;
    matches!(fate, Fate::Used { contribution, .. } if contribution[0] >= 10)
}

#[test]
fn every_remedy_of_the_demo_keeps_its_promise_under_both_rule_sets_and_is_one_step() {
    let mut editor = Editor::new(Room::demo().unwrap());
    let pieces = (0..editor.lighting().pieces.len()).map(Selected::Piece);
    let mut titles = std::collections::BTreeSet::new();
    for model in pieces.step_by(5).chain([Selected::Figure]) {
        editor.apply(Action::Select(Some(model)));
        for remedy in editor.remedies(None).all {
            titles.insert(remedy.title());
            step(&mut editor, Edit::Remedy(remedy.clone()));
            // The demo is a PC room, so its remedies aim at six lights and not at the PS2's four.
            for set in RuleSet::ALL.into_iter().filter(|&set| set != RuleSet::Ps2) {
                let lit = editor.selected_model().unwrap();
                let selection = select(&editor.lighting().lights, &lit.model, Rules::new(set));
                assert!(selection.qualified() <= 6, "{model:?}: {remedy:?}");
                let is_used = selection.used.contains(&remedy.light);
                assert_eq!(is_used, remedy.goal == Goal::Use, "{model:?}: {remedy:?}");
            }
            editor.apply(Action::Undo);
            assert!(!editor.has_unsaved_edits() && editor.undo_label().is_none());
        }
    }
    assert_eq!(titles.len(), 4, "{titles:?}");
}

#[test]
fn over_the_cap_the_dimmest_light_goes_first_and_not_the_last() {
    let mut lights = vec![Light { color: Rgba::new(30, 30, 30, 128), ..lamp(0.0, 900.0) }; 7];
    lights[2].color = Rgba::new(4, 4, 4, 128);
    let mut editor = figure_under(&lights);
    let remedy = first_suggestion(&editor);
    assert_eq!((remedy.title(), remedy.light), ("Shut it out", 2));
    step(&mut editor, Edit::Remedy(remedy));
    assert_eq!(editor.lighting().figure.selection.used, [0, 1, 3, 4, 5, 6]);
}

#[test]
fn the_same_two_lights_are_suggested_only_once() {
    let grey = |level| Light { color: Rgba::new(level, level, level, 128), ..lamp(0.0, 900.0) };
    let editor = figure_under(&[5, 10, 15, 20, 25, 30, 35, 40].map(grey));
    let remedies = editor.remedies(None);
    let lights = |remedy: &Remedy| Vec::from_iter(remedy.repairs.iter().map(|(light, _)| *light));
    assert_eq!(Vec::from_iter(remedies.suggested().take(2).map(lights)), [[0, 1], [2, 0]]);
}

#[test]
fn an_extended_radius_gives_light_that_can_be_seen() {
    let shapes =
        [Shape::Linear, Shape::Quadratic { edge: 2000.0 }, Shape::Constant { edge: 500.0 }];
    // The nearer lamp qualifies already, but has faded out before the figure's middle.
    for (shape, z) in shapes.map(|shape| (shape, 9000.0)).into_iter().chain([(shapes[0], 3500.0)]) {
        let mut editor = figure_under(&[Light { shape, ..lamp(0.0, z) }]);
        let remedy = first_suggestion(&editor);
        assert_eq!(remedy.title(), "Extend its radius");
        step(&mut editor, Edit::Remedy(remedy));
        assert!(adds_light(&editor, 0, camera_at(5000.0)), "{shape:?}");
    }
}

#[test]
fn one_remedy_lifts_every_obstacle_and_a_target_is_cheaper_than_a_radius() {
    let far = Light { targets: Targets::ENEMY, ..lamp(0.0, 9000.0) };
    let near = Light { targets: Targets::ENEMY, ..lamp(0.0, 1000.0) };
    let mut editor = figure_under(&[far, lamp(0.0, 8000.0), near, lamp(0.0, 50_000.0)]);
    let remedies = editor.remedies(camera_at(5000.0));
    assert_eq!(Vec::from_iter(remedies.suggested().map(|remedy| remedy.light)), [2, 1, 0]);
    assert!(remedies.for_light(3).next().unwrap().is_drastic);
    step(&mut editor, Edit::Remedy(remedies.for_light(0).next().unwrap().clone()));
    assert!(adds_light(&editor, 0, camera_at(5000.0)));
    assert_eq!(editor.group().lights[0].targets, Targets::ENEMY | Targets::PLAYER);
}

#[test]
fn a_remedy_follows_the_switch_to_all_groups_and_each_copy_keeps_what_it_had() {
    let copy = |targets, radius| Light { targets, radius, ..lamp(0.0, 9000.0) };
    let near = [copy(Targets::ENEMY, 3000.0)];
    let also_on_scenery = [copy(Targets::ENEMY | Targets::SCENERY, 3500.0)];
    let far = [copy(Targets::ENEMY, 90_000.0)];
    let unlimited = [copy(Targets::ENEMY, 0.0)];
    let after_remedy = |is_everywhere| {
        let mut editor = Editor::new(room(&[&near, &also_on_scenery, &far, &unlimited]));
        editor.apply(Action::MoveFigure(Vec3::ZERO));
        editor.apply(Action::Select(Some(Selected::Figure)));
        editor.apply(Action::Show(Layer::EditEverywhere, is_everywhere));
        let remedy = first_suggestion(&editor);
        step(&mut editor, Edit::Remedy(remedy));
        Vec::from_iter(editor.room().groups().map(|(_, group)| group.lights[0].clone()))
    };
    let here = after_remedy(false);
    assert_eq!(here[1..], [&also_on_scenery[..], &far, &unlimited].concat());

    let extended = here[0].radius;
    let both = Targets::ENEMY | Targets::PLAYER;
    let expected = [
        copy(both, extended),
        copy(both | Targets::SCENERY, extended),
        copy(both, 90_000.0),
        copy(both, 0.0),
    ];
    assert_eq!(after_remedy(true), expected);
}

#[test]
fn a_figure_is_explained_from_the_side_that_the_camera_sees() {
    let editor = figure_under(&[lamp(0.0, -1200.0)]);
    assert!(adds_light(&editor, 0, camera_at(-5000.0)));
    assert!(!adds_light(&editor, 0, camera_at(5000.0)) && !adds_light(&editor, 0, None));
}

#[test]
fn a_mask_that_costs_another_group_another_lamp_says_so() {
    let mut editor = Editor::new(Room::demo().unwrap());
    let position = editor.lighting().pieces[ALTAR].model.volume.centre();
    let lights_of = |editor: &Editor| editor.group().lights.len();
    let index = lights_of(&editor);
    step(&mut editor, Edit::Add(Light { position, ..Default::default() }.into()));
    editor.apply(Action::ChooseGroup(1));
    while lights_of(&editor) <= index {
        let other = Light { position, shape: Shape::Linear, priority: 6, ..Default::default() };
        step(&mut editor, Edit::Add(other.into()));
    }
    editor.apply(Action::ChooseGroup(0));
    editor.apply(Action::Select(Some(Selected::Piece(ALTAR))));
    let remedies = editor.remedies(None);
    let remedy = remedies.for_light(index).find(|remedy| remedy.goal == Goal::ShutOut).unwrap();
    step(&mut editor, Edit::Remedy(remedy.clone()));
    let notice = editor.notice().unwrap();
    assert_eq!(notice.kind, NoticeKind::Warning);
    assert!(notice.details.iter().any(|it| it.text.starts_with("Group 1: piece 20 loses light")));
}

#[test]
fn the_history_names_its_steps_and_goes_to_any_of_them() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)]]));
    editor.apply(Action::Select(Some(Selected::Light(0))));
    step(&mut editor, Edit::LightField("position", Value::Vector(Vec3::X)));
    step(&mut editor, Edit::LightField("radius", Value::Float(10.0)));
    step(&mut editor, Edit::Delete);
    editor.apply(Action::GoToStep(1));
    let steps = Vec::from_iter(editor.steps());
    assert_eq!(steps, ["Move light 0", "Set radius of light 0", "Delete light 0"]);
    assert_eq!([editor.undo_label(), editor.redo_label()], [Some(steps[0]), Some(steps[1])]);
    let light = &editor.group().lights[0];
    assert_eq!((light.position, light.radius), (Vec3::X, 3000.0));
    editor.apply(Action::GoToStep(99));
    assert!(editor.group().lights.is_empty());
}

#[test]
fn a_copy_to_39_crowded_groups_is_one_line_with_a_link_to_each() {
    let crowd: Vec<_> = (0..6u8).map(|i| lamp(500.0 + 100.0 * f32::from(i), 0.0)).collect();
    let alone = [lamp(0.0, 0.0)];
    let mut groups = vec![&crowd[..]; 40];
    groups[0] = &alone;
    let mut editor = Editor::new(room(&groups));
    editor.apply(Action::Select(Some(Selected::Light(0))));
    step(&mut editor, Edit::Copy((1..40).collect()));
    let notice = editor.notice().unwrap().clone();
    assert_eq!(notice.line, "Copied: added to 39 groups. Over the cap in 39 groups.");
    editor.apply(Action::GoTo(notice.details[38].links[0].target));
    assert_eq!((editor.slot(), editor.choices().selected_light()), (39, Some(6)));
}
