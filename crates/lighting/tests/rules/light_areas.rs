//! The worked examples of light areas.

use glam::{Quat, Vec3};
use litview_lighting::{Class, Dimming, Model, illuminate};
use litview_lit::{Light, Rgba, Shape};

use crate::{group, live};

const HALF: Dimming = Dimming { area: 0, percent: 50, light: 1, factor: 0.5 };

fn colors(dimming: Option<Dimming>) -> Vec<[u8; 3]> {
    let lights = vec![Light { color: Rgba::new(200, 100, 50, 192), ..Light::default() }; 2];
    let model = Model { dimming, ..Model::character(Class::Player, Vec3::ZERO) };
    let lit = illuminate(&group([]), &live(lights), &model, &[0, 1], Quat::IDENTITY);
    lit.hardware_lights.iter().map(|light| light.color).collect()
}

#[test]
fn one_light_eases_to_the_percentage_before_the_clamp() {
    let first = Dimming::eased(None, Some(HALF));
    let second = Dimming::eased(first, Some(HALF));
    assert_eq!(colors(first), [[255, 150, 75], [255, 127, 63]]);
    assert_eq!(colors(second)[1], [223, 111, 55]);
    assert_eq!(colors(Some(HALF))[1], [150, 75, 37]);
}

#[test]
fn the_factor_is_dropped_on_the_seventh_frame_outside() {
    let frames = std::iter::successors(Some(HALF), |&before| Dimming::eased(Some(before), None));
    assert_eq!(frames.skip(1).count(), 6);
}

#[test]
fn another_area_takes_the_factor_over_at_once() {
    let other = Dimming { area: 1, percent: 0, light: 0, factor: 0.0 };
    assert_eq!(Dimming::eased(Some(HALF), Some(other)), Some(Dimming { factor: 0.35, ..other }));
}

#[test]
fn a_local_ambient_is_never_dimmed() {
    let shape = Shape::LocalAmbient { edge: 0.0 };
    let light = Light { shape, color: Rgba::new(200, 200, 200, 128), ..Light::default() };
    let dimming = Some(Dimming { light: 0, ..HALF });
    let model = Model { dimming, ..Model::character(Class::Player, Vec3::ZERO) };
    let lit = illuminate(&group([]), &live([light]), &model, &[0], Quat::IDENTITY);
    assert_eq!(lit.ambient, [200; 3]);
}
