//! Ordinary files from Blender and from Windows programs, in `tests/fixtures/faults`.

use glam::Vec3;
use litview_scenery::Draft;

use crate::support::*;

fn sample(name: &str) -> Draft {
    Draft::from_scene_file(&fixture_path("../faults").join(name), None).unwrap().draft
}

#[test]
fn a_spare_scene_without_nodes_is_allowed() {
    let draft = sample("blender/two_scenes.glb");
    assert_spans(&draft.pieces[0].piece, [-4000.0, 0.0, -4000.0], [4000.0, 0.0, 4000.0]);
    assert_eq!(draft.warnings, [""; 0]);
}

#[test]
fn five_instances_are_five_cubes() {
    let draft = sample("blender/five_cubes.glb");
    let cubes = &pieces(&draft)[1..];
    assert_eq!(cubes.len(), 5);
    for pair in cubes.windows(2) {
        assert!(pair[0].placement.origin.distance(pair[1].placement.origin) > 600.0);
    }
    assert_eq!(draft.warnings, [""; 0]);
}

#[test]
fn a_clamped_image_is_named() {
    let warnings = sample("blender/extend.glb").warnings;
    assert_eq!(warnings.len(), 1);
    assert_says(&warnings[0], "the game would repeat it");
}

#[test]
fn pieces_that_blender_merged_get_a_warning() {
    assert_eq!(sample("obj/before.obj").warnings, [""; 0]);
    assert_eq!(sample("obj/u.obj").warnings, [""; 0]);
    assert_says(&sample("obj/after.obj").warnings[0], "Split By Group");
    let without_idx = "o r101_004.scenario\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3";
    assert_says(&open(&[("a.obj", without_idx)]).unwrap().draft.warnings[0], "Split By Group");
}

#[test]
fn material_names_match_in_any_code_page() {
    for name in ["obj/ansi.obj", "obj/utf8.obj"] {
        let draft = sample(name);
        let [red, blue] = &draft.pieces[0].images[..] else { panic!("{name} has two materials") };
        assert_says(red.diffuse.as_ref().unwrap(), "red.png");
        assert_says(blue.diffuse.as_ref().unwrap(), "blue.png");
    }
}

#[test]
fn a_concave_face_keeps_its_shape_and_front_from_any_first_corner() {
    let text = String::from_utf8(fixture("../faults/obj/u.obj")).unwrap();
    let points = text.split_once("\nf ").unwrap().0;
    for front in [Vec3::Y, Vec3::NEG_Y] {
        for first in 0..8 {
            let mut corners = ["1", "2", "3", "4", "5", "6", "7", "8"];
            corners.rotate_left(first);
            if front.y < 0.0 {
                corners.reverse();
            }
            let obj = format!("{points}\nf {}", corners.join(" "));
            let draft = open(&[("u.obj", obj)]).unwrap().draft;
            let mut area = 0.0;
            for [a, b, c] in draft.pieces[0].piece.triangles() {
                let normal = (b - a).cross(c - a);
                assert!(normal.dot(front) >= 0.0);
                area += normal.length() / 2e6;
            }
            // A square of 3 m, less a gap of 1 m by 2 m.
            assert!((area - 7.0).abs() < 1e-3, "{area} square metres from corner {first}");
        }
    }
}

#[test]
fn cr_line_ends_give_the_same_room() {
    let with_cr = |name| String::from_utf8(fixture(name)).unwrap().replace('\n', "\r");
    let files = [
        ("a.obj", with_cr(R101_OBJ)),
        ("r101_004.scenario.mtl", with_cr(R101_MTL)),
        ("a.idxuhdscenario", with_cr(R101_IDX)),
    ];
    let draft = open(&files).unwrap().draft;
    let clean = Draft::from_scene_file(&fixture_path(R101_OBJ), None).unwrap().draft;
    assert_same_geometry(&draft, &clean);
    assert_eq!(draft.images().len(), 3);
    assert_eq!(draft.warnings, [""; 0]);
}
