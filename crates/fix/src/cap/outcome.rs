//! Carrying the solver's result over to the room, with the cost of each change.
//!
//! A cost is measured by shading the models with and without that one change, while all the other
//! changes stay.

use std::collections::BTreeMap;

use litview_check::{Finding, quick_findings};
use rayon::prelude::*;

use super::ledger::{Ledger, Tuning};
use super::masks::Masks;
use crate::light_repairs::PlannedRepair;
use crate::{Change, Fix, LightRepair, Repair};

const LIGHTS_NOTHING: &str = "lights-nothing";

pub(super) fn apply_masks(fix: &mut Fix, ledgers: &mut [Ledger], masks: &Masks) {
    let mut bits_of: BTreeMap<u8, Vec<usize>> = BTreeMap::new();
    for cleared in &masks.cleared {
        bits_of.entry(cleared.id).or_default().push(cleared.bit);
    }
    for (id, shut_out) in bits_of {
        let pieces = masks.models_of(id).to_vec();
        let mask = ledgers[0].entries[pieces[0]].sampled.model.select_mask;
        let Ok(masked) = fix.room.with_select_mask(id, mask) else { continue };
        let costs = ledgers.par_iter_mut().map(|ledger| cost_of_mask(ledger, &pieces, &shut_out));
        let cost = Some(costs.reduce(|| 0.0, f32::max));
        fix.room = masked;
        let repair = Repair::Mask { id, shut_out, pieces };
        fix.changes.push(Change { repair, groups: Vec::new(), cost });
    }
}

fn cost_of_mask(ledger: &mut Ledger, models: &[usize], bits: &[usize]) -> f32 {
    let mut cost = 0.0_f32;
    for &model in models {
        let mut lights = bits.iter().filter_map(|&bit| ledger.light_of_bit(bit));
        if lights.any(|light| ledger.would_get_unmasked(&ledger.entries[model], light)) {
            let masked = ledger.brightness_of(model);
            bits.iter().for_each(|&bit| ledger.set_mask_bit(model, bit, true));
            cost = cost.max((ledger.brightness_of(model) - masked).abs());
            bits.iter().for_each(|&bit| ledger.set_mask_bit(model, bit, false));
        }
    }
    cost
}

pub(super) fn apply_lights(fix: &mut Fix, ledgers: &mut [Ledger]) {
    let repairs: Vec<_> = ledgers.par_iter_mut().map(light_repairs).collect();
    for (ledger, repairs) in ledgers.iter().zip(repairs) {
        fix.repair_lights(ledger.inputs.slots[0], &repairs);
    }
}

fn light_repairs(ledger: &mut Ledger) -> Vec<PlannedRepair> {
    let mut repairs = Vec::new();
    for light in 0..ledger.tunings.len() {
        let original = ledger.original(light);
        let now = ledger.tunings[light];
        let removed = original.targets - now.targets;
        let is_unused =
            ledger.reached[light].iter().all(|&it| ledger.entries[it].share_of(light).is_none());
        let is_left_without_targets = now.targets.is_empty() && !removed.is_empty() && is_unused;
        let mut plan = |repair, undone| {
            let cost = Some(cost_of_tuning(ledger, light, undone));
            repairs.push(PlannedRepair { light, repair, cost });
        };
        if !now.is_on || is_left_without_targets {
            plan(LightRepair::SwitchOff, original);
            continue;
        }
        if !removed.is_empty() {
            let undone = Tuning { targets: original.targets, ..now };
            plan(LightRepair::NarrowTargets { removed }, undone);
        }
        if now.radius.to_bits() != original.radius.to_bits() {
            let undone = Tuning { radius: original.radius, ..now };
            plan(LightRepair::ShortenRadius { from: original.radius, to: now.radius }, undone);
        }
    }
    repairs
}

/// The most levels by which any model would differ if the light had the `undone` values.
fn cost_of_tuning(ledger: &mut Ledger, light: usize, undone: Tuning) -> f32 {
    let levels = |ledger: &Ledger| -> Vec<f32> {
        ledger.reached[light].iter().map(|&entry| ledger.brightness_of(entry)).collect()
    };
    let now = ledger.tunings[light];
    let with_change = levels(ledger);
    ledger.retune(light, undone);
    let without_change = levels(ledger);
    ledger.retune(light, now);
    let differences = with_change.iter().zip(without_change).map(|(a, b)| (a - b).abs());
    differences.fold(0.0, f32::max)
}

/// Switches off the lights that the changes have left with nothing to shine on, since `check`
/// would warn of each. Those that it warned of `before` are the user's to settle.
pub(super) fn switch_off_idle_lights(fix: &mut Fix, before: &[Finding]) {
    let idle_lights = |findings: &[Finding]| -> Vec<(usize, usize)> {
        let idle = findings.iter().filter(|finding| finding.code == LIGHTS_NOTHING);
        idle.filter_map(|finding| finding.group.zip(finding.light)).collect()
    };
    let idle_before = idle_lights(before);
    for (slot, light) in idle_lights(&quick_findings(&fix.room)) {
        if !idle_before.contains(&(slot, light)) {
            let repair = PlannedRepair { light, repair: LightRepair::SwitchOff, cost: Some(0.0) };
            fix.repair_lights(slot, &[repair]);
        }
    }
}
