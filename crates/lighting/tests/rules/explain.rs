//! The explanations of a model's light.

use glam::{Quat, Vec3, vec3};
use litview_lighting::*;
use litview_lit::{ColorScale, FogKind, Group, Layout, Light, Rgba, Shape, State, Targets};
use proptest::prelude::*;

use crate::{GAMECUBE, PC, cube, group, light_at, live};

fn explain(group: &Group, model: &Model, rules: Rules, surface: &Surface) -> Explanation {
    let lights = &live_lights(group, Layout::Pc, 0, &Surroundings::default());
    let scene = Scene { group, lights, rules, camera_rotation: Quat::IDENTITY };
    Explanation::new(scene, model, &select(lights, model, rules), surface)
}

fn ground() -> Surface {
    Surface::point(Vec3::ZERO, Vec3::Y)
}

/// The sentence and remedy of each light, for the top of a piece at the origin.
fn words(lights: impl IntoIterator<Item = Light>, model: &Model, rules: Rules) -> Vec<String> {
    let verdicts = explain(&group(lights), model, rules, &ground()).verdicts.into_iter();
    verdicts.map(|it| format!("{} / {}", it.sentence, it.remedy.unwrap_or_default())).collect()
}

fn lamp(shape: Shape, intensity: f32) -> Light {
    let color = Rgba::new(200, 100, 50, 128);
    Light { shape, intensity, color, ..light_at(vec3(0.0, 2000.0, 1500.0), 2000.0) }
}

#[test]
fn the_terms_are_those_of_the_worked_example() {
    let group = Group {
        scenery_ambient: Rgba::new(26, 26, 24, 0),
        model_scale: ColorScale::X2,
        ..group([lamp(Shape::Constant { edge: 0.0 }, 0.9)])
    };
    let fog = Atmosphere { kind: FogKind::Linear, end: 1000.0, ..Atmosphere::CLEAR };
    let found = explain(&group, &cube(Placement::IDENTITY), PC, &ground()).with_fog(&fog, 500.0);
    let terms: Vec<_> = found.terms.iter().map(|term| (term.name, term.rgb)).collect();
    let expected = [
        ("Ambient", [26, 26, 24]),
        ("Lights", [170, 98, 60]),
        ("Clamp", [170, 98, 60]),
        ("SMX colour", [170, 97, 59]),
        ("Texel", [86, 49, 30]),
        ("Colour scale", [172, 98, 60]),
        ("Fog", [86, 49, 30]),
    ];
    assert_eq!(terms, expected);
    assert_eq!(found.verdicts[0].sentence, "adds 144, 72, 36, which is 78 % of the brightness");
}

#[test]
fn a_rejection_names_the_figure_that_would_mend_it() {
    let piece = Model { select_mask: !4, ..cube(Placement::IDENTITY) };
    let lights = [
        light_at(Vec3::X * 4340.0, 3000.0),
        Light { targets: Targets::PLAYER, ..Default::default() },
        Light::default(),
        Light { state: State::LIVE, ..Default::default() },
    ];
    let expected = [
        "out of range by 340 mm / raise its radius to 3340 mm",
        "its targets (player) leave out scenery / add scenery to its targets",
        "this piece's SMX mask shuts out light 2 / set bit 2 of the mask, which makes it 0xFFFFFFFF",
        "switched off / switch it on",
    ];
    assert_eq!(words(lights, &piece, PC), expected);
    let player = Model::character(Class::Player, Vec3::ZERO);
    assert!(words([light_at(Vec3::X * 4340.0, 3000.0)], &player, PC)[0].ends_with("3341 mm"));
}

#[test]
fn a_dropped_light_names_those_that_beat_it() {
    let lights =
        || (0..9).map(|i| Light { priority: if i == 8 { 5 } else { 3 }, ..Default::default() });
    let piece = cube(Placement::IDENTITY);
    assert!(words(lights(), &piece, PC)[5].starts_with(
        "dropped by the cap of 6; light 8 has a priority above its 3; lights 0, 1, 2, 3, 4 have a \
         lower index / keep 3 of the other lights off this model by radius or targets, so that only 6"
    ));
    assert!(words(lights(), &piece, GAMECUBE)[8].contains("index / keep 3 of the other"));
}

#[test]
fn a_remedy_that_adds_a_light_to_a_full_model_also_makes_room() {
    let off = Light { state: State::LIVE, ..Default::default() };
    let lights = [vec![off], vec![Light::default(); 6]].concat();
    let found = words(lights, &cube(Placement::IDENTITY), GAMECUBE);
    assert!(found[0].contains("switch it on; also keep 1 of the other lights"), "{}", found[0]);
}

#[test]
fn near_misses_come_before_lights_that_are_off_or_black() {
    let off = Light { state: State::LIVE, ..Default::default() };
    let group = group([
        Light { color: Rgba::new(0, 0, 0, 128), radius: 0.0, ..off.clone() },
        off,
        light_at(Vec3::X * 9000.0, 3000.0),
        light_at(Vec3::X * 4340.0, 3000.0),
        Light::default(),
    ]);
    let piece = cube(Placement::IDENTITY);
    let lights = live_lights(&group, Layout::Pc, 0, &Surroundings::default());
    let explanation = explain(&group, &piece, PC, &ground());
    let verdicts = explanation.by_relevance(&lights, &piece);
    assert_eq!(verdicts.iter().map(|it| it.light).collect::<Vec<_>>(), [4, 3, 2, 1, 0]);
}

#[test]
fn a_used_light_that_adds_nothing_says_why() {
    let constant = lamp(Shape::Constant { edge: 0.0 }, 1.0);
    let spot = |direction| lamp(Shape::Spot { direction, cone: 30.0, edge: 0.0 }, 3.0);
    for (light, cause) in [
        (
            Light { position: Vec3::NEG_Y * 500.0, ..constant.clone() },
            "faces away from it, by 180°",
        ),
        (spot(Vec3::NEG_Y), "37° off its axis, outside its cone of 30°"),
        (spot(Vec3::ZERO), "only 0.00 long"),
        (lamp(Shape::Linear, 1.0), "origin is 500 mm beyond its radius"),
        (Light { intensity: 0.0, ..constant.clone() }, "its intensity is 0"),
        (Light { intensity: f32::NAN, ..constant.clone() }, "NaN"),
        (Light { intensity: 0.001, ..constant.clone() }, "under one level"),
        (Light { color: Rgba::new(9, 9, 9, 0), ..constant }, "its alpha of 0"),
    ] {
        let said = &words([light], &cube(Placement::IDENTITY), PC)[0];
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn each_channel_of_a_raise_goes_to_the_brightest_local_ambient() {
    let ambient = |r, g| Light {
        color: Rgba::new(r, g, 0, 0),
        ..lamp(Shape::LocalAmbient { edge: 0.0 }, 1.0)
    };
    let lights = [ambient(50, 10), ambient(40, 30), ambient(5, 5)];
    let said = words(lights, &cube(Placement::IDENTITY), PC);
    assert!(said[0].starts_with("raises the ambient by 50, 0, 0"));
    assert!(said[1].starts_with("raises the ambient by 0, 30, 0"));
    assert!(said[2].contains("the ambient is already 50, 30, 0"));
}

#[test]
fn falloff_runs_from_the_intensity_to_a_tenth_at_the_radius() {
    let factors = |light| -> Vec<_> {
        falloff(&live([light])[0], 6).iter().map(|&(d, f)| (d, (f * 100.0).round())).collect()
    };
    let quadratic = factors(lamp(Shape::Quadratic { edge: 0.0 }, 2.0));
    assert_eq!([quadratic[0], quadratic[4]], [(0.0, 200.0), (2000.0, 10.0)]);
    let spot = Shape::Spot { direction: Vec3::X, cone: 20.0, edge: 0.0 };
    assert_eq!(factors(Light { radius: 4000.0, ..lamp(spot, 0.5) })[5], (5000.0, 50.0));
    assert_eq!(factors(lamp(Shape::Linear, 1.0))[2], (1000.0, 50.0));
}

proptest! {
    #[test]
    fn the_colour_is_the_rules_pixel(
        lights in prop::collection::vec((prop::array::uniform3(-3000f32..3000.0), any::<[u8; 4]>()), 0..9),
        colors in any::<Option<[[u8; 3]; 3]>>(),
        [material, texel] in any::<[[u8; 3]; 2]>(),
    ) {
        let light = |&(at, [r, g, b, a]): &([f32; 3], [u8; 4])| {
            Light { color: Rgba::new(r, g, b, a), ..light_at(at.into(), 4000.0) }
        };
        let group = Group { model_scale: ColorScale::X2, ..group(lights.iter().map(light)) };
        let corners = [0, 1, 2].map(|i| Corner {
            position: Vec3::AXES[i] * 1000.0,
            normal: Vec3::AXES[i],
            color: colors.map(|colors| colors[i]),
        });
        let surface = Surface { corners, weights: vec3(0.5, 0.25, 0.25), material, texel, shine: None, player_tint: None };
let piece = cube(Placement::IDENTITY);
let lights = live(group.lights.clone());
        let lit = illuminate(&group, &lights, &piece, &select(&lights, &piece, PC).used, Quat::IDENTITY);
        let [a, b, c] = corners.map(|it| lit.vertex_color(it.position, it.normal, it.color, material));
        let blended = [0, 1, 2].map(|i| ([a, a, b, c].map(|it| u32::from(it[i])).iter().sum::<u32>() + 2) / 4);

        let found = explain(&group, &piece, PC, &surface);
        prop_assert_eq!(found.color, pixel(blended.map(|level| level as u8), texel, 2));
        prop_assert_eq!(found.verdicts.len(), lights.len());
    }
}
