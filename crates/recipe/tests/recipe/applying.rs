//! What the verbs do, and where.

use litview_recipe::{Recipe, Step};

use crate::{first_group_after, lights, step};

const EXAMPLE: &str = r#"
litview_recipe = 1

[[step]]                        # steps run in order; without `lights`, a step is about the group
rooms = ["r10*"]                # default: all
groups = [0, 2]                 # default: all
multiply.ambient.scenery = 0.4
blend.fog.color = { to = [10, 14, 30], by = 0.8 }

[[step]]
lights = "parallel -enemy"      # the light table's filter; "" is every light
multiply.brightness = 0.3

[[step]]
lights = "flicker"
set.behaviour = "normal"
"#;

fn room(ambient: &str, fog: &str, sun: &str, behaviour: &str) -> String {
    let lights = format!(
        "[[group.light]]\ntype = 'parallel'\ntargets = ['scenery']\ncolor = {sun}
         [[group.light]]\ntype = 'parallel'\ntargets = ['enemy']
         [[group.light]]\nbehaviour = '{behaviour}'\n"
    );
    format!(
        "[[group]]\nambient.scenery = {ambient}\nfog.color = {fog}\n{lights}
         [[group]]\nambient.scenery = [9, 9, 9]\n{lights}"
    )
}

#[test]
fn the_example_changes_what_it_names_and_nothing_else() {
    let recipe = Recipe::read(EXAMPLE).unwrap();
    let before =
        lights(&room("[100, 50, 10, 7]", "[110, 114, 130, 9]", "[200, 100, 50]", "flicker"));
    let expected = lights(&room("[40, 20, 4, 7]", "[30, 34, 50, 9]", "[60, 30, 15]", "normal"));
    let applied = recipe.apply(&before, "R10A").unwrap();
    assert_eq!(applied.snapshot.lit().slots, expected.lit().slots);
    assert!(applied.unchanged_steps.is_empty());
    assert_eq!(recipe.apply(&applied.snapshot, "r200").unwrap().unchanged_steps, [0, 2]);
}

#[test]
fn a_light_gets_each_result_within_its_range() {
    let cases = [
        ("color = [10, 250, 30, 99]", "add.color = [-20, 20, 1]", "color = [0, 255, 31, 99]"),
        ("color = [10, 20, 30, 99]", "set.color = [1, 2, 3]", "color = [1, 2, 3, 99]"),
        ("color = [10, 20, 30, 99]", "multiply.color = [1, 1, 2, 2]", "color = [10, 20, 60, 198]"),
        ("color = [200, 80, 40]", "multiply.color = 4", "color = [255, 102, 51]"),
        ("color = [255, 80, 0]", "multiply.brightness = 2", "color = [255, 80, 0]\nintensity = 2"),
        ("kind = 250", "add.kind = 10", "kind = 255"),
        ("priority = 3", "add.priority = -10", "priority = 0"),
        ("priority = 9", "add.priority = -1", "priority = 8"),
        ("radius = 500", "add.radius = -900", "radius = 1"),
        ("radius = 0", "add.radius = 900", "radius = 0"),
        ("radius = 500", "set.radius = 0", "radius = 0"),
        ("position = [1, 2, 3e38]", "multiply.position = 2", "position = [2, 4, 3.4028235e38]"),
        ("targets = ['enemy']", "add.targets = ['Player']", "targets = ['player', 'enemy']"),
        ("", "set.on = false", "on = false"),
        ("", "set.cone = 20", ""),
        ("", "set.cone = 20\nset.type = 'spot'", "type = 'spot'\ncone = 20"),
        ("radius = 1", "add.radius = 1\nmultiply.radius = 3", "radius = 6"),
        ("radius = 1", "add.kind = 0\nmultiply.radius = 3\nadd.radius = 1", "radius = 4"),
        (
            "type = 'spot'\ndirection = [0, 0, 1]",
            "add.direction = [3, 0, 3]",
            "type = 'spot'\ndirection = [0.6, 0, 0.8]",
        ),
    ];
    let one_light = |keys| lights(&format!("[[group]]\n[[group.light]]\n{keys}"));
    for (before, operations, expected) in cases {
        let after =
            first_group_after(&step(&format!("lights = ''\n{operations}")), &one_light(before));
        assert_eq!(Some(&after), one_light(expected).lit().group(0), "{operations}");
    }
}

#[test]
fn a_direction_of_no_length_is_refused_with_its_step() {
    let before = lights("[[group]]\n[[group.light]]\ntype = 'spot'\ndirection = [0, 0, 1]");
    let error = step("lights = ''\nadd.direction = [0, 0, -1]").apply(&before, "").unwrap_err();
    assert!(error.to_string().starts_with("step 1: a direction has to point somewhere"));
}

#[test]
fn fog_that_is_switched_on_does_not_hide_the_room() {
    let clear = lights("[[group]]");
    assert_eq!(first_group_after(&step("set.fog.type = 'linear'"), &clear).fog.end, 100_000.0);
    let given = step("set.fog = { type = 'linear', end = 7000 }");
    assert_eq!(first_group_after(&given, &clear).fog.start, 0.0);
}

#[test]
fn slots_go_on_sharing_a_group_unless_only_some_are_chosen() {
    let before = lights("[[group]]\n[[group]]\nsame_as = 0\n[[group]]\nsame_as = 0");
    let after = step("groups = [1, 2, 77]\nadd.ambient.all = 5").apply(&before, "").unwrap();
    let group = |slot| after.snapshot.lit().group(slot).unwrap();
    assert!(std::ptr::eq(group(1), group(2)));
    assert_eq!([group(0).effect_ambient.r, group(1).effect_ambient.r], [0, 5]);
}

#[test]
fn a_step_on_lamps_is_saved_as_their_numbers_in_each_group() {
    let torch = "[[group.light]]\nposition = [5000, 0, 0]\n";
    let other = "[[group.light]]\n";
    let before =
        lights(&format!("[[group]]\n{torch}{other}[[group]]\n{other}{torch}[[group]]\n{other}"));
    let template: Step = step("lights = ''\nset.kind = 7").steps.remove(0);
    let steps = template.for_lamps(&[before.lamps().in_slot(0)[0]].into(), &before, "r100");
    let saved = Recipe::read(&Recipe { steps }.to_string()).unwrap();

    let after = saved.apply(&before, "r100").unwrap().snapshot;
    let kinds = |slot| {
        Vec::from_iter(after.lit().group(slot).unwrap().lights.iter().map(|light| light.kind))
    };
    assert_eq!([0, 1, 2].map(kinds), [vec![7, 0], vec![0, 7], vec![0]]);
    assert_eq!(saved.apply(&before, "r101").unwrap().unchanged_steps, [0, 1]);
}
