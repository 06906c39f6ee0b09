//! The select masks, each of which serves every group and every piece of its id.

use std::collections::{BTreeMap, BTreeSet};

use super::ledger::Ledger;
use super::models::SampledModel;

/// One bit of the select mask of one SMX id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MaskBit {
    pub id: u8,
    pub bit: usize,
}

pub(super) struct Masks {
    /// The standing models that have each id.
    models: BTreeMap<u8, Vec<usize>>,
    /// The bits that the solver has cleared.
    pub cleared: BTreeSet<MaskBit>,
}

impl Masks {
    pub fn new(standing: &[SampledModel]) -> Self {
        let mut models: BTreeMap<u8, Vec<usize>> = BTreeMap::new();
        for (index, model) in standing.iter().enumerate() {
            if let Some(id) = model.mask_id {
                models.entry(id).or_default().push(index);
            }
        }
        Self { models, cleared: BTreeSet::new() }
    }

    pub fn models_of(&self, id: u8) -> &[usize] {
        self.models.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn clear(&mut self, ledgers: &mut [Ledger], mask_bit: MaskBit) {
        self.cleared.insert(mask_bit);
        for ledger in ledgers {
            for &model in self.models_of(mask_bit.id) {
                ledger.set_mask_bit(model, mask_bit.bit, false);
            }
        }
    }

    /// Sets the bits again that later steps have made needless.
    pub fn restore_needless(&mut self, ledgers: &mut [Ledger]) {
        for mask_bit in self.cleared.clone() {
            let models = self.models_of(mask_bit.id);
            if ledgers.iter().all(|ledger| has_room_for(ledger, models, mask_bit.bit)) {
                for ledger in ledgers.iter_mut() {
                    models.iter().for_each(|&model| ledger.set_mask_bit(model, mask_bit.bit, true));
                }
                self.cleared.remove(&mask_bit);
            }
        }
    }
}

/// Whether these models could have the light of a bit back without going over the cap.
fn has_room_for(ledger: &Ledger, models: &[usize], bit: usize) -> bool {
    let Some(light) = ledger.light_of_bit(bit) else { return true };
    models.iter().all(|&model| {
        let entry = &ledger.entries[model];
        let is_full = entry.shares.len() >= ledger.rules.cap;
        !(entry.is_required && is_full && ledger.would_get_unmasked(entry, light))
    })
}
