//! Fits the lights made in Blender, so that the scene's surfaces show what they show there.
//!
//! Blender adds its lights up and displays the sum in sRGB, while the game adds displayed levels.
//! So two lamps that overlap must each be weaker than they would be alone. At first each light is
//! fitted to its share of what Blender displays. Then each in turn is fitted again, to what the
//! others leave missing.

use glam::Vec3;
use litview_lit::{ColorScale, Light, State};

use crate::emitter::{Emitter, Incidence};
use crate::falloff::{Falloff, Profile, reach};
use crate::fit::rgba;
use crate::level::FULL_GAIN;
use crate::punctual_light::{Kind, srgb};
use crate::surfaces::{Patch, patches, square};

/// How far from a light that meets no surface one is assumed, in millimetres.
const ASSUMED_DISTANCE: f32 = 2000.0;
/// How often each light is fitted again.
const REFITS: usize = 3;
/// Above 1, since a surface that is darker than white still shows more light than that.
const BRIGHTEST: f32 = 1.25;

/// One of the game's lights, as close as can be to an [`Emitter`].
#[derive(Clone, Debug)]
pub(crate) struct Fitted {
    pub light: Light,
    /// Whether the game has no light that is bright enough.
    pub is_too_weak: bool,
    /// Whether it was fitted to the scene rather than to an assumed surface.
    pub meets_surfaces: bool,
}

/// The group that the lights go into.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GroupLevels {
    pub scale: ColorScale,
    /// The level, from 0 to 1, that the lights need not give because the ambient does.
    pub ambient: f32,
}

/// A patch, with what a white surface gets there.
struct Target {
    patch: Patch,
    /// From all of Blender's lights, linear.
    radiance: Vec3,
    /// What the game's lights should add up to, before the colour scale.
    wanted: Vec3,
    /// What they add up to so far.
    given: Vec3,
}

/// One light for each emitter. `triangles` are the scene's, in millimetres.
pub(crate) fn fit(
    emitters: &[Emitter],
    triangles: &[[Vec3; 3]],
    levels: GroupLevels,
) -> Vec<Fitted> {
    let falloffs = fit_together(emitters, triangles, levels);
    let finish = |(emitter, in_scene): (&Emitter, Option<Falloff>)| {
        let falloff = in_scene.or_else(|| fit_alone(emitter, levels)).unwrap_or_default();
        Fitted {
            light: light_of(emitter, falloff),
            is_too_weak: falloff.is_too_weak,
            meets_surfaces: in_scene.is_some(),
        }
    };
    emitters.iter().zip(falloffs).map(finish).collect()
}

/// Fits a light to a floor below it, or to a surface that a spot or a sun faces.
fn fit_alone(emitter: &Emitter, levels: GroupLevels) -> Option<Falloff> {
    let lamp = emitter.lamp;
    let direction = if lamp.kind == Kind::Point { Vec3::NEG_Y } else { lamp.direction };
    let distance = ASSUMED_DISTANCE.min(reach(emitter) / 2.0);
    // The place is of no account, and a cone too narrow to meet any patch is widened.
    let mut moved = *emitter;
    moved.lamp.position = Vec3::ZERO;
    moved.lamp.cone = lamp.cone.max(30.0);
    let surface = square(direction * distance, -direction, 2.0 * distance);
    fit_together(&[moved], &surface, levels).pop()?
}

/// `None` for each light that meets no surface.
fn fit_together(
    emitters: &[Emitter],
    triangles: &[[Vec3; 3]],
    levels: GroupLevels,
) -> Vec<Option<Falloff>> {
    let scale = f32::from(levels.scale.factor());
    let mut targets = targets(emitters, triangles, levels);
    let mut falloffs: Vec<Option<Falloff>> = vec![None; emitters.len()];
    for round in 0..=REFITS {
        for (emitter, falloff) in emitters.iter().zip(&mut falloffs) {
            let hue = emitter.lamp.hue();
            let mut lit = lit_by(emitter, &mut targets);
            if lit.is_empty() {
                continue;
            }
            let old = falloff.unwrap_or_default();
            let mut profile = Profile::new();
            for (target, Incidence { distance, radiance, game_share }) in &mut lit {
                target.given -= hue * *game_share * old.at(*distance);
                let own = emitter.lamp.color * *radiance;
                let wanted = match round {
                    0 => target.wanted * own / target.radiance.max(Vec3::splat(f32::MIN_POSITIVE)),
                    _ => target.wanted - target.given,
                };
                // A place counts for more the brighter this light makes it.
                let level = displayed(own.max_element());
                let weight = target.patch.area * level * level;
                profile.add(*distance, weight, *game_share, wanted.dot(hue) / hue.length_squared());
            }
            let new = profile.fit(emitter, scale);
            for (target, incidence) in lit {
                target.given += hue * incidence.game_share * new.at(incidence.distance);
            }
            *falloff = Some(new);
        }
    }
    falloffs
}

fn targets(emitters: &[Emitter], triangles: &[[Vec3; 3]], levels: GroupLevels) -> Vec<Target> {
    let lamps = emitters.iter().filter(|emitter| !emitter.is_sun());
    let positions: Vec<_> = lamps.map(|emitter| emitter.lamp.position).collect();
    let target = |patch: Patch| {
        let from = |it: &Emitter| Some(it.lamp.color * it.incidence(&patch)?.radiance);
        let radiance: Vec3 = emitters.iter().filter_map(from).sum();
        let above_ambient = (radiance.map(displayed) - levels.ambient).max(Vec3::ZERO);
        Target {
            patch,
            radiance,
            wanted: above_ambient / f32::from(levels.scale.factor()),
            given: Vec3::ZERO,
        }
    };
    patches(triangles, &positions).into_iter().map(target).collect()
}

/// The targets within a light's reach that it shines on.
fn lit_by<'a>(emitter: &Emitter, targets: &'a mut [Target]) -> Vec<(&'a mut Target, Incidence)> {
    let reach = reach(emitter);
    let lit = |target: &'a mut Target| {
        let incidence = emitter.incidence(&target.patch)?;
        let has_light = incidence.radiance * emitter.lamp.color.max_element() > 0.0;
        (has_light && incidence.distance <= reach).then_some((target, incidence))
    };
    targets.iter_mut().filter_map(lit).collect()
}

fn displayed(radiance: f32) -> f32 {
    srgb(radiance).min(BRIGHTEST)
}

/// A light with no power is switched off.
fn light_of(emitter: &Emitter, falloff: Falloff) -> Light {
    let has_power = emitter.lamp.power() > 0.0;
    let mut beam = emitter.lamp.beam();
    if falloff.radius > 0.0 {
        beam.radius = falloff.radius;
    }
    let mut light = beam.unfitted();
    light.state.set(State::ON, has_power);
    if has_power {
        let alpha = (falloff.gain * f32::from(FULL_GAIN)).round().max(1.0);
        light.color = rgba(emitter.lamp.hue(), alpha as u8);
        let least_intensity = if emitter.is_sun() { 0.001 } else { 0.1 };
        light.intensity = ((falloff.intensity * 1000.0).round() / 1000.0).max(least_intensity);
    }
    light
}
