//! Finds the radius, intensity and gain with which one light comes closest to wanted levels.
//!
//! This is a least-squares fit. Patches are summed into rings by their distance from the light, so
//! trying one more falloff costs the same in any scene.

use crate::emitter::Emitter;
use crate::level::FULL_GAIN;
use crate::punctual_light::linear;

const RINGS: usize = 96;
/// Each doubling of the distance has this many rings.
const RINGS_PER_OCTAVE: f32 = 6.0;
/// Where the first ring starts, in millimetres.
const NEAREST: f32 = 10.0;
/// A radius lies between the distances at which Blender shows these two levels.
const LEVEL_AT_SHORTEST: f32 = 0.25;
const LEVEL_AT_LONGEST: f32 = 1.0 / 16.0;
/// How many radii are tried.
const RADIUS_STEPS: i32 = 8;
/// A shorter radius leaves more pieces under the cap, which is worth this much more error.
const TOLERANCE: f32 = 0.5 / 255.0;
/// The intensities tried rise by this factor from 0.1, which has no falloff, to about 10.
const INTENSITY_STEP: f32 = 1.08;
const INTENSITY_STEPS: i32 = 60;
/// Any less would leave the game too few levels to keep the light's hue.
const LEAST_GAIN: f32 = 16.0 / FULL_GAIN as f32;
/// A light that gives less than this share of what is wanted is too weak.
const ENOUGH: f32 = 0.85;

/// Weighted sums over the patches at about one distance. `given` is what a light of strength 1
/// without falloff gives a patch.
#[derive(Clone, Copy, Debug, Default)]
struct Ring {
    weight: f32,
    distance: f32,
    given_squared: f32,
    given_by_wanted: f32,
    wanted_squared: f32,
}

/// What one light should give, by distance.
#[derive(Clone, Debug)]
pub(crate) struct Profile([Ring; RINGS]);

/// The strength of a quadratic light, or with no radius of a parallel one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Falloff {
    pub radius: f32,
    pub intensity: f32,
    /// What its colour is multiplied by, from 0 to 1.
    pub gain: f32,
    /// Whether the game has no light that is bright enough.
    pub is_too_weak: bool,
}

impl Falloff {
    /// The share of its hue that it gives a surface that faces it.
    pub fn at(&self, distance: f32) -> f32 {
        let reach = if self.radius == 0.0 { 0.0 } else { distance / self.radius };
        self.gain * self.intensity / (1.0 + (10.0 * self.intensity - 1.0) * reach * reach)
    }
}

impl Profile {
    pub fn new() -> Self {
        Self([Ring::default(); RINGS])
    }

    pub fn add(&mut self, distance: f32, weight: f32, given: f32, wanted: f32) {
        let index = ((distance / NEAREST).log2() * RINGS_PER_OCTAVE) as usize;
        let ring = &mut self.0[index.min(RINGS - 1)];
        ring.weight += weight;
        ring.distance += weight * distance;
        ring.given_squared += weight * given * given;
        ring.given_by_wanted += weight * given * wanted;
        ring.wanted_squared += weight * wanted * wanted;
    }

    /// The closest light. `scale` is the group's colour scale as a factor.
    pub fn fit(&self, emitter: &Emitter, scale: f32) -> Falloff {
        if emitter.is_sun() {
            let unit = Falloff { intensity: 1.0, gain: 1.0, ..Falloff::default() };
            return Falloff { intensity: self.best_multiple(&unit), ..unit };
        }
        let fits: Vec<_> = radii(emitter).into_iter().map(|it| self.fit_within(it)).collect();
        let least_error = fits.iter().map(|(_, error)| *error).fold(f32::INFINITY, f32::min);
        let good_enough = fits.iter().find(|(_, error)| *error <= least_error + TOLERANCE / scale);
        good_enough.map(|(falloff, _)| *falloff).unwrap_or_default()
    }

    /// The closest light of this radius, and its error.
    fn fit_within(&self, radius: f32) -> (Falloff, f32) {
        let with_intensity = |step| {
            let intensity = 0.1 * INTENSITY_STEP.powi(step);
            let unit = Falloff { radius, intensity, gain: 1.0, is_too_weak: false };
            let wanted_gain = self.best_multiple(&unit);
            let least_gain = if step == 0 { 0.0 } else { LEAST_GAIN };
            let gain = wanted_gain.clamp(least_gain, 1.0);
            let falloff = Falloff { gain, is_too_weak: gain < ENOUGH * wanted_gain, ..unit };
            (falloff, self.error(&falloff))
        };
        let fits = (0..=INTENSITY_STEPS).map(with_intensity);
        fits.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    /// The factor that brings this light closest.
    fn best_multiple(&self, falloff: &Falloff) -> f32 {
        let mut overlap = 0.0;
        let mut size = 0.0;
        for (ring, level) in self.levels(falloff) {
            overlap += level * ring.given_by_wanted;
            size += level * level * ring.given_squared;
        }
        // `max` also turns the 0 ÷ 0 of an empty profile into 0.
        (overlap / size).max(0.0)
    }

    /// The root of the mean squared difference from what is wanted.
    fn error(&self, falloff: &Falloff) -> f32 {
        let mut squares = 0.0;
        let mut weight = 0.0;
        for (ring, level) in self.levels(falloff) {
            squares += level * level * ring.given_squared - 2.0 * level * ring.given_by_wanted;
            squares += ring.wanted_squared;
            weight += ring.weight;
        }
        (squares / weight).max(0.0).sqrt()
    }

    /// Each ring that has patches, with the light's level there. A piece beyond the radius does not
    /// take the light.
    fn levels(&self, falloff: &Falloff) -> impl Iterator<Item = (&Ring, f32)> {
        self.0.iter().filter(|ring| ring.weight > 0.0).map(|ring| {
            let distance = ring.distance / ring.weight;
            (ring, if distance <= falloff.radius { falloff.at(distance) } else { 0.0 })
        })
    }
}

/// The longest radius that a lamp can get.
pub(crate) fn reach(emitter: &Emitter) -> f32 {
    let faint = emitter.lamp.distance_at(linear(LEVEL_AT_LONGEST));
    emitter.lamp.range.map_or(faint, |range| range.min(faint))
}

/// The radii to try, shortest first.
fn radii(emitter: &Emitter) -> Vec<f32> {
    let longest = reach(emitter);
    if emitter.lamp.range == Some(longest) {
        return vec![longest];
    }
    let shortest = emitter.lamp.distance_at(linear(LEVEL_AT_SHORTEST));
    let growth = (longest / shortest).powf(1.0 / RADIUS_STEPS as f32);
    (0..=RADIUS_STEPS).map(|step| (shortest * growth.powi(step)).round()).collect()
}
