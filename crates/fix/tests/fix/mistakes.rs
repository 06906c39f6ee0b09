//! The repairs of areas, fog and directions.

use std::sync::Arc;

use glam::{Vec2, Vec3, vec2, vec3};
use litview_fix::{Reason, Scope, can_fix, fix};
use litview_lit::{Fog, FogKind, Group, Layout, Light, Lit, Shape, Targets};
use litview_maker as maker;
use litview_room::{FileKind, Room};

use crate::{PC, fix_all, floor, lamp, lit, open, sentences, sun, warnings};

/// Slots 0 and 1 share a group with inverted fog, a long spot direction and a short sun vector.
fn faulty() -> Room {
    let spot = Shape::Spot { direction: vec3(0.0, -4.0, 3.0), cone: 30.0, edge: 0.0 };
    let near = Shape::Parallel { vector: Vec3::X, camera_relative: false, edge: 0.0 };
    let lights = [spot, near].map(|shape| Light { shape, ..Default::default() }).into();
    let fog = Fog { kind: FogKind::Linear, start: 90_000.0, end: 5000.0, ..Default::default() };
    let group = Some(Arc::new(Group { lights, fog, ..Default::default() }));
    Room::from_lit("faulty", Lit::new(Layout::Pc, vec![group.clone(), group]))
}

#[test]
fn fog_is_swapped_and_directions_are_scaled_in_a_group_that_stays_shared() {
    let fixed = fix_all(&faulty());
    let lit = fixed.room.lit();
    let group = lit.group(0).unwrap();
    assert!(std::ptr::eq(group, lit.group(1).unwrap()));
    assert_eq!([group.fog.start, group.fog.end], [5000.0, 90_000.0]);
    let spot = Shape::Spot { direction: vec3(0.0, -0.8, 0.6), cone: 30.0, edge: 0.0 };
    assert_eq!(group.lights[0].shape, spot);
    assert!(
        matches!(group.lights[1].shape, Shape::Parallel { vector, .. } if vector == Vec3::X * 1e6)
    );
    assert_eq!(sentences(&fixed)[0], "Swapped the start and the end of the fog in groups 0, 1.");
}

#[test]
fn each_mistake_can_be_fixed_alone() {
    let room = faulty();
    let findings = warnings(&room);
    assert_eq!(findings.len(), 3);
    for finding in &findings {
        assert!(can_fix(finding) && finding.remedy.contains("litview fix"));
        let left = warnings(&fix(&room, PC, Scope::Finding(finding)).room);
        assert!(left.len() == 2 && !left.contains(finding));
    }
}

#[test]
fn areas_are_mended_before_the_groups_that_they_load_are_judged() {
    let area = |number, corners: &[Vec2]| maker::Area {
        number,
        corners: corners.iter().map(|corner| *corner * 1000.0).collect(),
        base: -500.0,
        height: 3000.0,
        camera: Default::default(),
    };
    let backwards = area(1, &[vec2(0.0, 3.0), vec2(0.0, 0.0), vec2(3.0, 0.0), vec2(3.0, 3.0)]);
    let corners = [vec2(7.0, 7.0), vec2(8.0, 6.0), vec2(7.0, 4.0), vec2(4.0, 4.0), vec2(4.0, 7.0)];
    let cam = maker::cam(&[backwards, area(2, &corners)]).unwrap();
    let groups = [vec![], vec![sun(20, Targets::PLAYER); 7], vec![]];
    let room = open(&lit(groups), &[("SMD", &floor(2)), ("CAM", &cam)]);
    let codes: Vec<_> = warnings(&room).iter().map(|finding| finding.code).collect();
    assert_eq!(codes, ["area-axis-edge", "area-winding"]);
    assert_eq!(fix_all(&room).room.edited_files(), [FileKind::Lit, FileKind::Cam]);
}

#[test]
fn what_needs_a_choice_is_named_and_left() {
    let room = Room::from_lit("black", lit([vec![lamp(0.0, 0.0, 3000.0, 0)]]));
    let fixed = fix(&room, PC, Scope::Everything);
    assert!(fixed.changes.is_empty() && !fixed.room.has_edits());
    let [left] = &fixed.unfixed[..] else { panic!("{:?}", fixed.unfixed) };
    assert_eq!(left.finding.code, "lights-nothing");
    assert_eq!(left.reason, Reason::NeedsAChoice);
}
