//! Values that are valid numbers and yet wrong, and the shipped ones that look so and are not.

use glam::{Vec3, vec3};
use litview_check::{Finding, Options, Severity};
use litview_lit::*;

use crate::{check, check_file, codes, group, lit, square, stack, udas, write};

fn of_light(light: Light) -> Vec<Finding> {
    check(&lit([Some(group([light]))]), &[("SMD", &square())])
}

fn of_group(change: impl FnOnce(&mut Group)) -> Vec<Finding> {
    let mut group = Group::default();
    change(&mut group);
    check(&lit([Some(group)]), &[])
}

fn shaped(shape: Shape, intensity: f32) -> Light {
    Light { shape, intensity, ..Default::default() }
}

fn spot(direction: Vec3, cone: f32) -> Light {
    shaped(Shape::Spot { direction, cone, edge: 0.0 }, 1.0)
}

fn sun(vector: Vec3) -> Light {
    shaped(Shape::Parallel { vector, camera_relative: false, edge: 0.0 }, 1.0)
}

fn custom(angle: [f32; 3], distance: [f32; 3]) -> Light {
    shaped(Shape::Custom { direction: Vec3::NEG_Y, angle, distance }, 0.0)
}

fn riding(kind: ParentKind, id: u16, part: u16) -> Light {
    Light { parent: Parent { kind, id, part }, ..Default::default() }
}

fn fog(end: f32) -> Fog {
    Fog { kind: FogKind::Exp2, start: 0.0, end, ..Default::default() }
}

#[test]
fn each_wrong_value_of_a_light_is_a_warning() {
    let plain = Light::default;
    let shine = Behaviour::Shine { angles: Vec3::ZERO, speed: Vec3::ZERO };
    let rotate = Behaviour::SpotRotate { angles: Vec3::Y };
    let flat_wave = Behaviour::Wave { centre: 0.0, amplitude: 0.0, speed: 1.0, phase: 0.0 };
    for (light, code) in [
        (spot(vec3(1.0, -1.0, 0.0), 30.0), "direction-length"),
        (spot(Vec3::NEG_Y * 0.5, 30.0), "direction-length"),
        (sun(Vec3::Y), "direction-length"),
        (spot(Vec3::NEG_Y, 120.0), "bad-cone"),
        (Light { radius: -5.0, ..plain() }, "bad-radius"),
        (Light { radius: 1e30, ..plain() }, "bad-radius"),
        (Light { intensity: 0.0, ..plain() }, "lights-nothing"),
        (Light { intensity: -1.0, ..plain() }, "bad-intensity"),
        (Light { intensity: 1e38, ..plain() }, "bad-intensity"),
        (Light { intensity: 0.05, ..plain() }, "bad-intensity"),
        (Light { intensity: 0.0, ..spot(Vec3::NEG_Y, 30.0) }, "bad-intensity"),
        (Light { color: Rgba::new(200, 200, 200, 0), ..plain() }, "lights-nothing"),
        (Light { behaviour: flat_wave, ..plain() }, "lights-nothing"),
        (custom([0.0; 3], [1.0, 0.0, 0.0]), "lights-nothing"),
        (custom([1.0, 0.0, 0.0], [0.0; 3]), "bad-falloff"),
        (custom([1.0, 0.0, 0.0], [1.0, -0.001, 0.0]), "bad-falloff"),
        (Light { behaviour: shine, ..spot(Vec3::NEG_Y, 30.0) }, "broken-behaviour"),
        (Light { behaviour: rotate, ..sun(Vec3::Y * 1e6) }, "broken-behaviour"),
        (riding(ParentKind::Scenery, 5, 1), "missing-part"),
        (riding(ParentKind::EtcModel, 5, 1), "missing-part"),
        (riding(ParentKind::Enemy, 0, 100), "missing-part"),
        (riding(ParentKind::EtcModel, 64, 0), "missing-parent"),
        (riding(ParentKind::Scenery, 250, 0), "missing-parent"),
        (Light { state: State::LIVE | State::ON, ..plain() }, "not-room-owned"),
        (Light { state: State::LIVE, ..plain() }, "not-room-owned"),
    ] {
        let found = of_light(light.clone());
        assert_eq!(codes(&found), [code], "{light:?}");
        assert_eq!((found[0].severity, found[0].light), (Severity::Warning, Some(0)));
    }
    // (√2 − cos 30°) / (1 − cos 30°)
    assert!(of_light(spot(vec3(1.0, -1.0, 0.0), 30.0))[0].message.contains("4.1 times"));
}

#[test]
fn each_wrong_setting_of_a_group_is_a_warning() {
    assert_eq!(codes(&of_group(|it| it.fog = fog(50.0))), ["fog-culls-room"]);
    let culls_all = |it: &mut Group| {
        it.fog = fog(60_000.0);
        it.far_cull_ratio = 1.0;
    };
    assert_eq!(codes(&of_group(culls_all)), ["fog-culls-room"]);
    for (kind, rate) in [(BlurKind::Unknown(3), 9), (BlurKind::Normal, 255)] {
        assert_eq!(codes(&of_group(|it| it.blur = Blur { kind, rate, power: 0 })), ["bad-blur"]);
    }
}

#[test]
fn a_value_of_slight_or_unknown_effect_is_only_a_note() {
    for found in [
        of_group(|it| it.contrast.level = 113),
        of_group(|it| it.focus.level = 11),
        of_group(|it| it.mipmaps.max_level = 10),
        of_group(|it| it.model_scale = ColorScale::Unknown(3)),
        of_light(Light { priority: 7, ..Default::default() }),
        of_light(Light { kind: 0x7F, ..Default::default() }),
        of_light(riding(ParentKind::EtcModel, 0, 5)),
    ] {
        assert!(matches!(&found[..], [one] if one.severity == Severity::Note), "{found:?}");
    }
}

#[test]
fn the_values_of_the_games_editor_raise_nothing() {
    let ambient = shaped(Shape::LocalAmbient { edge: 0.0 }, 0.0);
    for light in [
        spot(vec3(0.707, -0.707, 0.0), 5.0),
        spot(Vec3::NEG_Y, 90.0),
        sun(Vec3::Y * 1e5),
        shaped(Shape::Quadratic { edge: 0.0 }, 0.1),
        shaped(Shape::Constant { edge: 0.0 }, 0.001),
        custom([0.0, 0.0, 1.0], [1.0, 0.0002, 1e-7]),
        Light { color: Rgba::new(9, 9, 9, 0), radius: 0.0, ..ambient },
        riding(ParentKind::Enemy, 3, 4),
    ] {
        assert_eq!(of_light(light), []);
    }
    let house = |it: &mut Group| {
        it.fog = fog(62_400.0);
        it.far_cull_ratio = 0.603;
    };
    assert_eq!(of_group(house), []);
}

#[test]
fn only_a_first_lit_of_a_full_layout_needs_room_owned_lights() {
    let folder = tempfile::tempdir().unwrap();
    let light = Light { state: State::LIVE | State::ON, ..Default::default() };
    let full = lit([Some(group([light]))]);
    let second = write(folder.path(), "r100_003.LIT", &full.to_bytes().unwrap());
    assert_eq!(check_file(&second, &Options::default()), []);
    assert_eq!(check(&Lit::new(Layout::Ps2, full.slots), &[]), []);
}

#[test]
fn the_pool_is_that_of_the_cns_less_ten() {
    let words = [6, 0x20, 0, 0, 0, 0, 0, 50_u32];
    let little_endian = words.map(u32::to_le_bytes).concat();
    let big_endian = words.map(u32::to_be_bytes).concat();
    let unflagged = [6, 0x1F, 0, 0, 0, 0, 0, 50_u32].map(u32::to_le_bytes).concat();
    let lights = |count| lit([Some(group(stack(count, Vec3::ZERO, Targets::ITEM)))]);
    for (cns, most) in [(&little_endian, 40), (&big_endian, 40), (&unflagged, 90)] {
        assert_eq!(check(&lights(most), &[("CNS", cns)]), []);
        let found = check(&lights(most + 1), &[("CNS", cns)]);
        assert_eq!((codes(&found), found[0].severity), (vec!["pool-overflow"], Severity::Error));
    }

    let archive = udas(&[("CNS", &little_endian)]);
    for (name, bytes, code) in [
        ("r100_018.CNS", &little_endian[..], "pool-overflow"),
        ("r100.udas", &archive[..], "pool-overflow"),
        ("r100_018.CNS", &little_endian[..20], "partly-checked"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), name, bytes);
        let loose = write(folder.path(), "r100_002.LIT", &lights(41).to_bytes().unwrap());
        assert_eq!(codes(&check_file(&loose, &Options::default())), [code], "{name}");
    }
}

#[test]
fn a_room_without_areas_reaches_only_group_0_but_a_lone_lit_may_have_some() {
    let lights = lit([Some(group([])), None, Some(group([]))]);
    let found = check(&lights, &[]);
    assert_eq!((codes(&found), found[0].group), (vec!["group-never-used"], Some(2)));
    let folder = tempfile::tempdir().unwrap();
    let lone = write(folder.path(), "r100_002.LIT", &lights.to_bytes().unwrap());
    assert_eq!(check_file(&lone, &Options::default()), []);
}

#[test]
fn a_cutscenes_header_must_allow_for_its_lights() {
    let mut bytes = crate::bytes([Light::default()]);
    bytes[3] = 0;
    let folder = tempfile::tempdir().unwrap();
    for (name, expected) in [("s03_000.lit", &["invalid-value"][..]), ("r100_002.LIT", &[])] {
        let found = check_file(&write(folder.path(), name, &bytes), &Options::default());
        assert_eq!(codes(&found), expected);
    }
}
