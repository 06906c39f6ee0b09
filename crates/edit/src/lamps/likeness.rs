//! How alike two lights are, and whether they can be copies of one lamp.

use std::hash::Hash;

use glam::Vec3;
use litview_lit::{Light, ParentKind, Shape, Targets};

/// Copies of one lamp are at most this many millimetres apart. It is small because taking two
/// lamps for one lets a copy overwrite a light, while missing a copy only adds one.
pub(super) const PLACE_TOLERANCE: f32 = 50.0;

// Each difference has a cost. Lights whose costs add up to more than 1 are different lamps.
const HIGHEST_COST: f32 = 1.0;
/// For standing [`PLACE_TOLERANCE`] apart.
const PLACE_COST: f32 = 0.5;
/// For having next to no target in common.
const TARGETS_COST: f32 = 0.6;
const BEHAVIOUR_COST: f32 = 0.4;
/// For each degree between two spots.
const SPOT_TURN_COST: f32 = 1.0 / 60.0;
/// For each degree between two suns. They all stand at the origin, so the direction counts more.
const SUN_TURN_COST: f32 = 1.0 / 30.0;
/// For each of colour, intensity, radius and state. Zones often differ in these on purpose, so
/// they only choose between several candidates, and never rule one out.
const LOOK_COST: f32 = 0.05;

/// What all copies of a lamp have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Family {
    type_code: u8,
    is_shadow: bool,
    is_camera_relative: bool,
    /// The parent's kind, id and part. `None` in the world, where the game ignores the last two.
    parent: Option<(ParentKind, u16, u16)>,
}

/// The parts of a light by which it is compared.
#[derive(Clone, Copy, Debug)]
pub(super) struct Features {
    pub family: Family,
    pub position: Vec3,
    /// Of length 1, or zero if the light has none.
    direction: Vec3,
    /// The cost of each degree between two directions.
    turn_cost: f32,
    targets: Targets,
    behaviour_code: u8,
    color: Vec3,
    intensity: f32,
    radius: f32,
    is_on: bool,
}

impl Features {
    pub fn of(light: &Light) -> Self {
        let (direction, turn_cost) = match light.shape {
            Shape::Parallel { vector, .. } => (vector, SUN_TURN_COST),
            other => (other.direction().unwrap_or_default(), SPOT_TURN_COST),
        };
        let parent = light.parent;
        let is_in_world = matches!(parent.kind, ParentKind::World | ParentKind::Unknown(_));
        let is_camera_relative =
            matches!(light.shape, Shape::Parallel { camera_relative: true, .. });
        Self {
            family: Family {
                type_code: light.shape.code(),
                is_shadow: light.shape.is_shadow(),
                is_camera_relative,
                parent: (!is_in_world).then_some((parent.kind, parent.id, parent.part)),
            },
            position: light.position,
            direction: direction.normalize_or_zero(),
            turn_cost,
            targets: light.targets,
            behaviour_code: light.behaviour.code(),
            color: Vec3::from(light.color.rgb().map(f32::from)),
            intensity: light.intensity,
            radius: light.radius,
            is_on: light.is_on(),
        }
    }

    /// All the features, as a key for a hash map. Floats are given by their bits, so NaN equals itself.
    pub fn exact_key(&self) -> impl Eq + Hash + use<> {
        let bits = |vector: Vec3| vector.to_array().map(f32::to_bits);
        let vectors = [self.position, self.direction, self.color].map(bits);
        let numbers = [self.intensity, self.radius].map(f32::to_bits);
        (self.family, vectors, numbers, self.targets, self.behaviour_code, self.is_on)
    }

    /// How unlike the two are, from 0 up. `None` if they cannot be copies of one lamp.
    pub fn difference(&self, other: &Self) -> Option<f32> {
        let distance = self.position.distance(other.position);
        if self.family != other.family || distance.is_nan() || distance > PLACE_TOLERANCE {
            return None;
        }
        let mut cost = PLACE_COST * distance / PLACE_TOLERANCE;
        if self.direction != other.direction {
            let cosine = self.direction.dot(other.direction).clamp(-1.0, 1.0);
            cost += self.turn_cost * cosine.acos().to_degrees();
        }
        if self.targets != other.targets {
            let shared = (self.targets & other.targets).bits().count_ones();
            let all = (self.targets | other.targets).bits().count_ones();
            // Rooms often have one light for the scenery and its twin for the characters.
            if shared == 0 {
                return None;
            }
            cost += TARGETS_COST * (1.0 - shared as f32 / all as f32);
        }
        if self.behaviour_code != other.behaviour_code {
            cost += BEHAVIOUR_COST;
        }
        (cost <= HIGHEST_COST).then(|| cost + LOOK_COST * self.difference_in_look(other))
    }

    /// From 0 to 1 for each of colour, intensity, radius and state.
    fn difference_in_look(&self, other: &Self) -> f32 {
        let color = (self.color - other.color).abs().max_element() / 255.0;
        let intensity = relative_difference(self.intensity, other.intensity);
        let radius = relative_difference(self.radius, other.radius);
        let state = f32::from(self.is_on != other.is_on);
        color + intensity + radius + state
    }
}

/// From 0 to 1. It is 1 if either is not a number.
fn relative_difference(a: f32, b: f32) -> f32 {
    if a == b { 0.0 } else { ((a - b).abs() / (a.abs() + b.abs())).min(1.0) }
}
