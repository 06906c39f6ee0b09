//! What the behaviours have made of a light after some frames, each in closed form.

use std::f64::consts::TAU;

use glam::{DQuat, DVec3, EulerRot, Vec3};
use litview_lit::{Behaviour, Group, Layout, Light, Parent, ParentKind, PathFlags, Shape, State};

use crate::{LiveLight, Surroundings, random};

/// How many steps the behaviours take in a second.
pub const FRAMES_PER_SECOND: u32 = 30;

/// A path byte of full brightness.
const PATH_FULL: u8 = 200;
/// The length of the vector that shine writes.
const SHINE_LENGTH: f64 = 100_000.0;

/// Whether a light of `group` that is on can differ from one frame to another.
pub fn is_animated(group: &Group, layout: Layout) -> bool {
    let moves = |light: &Light| match light.behaviour {
        Behaviour::Flicker { range, .. } => range != 0,
        Behaviour::Wave { amplitude, .. } => amplitude != 0.0,
        Behaviour::SpotRotate { angles } => angles != Vec3::ZERO,
        Behaviour::Fade { speed, .. } => speed != 0.0,
        Behaviour::Shine { speed, .. } => speed.x != 0.0 || speed.y != 0.0,
        Behaviour::Path { .. } | Behaviour::FlashDecay { .. } => true,
        // A locked spot follows its target, not the clock.
        Behaviour::SpotLock { .. } => false,
        Behaviour::Normal | Behaviour::Shadow(_) | Behaviour::Unknown(_) => false,
    };
    !layout.is_compact() && group.lights.iter().any(|light| light.is_on() && moves(light))
}

/// What goes wrong in the game with this behaviour, if anything does.
/// [`live_lights`](crate::live_lights) shows the intended effect instead.
pub fn broken_in_game(behaviour: &Behaviour) -> Option<&'static str> {
    match behaviour {
        Behaviour::Fade { .. } => {
            Some("the game leaves its alpha at 0, so it takes a slot but shines on nothing")
        }
        Behaviour::SpotLock { .. } | Behaviour::FlashDecay { .. } => {
            Some("the game never sets its colour, so it stays black")
        }
        _ => None,
    }
}

/// Takes the live lights of one group, in order, to one frame.
pub(crate) struct Animator<'a> {
    frame: u32,
    surroundings: &'a Surroundings,
    /// The random numbers used up by earlier frames and by earlier lights of this one.
    draws: u64,
}

impl<'a> Animator<'a> {
    pub fn new(group: &Group, frame: u32, surroundings: &'a Surroundings) -> Self {
        let draws_a_number = |light: &&Light| {
            light.state.contains(State::LIVE)
                && matches!(light.behaviour, Behaviour::Flicker { range, .. } if range != 0)
        };
        let per_frame = group.lights.iter().filter(draws_a_number).count() as u64;
        Self { frame, surroundings, draws: per_frame.wrapping_mul(frame.into()) }
    }

    /// Applies the behaviour of `light` to `live`, which holds its stored values.
    pub fn animate(&mut self, light: &Light, live: &mut LiveLight) {
        let steps = f64::from(self.frame) + 1.0;
        match light.behaviour {
            Behaviour::Flicker { range, .. } if range != 0 => {
                let range = i16::from(range);
                let offset = i16::from(random::draw(self.draws)) % (2 * range) - range;
                self.draws = self.draws.wrapping_add(1);
                recolor(live, |channel| channel + f32::from(offset));
            }
            Behaviour::Wave { centre, amplitude, speed, phase } => {
                let speed = if speed > 0.0 { f64::from(speed) } else { 1e-5 };
                let phase = f64::from(phase) + steps * TAU * speed / f64::from(FRAMES_PER_SECOND);
                let factor = centre + amplitude * phase.sin() as f32;
                recolor(live, |channel| channel * factor);
            }
            Behaviour::SpotRotate { angles } => {
                redirect(&mut live.shape, |stored| rotated(stored, angles, steps));
            }
            Behaviour::Path { number, flags } => self.follow_path(live, number, flags),
            Behaviour::Fade { start, speed } => {
                let level = (f64::from(start) + steps * f64::from(speed)) as f32;
                let level = if speed > 0.0 { level.min(1.0) } else { level.max(0.0) };
                recolor(live, |channel| channel * level);
            }
            Behaviour::Shine { angles, speed } => {
                let DVec3 { x: pitch, y: yaw, .. } = angles.as_dvec3() + speed.as_dvec3() * steps;
                let way = DVec3::new(pitch.cos() * yaw.sin(), pitch.sin(), pitch.cos() * yaw.cos());
                redirect(&mut live.shape, |_| (way * SHINE_LENGTH).as_vec3());
            }
            Behaviour::SpotLock { mode: 0, enemy, part } => {
                let target =
                    Parent { kind: ParentKind::Enemy, id: enemy.into(), part: part.into() };
                if let Some(target) = self.surroundings.anchor(target)
                    && let Shape::Spot { direction, .. } | Shape::SpotQuad { direction, .. } =
                        &mut live.shape
                {
                    *direction =
                        (target.placement.origin - light.position).normalize_or(*direction);
                }
            }
            Behaviour::FlashDecay { wait } if steps > f64::from(wait) => {
                let left = 0.3_f64.powf(steps - f64::from(wait));
                live.intensity = (f64::from(live.intensity) * left) as f32;
                live.on &= live.intensity >= 0.1;
            }
            _ => {}
        }
    }

    fn follow_path(&self, live: &mut LiveLight, number: u8, flags: PathFlags) {
        let Some(curve) = self.surroundings.path(number) else {
            live.path_missing = true;
            return;
        };
        let frame = self.frame as usize;
        if flags.contains(PathFlags::PLAY_ONCE) && frame >= curve.len() {
            live.on = false;
            return;
        }
        let level = curve[frame % curve.len()];
        let level =
            if flags.contains(PathFlags::INVERT) { PATH_FULL.saturating_sub(level) } else { level };
        let dim = |channel| channel * f32::from(level) / f32::from(PATH_FULL);
        recolor(live, dim);
        live.color.a = dim(live.color.a.into()) as u8;
    }
}

/// Changes red, green and blue alike. The cast back to a byte clamps and truncates.
fn recolor(live: &mut LiveLight, change: impl Fn(f32) -> f32) {
    for channel in [&mut live.color.r, &mut live.color.g, &mut live.color.b] {
        *channel = change(f32::from(*channel)) as u8;
    }
}

/// Changes the first three floats of the type block, which the engine does whatever the type.
fn redirect(shape: &mut Shape, change: impl FnOnce(Vec3) -> Vec3) {
    match shape {
        Shape::Spot { direction: vector, .. }
        | Shape::SpotQuad { direction: vector, .. }
        | Shape::Custom { direction: vector, .. }
        | Shape::Parallel { vector, .. } => *vector = change(*vector),
        Shape::Constant { edge } | Shape::Quadratic { edge } | Shape::LocalAmbient { edge } => {
            *edge = change(Vec3::new(*edge, 0.0, 0.0)).x;
        }
        Shape::Linear | Shape::Shadow(_) | Shape::Unknown(_) => {}
    }
}

/// The same turn taken `steps` times is one turn about the same axis, `steps` times as far.
fn rotated(stored: Vec3, angles: Vec3, steps: f64) -> Vec3 {
    let start = if stored.length() < 0.9 { DVec3::Z } else { stored.as_dvec3() };
    let DVec3 { x, y, z } = angles.as_dvec3();
    let turn = DQuat::from_euler(EulerRot::ZYX, z, y, x).to_scaled_axis();
    (DQuat::from_scaled_axis(turn * steps) * start).normalize_or_zero().as_vec3()
}
