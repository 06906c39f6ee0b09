//! Where a light points: its direction and cone, and the behaviours that turn it.

use glam::Vec3;
use litview_lit::{Behaviour, Light, Shape};

use super::{or_fix, unusual};
use crate::Severity::Warning;
use crate::TracedFinding;
use crate::trace::Traced;

/// The error in a direction's length that comes of writing it with three decimals.
const ROUNDING: f32 = 0.001;
/// The share by which a direction's length may change the brightness unnoticed.
const BRIGHTNESS_SLACK: f32 = 0.05;
/// Spot rotate replaces a direction that is shorter than this.
const SHORTEST_ROTATED: f32 = 0.9;
/// A parallel light whose vector is shorter than this, in millimetres, is plainly no sun.
const SHORTEST_SUN_VECTOR: f32 = 10_000.0;

const UNIT_DIRECTION: &str = "give it a direction of length 1, such as 0,-1,0 for straight down";
const SUN_VECTOR: &str =
    "give it a vector towards the light, such as 0,1000000,0 for straight above";

/// For a light of a full layout that is on.
pub(super) fn check(light: &Light) -> impl Iterator<Item = TracedFinding> {
    [cone(light), direction(light), misplaced_behaviour(light)].into_iter().flatten()
}

fn cone(light: &Light) -> Option<TracedFinding> {
    let cone = light.shape.cone()?;
    (cone.is_finite() && (cone <= 0.0 || cone > 90.0)).then(|| {
        let message = format!("has a cone of {cone}°, so it has no cone and shines all round");
        TracedFinding::new("bad-cone", Warning, message, "give it a half-angle from 1 to 90°")
    })
}

fn direction(light: &Light) -> Option<TracedFinding> {
    let (direction, remedy) = match (light.shape, light.behaviour) {
        // These write a direction of their own, or use none.
        (_, Behaviour::Shine { .. })
        | (Shape::Spot { .. } | Shape::SpotQuad { .. }, Behaviour::SpotLock { mode: 0, .. })
        | (Shape::Custom { angle: [_, 0.0, 0.0], .. }, _) => return None,
        (Shape::Parallel { vector, .. }, _) => (vector, SUN_VECTOR),
        (other, _) => (other.direction()?, UNIT_DIRECTION),
    };
    if direction.abs_diff_eq(Vec3::ZERO, 1e-6) {
        let message = format!("is a {} light with a direction of 0,0,0", light.shape);
        let finding = TracedFinding::new("zero-direction", Warning, message, remedy);
        return (!matches!(light.behaviour, Behaviour::SpotRotate { .. })).then_some(finding);
    }
    let length = direction.is_finite().then(|| direction.length())?;
    let effect = effect_of_length(light, length)?;
    let message = format!("has a direction of length {length:.3}, so {effect}");
    Some(TracedFinding::new("direction-length", Warning, message, or_fix(remedy)))
}

/// What goes wrong because the game does not normalise a direction.
fn effect_of_length(light: &Light, length: f32) -> Option<String> {
    if matches!(light.behaviour, Behaviour::SpotRotate { .. }) {
        return (length < SHORTEST_ROTATED).then(|| "spot rotate replaces it with 0,0,1".into());
    }
    match light.shape {
        Shape::Parallel { .. } if length.is_infinite() => Some("its distance overflows".into()),
        Shape::Parallel { .. } => (length < SHORTEST_SUN_VECTOR).then(|| {
            "it shines from that many mm off each model's origin, and not as a sun".into()
        }),
        _ if (length - 1.0).abs() <= ROUNDING => None,
        Shape::Spot { cone, .. } | Shape::SpotQuad { cone, .. } => {
            let rim = cone.to_radians().cos();
            let on_axis = ((length - rim) / (1.0 - rim)).max(0.0);
            (cone > 0.0 && cone <= 90.0 && (on_axis - 1.0).abs() > BRIGHTNESS_SLACK)
                .then(|| format!("it is {on_axis:.1} times as bright on its axis as it should be"))
        }
        _ => ((length - 1.0).abs() > BRIGHTNESS_SLACK)
            .then(|| "its angle terms are scaled by that".into()),
    }
}

/// Spot rotate and shine write to the start of the type's values, whatever the type.
fn misplaced_behaviour(light: &Light) -> Option<TracedFinding> {
    let is_aimed = light.shape.direction().is_some();
    let is_parallel = matches!(light.shape, Shape::Parallel { .. });
    let name = light.behaviour.name();
    let lead = format!("is a {} light with the {name} behaviour", light.shape);
    let remedy = "use spot rotate only on a spot, and shine only on a parallel light";
    let harm = match light.behaviour {
        Behaviour::SpotRotate { .. } if is_parallel => "shrinks its vector to 1 mm",
        Behaviour::Shine { .. } if is_aimed => "makes its direction 100,000 long",
        Behaviour::SpotRotate { .. } if is_aimed => return None,
        Behaviour::Shine { .. } if is_parallel => return None,
        Behaviour::SpotRotate { .. } | Behaviour::Shine { .. } => {
            return Some(unusual(name, format!("{lead}, but has no direction to turn"), remedy));
        }
        _ => return None,
    };
    let message = format!("{lead}, which {harm}");
    Some(TracedFinding::new("broken-behaviour", Warning, message, remedy).about(name))
}
