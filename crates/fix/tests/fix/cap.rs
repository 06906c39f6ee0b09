//! Bringing pieces and characters under the cap.

use std::fs;

use fastrand::Rng;
use glam::Vec3;
use litview_fix::{LightRepair, Repair, Scope, fix};
use litview_lighting::{RuleSet, Rules};
use litview_lit::{Behaviour, Light, Parent, ParentKind, Rgba, State, Targets};
use litview_room::{FileKind, OpenOptions, Room};
use serde_json::json;

use crate::loss::levels_lost;
use crate::{PC, TILE, empty_smx, fix_all, floor, lamp, lit, open, sentences, smd, sun, warnings};

fn suns(levels: &[u8]) -> Vec<Light> {
    levels.iter().map(|&level| sun(level, Targets::SCENERY)).collect()
}

fn one_tile(groups: impl IntoIterator<Item = Vec<Light>>) -> Room {
    open(&lit(groups), &[("SMD", &smd(&[(5, Vec3::ZERO)])), ("SMX", &empty_smx())])
}

fn mask(room: &Room, piece: usize) -> u32 {
    room.scenery().pieces[piece].settings.select_mask
}

/// Two suns, and lamps of random reach and brightness over a floor of `side` tiles each way.
fn scattered(seed: u64, count: usize, side: u8, radius: f32) -> Vec<Light> {
    let mut random = Rng::with_seed(seed);
    let width = f32::from(side) * TILE;
    let mut lights = vec![sun(20, Light::default().targets), sun(10, Light::default().targets)];
    for _ in 0..count {
        let reach = radius * (0.5 + random.f32());
        lights.push(lamp(random.f32() * width, random.f32() * width, reach, random.u8(30..200)));
    }
    lights
}

#[test]
fn the_weakest_light_is_masked_and_its_cost_is_what_it_gave() {
    let mut lights = suns(&[30, 30, 8, 30, 30, 30, 30]);
    lights[2].targets |= Targets::PLAYER;
    let fixed = fix_all(&one_tile([lights]));
    assert_eq!(mask(&fixed.room, 0), !(1 << 2));
    assert_eq!(fixed.room.edited_files(), [FileKind::Smx]);
    assert_eq!(sentences(&fixed), ["Masked light 2 out of piece 0 (id 5)."]);

    // A grey texel halves the 8 levels, and the colour scale multiplies them.
    let scale = f32::from(1_u8 << fixed.room.lit().group(0).unwrap().model_scale.code());
    assert!((fixed.changes[0].cost.unwrap() - 4.0 * scale).abs() <= 0.5 * scale);
    let mut written = serde_json::to_value(&fixed.changes[0]).unwrap();
    assert!(written["cost"].take().is_number());
    let expected = json!({"repair": "mask", "id": 5, "shut_out": [2], "pieces": [0], "groups": [], "cost": null});
    assert_eq!(written, expected);
}

#[test]
fn a_bright_light_that_faces_away_goes_before_a_dim_one_that_shows() {
    let mut lights = suns(&[9; 7]);
    lights[1] = Light { position: Vec3::Y * -1000.0, ..lamp(0.0, 0.0, 5000.0, 255) };
    assert_eq!(mask(&fix_all(&one_tile([lights])).room, 0), !(1 << 1));
}

#[test]
fn a_light_that_adds_to_a_full_channel_goes_before_a_dimmer_one_that_shows() {
    let tinted = |color| Light { color, ..sun(0, Targets::SCENERY) };
    let mut lights = vec![tinted(Rgba::new(200, 0, 0, 128)); 6];
    lights.push(tinted(Rgba::new(0, 40, 0, 128)));
    assert_eq!(mask(&fix_all(&one_tile([lights])).room, 0), !(1 << 5));
}

#[test]
fn a_mask_spares_the_bit_that_another_group_needs() {
    let crowded = suns(&[8, 30, 30, 30, 30, 30, 9]);
    let fixed = fix_all(&one_tile([crowded, suns(&[200])]));
    assert_eq!(mask(&fixed.room, 0) & 1, 1);
    assert_eq!(fixed.room.lit().group(1).unwrap().lights, suns(&[200]));
}

#[test]
fn a_mask_spares_the_light_that_another_piece_of_the_id_needs() {
    let mut lights = suns(&[5; 5]);
    // Light 5 is the weakest on the first tile, and all that the second has of its own.
    lights.push(Light { targets: Targets::SCENERY, ..lamp(12_000.0, 0.0, 10_500.0, 40) });
    lights.push(Light { targets: Targets::SCENERY, ..lamp(0.0, 0.0, 4000.0, 200) });
    let tiles = smd(&[(5, Vec3::ZERO), (5, Vec3::X * 12_000.0)]);
    let room = open(&lit([lights]), &[("SMD", &tiles), ("SMX", &empty_smx())]);
    assert_eq!(mask(&fix_all(&room).room, 1) >> 5 & 1, 1);
}

#[test]
fn a_bit_is_a_place_in_the_pool_and_not_an_index() {
    let mut lights = suns(&[30, 30, 30, 8, 30, 30, 30, 30]);
    lights[0].state.remove(State::LIVE);
    assert_eq!(mask(&fix_all(&one_tile([lights])).room, 0), !(1 << 2));
}

#[test]
fn lights_beyond_the_mask_are_kept_off_by_other_means() {
    let mut spare = sun(30, Targets::SCENERY);
    spare.state.remove(State::ON);
    let lights = [vec![spare; 32], suns(&[30, 30, 8, 30, 30, 30, 30])].concat();
    let fixed = fix_all(&one_tile([lights]));
    assert_eq!(sentences(&fixed), ["Switched off light 34 (white sun on scenery) in group 0."]);
}

#[test]
fn twenty_lamps_that_reach_everything_fit_with_masks_and_without() {
    let lights = lit([scattered(1, 20, 3, 40_000.0)]);
    let with_masks = open(&lights, &[("SMD", &floor(3)), ("SMX", &empty_smx())]);
    let fixed = fix_all(&with_masks);
    assert!(fixed.room.edited_files().contains(&FileKind::Smx));
    assert!(levels_lost(&with_masks, &fixed.room, PC) < levels_lost(&with_masks, &with_masks, PC));

    let without_smx = open(&lights, &[("SMD", &floor(3))]);
    assert_eq!(fix_all(&without_smx).room.edited_files(), [FileKind::Lit]);
    let on_the_stage = Room::from_lit("alone", lights);
    assert_eq!(fix_all(&on_the_stage).room.edited_files(), [FileKind::Lit]);
}

#[test]
fn a_sun_never_gets_an_edge_in_the_room() {
    // Only the far tile is crowded, and a radius would take the weakest sun from it alone.
    let mut lights = suns(&[5, 20, 20, 20, 20, 20]);
    lights.push(Light { targets: Targets::SCENERY, ..lamp(50_000.0, 0.0, 5000.0, 255) });
    let tiles = smd(&[(1, Vec3::ZERO), (2, Vec3::X * 50_000.0)]);
    let fixed = fix_all(&open(&lit([lights]), &[("SMD", &tiles)]));
    assert_eq!(fixed.room.lit().group(0).unwrap().lights[0].radius, 0.0);
}

#[test]
fn the_masks_of_a_borrowed_scene_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("r101")).unwrap();
    let scene = folder.path().join("r101/r101_004.SMD");
    fs::write(&scene, floor(2)).unwrap();
    fs::write(folder.path().join("r101/r101_005.SMX"), empty_smx()).unwrap();
    let path = folder.path().join("mine.lit");
    fs::write(&path, lit([scattered(2, 8, 2, 20_000.0)]).to_bytes().unwrap()).unwrap();
    let room =
        Room::open(&path, &OpenOptions { scene: Some(scene), ..Default::default() }).unwrap();
    assert_eq!(fix_all(&room).room.edited_files(), [FileKind::Lit]);
}

#[test]
fn a_fix_loses_less_brightness_than_the_cap_does() {
    for seed in 0..4 {
        // Every group has other lamps, so a mask is dear.
        let groups = (0..3).map(|group| scattered(10 * seed + group, 24, 8, 3500.0));
        let room = open(&lit(groups), &[("SMD", &floor(8)), ("SMX", &empty_smx())]);
        let by_the_cap = levels_lost(&room, &room, PC);
        let by_the_fix = levels_lost(&room, &fix_all(&room).room, PC);
        assert!(by_the_fix < by_the_cap, "seed {seed}: {by_the_fix} and {by_the_cap}");
    }
}

#[test]
fn a_character_loses_its_weakest_light_in_every_copy_of_the_group() {
    let targets = Targets::PLAYER | Targets::OBJECT;
    let lights: Vec<_> = [30, 30, 30, 8, 30, 30, 30].map(|level| sun(level, targets)).into();
    let fixed = fix_all(&one_tile([lights.clone(), lights]));
    let [change] = &fixed.changes[..] else { panic!("{:?}", sentences(&fixed)) };
    let narrowed = LightRepair::NarrowTargets { removed: Targets::PLAYER };
    assert!(matches!(change.repair, Repair::Light { light: 3, repair, .. } if repair == narrowed));
    let written = serde_json::to_value(change).unwrap();
    assert_eq!(written["repair"], "narrow-targets");
    assert_eq!(written["removed"], json!(["player"]));
    assert_eq!(written["groups"], json!([0, 1]));
}

#[test]
fn a_copy_follows_its_lamp_only_where_that_costs_little() {
    let targets = Targets::PLAYER | Targets::OBJECT;
    let crowded: Vec<_> = [8, 30, 30, 30, 30, 30, 30].map(|level| sun(level, targets)).into();
    let fixed = fix_all(&one_tile([crowded, vec![sun(1, targets)], vec![sun(200, targets)]]));
    let first_targets = fixed.room.groups().map(|(_, group)| group.lights[0].targets);
    assert_eq!(Vec::from_iter(first_targets), [Targets::OBJECT, Targets::OBJECT, targets]);
}

#[test]
fn eight_lights_fit_a_gamecube_but_are_brought_down_to_six() {
    let fixed = fix(&one_tile([suns(&[20; 8])]), Rules::new(RuleSet::GameCube), Scope::Everything);
    assert_eq!(mask(&fixed.room, 0).count_zeros(), 2);
}

#[test]
fn a_light_that_starts_dark_counts_too() {
    let mut lights = suns(&[20; 7]);
    lights[0].behaviour = Behaviour::Wave { centre: 0.0, amplitude: 1.0, speed: 1.0, phase: 4.0 };
    assert_eq!(mask(&fix(&one_tile([lights]), PC, Scope::Everything).room, 0).count_zeros(), 1);
}

#[test]
fn lights_that_ride_on_a_piece_or_on_the_player_are_fixed() {
    for (kind, id) in [(ParentKind::Scenery, 5), (ParentKind::Enemy, 0)] {
        let parent = Parent { kind, id, part: 0 };
        let rider = Light { parent, position: Vec3::ZERO, ..lamp(0.0, 0.0, 3000.0, 30) };
        fix_all(&open(&lit([vec![rider; 9]]), &[("SMD", &smd(&[(5, Vec3::ZERO)]))]));
    }
}

#[test]
fn numbers_that_are_not_usable_are_left_and_named() {
    let mut lights = scattered(3, 12, 2, 9000.0);
    lights[2].radius = f32::NAN;
    lights[3].position.x = f32::INFINITY;
    lights[4].radius = f32::MAX;
    lights[5].intensity = f32::NAN;
    lights[6].radius = -500.0;
    let fixed = fix(&open(&lit([lights]), &[("SMD", &floor(2))]), PC, Scope::Everything);
    let left: Vec<_> = fixed.unfixed.iter().map(|it| it.finding.code).collect();
    assert!(left.contains(&"invalid-value") && !left.contains(&"over-cap"), "{left:?}");
    assert!(fixed.changes.iter().all(|change| change.cost.unwrap().is_finite()));
}

#[test]
fn one_finding_is_fixed_and_those_elsewhere_stay() {
    let knot = |x| (0..8).map(move |number| lamp(x + 100.0 * number as f32, 0.0, 3000.0, 40));
    let tiles = smd(&[(1, Vec3::ZERO), (2, Vec3::X * 50_000.0)]);
    let lights = lit([knot(0.0).chain(knot(50_000.0)).collect()]);
    let room = open(&lights, &[("SMD", &tiles), ("SMX", &empty_smx())]);
    let before = warnings(&room);
    assert_eq!(before.len(), 4);
    for finding in &before {
        let fixed = fix(&room, PC, Scope::Finding(finding));
        let mut others = before.clone();
        others.retain(|other| other != finding);
        assert_eq!(warnings(&fixed.room), others);
        assert_eq!(fixed.unfixed, []);
    }
}
