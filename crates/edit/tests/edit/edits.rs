//! What each change does to lights and lamps.

use std::sync::Arc;

use glam::Vec3;
use litview_edit::{EditError, Groups, LightAt, Outcome, Selector, Snapshot};
use litview_lit::{FogKind, Group, Layout, Lit, SetError, Value};

use crate::{lamp_numbers, point, snapshot, spot, sun};

/// Every lamp of `lights`, in these slots.
fn all_in(lights: &Snapshot, slots: &[usize]) -> Selector {
    let in_slot = |slot| lights.lamps().in_slot(slot).iter().copied();
    let lamps = (0..lights.lit().slots.len()).flat_map(in_slot).collect();
    Selector { groups: Groups::Slots(slots.iter().copied().collect()), lamps }
}

/// Sets a field of every light of group 0.
fn set(lights: &Snapshot, key: &str, value: impl Into<Value>) -> Result<Outcome, EditError> {
    lights.set_in_lights(&all_in(lights, &[0]), key, &value.into(), None)
}

#[test]
fn added_and_duplicated_lights_are_new_lamps_and_a_filled_slot_has_its_sources() {
    let add = |lights: &Snapshot, slot| {
        lights.paste(&Groups::Slots([slot].into()), &point(0.0).into()).unwrap().snapshot
    };
    let mut lights = snapshot([vec![point(0.0)], vec![point(0.0)]]);
    lights = lights.duplicate(&all_in(&lights, &[0, 1])).unwrap().snapshot;
    // It is new even where another group has a light just like it.
    for slot in [0, 1] {
        lights = add(&lights, slot);
    }
    lights = lights.fill(3, 1).unwrap();
    assert_eq!(lamp_numbers(&lights), [vec![0, 1, 2], vec![0, 1, 3], vec![], vec![0, 1, 3]]);

    lights = lights.delete(&all_in(&lights, &[0])).unwrap().snapshot;
    assert_eq!(lamp_numbers(&add(&lights, 0))[0], [4]);
}

#[test]
fn slots_stop_sharing_a_group_only_when_they_come_to_differ() {
    let shared = Some(Arc::new(Group { lights: vec![point(0.0)], ..Group::default() }));
    let before = Snapshot::new(Lit::new(Layout::Pc, vec![shared; 3]));
    let shared_with_slot_1 = |edited: Outcome| {
        let group = |slot| edited.snapshot.lit().group(slot).unwrap();
        [0, 2].map(|slot| std::ptr::eq(group(slot), group(1)))
    };
    let selector = all_in(&before, &[1, 2]);
    let resized = before.set_in_lights(&selector, "radius", &Value::Float(5.0), None).unwrap();
    assert_eq!(shared_with_slot_1(resized), [false, true]);
    assert_eq!(shared_with_slot_1(before.copy(&selector, 0).unwrap()), [true, true]);
}

#[test]
fn a_direction_is_kept_at_length_one_and_a_zero_one_is_refused() {
    let before = snapshot([vec![spot(Vec3::X), point(0.0), spot(Vec3::NEG_Y)]]);
    for scale in [1.0, 1e-30, 1e30] {
        let aimed = set(&before, "direction", Vec3::new(3., 0., 4.) * scale).unwrap().snapshot;
        let expected = spot(Vec3::new(0.6, 0.0, 0.8));
        assert_eq!(aimed.lit().group(0).unwrap().lights, [expected.clone(), point(0.0), expected]);
    }
    for direction in [Vec3::ZERO, Vec3::NAN, Vec3::INFINITY] {
        assert_eq!(set(&before, "direction", direction).unwrap_err(), EditError::NoDirection);
    }
}

#[test]
fn suns_that_are_turned_together_keep_their_own_lengths() {
    let leading = Vec3::new(0.6, 0.0, 0.8);
    let before = snapshot([vec![sun(leading), sun(Vec3::Y * 0.25), sun(Vec3::X), sun(Vec3::ZERO)]]);
    let selector = all_in(&before, &[0]);
    // The second turn changes only one component, as a typed value would.
    for way in [Vec3::new(0.0, 0.8, 0.6), Vec3::new(0.6, 0.0, -0.8)] {
        let leader = Some(LightAt { slot: 0, index: 0 });
        let turned = before.set_in_lights(&selector, "vector", &(way * 1e6).into(), leader);
        let expected = [sun(way), sun(way * 0.25), sun(way), sun(way)];
        assert_eq!(turned.unwrap().snapshot.lit().group(0).unwrap().lights, expected);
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
            let set = |group: &mut Group| Ok(group.set(Layout::Pc, key, &value)?);
            lights = lights.map_groups(&Groups::All, room_size, set).unwrap();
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
    let unknown_key = set(&before, "radios", 1.0).unwrap_err();
    assert_eq!(unknown_key, SetError::NoSuchField("radios".into()).into());
    let bad_value = set(&before, "radius", true).unwrap_err();
    assert!(matches!(bad_value, EditError::Field(SetError::BadValue { .. })));
    assert_eq!(before.copy(&all_in(&before, &[0]), 4).unwrap_err(), EditError::NoSource(4));
    assert_eq!(before.fill(0, 0).unwrap_err(), EditError::SlotTaken(0));
    assert_eq!(before.fill(usize::MAX, 0).unwrap_err(), EditError::SlotTooHigh);
}
