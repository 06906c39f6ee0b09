//! The figure's shadows.

use glam::{Vec3, vec3};
use litview_lighting::*;
use litview_lit::ShadowProjection::{self, Fit, Fixed, Parallel};
use litview_lit::{Behaviour, Light, Rgba, Shadow, ShadowFlags, ShadowKind, Shape, Targets};

use crate::{assert_near, group, light_at, live};

/// A light of radius 4000, that far above the origin of a character who stands at zero.
fn light(projection: ShadowProjection, shadow: Shadow, distance: f32) -> Light {
    Light {
        shape: Shape::Shadow(projection),
        behaviour: Behaviour::Shadow(shadow),
        color: Rgba::new(200, 0, 0, 128),
        ..light_at(Vec3::Y * (1000.0 + distance), 4000.0)
    }
}

fn shadow_of(light: Light) -> Option<FigureShadow> {
    let figure = Model::character(Class::Player, Vec3::ZERO);
    figure_shadows(&group([light.clone()]), &live([light]), &figure).pop()
}

#[test]
fn directions_and_angles() {
    let turned = Shadow { angle_x: 30, angle_y: 90, ..Default::default() };
    let direction = |projection, shadow| shadow_direction(&light(projection, shadow, 0.0));
    assert_near(direction(Fixed, turned).unwrap(), vec3(-0.5, -0.866025, 0.0), 1e-6);
    let slanted = direction(Parallel, Shadow::default()).unwrap();
    assert_near(slanted, vec3(0.099015, -0.990148, 0.099015), 1e-6);
    assert_eq!(direction(Fit, turned), None);

    let fov = |projection, fov| shadow_fov(&light(projection, Shadow { fov, ..turned }, 0.0));
    assert_eq!([fov(Fixed, 0), fov(Fixed, 40), fov(Fit, 40)], [Some(90.0), Some(40.0), None]);
}

#[test]
fn darkness_is_the_red_channel_and_fades_with_distance() {
    let red = |kind, distance| {
        let shadow = shadow_of(light(Fit, Shadow { kind, ..Default::default() }, distance));
        shadow.map(|shadow| (shadow.darkness * 2550.0).round() / 10.0)
    };
    let normal = [2000.0, 3400.0, 4000.0].map(|distance| red(ShadowKind::Normal, distance));
    assert_eq!(normal, [Some(200.0), Some(100.0), None]);
    assert_eq!(red(ShadowKind::Foot, 2000.0), Some(187.5));
    assert_eq!(red(ShadowKind::Cast, 2000.0), None);
}

#[test]
fn only_targets_within_the_frustum_get_a_shadow() {
    let down = light(Fixed, Shadow { fov: 30, ..Default::default() }, 2000.0);
    assert_eq!(shadow_of(down.clone()).unwrap().projection, Projection::From(down.position));
    assert_eq!(shadow_of(Light { targets: Targets::ENEMY, ..down }), None);
    let aside = Shadow { fov: 30, angle_x: 80, ..Default::default() };
    assert_eq!(shadow_of(light(Fixed, aside, 2000.0)), None);
}

#[test]
fn a_shadow_can_be_cast_from_elsewhere() {
    let source = vec3(1000.0, 2000.0, 0.0);
    let moved = Shadow { flags: ShadowFlags::USE_SOURCE, source, ..Default::default() };
    let projection = shadow_of(light(Fit, moved, 2000.0)).unwrap().projection;
    assert_eq!(projection, Projection::From(source));
}
