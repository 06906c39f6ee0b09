//! Brightness, measured by the game's own shading.

use glam::{Quat, Vec3};
use litview_edit::{EditError, Factors, scale_color, scale_light};
use litview_lighting::{Model, Placement, Surroundings, illuminate, live_lights};
use litview_lit::{Behaviour, Group, Layout, Light, Rgba, ShadowProjection, Shape};

use crate::{spot, sun};

const ORANGE: Rgba = Rgba::new(255, 142, 28, 128);

fn times(factor: f32) -> Factors {
    Factors::brightness(factor).unwrap()
}

/// What a light adds to a floor this far below it.
fn shine(light: &Light, distance: f32) -> Vec3 {
    let light = Light { position: Vec3::Y * distance, ..light.clone() };
    let group = Group { lights: vec![light], ..Group::default() };
    let live = live_lights(&group, Layout::Pc, 0, &Surroundings::default());
    let floor = Model::piece(Placement::IDENTITY, Vec3::splat(-1000.0), Vec3::splat(1000.0));
    let lamp = illuminate(&group, &live, &floor, &[0], Quat::IDENTITY).hardware_lights[0];
    Vec3::from(lamp.color.map(f32::from)) * lamp.attenuation(Vec3::ZERO)
}

#[test]
fn every_type_gives_that_much_more_or_less_in_the_same_hue() {
    let of_shape = |shape| Light { shape, ..Light::default() };
    let direction = Vec3::NEG_Y;
    let custom = Shape::Custom { direction, angle: [0.0, 0.0, 1.0], distance: [1.0, 2e-4, 1e-7] };
    let lights_and_distances = [
        (of_shape(Shape::Constant { edge: 0.0 }), 2000.0),
        (of_shape(Shape::Linear), 2000.0),
        (of_shape(custom), 2000.0),
        (sun(Vec3::Y), 2000.0),
        (Light { radius: 0.0, ..Light::default() }, 2000.0),
        (Light::default(), 10.0),
        (of_shape(Shape::SpotQuad { direction, cone: 60.0, edge: 0.0 }), 10.0),
        (Light { intensity: 0.3, ..spot(direction) }, 5000.0),
    ];
    // Full, with room to spare, with a low gain, with a high one, and clipped by its gain.
    let colors = [(255, 128), (150, 128), (255, 64), (150, 192), (255, 255)];
    for (light, distance) in lights_and_distances {
        for (r, a) in colors {
            let light = Light { color: Rgba { r, a, ..ORANGE }, ..light.clone() };
            for factor in [0.5, 1.5, 3.0] {
                let scaled = scale_light(&light, times(factor));
                let expected = shine(&light, distance) * factor;
                let actual = shine(&scaled, distance);
                let rounding = expected.max_element() * 0.02;
                assert!(actual.abs_diff_eq(expected, rounding), "{factor} × {light:?}: {actual}");
                assert_eq!(scaled.radius, light.radius);
            }
        }
    }
}

#[test]
fn a_torch_stays_orange() {
    let torch = scale_light(&Light { color: ORANGE, ..Light::default() }, times(2.0));
    assert_eq!((torch.color, torch.intensity), (ORANGE, 2.0));
}

#[test]
fn ambient_and_fog_stop_when_one_channel_is_full() {
    let color = Rgba::new(200, 100, 40, 7);
    assert_eq!(scale_color(color, times(0.5)), Rgba::new(100, 50, 20, 7));
    assert_eq!(scale_color(color, times(2.0)), Rgba::new(255, 128, 51, 7));

    // The game ignores a local ambient light's gain and intensity.
    let local = Light { shape: Shape::LocalAmbient { edge: 0.0 }, color, ..Light::default() };
    let expected = Light { color: Rgba::new(255, 128, 51, 7), ..local.clone() };
    assert_eq!(scale_light(&local, times(2.0)), expected);
}

#[test]
fn a_flicker_keeps_its_share_and_a_wave_is_not_clipped() {
    let flicker = |range| Behaviour::Flicker { former_color: Rgba::default(), range };
    let torch = Light { behaviour: flicker(20), color: ORANGE, ..Light::default() };
    assert_eq!(scale_light(&torch, times(0.25)).behaviour, flicker(5));
    assert_eq!(scale_light(&torch, times(2.0)).behaviour, flicker(20));

    let behaviour = Behaviour::Wave { centre: 1.0, amplitude: 0.5, speed: 1.0, phase: 0.0 };
    let wave = Light { behaviour, color: Rgba::new(100, 50, 0, 128), ..Light::default() };
    assert_eq!(scale_light(&wave, times(2.0)).color, Rgba::new(170, 85, 0, 128));
}

#[test]
fn a_shadow_and_a_factor_of_one_change_nothing() {
    let shadow = Light { shape: Shape::Shadow(ShadowProjection::Fit), ..Light::default() };
    assert_eq!(scale_light(&shadow, times(2.0)), shadow);
    let clipped = Light { color: Rgba { a: 255, ..ORANGE }, ..Light::default() };
    assert_eq!(scale_light(&clipped, times(1.0)), clipped);
}

#[test]
fn a_factor_that_makes_no_sense_is_refused() {
    for factor in [-1.0, f32::NAN, f32::INFINITY] {
        assert!(matches!(Factors::brightness(factor), Err(EditError::BadFactor { .. })));
    }
}
