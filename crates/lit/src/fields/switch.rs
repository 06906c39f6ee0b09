//! Changing a light's type or behaviour, which changes what other fields it has.
//!
//! The text form leaves out parameters that are at their starting values, so those must not change.

use glam::{EulerRot, Quat, Vec3};

use super::{Domain, Place, Value};
use crate::behaviour::BEHAVIOURS;
use crate::shape::{FIRST_SHADOW, TYPES};
use crate::{Behaviour, Light, Rgba, Shadow, ShadowProjection, Shape, Spare};

/// In degrees.
const STARTING_CONE: f32 = 45.0;
const WIDEST_FOV: f32 = 179.0;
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
        let aimed = light.aimed_shape();
        let plain = |code| aimed.changed_to(code);
        let shadow = |code| Shape::Shadow(ShadowProjection::from_code(code));
        let shape = match index_of(value, &TYPES) {
            Some(index) => index.checked_sub(FIRST_SHADOW).map_or_else(|| plain(index), shadow),
            None => (value.number_after("unknown").map(plain))
                .or_else(|| value.number_after("unknown shadow").map(shadow))?,
        };
        let is_shadow = shape.is_shadow();
        let was_shadow = light.shape.is_shadow();
        if (shape.code(), is_shadow) != (light.shape.code(), was_shadow) {
            light.replace_shape(shape);
        }
        if is_shadow != was_shadow {
            light.replace_behaviour(if is_shadow { Behaviour::SHADOW_CODE } else { 0 }, &aimed);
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
        let former_shape = light.shape;
        match (former_shape, code == Behaviour::SHADOW_CODE) {
            (Shape::Shadow(_), true) => {}
            (Shape::Shadow(_), false) => light.replace_shape(Light::default().shape),
            (_, true) => light.replace_shape(Shape::Shadow(ShadowProjection::Fit)),
            (_, false) => {}
        }
        if code != light.behaviour.code() {
            light.replace_behaviour(code, &former_shape);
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

    /// Starts another behaviour, with what it has in common with the light as it was.
    fn replace_behaviour(&mut self, code: u8, former_shape: &Shape) {
        let mut behaviour = Behaviour::starting(code, &self.shape);
        match (&mut behaviour, self.behaviour) {
            (Behaviour::Shadow(shadow), _) => shadow.aim_like(former_shape),
            (Behaviour::Shine { speed, .. }, Behaviour::SpotRotate { angles }) => *speed = angles,
            (Behaviour::SpotRotate { angles }, Behaviour::Shine { speed, .. }) => *angles = speed,
            _ => {}
        }
        self.behaviour = behaviour;
        self.leftovers.behaviour = Spare::default();
    }

    /// The light's type, or for a shadow that has a direction, the spot that points the same way.
    fn aimed_shape(&self) -> Shape {
        let (Shape::Shadow(projection), Behaviour::Shadow(shadow)) = (self.shape, self.behaviour)
        else {
            return self.shape;
        };
        let cone = match projection {
            ShadowProjection::Fixed if shadow.fov != 0 => f32::from(shadow.fov) / 2.0,
            ShadowProjection::Fixed | ShadowProjection::Parallel => STARTING_CONE,
            ShadowProjection::Fit | ShadowProjection::Unknown(_) => return self.shape,
        };
        let tilt = f32::from(shadow.angle_x).to_radians();
        let turn = f32::from(shadow.angle_y).to_radians();
        let direction = Quat::from_euler(EulerRot::YXZ, turn, tilt, 0.0) * Vec3::NEG_Y;
        Shape::Spot { direction, cone, edge: 0.0 }
    }
}

impl Shadow {
    /// Takes the direction and the cone of `shape`, if it has them, to the nearest degree.
    fn aim_like(&mut self, shape: &Shape) {
        if let Some(direction) = shape.aim().and_then(Vec3::try_normalize) {
            let tilt = direction.angle_between(Vec3::NEG_Y);
            let is_vertical = direction.x == 0.0 && direction.z == 0.0;
            let turn = if is_vertical { 0.0 } else { (-direction.x).atan2(-direction.z) };
            self.angle_x = tilt.to_degrees().round() as i16;
            self.angle_y = (turn.to_degrees().round() as i16).rem_euclid(360);
        }
        if let Some(cone) = shape.cone() {
            // A cone is measured from its axis, and a field of view from side to side.
            self.fov = (cone * 2.0).round().min(WIDEST_FOV) as u8;
        }
    }
}

impl Shape {
    /// The way that it shines, of any length.
    fn aim(&self) -> Option<Vec3> {
        match *self {
            // Negating would turn a 0 into -0.
            Self::Parallel { vector, .. } => (Vec3::ZERO - vector).try_normalize(),
            _ => self.direction(),
        }
    }

    /// The type of this code, with the parameters that it has in common with this one.
    pub(super) fn changed_to(&self, code: u8) -> Self {
        let aim = self.aim();
        let unit = aim.and_then(Vec3::try_normalize);
        let direction = unit.and(aim).unwrap_or(Vec3::NEG_Y);
        let cone = self.cone().unwrap_or(STARTING_CONE);
        let edge = self.edge().unwrap_or(0.0);
        match code {
            0 => Self::Constant { edge },
            1 => Self::Linear,
            2 => Self::Quadratic { edge },
            3 => Self::Spot { direction, cone, edge },
            4 => Self::Custom { direction, angle: [0.0, 1.0, 0.0], distance: [1.0, 0.0, 0.0] },
            5 => {
                let vector = unit.map_or(SUN, |unit| Vec3::ZERO - unit * Shape::SUN_DISTANCE);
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
