//! Keeping the copies of a lamp alike across groups, where that costs little.

use std::collections::BTreeMap;

use litview_edit::{LampId, Lamps};

use super::ledger::{Ledger, Tuning};

/// A copy follows the others if no model loses more levels than this by it.
const UNNOTICED_LEVELS: f32 = 1.0;

/// One light of one ledger.
#[derive(Clone, Copy)]
struct LampCopy {
    ledger: usize,
    light: usize,
}

/// Gives the copies of a lamp that had the same radius, or the same targets, the same ones again.
/// That only ever takes light away, so no model goes over the cap.
pub(super) fn keep_alike(ledgers: &mut [Ledger], lamps: &Lamps) {
    let mut copies_of: BTreeMap<LampId, Vec<LampCopy>> = BTreeMap::new();
    for (index, ledger) in ledgers.iter().enumerate() {
        for (light, &lamp) in lamps.in_slot(ledger.inputs.slots[0]).iter().enumerate() {
            copies_of.entry(lamp).or_default().push(LampCopy { ledger: index, light });
        }
    }
    for copies in copies_of.values() {
        for &LampCopy { ledger, light } in copies {
            let original = ledgers[ledger].original(light);
            let changed = ledgers[ledger].tunings[light];
            if changed.targets != original.targets || changed.radius != original.radius {
                for copy in copies {
                    follow(&mut ledgers[copy.ledger], copy.light, original, changed);
                }
            }
        }
    }
}

/// Makes the change from `original` to `changed`, which another copy has had, to this light too.
fn follow(ledger: &mut Ledger, light: usize, original: Tuning, changed: Tuning) {
    let own_original = ledger.original(light);
    if own_original.targets == original.targets {
        let now = ledger.tunings[light];
        let targets = now.targets & changed.targets;
        retune_if_unnoticed(ledger, light, Tuning { targets, ..now });
    }
    let now = ledger.tunings[light];
    let is_shorter = changed.radius != original.radius
        && (now.radius == own_original.radius || changed.radius < now.radius);
    if own_original.radius == original.radius && is_shorter {
        retune_if_unnoticed(ledger, light, Tuning { radius: changed.radius, ..now });
    }
}

fn retune_if_unnoticed(ledger: &mut Ledger, light: usize, tuning: Tuning) {
    if tuning == ledger.tunings[light] {
        return;
    }
    let is_unnoticed = ledger.reached[light].iter().all(|&index| {
        let entry = &ledger.entries[index];
        entry.share_of(light).is_none_or(|before| {
            let after = ledger.share(entry, light, tuning).map_or(0.0, |share| share.levels);
            (before.levels - after).abs() <= UNNOTICED_LEVELS
        })
    });
    if is_unnoticed {
        ledger.retune(light, tuning);
    }
}
