//! Changing a light's type or behaviour, which changes what other fields it has.
//!
//! The text form leaves out parameters that are at their starting values, so those must not change.

use glam::Vec3;

use super::{Domain, Place, Value};
use crate::{Behaviour, Light, Rgba, ShadowProjection, Shape, Spare};

/// The types by their codes, then the shadow projections by theirs.
const TYPES: [&str; 11] = [
    "constant",
    "linear",
    "quadratic",
    "spot",
    "custom",
    "parallel",
    "spot quad",
    "local ambient",
    "fit shadow",
    "parallel shadow",
    "fixed shadow",
];
const FIRST_SHADOW: u8 = 8;
/// The behaviours by their codes, but for the last.
const BEHAVIOURS: [&str; 10] = [
    "normal",
    "flicker",
    "wave",
    "spot rotate",
    "shadow",
    "path",
    "fade",
    "shine",
    "spot lock",
    "flash decay",
];
const SUN_DISTANCE: f32 = 1_000_000.0;
/// High and to one side, so that it lights both floors and walls.
const SUN: Vec3 = Vec3::new(480_000.0, 800_000.0, 360_000.0);

pub(super) struct TypeOf<'a>(pub &'a mut Light);

pub(super) struct BehaviourOf<'a>(pub &'a mut Light);

impl Place for TypeOf<'_> {
    fn value(&self) -> Value {
        Value::Choice(self.0.shape.to_string())
    }

    fn domain(&self) -> Domain {
        Domain::Choice(&TYPES)
    }

    fn assign(&mut self, value: &Value) -> Option<()> {
        let light = &mut *self.0;
        let plain = |code| light.shape.changed_to(code);
        let shadow = |code| Shape::Shadow(ShadowProjection::from_code(code));
        let shape = match index_of(value, &TYPES) {
            Some(index) => index.checked_sub(FIRST_SHADOW).map_or_else(|| plain(index), shadow),
            None => (value.number_after("unknown").map(plain))
                .or_else(|| value.number_after("unknown shadow").map(shadow))?,
        };
        let is_shadow = matches!(shape, Shape::Shadow(_));
        let was_shadow = matches!(light.shape, Shape::Shadow(_));
        if (shape.code(), is_shadow) != (light.shape.code(), was_shadow) {
            light.replace_shape(shape);
        }
        if is_shadow != was_shadow {
            light.replace_behaviour(if is_shadow { Behaviour::SHADOW_CODE } else { 0 });
        }
        Some(())
    }
}

impl Place for BehaviourOf<'_> {
    fn value(&self) -> Value {
        Value::Choice(self.0.behaviour.to_string())
    }

    fn domain(&self) -> Domain {
        Domain::Choice(&BEHAVIOURS)
    }

    fn assign(&mut self, value: &Value) -> Option<()> {
        let light = &mut *self.0;
        let code = match index_of(value, &BEHAVIOURS) {
            Some(index) if usize::from(index) == BEHAVIOURS.len() - 1 => Behaviour::LAST_CODE,
            Some(index) => index,
            None => value.number_after("unknown")?,
        };
        match (light.shape, code == Behaviour::SHADOW_CODE) {
            (Shape::Shadow(_), true) => {}
            (Shape::Shadow(_), false) => light.replace_shape(Light::default().shape),
            (_, true) => light.replace_shape(Shape::Shadow(ShadowProjection::Fit)),
            (_, false) => {}
        }
        if code != light.behaviour.code() {
            light.replace_behaviour(code);
        }
        Some(())
    }
}

fn index_of(value: &Value, words: &[&str]) -> Option<u8> {
    (0..).zip(words).find(|(_, word)| value.is_word(word)).map(|(index, _)| index)
}

impl Light {
    fn replace_shape(&mut self, shape: Shape) {
        self.shape = shape;
        self.leftovers.shape = Spare::default();
    }

    fn replace_behaviour(&mut self, code: u8) {
        self.behaviour = Behaviour::starting(code, &self.shape);
        self.leftovers.behaviour = Spare::default();
    }
}

impl Shape {
    /// The type of this code, with the parameters that it has in common with this one.
    pub(super) fn changed_to(&self, code: u8) -> Self {
        let (aim, cone, edge) = match *self {
            Self::Constant { edge } | Self::Quadratic { edge } | Self::LocalAmbient { edge } => {
                (None, None, edge)
            }
            Self::Spot { direction, cone, edge } | Self::SpotQuad { direction, cone, edge } => {
                (Some(direction), Some(cone), edge)
            }
            Self::Custom { direction, .. } => (Some(direction), None, 0.0),
            // Negating would turn a 0 into -0.
            Self::Parallel { vector, edge, .. } => {
                ((Vec3::ZERO - vector).try_normalize(), None, edge)
            }
            Self::Linear | Self::Shadow(_) | Self::Unknown(_) => (None, None, 0.0),
        };
        let unit = aim.and_then(Vec3::try_normalize);
        let direction = unit.and(aim).unwrap_or(Vec3::NEG_Y);
        let cone = cone.unwrap_or(45.0);
        match code {
            0 => Self::Constant { edge },
            1 => Self::Linear,
            2 => Self::Quadratic { edge },
            3 => Self::Spot { direction, cone, edge },
            4 => Self::Custom { direction, angle: [0.0, 1.0, 0.0], distance: [1.0, 0.0, 0.0] },
            5 => {
                let vector = unit.map_or(SUN, |unit| Vec3::ZERO - unit * SUN_DISTANCE);
                Self::Parallel { vector, camera_relative: false, edge }
            }
            6 => Self::SpotQuad { direction, cone, edge },
            7 => Self::LocalAmbient { edge },
            _ => Self::Unknown(code),
        }
    }
}

impl Behaviour {
    /// The behaviour of this code, with parameters that show what it does.
    pub(super) fn starting(code: u8, shape: &Shape) -> Self {
        match Self::inert(code, shape) {
            Self::Flicker { .. } => Self::Flicker { former_color: Rgba::default(), range: 20 },
            Self::Wave { .. } => Self::Wave { centre: 1.0, amplitude: 0.5, speed: 1.0, phase: 0.0 },
            Self::SpotRotate { .. } => Self::SpotRotate { angles: Vec3::new(0.02, 0.05, 0.0) },
            Self::Fade { .. } => Self::Fade { start: 1.0, speed: -0.01 },
            Self::Shine { angles, .. } => Self::Shine { angles, speed: Vec3::new(0.0, 0.02, 0.0) },
            Self::SpotLock { .. } => Self::SpotLock { mode: 0, enemy: 0, part: 0 },
            Self::FlashDecay { .. } => Self::FlashDecay { wait: 30 },
            other => other,
        }
    }
}
