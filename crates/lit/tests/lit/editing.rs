//! Writing a file after changing it.

use std::sync::Arc;

use litview_lit::{Behaviour, Cause, Group, Layout, Layout::*, Light, Lit, Shape};

use crate::support::*;

#[test]
fn changing_a_value_changes_only_its_bytes() {
    let mut bytes = fixture("uhd_fields", "lit");
    let mut lit = read(&bytes);
    group_mut(&mut lit, 0).lights[1].priority = 99;
    bytes[24 + 260 + 300 + 0x1F] = 99;
    assert_eq!(lit.to_bytes().unwrap(), bytes);
}

#[test]
fn added_lights_and_groups_are_written_and_counted() {
    for name in ["uhd_fields", "ps2_fields"] {
        let mut lit = read(&fixture(name, "lit"));
        group_mut(&mut lit, 0).lights.push(Light::default());
        lit.slots[2] = Some(Arc::default());
        lit.slots
            .push(Some(Arc::new(Group { lights: vec![Light::default()], ..Group::default() })));
        let written = read(&lit.to_bytes().unwrap());
        assert_eq!((written.layout, written.max_lights), (lit.layout, 9));
        assert_eq!(written.slots, lit.slots);
    }
}

#[test]
fn editing_a_shared_group_unshares_it() {
    let mut lit = read(&[header(Pc, &[12, 12]), group(Pc, 1)].concat());
    group_mut(&mut lit, 1).fog_blend_frames = 50;
    let written = read(&lit.to_bytes().unwrap());
    assert_eq!([0, 1].map(|slot| written.group(slot).unwrap().fog_blend_frames), [0, 50]);
}

#[test]
fn a_new_file_with_one_bare_group_is_recognised() {
    for layout in Layout::ALL {
        for empty_slots in 0..4 {
            let slots = [vec![Some(Arc::default())], vec![None; empty_slots]].concat();
            let lit = Lit::new(layout, slots);
            assert_eq!(read(&lit.to_bytes().unwrap()), lit);
        }
    }
}

#[test]
fn a_doubtful_field_keeps_its_spelling_until_it_is_changed() {
    let spelt = |flags: &str, edge: f32| {
        file_with_light(Pc, &[(1, &[5]), (0x38, &hex(flags)), (0x3C, &edge.to_le_bytes())])
    };
    let mut lit = read(&spelt("00000001", 0.0));
    for (camera_relative, flags) in [(true, "00000001"), (false, "00000000")] {
        let shape = Shape::Parallel { vector: glam::Vec3::ZERO, camera_relative, edge: 500.0 };
        group_mut(&mut lit, 0).lights[0].shape = shape;
        assert_eq!(lit.to_bytes().unwrap(), spelt(flags, 500.0));
    }
}

#[test]
fn a_new_behaviour_overwrites_only_the_stale_bytes_it_needs() {
    let mut lit = read(&file_with_light(Pc, &[(0x6C, &[0xAA; 8])]));
    group_mut(&mut lit, 0).lights[0].behaviour = Behaviour::SpotLock { mode: 0, enemy: 1, part: 2 };
    let expected = file_with_light(Pc, &[(2, &[8]), (0x6C, &hex("000102 AAAAAAAAAA"))]);
    assert_eq!(lit.to_bytes().unwrap(), expected);
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let cause = |slots| Lit::new(Pc, slots).to_bytes().unwrap_err().cause;
    assert_eq!(cause(vec![None; 65_536]), Cause::TooManySlots(65_536));
    let group = Arc::new(Group { lights: vec![Light::default(); 5], ..Group::default() });
    assert_eq!(cause(vec![Some(group); 60_000]), Cause::TooManyLights(300_000));
}
