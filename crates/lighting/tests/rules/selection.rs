//! Which lights a model gets, under each set of rules.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3, vec3};
use litview_lighting::RuleChoice;
use litview_lighting::*;
use litview_lit::{
    Attributes, Behaviour, Layout, Light, Parent, ParentKind, Rgba, Shadow, ShadowProjection,
    Shape, State, Targets,
};

use crate::{GAMECUBE, PC, assert_near, cube, group, light_at, live};

fn verdict(light: Light, model: &Model) -> Option<Rejection> {
    select(&live([light]), model, PC).rejected.first().map(|&(_, reason)| reason)
}

fn ten_lights_the_last_preferred() -> Vec<LiveLight> {
    live((0..10).map(|i| Light { priority: if i == 9 { 5 } else { 3 }, ..Default::default() }))
}

#[test]
fn gamecube_keeps_the_first_eight() {
    let lights = ten_lights_the_last_preferred();
    let piece = cube(Placement::IDENTITY);
    let selection = select(&lights, &piece, GAMECUBE);
    assert_eq!((selection.used, selection.dropped), ((0..8).collect(), vec![8, 9]));

    let selection = select(&lights, &Model { select_mask: 0xFFFF_FFFD, ..piece }, GAMECUBE);
    assert_eq!(selection.used, [0, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(selection.rejected, [(1, Rejection::SelectMask)]);
}

#[test]
fn pc_keeps_six_by_priority_then_index() {
    let lights = ten_lights_the_last_preferred();
    let selection = select(&lights, &cube(Placement::IDENTITY), PC);
    assert_eq!(selection.used, [0, 1, 2, 3, 4, 9]);
    assert_eq!(selection.dropped, [5, 6, 7, 8]);
    assert_eq!(selection.qualified(), 10);
    assert_eq!(selection.differs_under(&lights, PC.other()), Some((0..8).collect()));

    let few = select(&lights[4..], &cube(Placement::IDENTITY), PC);
    assert_eq!(few.differs_under(&lights[4..], PC.other()), None);
}

#[test]
fn pressure_names_and_defaults() {
    assert_eq!([5, 6, 7].map(|n| PC.pressure(n)), [Pressure::Under, Pressure::At, Pressure::Over]);
    assert_eq!(Rules { cap: 3, ..GAMECUBE }.other(), PC);
    let default_for = |layout| RuleChoice::default().for_layout(layout).set;
    assert_eq!(Layout::ALL.map(default_for), [PC.set, GAMECUBE.set, RuleSet::Ps2]);
    assert_eq!(
        RuleSet::ALL.map(|set| set.to_string()),
        ["pc", "pc-low", "pc-index", "gamecube", "ps2"]
    );
    assert_eq!("partner".parse(), Ok(Class::Partner));
    assert_eq!(Class::ALL.map(|class| class.targets().bits()), [1, 0x40, 2, 4, 0x20, 8]);
}

#[test]
fn the_reason_is_the_first_failed_test() {
    let mut light = Light {
        state: State::LIVE,
        targets: Targets::ENEMY,
        shape: Shape::Shadow(ShadowProjection::Fit),
        behaviour: Behaviour::Shadow(Shadow::default()),
        kind: 9,
        attributes: Attributes::TORCH,
        color: Rgba::new(0, 0, 0, 128),
        parent: Parent { kind: ParentKind::Object, id: 1, part: 0 },
        ..light_at(vec3(1840.0, 0.0, 0.0), 500.0)
    };
    let plain = cube(Placement::IDENTITY);
    let mut model = Model { select_mask: 0, refuses_torches: true, takes_lights: false, ..plain };
    let surroundings = Surroundings { kinds_off: [9].into(), ..Default::default() };
    type Remedy = fn(&mut Light, &mut Model);
    let steps: [(&str, Remedy); 10] = [
        ("no-lights", |_, model| model.takes_lights = true),
        ("off", |light, _| light.state = State::LIVE | State::ON),
        ("mask", |light, _| light.targets = Targets::SCENERY),
        ("shadow", |light, _| (light.shape, light.behaviour) = (Shape::Linear, Behaviour::Normal)),
        ("kind", |light, _| light.kind = 0),
        ("torch", |_, model| model.refuses_torches = false),
        ("select-mask", |_, model| model.select_mask = 1),
        ("black", |light, _| light.color = Rgba::new(0, 0, 1, 0)),
        ("parent", |light, _| light.parent.kind = ParentKind::Unknown(62)),
        ("range", |light, _| light.radius = 0.0),
    ];
    let choose = |light: &Light, model: &Model| {
        select(&live_lights(&group([light.clone()]), Layout::Pc, 0, &surroundings), model, PC)
    };
    for (code, remedy) in steps {
        assert_eq!(<&str>::from(choose(&light, &model).rejected[0].1), code);
        remedy(&mut light, &mut model);
    }
    assert_eq!(choose(&light, &model).used, [0]);
}

#[test]
fn the_select_mask_counts_pool_slots_up_to_32() {
    let piece = |select_mask| Model { select_mask, ..cube(Placement::IDENTITY) };
    assert_eq!(select(&live(vec![Light::default(); 34]), &piece(0), PC).used, [32, 33]);

    let dead = Light { state: State::ON, ..Default::default() };
    let off = Light { state: State::LIVE, ..Default::default() };
    assert_eq!(select(&live([dead, Light::default()]), &piece(0b01), PC).used, [1]);
    assert_eq!(select(&live([off, Light::default()]), &piece(0b10), PC).used, [1]);
}

#[test]
fn an_unknown_type_is_off() {
    let light = Light { shape: Shape::Unknown(8), ..Default::default() };
    assert_eq!(verdict(light, &cube(Placement::IDENTITY)), Some(Rejection::Off));
}

#[test]
fn only_the_ends_of_a_capsule_count() {
    let player = Model::character(Class::Player, Vec3::ZERO);
    let miss = verdict(light_at(vec3(3900.0, 1000.0, 0.0), 3000.0), &player).unwrap();
    assert_eq!(miss.to_string(), "out of range by 27 mm");
    assert_eq!(verdict(light_at(vec3(3900.0, 2000.0, 0.0), 3000.0), &player), None);
    assert!(verdict(light_at(vec3(4000.0, 0.0, 0.0), 3000.0), &player).is_some());
}

#[test]
fn a_box_has_square_corners() {
    let reach = |position| verdict(light_at(position, 500.0), &cube(Placement::IDENTITY));
    assert_eq!(reach(Vec3::splat(1400.0)), None);
    assert_eq!(reach(vec3(1500.0, 0.0, 0.0)), None);
    assert_eq!(reach(vec3(1501.0, 0.0, 0.0)), Some(Rejection::Range { short_by: 1.0 }));
}

#[test]
fn a_box_turns_and_scales_with_its_piece() {
    // The plank runs along X from 0 to 1000. Doubled and turned, it runs along Z from 0 to −2000.
    let plank = |scale| {
        let placement = Placement::from_angles(Vec3::ZERO, Vec3::Y * FRAC_PI_2, scale);
        Model::piece(placement, Vec3::ZERO, vec3(1000.0, 0.0, 0.0)).volume
    };
    let doubled = plank(vec3(2.0, 1.0, 1.0));
    assert_eq!(doubled.shortfall(vec3(0.0, 0.0, -2090.0), 100.0), None);
    assert!(doubled.shortfall(vec3(0.0, 0.0, 110.0), 100.0).is_some());
    assert!(doubled.shortfall(vec3(110.0, 0.0, -1000.0), 100.0).is_some());

    let mirrored = plank(vec3(-1.0, 1.0, 1.0));
    assert_eq!(mirrored.shortfall(mirrored.centre(), 100.0), Some(400.0));
}

#[test]
fn normals_go_through_the_inverse_transpose() {
    let scaled = |scale| Placement { scale, ..Placement::IDENTITY };
    let expected = vec3(-0.5, 1.0, 0.0).normalize();
    assert_near(scaled(vec3(-2.0, 1.0, 1.0)).normal(vec3(1.0, 1.0, 0.0)), expected, 1e-6);
    assert_eq!(scaled(vec3(2.0, 0.0, 2.0)).normal(Vec3::Y), Vec3::Y);
}

fn riding_on(kind: ParentKind, model: ModelId, placement: Placement, light: Light) -> LiveLight {
    let anchor = Anchor { kind, id: 7, part: None, placement, model: Some(model) };
    let surroundings = Surroundings { anchors: vec![anchor], ..Default::default() };
    let light = Light { parent: Parent { kind, id: 7, part: 2 }, ..light };
    live_lights(&group([light]), Layout::Pc, 0, &surroundings)[0]
}

#[test]
fn a_parent_carries_a_light_and_turns_all_but_a_sun() {
    let parent = Placement::from_angles(vec3(1000.0, 0.0, 2000.0), Vec3::Y * FRAC_PI_2, Vec3::ONE);
    let carried = |shape| {
        let light = Light { shape, ..light_at(vec3(0.0, 500.0, 1000.0), 0.0) };
        riding_on(ParentKind::Scenery, ModelId::Piece(0), parent, light)
    };
    let spot = carried(Shape::Spot { direction: Vec3::Z, cone: 30.0, edge: 0.0 });
    assert_near(spot.position.unwrap(), vec3(2000.0, 500.0, 2000.0), 1e-3);
    assert_near(spot.direction(Quat::IDENTITY).unwrap(), Vec3::X, 1e-6);

    let sun = carried(Shape::Parallel { vector: Vec3::Z * 1e6, camera_relative: false, edge: 0.0 });
    assert_near(sun.direction(Quat::IDENTITY).unwrap(), Vec3::NEG_Z, 1e-6);
}

#[test]
fn a_parent_needs_no_mask_unless_it_is_player_or_partner() {
    let lights = |kind, parent, model: Model| {
        let light = Light { targets: Targets::empty(), ..Default::default() };
        let light = riding_on(kind, parent, Placement::IDENTITY, light);
        select(&[light], &model, PC).qualified()
    };
    let piece = |n| Model { id: Some(ModelId::Piece(n)), ..cube(Placement::IDENTITY) };
    assert_eq!(lights(ParentKind::Scenery, ModelId::Piece(3), piece(3)), 1);
    assert_eq!(lights(ParentKind::Scenery, ModelId::Piece(3), piece(4)), 0);
    for (class, expected) in [(Class::Enemy, 1), (Class::Player, 0), (Class::Partner, 0)] {
        let model = Model::character(class, Vec3::ZERO);
        assert_eq!(lights(ParentKind::Enemy, ModelId::Character(class), model), expected);
    }
}

#[test]
fn candidates_ignore_range_alone() {
    let far = light_at(Vec3::splat(1e6), 10.0);
    let lights = live([Light { targets: Targets::ENEMY, ..far.clone() }, far]);
    let indices = |class| candidates(&lights, class).iter().map(|l| l.index).collect::<Vec<_>>();
    assert_eq!((indices(Class::Player), indices(Class::Enemy)), (vec![1], vec![0, 1]));
}
