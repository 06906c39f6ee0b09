//! What each change does to lights and lamps.

use std::sync::Arc;

use glam::Vec3;
use litview_edit::{Change, EditError, Groups, LightAt, Lights, Selector, Snapshot, apply};
use litview_lit::{FogKind, Group, Layout, Lit, SetError, Value};

use crate::{lamp_numbers, point, snapshot, spot, sun};

fn everything() -> Selector {
    Selector { groups: Groups::All, lights: Lights::All }
}

fn after(before: &Snapshot, selector: &Selector, change: Change) -> Snapshot {
    apply(before, selector, &change).unwrap().snapshot
}

fn set(key: &str, value: impl Into<Value>) -> Change<'_> {
    Change::LightField { key, value: value.into(), leader: None }
}

#[test]
fn added_and_duplicated_lights_are_new_lamps_and_a_filled_slot_has_its_sources() {
    let mut lights = snapshot([vec![point(0.0)], vec![point(0.0)]]);
    lights = after(&lights, &everything(), Change::Duplicate);
    // It is new even where another group has a light just like it.
    for slot in [0, 1] {
        lights = after(&lights, &Selector::slots([slot]), Change::Add(&point(0.0)));
    }
    lights = after(&lights, &Selector::slots([3]), Change::Fill { from: 1 });
    assert_eq!(lamp_numbers(&lights), [vec![0, 1, 2], vec![0, 1, 3], vec![], vec![0, 1, 3]]);

    lights = after(&lights, &Selector::slots([0]), Change::Delete);
    lights = after(&lights, &Selector::slots([0]), Change::Add(&point(0.0)));
    assert_eq!(lamp_numbers(&lights)[0], [4]);
}

#[test]
fn slots_stop_sharing_a_group_only_when_they_come_to_differ() {
    let shared = Some(Arc::new(Group { lights: vec![point(0.0)], ..Group::default() }));
    let before = Snapshot::new(Lit::new(Layout::Pc, vec![shared; 3]));
    let shared_with_slot_1 = |change| {
        let edited = after(&before, &Selector::slots([1, 2]), change);
        let group = |slot| edited.lit().group(slot).unwrap();
        [0, 2].map(|slot| std::ptr::eq(group(slot), group(1)))
    };
    assert_eq!(shared_with_slot_1(set("radius", 5.0)), [false, true]);
    assert_eq!(shared_with_slot_1(Change::Copy { from: 0 }), [true, true]);
}

#[test]
fn a_direction_is_kept_at_length_one_and_a_zero_one_is_refused() {
    let before = snapshot([vec![spot(Vec3::X), point(0.0), spot(Vec3::NEG_Y)]]);
    for scale in [1.0, 1e-30, 1e30] {
        let aimed = after(&before, &everything(), set("direction", Vec3::new(3., 0., 4.) * scale));
        let expected = spot(Vec3::new(0.6, 0.0, 0.8));
        assert_eq!(aimed.lit().group(0).unwrap().lights, [expected.clone(), point(0.0), expected]);
    }
    for direction in [Vec3::ZERO, Vec3::NAN, Vec3::INFINITY] {
        let refusal = apply(&before, &everything(), &set("direction", direction)).unwrap_err();
        assert_eq!(refusal, EditError::NoDirection);
    }
}

#[test]
fn suns_that_are_turned_together_keep_their_own_lengths() {
    let leading = Vec3::new(0.6, 0.0, 0.8);
    let before = snapshot([vec![sun(leading), sun(Vec3::Y * 0.25), sun(Vec3::X), sun(Vec3::ZERO)]]);
    // The second turn changes only one component, as a typed value would.
    for way in [Vec3::new(0.0, 0.8, 0.6), Vec3::new(0.6, 0.0, -0.8)] {
        let leader = Some(LightAt { slot: 0, index: 0 });
        let turn = Change::LightField { key: "vector", value: (way * 1e6).into(), leader };
        let turned = after(&before, &everything(), turn);
        let expected = [sun(way), sun(way * 0.25), sun(way), sun(way)];
        assert_eq!(turned.lit().group(0).unwrap().lights, expected);
    }
}

#[test]
fn fog_that_is_switched_on_gets_distances_only_if_it_has_none() {
    let distances = |start: f32, end: f32, room_size| {
        let mut lights = snapshot([vec![]]);
        let kind = FogKind::Linear.into();
        for (key, value) in
            [("fog.start", start.into()), ("fog.end", end.into()), ("fog.type", kind)]
        {
            lights = after(&lights, &everything(), Change::GroupField { key, value, room_size });
        }
        let fog = lights.lit().group(0).unwrap().fog;
        [fog.start, fog.end]
    };
    assert_eq!(distances(0.0, 0.0, 160_000.0), [16_000.0, 160_000.0]);
    assert_eq!(distances(0.0, 0.0, 0.0), [1000.0, 10_000.0]);
    assert_eq!(distances(-500.0, 7000.0, 160_000.0), [-500.0, 7000.0]);
}

#[test]
fn a_refusal_names_its_cause() {
    let before = snapshot([vec![point(0.0)]]);
    let refusal = |slot, change| apply(&before, &Selector::slots([slot]), &change).unwrap_err();
    assert_eq!(refusal(0, set("radios", 1.0)), SetError::NoSuchField("radios".into()).into());
    assert!(matches!(refusal(0, set("radius", true)), EditError::Field(SetError::BadValue { .. })));
    assert_eq!(refusal(0, Change::Copy { from: 4 }), EditError::NoSource(4));
    assert_eq!(refusal(0, Change::Fill { from: 0 }), EditError::SlotTaken(0));
    assert_eq!(refusal(usize::MAX, Change::Fill { from: 0 }), EditError::SlotTooHigh);
}
