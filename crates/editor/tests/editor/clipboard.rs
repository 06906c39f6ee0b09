//! Names, copying and pasting, and presets.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3};
use litview_edit::{Candidate, LightAt, LightFilter};
use litview_editor::{Action, Copied, Edit, Editor, Pose, Preset, Tool};
use litview_lit::{Light, Rgba};
use litview_room::Room;

use crate::editing::{edit, select};
use crate::{groups_with_first_light, lamp, room};

fn paste(editor: &mut Editor, text: &str) {
    let looking_down =
        Pose { eye: Vec3::new(500.0, 9000.0, 0.0), rotation: Quat::from_rotation_x(-FRAC_PI_2) };
    editor.apply(Action::Paste(text.into(), looking_down));
    editor.apply(Action::EndStep);
}

fn rename(editor: &mut Editor, index: usize, name: &str) {
    let lamp = editor.room().lamps().in_slot(editor.slot())[index];
    edit(editor, Edit::Rename(lamp, name.into()));
}

fn names(editor: &Editor) -> Vec<&str> {
    let name = |index| editor.room().lamps().name_of(LightAt { slot: editor.slot(), index });
    (0..editor.group().lights.len()).map(|index| name(index).unwrap_or_default()).collect()
}

#[test]
fn a_rename_is_an_edit_of_every_copy() {
    let lights = [lamp(0.0, 0.0), lamp(2000.0, 0.0)];
    let mut editor = Editor::new(room(&[&lights, &lights[1..]]));
    rename(&mut editor, 1, " Door ");
    assert!(editor.has_unsaved_edits());
    editor.apply(Action::ChooseGroup(1));
    assert_eq!(names(&editor), ["Door"]);
    editor.apply(Action::Undo);
    assert!(!editor.has_unsaved_edits());
    assert_eq!(editor.room().light_label(0, 1), "white lamp at 2, 0");
}

#[test]
fn a_name_in_use_joins_lamps_of_different_groups_and_is_refused_within_one() {
    let mut editor =
        Editor::new(room(&[&[lamp(0.0, 0.0), lamp(2000.0, 0.0)], &[lamp(0.0, 9000.0)]]));
    rename(&mut editor, 0, "Door");
    rename(&mut editor, 1, "Door");
    assert_eq!(editor.problem(), Some("light 0 of group 0 is already called \"Door\""));
    editor.apply(Action::ChooseGroup(1));
    rename(&mut editor, 0, "Door");
    assert_eq!(groups_with_first_light(&editor), [0, 1].into());
}

#[test]
fn the_filter_finds_names_but_keeps_the_meaning_of_its_own_words() {
    let candidate =
        Candidate { light: &Light::default(), index: 0, state: "", name: Some("Office Spot") };
    let finds = |filter| LightFilter::new(filter).matches(candidate);
    assert!(finds("offi") && finds("-off") && !finds("spot") && !finds("-OFFICE"));
}

#[test]
fn copied_lights_come_back_as_new_selected_lamps() {
    let lights = [lamp(0.0, 0.0), Light { radius: 0.1, ..lamp(2000.0, 0.0) }];
    let mut editor = Editor::new(room(&[&lights]));
    assert_eq!(editor.copied_text(Copied::Lights), None);
    rename(&mut editor, 0, "\"Door\"");
    select(&mut editor, 0);
    editor.apply(Action::ToggleSelected(1));
    let text = editor.copied_text(Copied::Lights).unwrap();

    paste(&mut editor, &text);
    assert_eq!(editor.group().lights[2..], lights);
    assert_eq!(names(&editor), ["\"Door\"", "", "\"Door\" 2", ""]);
    assert_eq!(editor.choices().selected_lights(), [2, 3].into());
    editor.apply(Action::Undo);
    assert_eq!(editor.group().lights, lights);
}

#[test]
fn lights_from_far_away_come_into_view_and_keep_their_spacing() {
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)]]));
    let light_at = |x| format!("[[group.light]]\nposition = [{x}, 7000, 0]\n");
    let sun = "[[group.light]]\ntype = \"parallel\"\nradius = 0\n";
    paste(&mut editor, &[&light_at(90_000), &light_at(92_000), sun].concat());
    let places: Vec<_> = editor.group().lights.iter().map(|light| light.position).collect();
    let height = editor.room().floor_height() + 800.0;
    let expected = [Vec3::new(-500.0, height, 0.0), Vec3::new(1500.0, height, 0.0), Vec3::ZERO];
    assert_eq!(places[1..], expected);
}

#[test]
fn a_paste_sets_only_what_the_text_states() {
    let demo = Editor::new(Room::demo().unwrap());
    let mut editor = Editor::new(room(&[&[lamp(0.0, 0.0)]]));
    let mut expected = editor.group().clone();
    paste(&mut editor, &demo.copied_text(Copied::Fog).unwrap());
    expected.fog = demo.group().fog;
    expected.far_cull_ratio = demo.group().far_cull_ratio;
    expected.fog_blend_frames = demo.group().fog_blend_frames;
    assert_eq!(*editor.group(), expected);

    paste(&mut editor, "[[group]]\nambient.actor = [1, 2, 3, 4]\nfog.start = 0");
    paste(&mut editor, "[[group]]\nambient.actor = [5, 6, 7]");
    expected.actor_ambient = Rgba::new(5, 6, 7, 4);
    expected.fog.start = 0.0;
    assert_eq!(*editor.group(), expected);
}

#[test]
fn other_text_says_what_is_wrong_and_changes_nothing() {
    let cases = [
        ("", "holds no lights"),
        ("Dear Leon,", "holds no lights"),
        ("[[group]]", "holds no lights"),
        ("[[group]]\n[[group]]", "2 groups"),
        ("format = \"ps2\"\n[[group]]\n[[group.light]]", "in the ps2 format"),
        ("[[group]]\nfog.start = 1\n[[group.light]]\nradus = 1", "line 4: unknown key `radus`"),
    ];
    for (text, cause) in cases {
        let mut editor = Editor::new(room(&[&[]]));
        paste(&mut editor, text);
        assert!(editor.problem().unwrap().contains(cause), "{:?}", editor.problem());
        assert!(!editor.has_unsaved_edits());
    }
}

#[test]
fn a_click_places_the_chosen_preset_under_a_name_of_its_own() {
    let mut editor = Editor::new(room(&[&[]]));
    let clicked = lamp(100.0, 200.0);
    let choices = Preset::ALL.into_iter().chain([Preset::Torch]).map(Some);
    for choice in choices.chain([None]) {
        editor.apply(Action::SetTool(Tool::Place(choice)));
        let placing = editor.edit_that_places(clicked.clone());
        edit(&mut editor, placing);
        assert_eq!(editor.choices().tool, Tool::Select);
    }
    assert_eq!(names(&editor), ["Torch", "Candle", "Bulb", "Moon", "Torch 2", ""]);
    assert!(editor.group().lights.iter().all(|light| light.position == clicked.position));
}
