//! The lighting rules, findings and differences of any LIT, with any light paths.

#![no_main]

use glam::{Quat, Vec3};
use libfuzzer_sys::fuzz_target;
use litview_check::Report;
use litview_diff::Diff;
use litview_fuzz::{SEPARATOR, files, seeds};
use litview_lighting::*;
use litview_lit::{Group, Layout, Lit};
use litview_room::Room;

/// One curve of three frames.
const PATHS: &[u8] = &[1, 0, 0, 0, 8, 0, 0, 0, 0, 100, 200, 0xFF];

fn light_a_player(group: &Group, layout: Layout, frame: u32, around: &Surroundings) {
    let rules = Rules::new(RuleSet::Pc);
    let camera_rotation = Quat::IDENTITY;
    let lights = live_lights(group, layout, frame, around);
    let player = Model::character(Class::Player, Vec3::ZERO);
    let selection = select(&lights, &player, rules);
    assert_eq!(selection.qualified() + selection.rejected.len(), group.lights.len());
    for lamp in illuminate(group, &lights, &player, &selection.used, camera_rotation).hardware_lights {
        let vectors = [lamp.position, lamp.direction, lamp.angle, lamp.distance];
        assert!(lamp.gain.is_finite() && vectors.iter().all(|vector| vector.is_finite()));
    }
    let scene = Scene { group, lights: &lights, rules, camera_rotation };
    let fog = FogBlend::new(Atmosphere::of(&Group::default()), group).at(frame);
    let explanation =
        Explanation::new(scene, &player, &selection, &Surface::point(Vec3::Y, Vec3::Y));
    drop(explanation.with_fog(&fog, 5000.0));
    lights.iter().for_each(|light| drop(falloff(light, 4)));
    figure_shadows(group, &lights, &player);
    wind_at(group.wind, frame);
    Filters::of(group);
}

fn inputs() -> impl Iterator<Item = Vec<u8>> {
    seeds::lits().into_iter().map(|lit| [&lit[..], PATHS, &lit].join(SEPARATOR))
}

fuzz_target!(init: seeds::plant(inputs()), |input: &[u8]| {
    let [lit, paths, other] = files(input);
    let around = Surroundings { paths: read_paths(paths).unwrap_or_default(), ..Default::default() };
    let Ok(lit) = Lit::read(lit) else { return };
    assert!(Diff::between(&lit, &lit.clone()).is_empty());
    if let Ok(other) = Lit::read(other) {
        Diff::between(&lit, &other).to_string();
    }
    let room = Room::from_lit("fuzzed", lit);
    for (_, group) in room.groups() {
        for frame in [0, 1000, u32::MAX] {
            light_a_player(group, room.lit().layout, frame, &around);
        }
    }
    Report::new(&room, Rules::new(RuleSet::Pc), Class::Player);
});
