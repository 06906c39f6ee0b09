//! The cap report.

use glam::{Vec3, vec3};
use litview_check::*;
use litview_lighting::{Class, Pressure, RuleSet, Rules};
use litview_lit::{Light, Parent, ParentKind, Targets};
use litview_maker::cam;
use litview_room::Room;

use crate::{check, codes, group, lit, square, stack, strip};

const PC: Rules = Rules::new(RuleSet::Pc);

fn over_cap(findings: Vec<Finding>) -> Vec<Finding> {
    findings.into_iter().filter(|finding| finding.code == "over-cap").collect()
}

#[test]
fn the_demo_is_over_the_cap_only_at_its_altar() {
    let report = Report::new(&Room::demo().unwrap(), PC, Class::Player);
    assert_eq!(codes(&report.findings), ["over-cap", "over-cap", "area-without-group"]);
    let group = report.cap.group(0).unwrap();
    let places: Vec<_> = group.over.iter().map(|spot| spot.place).collect();
    let [Place::Piece(piece), Place::Character(feet)] = places[..] else { panic!("{places:?}") };
    assert_eq!(report.findings[0].feet, Some(feet.round()));
    assert_eq!(report.findings[1].piece, Some(piece));
}

#[test]
fn spots_come_worst_first_from_any_height_and_a_shared_group_once() {
    let at = |count, y| stack(count, Vec3::Y * y, Targets::PLAYER | Targets::SCENERY);
    let mut lit =
        lit([Some(group([at(6, 0.0), at(9, 50_000.0), at(5, -30_000.0)].concat())), None]);
    lit.slots.push(lit.slots[0].clone());
    let report = Report::new(&Room::from_lit("tower", lit), PC, Class::Player);
    let spots = report.cap.spots().iter();
    let spots: Vec<_> = spots.map(|it| (it.pressure, &*it.dropped)).collect();
    assert_eq!(spots, [(Pressure::Over, &[12, 13, 14][..]), (Pressure::At, &[])]);
    assert!(report.cap.group(2).unwrap().has_trouble() && report.cap.group(1).is_none());
    assert_eq!(codes(&report.findings), ["over-cap"]);
}

#[test]
fn characters_are_tried_only_on_the_floor_of_their_group() {
    let cam = cam(&[strip(1, -1e4, 0.0), strip(2, 0.0, 1e4)]).unwrap();
    let groups_over = |position, others: &[(&str, &[u8])]| -> Vec<_> {
        let crowded = Some(group(stack(7, position, Targets::PLAYER)));
        let found = over_cap(check(&lit(vec![crowded; 3]), others));
        found.iter().filter_map(|finding| finding.group).collect()
    };
    let room = [("SMD", &*square()), ("CAM", &*cam)];
    assert_eq!(groups_over(Vec3::X * 5000.0, &room), [2]);
    // Feet are reached within 2000 mm, so this leaves 10 mm in area 1.
    assert_eq!(groups_over(Vec3::X * 1990.0, &room), [1, 2]);
    assert_eq!(groups_over(vec3(5000.0, 9000.0, 0.0), &room), [0; 0]);
    assert_eq!(groups_over(vec3(5000.0, 9000.0, 0.0), &room[1..]), [0]);
    assert_eq!(groups_over(Vec3::X * 5000.0, &room[1..]), [0, 2]);
}

#[test]
fn each_place_is_one_finding_whichever_classes_suffer() {
    let lights = [
        stack(7, Vec3::ZERO, Targets::PLAYER | Targets::PARTNER | Targets::ENEMY),
        stack(1, Vec3::X * 500.0, Targets::ENEMY),
        stack(7, Vec3::X * 50_000.0, Targets::PARTNER),
    ];
    let found = check(&lit([Some(group(lights.concat()))]), &[]);
    let [shared, alone] = &found[..] else { panic!("{found:?}") };
    assert!(shared.message.starts_with("the enemy at "));
    assert!(shared.message.ends_with("loses lights 6, 7 (also over it: player, partner)"));
    assert!(alone.message.starts_with("the partner at ") && alone.feet.unwrap().x > 48_000.0);
}

#[test]
fn a_carried_light_counts_for_its_carrier_everywhere_and_never_for_scenery() {
    let parent = Parent { kind: ParentKind::Enemy, id: 0, part: 4 };
    let mut lights = stack(6, Vec3::X * 9000.0, Targets::all());
    lights.push(Light { parent, radius: 10.0, ..Default::default() });
    let found = check(&lit([Some(group(lights))]), &[("SMD", &square())]);
    assert_eq!(codes(&found), ["over-cap"]);
    assert!(found[0].message.starts_with("the player") && found[0].message.ends_with("light 6"));
}
