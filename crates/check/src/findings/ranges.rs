//! A light's values that the game's editor would not give, and whose effect is slight or unknown.

use litview_lit::{Behaviour, Light, Shadow, ShadowKind, ShadowProjection, Shape};

use super::unusual;
use crate::TracedFinding;

/// The kind that the game uses for the light on items.
const ITEM_KIND: u8 = 0x7F;

/// For a light of a full layout that is on.
pub(super) fn check(light: &Light) -> Vec<TracedFinding> {
    let mut found = Vec::from_iter(outside("priority", light.priority, 6));
    if light.kind == ITEM_KIND {
        let message = "has kind 127, which the game switches off in cutscenes and menus";
        found.push(unusual("kind", message, "choose another kind, such as 0"));
    }
    match light.behaviour {
        Behaviour::Flicker { range, .. } => found.extend(outside("flicker range", range, 127)),
        Behaviour::Wave { speed, amplitude, .. } if speed <= 0.0 && amplitude != 0.0 => {
            let message = format!("has a wave speed of {speed}, so the wave stands still");
            found.push(unusual("wave.speed", message, "give it a speed above 0"));
        }
        Behaviour::Shadow(shadow) => found.extend(of_shadow(light.shape, shadow)),
        _ => {}
    }
    found
}

fn of_shadow(shape: Shape, shadow: Shadow) -> impl Iterator<Item = TracedFinding> {
    let is_fixed = shape == Shape::Shadow(ShadowProjection::Fixed);
    let is_fitted = shape == Shape::Shadow(ShadowProjection::Fit);
    let found = [
        outside("shadow projection", shape.code(), ShadowProjection::Fixed.code()),
        outside("shadow kind", shadow.kind.code(), ShadowKind::Foot.code()),
        outside("field of view", shadow.fov, 90).filter(|_| is_fixed),
        outside("field of view trim", shadow.fov_trim, 90).filter(|_| is_fitted),
        outside("self-shadow level", shadow.self_shadow, 4),
        outside("shadow softness", shadow.softness, 3),
    ];
    found.into_iter().flatten()
}

fn outside(name: &str, value: impl Into<i32>, most: u8) -> Option<TracedFinding> {
    let value = value.into();
    (!(0..=i32::from(most)).contains(&value)).then(|| {
        let message = format!("has a {name} of {value}, outside the range of the game's editor");
        unusual(name, message, &format!("choose a value from 0 to {most}"))
    })
}
