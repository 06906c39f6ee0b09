//! Changing fields by key.

use std::sync::Arc;

use glam::Vec3;
use litview_lit::{
    Behaviour, Domain, Field, Group, Layout, Layout::*, Light, Lit, Rgba, SetError,
    ShadowProjection, Shape, Targets, Value,
};

use crate::support::*;

fn word(word: &str) -> Value {
    Value::Choice(word.into())
}

fn light_with(layout: Layout, words: &[(&str, &str)]) -> Light {
    let mut light = Light::default();
    words.iter().for_each(|(key, it)| light.set(layout, key, &word(it)).expect("it is a choice"));
    light
}

fn choices(key: &str) -> &'static [&'static str] {
    match Light::catalogue().iter().find(|field| field.info.key == key) {
        Some(Field { domain: Domain::Choice(words), .. }) => words,
        _ => panic!("{key} is not a choice"),
    }
}

fn samples(domain: &Domain) -> Vec<Value> {
    match domain {
        Domain::Bool => vec![true.into(), false.into()],
        Domain::Int(range) => vec![Value::Int(*range.start()), Value::Int(*range.end())],
        Domain::Float => vec![1.25.into()],
        Domain::Vector => vec![Vec3::new(1.0, 2.0, 3.0).into()],
        Domain::Color => vec![Rgba::new(1, 2, 3, 4).into()],
        Domain::Choice(words) => words.iter().map(|it| word(it)).collect(),
        Domain::Flags(words) => words.iter().map(|&it| Value::Flags(vec![it.into()])).collect(),
        Domain::Bytes(len) => vec![Value::Bytes(vec![9; *len])],
    }
}

fn through_a_file(layout: Layout, group: Group) -> Group {
    let bytes = Lit::new(layout, vec![Some(Arc::new(group))]).to_bytes().expect("it is small");
    let lit = Lit::read_as(&bytes, layout).expect("it was just written");
    lit.group(0).expect("slot 0 is filled").clone()
}

fn holds(fields: &[Field], key: &str, value: &Value) -> bool {
    fields.iter().any(|field| field.info.key == key && field.value == *value)
}

#[test]
fn every_field_takes_its_whole_domain_into_a_file() {
    for layout in Layout::ALL {
        for Field { info, domain, .. } in Group::default().fields(layout) {
            for value in samples(&domain) {
                let mut group = Group::default();
                group.set(layout, info.key, &value).unwrap();
                assert!(holds(&through_a_file(layout, group).fields(layout), info.key, &value));
            }
        }
        let kinds = ["type", "behaviour"].map(|key| choices(key).iter().map(move |&it| (key, it)));
        for light in kinds.into_iter().flatten().map(|kind| light_with(layout, &[kind])) {
            for Field { info, domain, .. } in light.fields(layout) {
                // Far beyond 359, a PC shadow angle reads back in the other byte order.
                let domain = if info.key.starts_with("shadow.angle") {
                    Domain::Int(0..=359)
                } else {
                    domain
                };
                for value in samples(&domain) {
                    let mut group = Group { lights: vec![light.clone()], ..Group::default() };
                    group.lights[0].set(layout, info.key, &value).unwrap();
                    assert!(holds(&group.lights[0].fields(layout), info.key, &value), "{value}");
                    assert_eq!(through_a_file(layout, group.clone()), group, "{}", info.key);
                }
            }
        }
    }
}

#[test]
fn a_refusal_says_what_is_expected_and_changes_nothing() {
    let mut light = Light::default();
    let mut refusal = |key, value| light.set(Ps2, key, &value).unwrap_err();
    assert_eq!(
        refusal("kind", Value::Int(256)).to_string(),
        "`kind` takes a whole number from 0 to 255"
    );
    assert_eq!(refusal("cone", 1.0.into()), SetError::NoSuchField("cone".into()));
    assert!(refusal("type", word("lamp")).to_string().contains("\"spot quad\""));
    assert!(refusal("spare.type", Value::Bytes(vec![1; 37])).to_string().contains("36 bytes"));
    refusal("targets", Value::Flags(vec!["enemy".into(), "0x100".into()]));
    assert_eq!(light, Light::default());
}

#[test]
fn words_match_loosely_and_unnamed_values_by_number() {
    let mut light = light_with(Pc, &[("type", "Spot_Quad"), ("behaviour", "unknown (200)")]);
    light.set(Pc, "targets", &Value::Flags(vec!["ENEMY".into(), "0x80".into()])).unwrap();
    assert_eq!((light.shape.code(), light.behaviour.code()), (6, 200));
    assert_eq!(light.targets, Targets::ENEMY | Targets::THERMAL);
}

#[test]
fn a_new_type_keeps_the_aim_cone_and_edge() {
    let spot = Shape::Spot { direction: Vec3::NEG_Y, cone: 45.0, edge: 0.0 };
    assert_eq!(light_with(Pc, &[("type", "spot")]).shape, spot);
    let direction = Vec3::X;
    let cone = 20.0;
    let edge = 300.0;
    let mut light = Light { shape: Shape::Spot { direction, cone, edge }, ..Light::default() };
    let mut become_a = |name| light.set(Pc, "type", &word(name)).map(|()| light.shape).unwrap();
    assert_eq!(become_a("spot quad"), Shape::SpotQuad { direction, cone, edge });
    let vector = Vec3::new(-1e6, 0.0, 0.0);
    assert_eq!(become_a("parallel"), Shape::Parallel { vector, camera_relative: false, edge });
    assert_eq!(become_a("spot"), Shape::Spot { direction, cone: 45.0, edge });
}

#[test]
fn a_shadow_takes_the_aim_and_cone_of_a_spot_and_gives_them_back() {
    let spot = Shape::Spot { direction: Vec3::X, cone: 20.0, edge: 0.0 };
    for (key, choice) in [("type", "fixed shadow"), ("behaviour", "shadow")] {
        let mut light = Light { shape: spot, ..Light::default() };
        light.set(Pc, key, &word(choice)).unwrap();
        // Straight down, tilted by 90° about X, is -Z. Turning that by 270° about Y gives +X.
        let Behaviour::Shadow(shadow) = light.behaviour else { panic!("{light:?}") };
        assert_eq!((shadow.angle_x, shadow.angle_y, shadow.fov), (90, 270, 40));

        light.set(Pc, "type", &word("fixed shadow")).unwrap();
        light.set(Pc, "type", &word("spot")).unwrap();
        let Shape::Spot { direction, cone, .. } = light.shape else { panic!("{light:?}") };
        assert!(direction.abs_diff_eq(Vec3::X, 1e-6), "{direction}");
        assert_eq!(cone, 20.0);
    }
}

#[test]
fn the_two_turning_behaviours_keep_their_speed() {
    let turning = Behaviour::SpotRotate { angles: Vec3::new(0.1, 0.3, 0.0) };
    let mut light = Light { behaviour: turning, ..Light::default() };
    light.set(Pc, "behaviour", &word("shine")).unwrap();
    assert!(holds(&light.fields(Pc), "shine.speed", &Vec3::new(0.1, 0.3, 0.0).into()));
    light.set(Pc, "behaviour", &word("spot rotate")).unwrap();
    assert_eq!(light.behaviour, turning);
}

#[test]
fn stale_bytes_go_only_when_their_block_changes_its_meaning() {
    let stale = first_light(&read(&file_with_light(Pc, &[(0x50, &[1]), (0x79, &[3])])));
    let mut light = stale.clone();
    light.set(Pc, "type", &word("constant")).unwrap();
    light.set(Pc, "behaviour", &word("normal")).unwrap();
    assert_eq!(light, stale);
    light.set(Pc, "type", &word("fixed shadow")).unwrap();
    assert_eq!(light.leftovers, Default::default());
}

#[test]
fn the_shadow_type_and_behaviour_come_and_go_together() {
    let fit = light_with(Pc, &[("behaviour", "shadow")]);
    assert_eq!(fit.shape, Shape::Shadow(ShadowProjection::Fit));
    assert_eq!(light_with(Pc, &[("type", "fit shadow")]), fit);
    assert_eq!(
        light_with(Pc, &[("type", "fit shadow"), ("type", "linear")]).behaviour,
        Behaviour::Normal
    );
    assert_eq!(
        light_with(Pc, &[("type", "fixed shadow"), ("behaviour", "normal")]),
        Light::default()
    );
}

#[test]
fn the_upgrade_names_what_it_changes_and_restamping_avoids_it() {
    let mut bytes = file_with_light(Pc, &[(0x1F, &[5])]);
    bytes[2] = 0x2A;
    bytes[8 + 0xED] = 9;
    let lit = read(&bytes);
    let changes: Vec<_> = lit.upgrade_changes().iter().map(ToString::to_string).collect();
    assert_eq!(changes, ["group 0: wind.power 9 → 0", "group 0, light 0: priority 5 → 3"]);
    put(&mut bytes, 2, &[0x2C, 1]);
    assert_eq!(lit.restamped().to_bytes().unwrap(), bytes);
    assert_eq!(lit.restamped().upgrade_changes(), []);
    for (layout, version) in [(Pc, 0x31), (Ps2, 0x20)] {
        assert_eq!(Lit { version, ..Lit::new(layout, Vec::new()) }.restamped().version, version);
    }
}
