//! Each kind of finding, and what raises none.

use glam::{Vec3, vec2, vec3};
use litview_lit::*;
use litview_maker::{cam, sat};

use crate::{black, check, codes, group, lit, square, stack, strip};

fn with(change: impl FnOnce(&mut Light)) -> Light {
    let mut light = Light::default();
    change(&mut light);
    light
}

fn fog(kind: FogKind, start: f32, end: f32) -> Group {
    Group { fog: Fog { kind, start, end, ..Default::default() }, ..Default::default() }
}

#[test]
fn each_faulty_light_has_its_code_until_it_is_switched_off() {
    let spot = Shape::Spot { direction: Vec3::ZERO, cone: 30.0, edge: 0.0 };
    let orphan = Parent { kind: ParentKind::Scenery, id: 6, part: 0 };
    for (light, code) in [
        (with(|it| it.shape = Shape::Unknown(8)), "invalid-value"),
        (with(|it| it.position.y = f32::NAN), "invalid-value"),
        (with(|it| it.shape = Shape::Constant { edge: f32::INFINITY }), "invalid-value"),
        (with(|it| it.targets = Targets::empty()), "lights-nothing"),
        (black(0.0), "lights-nothing"),
        (stack(1, Vec3::Y * 1340.0, Targets::SCENERY).remove(0), "lights-nothing"),
        (with(|it| it.shape = spot), "zero-direction"),
        (with(|it| it.behaviour = Behaviour::Fade { start: 0.0, speed: 0.1 }), "broken-behaviour"),
        (with(|it| it.parent = orphan), "missing-parent"),
    ] {
        let off = Light { state: State::LIVE | State::ROOM_OWNED, ..light.clone() };
        let found = check(&lit([Some(group([off, light]))]), &[("SMD", &square())]);
        assert_eq!(codes(&found), [code]);
        assert_eq!((found[0].group, found[0].light), (Some(0), Some(1)));
    }
}

#[test]
fn each_faulty_group_has_its_code() {
    for (group, code) in [
        (None, "no-group-0"),
        (Some(fog(FogKind::Unknown(3), 0.0, 1.0)), "invalid-value"),
        (Some(fog(FogKind::Exp, 0.0, f32::NAN)), "invalid-value"),
        (Some(group([with(|it| it.behaviour = Behaviour::Unknown(17))])), "invalid-value"),
        (Some(fog(FogKind::Linear, 9.0, 1.0)), "fog-inverted"),
        (Some(group(stack(91, Vec3::ZERO, Targets::ITEM))), "pool-overflow"),
    ] {
        let areas = cam(&[strip(1, 0.0, 1000.0)]).unwrap();
        assert_eq!(
            codes(&check(&lit([group, Some(Group::default())]), &[("CAM", &areas)])),
            [code]
        );
    }
}

#[test]
fn what_is_normal_raises_nothing() {
    let on_its_piece = Parent { kind: ParentKind::Scenery, id: 5, part: 0 };
    let lights = [
        with(|it| it.parent.kind = ParentKind::Unknown(188)),
        with(|it| it.behaviour = Behaviour::Unknown(9)),
        with(|it| it.leftovers.shape.0[20..].fill(0xFF)),
        with(|it| (it.parent, it.targets) = (on_its_piece, Targets::empty())),
        with(|it| (it.shape, it.intensity) = (Shape::LocalAmbient { edge: 0.0 }, f32::NAN)),
    ];
    let groups = [
        Some(group(lights)),
        None,
        Some(fog(FogKind::Exp2, -1090.0, 106_900.0)),
        Some(fog(FogKind::Off, f32::NAN, -1.0)),
        Some(group(stack(90, Vec3::ZERO, Targets::ITEM))),
    ];
    let areas = [2, 3, 4].map(|number| strip(number, 0.0, 1000.0));
    let scenery = square();
    let areas = cam(&areas).unwrap();
    let others = [("SMD", &*scenery), ("CAM", &*areas)];
    assert_eq!(check(&Lit { version: 0x2B, ..lit(groups) }, &others), []);
}

#[test]
fn stand_in_pieces_are_not_judged() {
    let lights =
        [stack(7, Vec3::ZERO, Targets::SCENERY), stack(1, Vec3::Y * 1340.0, Targets::SCENERY)];
    let lit = lit([Some(group(lights.concat()))]);
    let floor = sat(&[[Vec3::ZERO, vec3(0.0, 0.0, 5000.0), vec3(5000.0, 0.0, 0.0)]]).unwrap();
    assert_eq!(check(&lit, &[]), []);
    assert_eq!(check(&lit, &[("SAT", &floor)]), []);
    assert_eq!(codes(&check(&lit, &[("SMD", &[9; 64])])), ["partly-checked"]);
    let found = check(&lit, &[("SMD", &square())]);
    assert_eq!((codes(&found), found[0].piece), (vec!["over-cap", "lights-nothing"], Some(0)));
    assert!(found[1].remedy.starts_with("raise its radius to 1340 mm"));
}

#[test]
fn an_old_version_is_noted_only_if_it_costs_a_value() {
    let lit = lit([Some(group([with(|it| it.priority = 5)]))]);
    let found = check(&Lit { version: 0x2A, ..lit.clone() }, &[]);
    assert_eq!(codes(&found), ["overridden-on-load"]);
    assert!(found[0].message.ends_with("1 of its values, in priority"));
    assert_eq!(check(&Lit { version: 0x2B, ..lit }, &[]), []);
}

#[test]
fn areas_are_held_against_the_groups() {
    let mut areas = [(0, 0.0), (1, 1e3), (2, 2e3), (9, 1e5), (0, 2e5), (0, 3e5)]
        .map(|(number, x)| strip(number, x, x + 1000.0));
    areas[4].corners.reverse();
    areas[5].corners.push(vec2(3e5 + 500.0, 2e4));
    let grey =
        |level| Some(Group { actor_ambient: Rgba::new(level, level, level, 0), ..group([]) });
    let lit = lit([grey(20), grey(40), grey(200), grey(0)]);
    let found = check(&lit, &[("CAM", &cam(&areas).unwrap())]);
    let places: Vec<_> = found.iter().map(|it| (it.code, it.area, it.group)).collect();
    let expected = [
        ("area-axis-edge", Some(5), None),
        ("area-winding", Some(4), None),
        ("area-without-group", Some(3), None),
        ("group-never-used", None, Some(3)),
        ("zone-jump", Some(1), Some(1)),
    ];
    assert_eq!(places, expected);
    assert!(
        found[4].message.contains("from 20 in area 1 (group 1) to 101 in area 2"),
        "{}",
        found[4]
    );
}

#[test]
fn a_damaged_group_is_an_error_and_no_empty_slot() {
    let bytes = std::fs::read("../../tests/fixtures/faults/room/one_bad_group.lit").unwrap();
    let areas = cam(&[strip(1, -5000.0, 0.0), strip(2, 0.0, 5000.0)]).unwrap();
    let found = check(&Lit::read(&bytes).unwrap(), &[("CAM", &areas)]);
    assert_eq!(codes(&found), ["damaged-group"]);
    assert_eq!((found[0].severity, found[0].group), (litview_check::Severity::Error, Some(1)));
    assert!(found[0].message.contains("claims 9999 light(s), but has room for 1"));
}
