//! The figure and the enemy starts among the fixture's light areas.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use glam::{Quat, Vec3, vec3};
use litview_editor::{Action, Edit, Editor, Layer, Selected, Steering};
use litview_lit::{Group, Layout, Light, Lit, Rgba, Targets};
use litview_room::{OpenOptions, Room};
use litview_scenery::Ray;

/// In area 0, which dims light 2 to 50 % for the player.
const IN_AREA_0: Vec3 = vec3(-2500.0, 0.0, -1800.0);
/// In area 3, which blacks out light 0.
const IN_AREA_3: Vec3 = vec3(600.0, 0.0, 0.0);

fn lamps(count: u8) -> Vec<Light> {
    let lamp = |index| Light {
        position: vec3(f32::from(index) * 100.0, 3000.0, 3000.0),
        radius: 50_000.0,
        color: Rgba::new(200, 100, 50, 192),
        ..Light::default()
    };
    (0..count).map(lamp).collect()
}

fn open(folder: &Path, lights: Vec<Light>) -> Room {
    for name in ["St1/r101/r101_013.SAR", "Etc/emleon00.esl"] {
        let copy = folder.join(name);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(Path::new("../../tests/fixtures/room-contents").join(name), copy).unwrap();
    }
    let lit = Lit::new(Layout::Pc, vec![Some(Arc::new(Group { lights, ..Group::default() }))]);
    let path = folder.join("St1/r101/r101_002.LIT");
    fs::write(&path, lit.to_bytes().unwrap()).unwrap();
    Room::open(&path, &OpenOptions::default()).unwrap()
}

fn editor_at(feet: Vec3, lights: Vec<Light>) -> Editor {
    let mut editor = Editor::new(open(tempfile::tempdir().unwrap().path(), lights));
    editor.apply(Action::MoveFigure(feet));
    editor.apply(Action::Select(Some(Selected::Figure)));
    editor
}

fn color_of(editor: &Editor, light: usize) -> [u8; 3] {
    editor.illuminate(editor.selected_model().unwrap(), Quat::IDENTITY).hardware_lights[light].color
}

#[test]
fn a_standing_figure_is_dimmed_and_told_why() {
    let editor = editor_at(IN_AREA_0, lamps(4));
    assert_eq!(color_of(&editor, 2), [150, 75, 37]);
    assert_eq!(color_of(&editor, 3), [255, 150, 75]);
    let sentence = &editor.explain(None).unwrap().verdicts[2].sentence;
    assert!(sentence.ends_with("light area 0 dims light 2 to 50 %"), "{sentence}");
}

#[test]
fn a_walker_eases_into_an_area_and_then_the_window_can_sleep() {
    let mut editor = editor_at(IN_AREA_0.with_z(-2010.0), lamps(4));
    editor.apply(Action::TurnFigure(0.0));
    editor.apply(Action::SetWalking(true));
    editor.apply(Action::Steer(Steering { ahead: 1.0, ..Steering::default() }));
    editor.apply(Action::Tick(1));
    assert_eq!(color_of(&editor, 2), [255, 127, 63]);
    editor.apply(Action::Steer(Steering::default()));
    editor.apply(Action::Tick(1));
    assert_eq!(color_of(&editor, 2), [223, 111, 55]);
    assert!(editor.needs_ticks());
    editor.apply(Action::Tick(300));
    assert_eq!(color_of(&editor, 2), [150, 75, 37]);
    assert!(!editor.needs_ticks());
}

#[test]
fn no_remedy_offers_a_light_that_an_area_blacks_out() {
    let mut lights = lamps(2);
    lights.iter_mut().for_each(|light| light.targets = Targets::SCENERY);
    let editor = editor_at(IN_AREA_3, lights);
    let offered: Vec<_> = editor.remedies(None).all.iter().map(|remedy| remedy.light).collect();
    assert_eq!(offered, [1]);
    let advice = editor.explain(None).unwrap().verdicts[0].remedy.clone();
    assert_eq!(advice.unwrap(), "use another light, or change light area 3");
}

#[test]
fn changes_that_give_an_area_another_light_are_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    let after_reload = |change: fn(&mut Vec<Light>)| {
        let mut editor = Editor::new(open(folder.path(), lamps(6)));
        let mut lights = lamps(6);
        change(&mut lights);
        editor.apply(Action::Reload(open(folder.path(), lights)));
        editor.notice().map(|notice| notice.line.clone())
    };
    let moved = "In group 0, light area 0 dims light 3, but that light is now light 4.";
    assert_eq!(after_reload(|lights| lights.insert(3, Light::default())).unwrap(), moved);
    assert_eq!(after_reload(|lights| lights.swap(3, 4)).unwrap(), moved);
    let removed = after_reload(|lights| _ = lights.remove(3)).unwrap();
    assert!(removed.ends_with("light 3, which is now another light."), "{removed}");
    assert_eq!(after_reload(|lights| lights[3].intensity = 3.0), None);
    assert_eq!(after_reload(|lights| lights.swap(4, 5)), None);

    let mut editor = editor_at(IN_AREA_0, lamps(3));
    editor.apply(Edit::Add(Box::default()).into());
    assert!(editor.notice().unwrap().line.contains("light area 0 dims light 3, which is new"));
}

#[test]
fn enemy_starts_are_a_layer_of_actors_that_can_be_clicked() {
    let mut editor = editor_at(IN_AREA_3, lamps(7));
    let at_first_start = Ray { origin: vec3(-2000.0, 1300.0, -4000.0), direction: Vec3::Z };
    assert_eq!(editor.actors().len(), 1);
    assert_eq!(editor.pick_enemy_starts(at_first_start), []);

    editor.apply(Action::Show(Layer::EnemyStarts, true));
    assert_eq!(editor.actors().len(), 4);
    editor.apply(Action::Pick(editor.pick_enemy_starts(at_first_start)[0]));
    assert_eq!(editor.choices().selected, Some(Selected::EnemyStart(0)));
    let point = editor.explained_surface(None).unwrap().position();
    // It faces +X, so the ray meets an upper arm: 220 mm from its middle, and 54 mm in radius.
    assert!(point.abs_diff_eq(vec3(-2000.0, 1300.0, -1274.0), 20.0), "{point}");
    assert_eq!(editor.selected_model().unwrap().selection.dropped, [6]);
    // It stands in area 1, which leaves enemies 25 % of light 1.
    assert_eq!(color_of(&editor, 1), [75, 37, 18]);
}
