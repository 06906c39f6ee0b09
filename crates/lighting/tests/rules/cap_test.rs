//! The cap test gives the colours of the manual's table, under every candidate rule.

use glam::{Quat, Vec3};
use litview_lighting::RuleChoice;
use litview_lighting::*;
use litview_lit::{Layout, Lit};

/// The table in `docs/mods.md`.
const TABLE: [(RuleSet, usize, &str, [u8; 3]); 6] = [
    (RuleSet::PcIndex, 6, "Red", [255, 0, 0]),
    (RuleSet::PcIndex, 8, "Yellow", [255, 255, 0]),
    (RuleSet::Pc, 6, "Green", [0, 255, 0]),
    (RuleSet::Pc, 8, "Cyan", [0, 255, 255]),
    (RuleSet::PcLow, 6, "Blue", [0, 0, 255]),
    (RuleSet::PcLow, 8, "Magenta", [255, 0, 255]),
];

/// As the game would read it.
fn stored_test() -> Lit {
    Lit::read(&cap_test(Layout::Pc).to_bytes().expect("bytes")).expect("a LIT").upgraded()
}

#[test]
fn the_player_has_the_colour_of_the_table_anywhere_and_from_any_side() {
    let lit = stored_test();
    let group = lit.group(0).unwrap();
    let lights = live_lights(group, Layout::Pc, 77, &Surroundings::default());
    for (set, cap, _, expected) in TABLE {
        for feet in [Vec3::ZERO, Vec3::new(-160_000.0, 40_000.0, 90_000.0)] {
            let player = Model::character(Class::Player, feet);
            let used = select(&lights, &player, Rules { set, cap }).used;
            for turn in 0..8u8 {
                let camera = Quat::from_rotation_y(turn.into()) * Quat::from_rotation_x(-0.4);
                let light = illuminate(group, &lights, &player, &used, camera);
                // The second is turned 80 degrees away from the camera.
                for normal in [Vec3::Z, Vec3::new(0.985, 0.0, 0.174)] {
                    let chest = feet + Vec3::Y * 1400.0;
                    let color = light.vertex_color(chest, camera * normal, None, [255; 3]);
                    assert_eq!(color, expected, "{set} with a cap of {cap}");
                    // Even a dark texel shows it in full.
                    assert_eq!(
                        pixel(color, [90, 70, 64], light.scale).map(|it| it > 250),
                        expected.map(|it| it > 0)
                    );
                }
            }
        }
    }
}

#[test]
fn each_answer_stands_for_the_rules_of_the_table() {
    for (answer, (set, cap, name, rgb)) in CapTestColor::ALL.into_iter().zip(TABLE) {
        assert_eq!(
            (answer.rules(), answer.to_string(), answer.rgb()),
            (Rules { set, cap }, name.into(), rgb)
        );
        assert_eq!(answer.rules().safe_cap(), 6);
    }
}

#[test]
fn the_colour_does_not_depend_on_how_the_game_breaks_a_tie_in_priority() {
    let lit = stored_test();
    let mut group = lit.group(0).unwrap().clone();
    group.lights.reverse();
    let lights = live_lights(&group, Layout::Pc, 0, &Surroundings::default());
    let player = Model::character(Class::Player, Vec3::ZERO);
    for (set, cap, _, expected) in &TABLE[2..] {
        let used = select(&lights, &player, Rules { set: *set, cap: *cap }).used;
        let light = illuminate(&group, &lights, &player, &used, Quat::IDENTITY);
        assert_eq!(light.vertex_color(Vec3::ZERO, Vec3::Z, None, [255; 3]), *expected);
    }
}

#[test]
fn it_fits_the_smallest_known_pool() {
    // r404 has a pool of 50, of which the game takes 10.
    assert!(stored_test().group(0).unwrap().lights.len() <= 40);
}

#[test]
fn the_answer_counts_only_for_the_pc_layout_and_yields_to_a_chosen_set() {
    let measured = Some(CapTestColor::Magenta.rules());
    let rules = |layout, set, cap| RuleChoice { set, cap, measured }.for_layout(layout);
    assert_eq!(rules(Layout::Pc, None, None), Rules { set: RuleSet::PcLow, cap: 8 });
    assert_eq!(rules(Layout::Pc, None, Some(4)), Rules { set: RuleSet::PcLow, cap: 4 });
    assert_eq!(rules(Layout::Pc, Some(RuleSet::Pc), None), Rules { set: RuleSet::Pc, cap: 6 });
    assert_eq!(rules(Layout::GameCube, None, None), Rules { set: RuleSet::GameCube, cap: 8 });
    assert_eq!(rules(Layout::Ps2, None, None), Rules { set: RuleSet::Ps2, cap: 4 });
}
