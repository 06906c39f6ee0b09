//! The diff from outside.

mod rooms;

use std::sync::Arc;

use glam::Vec3;
use litview_diff::{Change, Diff};
use litview_lit::{Behaviour, Group, Layout, Light, Lit, Rgba, Shape, Spare, Wind};
use serde_json::json;

fn row(count: u16) -> Vec<Light> {
    (0..count).map(|i| Light { position: Vec3::X * f32::from(i), ..Default::default() }).collect()
}

fn group(lights: &[Light]) -> Group {
    Group { lights: lights.to_vec(), ..Default::default() }
}

fn file(group: Group) -> Lit {
    Lit::new(Layout::Pc, vec![Some(Arc::new(group))])
}

fn lines(old: &[Light], new: &[Light]) -> Vec<String> {
    let diff = Diff::between(&file(group(old)), &file(group(new)));
    diff.to_string().lines().map(Into::into).collect()
}

#[test]
fn what_the_game_does_not_see_is_no_difference() {
    let behaviour = Behaviour::Flicker { former_color: Rgba::default(), range: 12 };
    let plain = group(&[Light { behaviour, intensity: f32::NAN, ..Default::default() }]);
    let shared = Arc::new(plain.clone());
    let old = Lit::new(Layout::Pc, vec![Some(shared.clone()), Some(shared)]);

    let mut stale =
        Group { wind: Wind { power: 9, ..plain.wind }, reserved: Spare([7; 160]), ..plain };
    stale.lights[0].leftovers.tail = Spare([1; 64]);
    (stale.lights[0].intensity, stale.lights[0].position.x) = (-f32::NAN, -0.0);
    let slots = vec![Some(Arc::new(stale.clone())), Some(Arc::new(stale)), None];
    let windy = Lit::new(Layout::GameCube, slots);
    assert_eq!(Diff::between(&old, &Lit { version: 0x2B, ..windy.clone() }), Diff::default());
    assert_eq!(Diff::between(&old, &windy).differences.len(), 2);

    let compact =
        Lit::read_as(&Lit::new(Layout::Ps2, old.slots.clone()).to_bytes().unwrap(), Layout::Ps2)
            .unwrap();
    assert_eq!(Diff::between(&old, &compact), Diff::default());
}

#[test]
fn an_insertion_is_one_line_and_warns_only_if_lights_shift() {
    let old = row(4);
    let mut new = row(4);
    new.insert(1, Light { position: Vec3::Y, ..Default::default() });
    new[3].radius = 10.0;
    let expected = [
        "group 0, light 1: inserted: quadratic at (0, 1, 0), colour (128, 128, 128, 128)",
        "group 0, light 3 (was 2): Light / Radius: 3000 mm → 10 mm",
        "warning: group 0: light 1 is now light 2, and 2 more have shifted, so SMX masks now point elsewhere",
    ];
    assert_eq!(lines(&old, &new), expected);
    assert!(lines(&new, &old)[0].starts_with("group 0, light 1: removed"));
    assert_eq!(lines(&row(4), &row(5)).len(), 1);
    assert_eq!(lines(&vec![Light::default(); 4], &vec![Light::default(); 5]).len(), 1);
    let mut beyond_the_masks = row(40);
    beyond_the_masks.remove(32);
    assert_eq!(lines(&row(40), &beyond_the_masks).len(), 1);
}

#[test]
fn an_insertion_is_found_among_lights_that_all_changed() {
    for count in [20, 5000] {
        let old = row(count);
        let mut new: Vec<_> = old.iter().map(|it| Light { intensity: 2.0, ..it.clone() }).collect();
        new.insert(7, Light { position: Vec3::Y, ..Default::default() });
        new.remove(15);
        let diff = Diff::between(&file(group(&old)), &file(group(&new)));
        let changes = diff.differences.iter().map(|difference| &difference.change);
        let (fields, others): (Vec<_>, Vec<_>) =
            changes.partition(|change| matches!(change, Change::LightField { .. }));
        assert_eq!(fields.len(), old.len() - 1);
        assert!(
            matches!(
                others[..],
                [
                    Change::LightInserted { light: 7, .. },
                    Change::LightRemoved { old_light: 14, .. }
                ]
            ),
            "{count}: {others:?}"
        );
    }
}

#[test]
fn json_names_fields_and_groups() {
    let old = Lit::new(Layout::Pc, vec![Some(group(&row(1)).into()), Some(group(&row(2)).into())]);
    let mut new = group(&[Light { shape: Shape::Linear, ..Default::default() }]);
    new.fog.end = 0.5;
    let expected = json!({"masks": [], "pieces": [], "areas": [], "warnings": [], "differences": [
        {"group": 0, "kind": "group-field", "field": "fog.end", "section": "Fog", "name": "End",
         "unit": "mm", "old": 0.0, "new": 0.5},
        {"group": 0, "kind": "light-field", "light": 0, "old_light": 0, "field": "type",
         "section": "Type", "name": "Type", "unit": null, "old": "quadratic", "new": "linear"},
        {"group": 0, "kind": "light-field", "light": 0, "old_light": 0, "field": "edge",
         "section": "Type", "name": "Smooth edge", "unit": "mm", "old": 0.0, "new": null},
        {"group": 1, "kind": "group-removed", "lights": 2},
    ]});
    assert_eq!(json!(Diff::between(&old, &file(new))), expected);
}

#[test]
fn damaged_groups_are_compared_by_their_bytes() {
    let mut bytes = std::fs::read("../../tests/fixtures/faults/room/one_bad_group.lit").unwrap();
    let damaged = Lit::read(&bytes).unwrap();
    bytes[0x240] += 1;
    let changed = Lit::read(&bytes).unwrap();
    let emptied = Lit::new(Layout::Pc, damaged.slots.clone());
    let text = |old, new| Diff::between(old, new).to_string();
    assert_eq!(text(&damaged, &damaged), "");
    assert_eq!(text(&damaged, &changed), "group 1: damaged in both, with different bytes\n");
    assert_eq!(text(&damaged, &emptied), "group 1: no longer damaged\n");
    assert_eq!(text(&emptied, &damaged), "group 1: now damaged\n");
}
