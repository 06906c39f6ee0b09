//! Choosing the step that takes one light from a model at the least cost.
//!
//! A model over the cap has to lose some light anyway. So a step is charged only for its *waste*:
//! what it takes from each model beyond the lights that this model could best do without. The
//! waste is divided among the models that the step relieves, by their weight.

use litview_lighting::Model;
use litview_lit::Shape;

use super::ledger::{Ledger, RatedModel, Tuning};
use super::masks::{MaskBit, Masks};

/// A radius is a multiple of this many millimetres.
const RADIUS_STEP: f32 = 100.0;
/// A radius stops this share short of a character. The character can step closer, and without a
/// margin it would take many small steps to get rid of the overlap.
const CHARACTER_MARGIN: f32 = 0.08;

#[derive(Clone, Copy)]
pub(super) enum Step {
    Mask(MaskBit),
    Retune { light: usize, tuning: Tuning },
}

/// How much a kind of step is disliked: its waste is multiplied by `factor`, and `extra` is added.
#[derive(Clone, Copy)]
struct Dislike {
    factor: f32,
    extra: f32,
}

/// Targets and radii also concern doors, items and effects, which the solver does not see.
const MASK: Dislike = Dislike { factor: 1.0, extra: 0.0 };
const TARGETS: Dislike = Dislike { factor: 1.25, extra: 0.01 };
const RADIUS: Dislike = Dislike { factor: 1.5, extra: 0.02 };
const SWITCH_OFF: Dislike = Dislike { factor: 4.0, extra: 1.0 };

/// The waste and the relief of a step, as they are added up over the models.
#[derive(Default)]
struct Tally {
    waste: f32,
    /// The weight of the models that come closer to the cap.
    relieved: f32,
}

impl Tally {
    /// Counts a model that loses a light altogether.
    fn lose(&mut self, entry: &RatedModel, levels: f32, cap: usize) {
        let unavoidable = entry.best_of_surplus(cap);
        let wasted = levels - unavoidable.map_or(0.0, |share| share.levels);
        self.waste += entry.sampled.weight * wasted.max(0.0);
        if unavoidable.is_some() {
            self.relieved += entry.sampled.weight;
        }
    }
}

impl Dislike {
    fn score(self, waste: f32, relieved: f32) -> f32 {
        self.factor * waste / relieved + self.extra
    }
}

/// The best step so far. A lower score is better, and the first of equals is kept.
pub(super) struct Choice {
    pub step: Option<Step>,
    score: f32,
}

impl Choice {
    pub const NONE: Self = Self { step: None, score: f32::INFINITY };

    /// Tries to mask each of a piece's lights, which costs what it costs in every group and piece.
    pub fn try_masks(&mut self, ledgers: &[Ledger], masks: &Masks, group: usize, entry: usize) {
        let own = &ledgers[group];
        let Some(id) = own.entries[entry].sampled.mask_id else { return };
        for share in own.entries[entry].shares.iter().rev() {
            let bit = own.inputs.scenery_lights[share.light].slot;
            if bit >= Model::MASK_BITS || self.score == 0.0 {
                continue;
            }
            let mut tally = Tally::default();
            for ledger in ledgers {
                let Some(light) = ledger.light_of_bit(bit) else { continue };
                for entry in masks.models_of(id).iter().map(|&model| &ledger.entries[model]) {
                    if let Some(lost) = entry.share_of(light) {
                        tally.lose(entry, lost.levels, ledger.rules.cap);
                    }
                }
            }
            self.offer(Step::Mask(MaskBit { id, bit }), MASK.score(tally.waste, tally.relieved));
        }
    }

    /// Tries every change of a light that takes it from the model. Switching it off always does.
    pub fn try_lights(&mut self, ledger: &Ledger, entry: usize) {
        let entry = &ledger.entries[entry];
        let weakest_first = || entry.shares.iter().rev().map(|share| share.light);
        for light in weakest_first() {
            let now = ledger.tunings[light];
            let targets = now.targets - entry.sampled.model.targets;
            self.try_tuning(ledger, entry, light, Tuning { targets, ..now }, TARGETS);
        }
        for light in weakest_first() {
            if let Some(radius) = radius_short_of(ledger, entry, light) {
                let tuning = Tuning { radius, ..ledger.tunings[light] };
                self.try_tuning(ledger, entry, light, tuning, RADIUS);
            }
        }
        for light in weakest_first() {
            let tuning = Tuning { is_on: false, ..ledger.tunings[light] };
            self.try_tuning(ledger, entry, light, tuning, SWITCH_OFF);
        }
    }

    /// It gives up as soon as the step cannot win, so a sun costs no more time than a lamp.
    fn try_tuning(
        &mut self,
        ledger: &Ledger,
        crowded: &RatedModel,
        light: usize,
        tuning: Tuning,
        dislike: Dislike,
    ) {
        if dislike.extra >= self.score || ledger.would_get(crowded, light, tuning) {
            return;
        }
        let entries = ledger.reached[light].iter().map(|&index| &ledger.entries[index]);
        let lit = entries.filter_map(|entry| Some((entry, entry.share_of(light)?.levels)));

        let mut tally = Tally::default();
        for (entry, levels) in lit.clone() {
            if !ledger.would_get(entry, light, tuning) {
                tally.lose(entry, levels, ledger.rules.cap);
                if dislike.score(tally.waste, ledger.crowded_weight) >= self.score {
                    return;
                }
            }
        }
        // Most lights also get dimmer for the models that a smaller radius still reaches.
        if tuning.radius != ledger.tunings[light].radius {
            for (entry, levels) in lit {
                if dislike.score(tally.waste, tally.relieved) >= self.score {
                    return;
                }
                if let Some(dimmed) = ledger.share(entry, light, tuning) {
                    tally.waste += entry.sampled.weight * (levels - dimmed.levels).abs();
                }
            }
        }
        self.offer(Step::Retune { light, tuning }, dislike.score(tally.waste, tally.relieved));
    }

    fn offer(&mut self, step: Step, score: f32) {
        if score < self.score {
            *self = Self { step: Some(step), score };
        }
    }
}

/// About the longest radius at which a light misses the model, if a radius can do that.
fn radius_short_of(ledger: &Ledger, entry: &RatedModel, light: usize) -> Option<f32> {
    let live = &ledger.inputs.scenery_lights[light];
    // A sun does not fade with distance, so it would end in a visible edge somewhere in the room.
    if matches!(live.shape, Shape::Parallel { .. }) {
        return None;
    }
    let position = live.position?;
    // A radius of 0 is unlimited, so the gap is measured from a radius of 1.
    let gap = entry.sampled.model.volume.shortfall(position, 1.0)?;
    let margin = if entry.sampled.walker.is_some() { CHARACTER_MARGIN } else { 0.0 };
    let radius = (gap * (1.0 - margin) / RADIUS_STEP).floor() * RADIUS_STEP;
    (radius.is_finite() && radius >= RADIUS_STEP).then_some(radius)
}
