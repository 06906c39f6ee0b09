//! Which lights are taken for copies of one lamp.

use std::collections::BTreeSet;
use std::fs;

use glam::{Quat, Vec3};
use litview_edit::Snapshot;
use litview_lit::{Behaviour, Light, Parent, ParentKind, Rgba, Shape, State, Targets};

use crate::{lamp_numbers, point, snapshot, spot, sun};

fn are_one_lamp(a: &Light, b: &Light) -> bool {
    lamp_numbers(&snapshot([vec![a.clone()], vec![b.clone()]])) == [[0], [0]]
}

fn turned(degrees: f32) -> Vec3 {
    Quat::from_rotation_x(degrees.to_radians()) * Vec3::Y
}

#[test]
fn three_suns_at_the_origin_and_a_torch_are_four_lamps() {
    let text = fs::read_to_string("../../tests/fixtures/faults/room/suns.toml").unwrap();
    let suns = Snapshot::new(litview_text_form::read(&text).unwrap());
    assert_eq!(lamp_numbers(&suns), [vec![0, 1, 2, 3], vec![1, 2, 3], vec![2, 3]]);
}

#[test]
fn a_copy_may_differ_a_little_and_look_quite_different() {
    // The first two stand on both sides of a border of the grid.
    let torch = point(498.0);
    for copy in [
        point(503.0),
        point(540.0),
        Light { color: Rgba::new(0, 0, 255, 64), radius: 9e3, intensity: 3.0, ..torch.clone() },
        Light { state: State::LIVE, ..torch.clone() },
        Light { targets: Targets::SCENERY, ..torch.clone() },
        Light { behaviour: Behaviour::Fade { start: 1.0, speed: 0.0 }, ..torch.clone() },
        Light { parent: Parent { kind: ParentKind::World, id: 7, part: 1 }, ..torch.clone() },
    ] {
        assert!(are_one_lamp(&torch, &copy), "{copy:?}");
    }
    assert!(are_one_lamp(&sun(turned(0.0)), &sun(turned(10.0))));
    assert!(are_one_lamp(&spot(turned(0.0)), &spot(turned(45.0))));
}

#[test]
fn another_place_type_parent_aim_or_audience_is_another_lamp() {
    let torch = point(0.0);
    let carried = Parent { kind: ParentKind::Enemy, id: 0, part: 0 };
    let with_camera = Shape::Parallel { vector: Vec3::Y * 1e6, camera_relative: true, edge: 0.0 };
    for [a, b] in [
        [torch.clone(), point(100.0)],
        [torch.clone(), Light { shape: Shape::Linear, ..torch.clone() }],
        [torch.clone(), Light { parent: carried, ..torch.clone() }],
        [torch.clone(), Light { targets: Targets::EFFECT, ..torch.clone() }],
        [sun(turned(0.0)), sun(turned(45.0))],
        [sun(Vec3::Y), Light { shape: with_camera, ..sun(Vec3::Y) }],
        [spot(turned(0.0)), spot(turned(90.0))],
    ] {
        assert!(!are_one_lamp(&a, &b), "{a:?} and {b:?}");
    }
}

#[test]
fn a_close_likeness_in_a_later_group_wins_over_a_rough_one() {
    let groups = [vec![point(0.0)], vec![point(30.0)], vec![point(31.0), point(1.0)]];
    assert_eq!(lamp_numbers(&snapshot(groups)), [vec![0], vec![1], vec![1, 0]]);
}

#[test]
fn lights_in_one_place_are_told_apart_by_colour_and_else_by_order() {
    let colored = |r, b| Light { color: Rgba::new(r, 0, b, 128), ..point(0.0) };
    let swapped = [vec![colored(255, 0), colored(0, 255)], vec![colored(0, 200), colored(200, 0)]];
    assert_eq!(lamp_numbers(&snapshot(swapped)), [[0, 1], [1, 0]]);

    let identical = [vec![point(0.0); 2], vec![point(0.0); 3], vec![point(5.0); 3]];
    assert_eq!(lamp_numbers(&snapshot(identical)), [vec![0, 1], vec![0, 1, 2], vec![0, 1, 2]]);
}

#[test]
fn a_row_of_lamps_each_near_the_next_is_not_one_lamp() {
    let row = (0..10u8).map(|step| vec![point(40.0 * f32::from(step))]);
    let lamps = lamp_numbers(&snapshot(row));
    assert!((0..7).all(|slot| lamps[slot] != lamps[slot + 3]), "{lamps:?}");
}

#[test]
fn a_light_that_is_nowhere_matches_only_its_exact_copy() {
    let odd = [f32::NAN, f32::INFINITY, f32::MIN].map(point).to_vec();
    let groups = [odd.clone(), vec![point(0.0)], odd];
    assert_eq!(lamp_numbers(&snapshot(groups)), [vec![0, 1, 2], vec![3], vec![0, 1, 2]]);
}

#[test]
fn a_large_room_whose_copies_all_differ_has_each_lamp_once() {
    const GROUPS: usize = 40;
    const LAMPS: usize = 67;
    // Each group lists the lamps from another start, a few millimetres off and in its own colour.
    let lamp_at = |slot: usize, index: usize| (index + 7 * slot) % LAMPS;
    let copy = |slot: usize, lamp: usize| {
        let off = ((slot * 31 + lamp * 17) % 23) as f32;
        let light = match lamp {
            0..6 => sun(turned(20.0 * lamp as f32 + off / 10.0)),
            _ => point(2500.0 * lamp as f32 - 80_000.0 + off),
        };
        Light { color: Rgba::new(100 + slot as u8, 100, 50, 128), ..light }
    };
    let group = |slot| (0..LAMPS).map(|index| copy(slot, lamp_at(slot, index))).collect();
    let expected = |slot| (0..LAMPS).map(|index| lamp_at(slot, index)).collect::<Vec<_>>();
    assert_eq!(
        lamp_numbers(&snapshot((0..GROUPS).map(group))),
        (0..GROUPS).map(expected).collect::<Vec<_>>()
    );
}

#[test]
fn no_group_has_a_lamp_twice_however_crowded_one_place_is() {
    let light = |number: usize| point(number as f32 / 100.0);
    let group = |slot: usize| (0..1500).map(|index| light(index * 3 + slot)).collect();
    for lamps in lamp_numbers(&snapshot((0..3).map(group))) {
        assert_eq!(BTreeSet::from_iter(&lamps).len(), 1500);
    }
}
