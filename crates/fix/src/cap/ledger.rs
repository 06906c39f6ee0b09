//! For one group: which lights each model gets, and what each of them is worth to it.

use litview_check::{ALWAYS_CHECKED, GroupInputs};
use litview_lighting::{Ground, LiveLight, Model, Pressure, Rules, Spot, qualifies};
use litview_lit::{Light, Targets};

use super::models::SampledModel;
use super::worth::{Colors, Rater, mean_brightness, shade};

/// The values of a light that the solver may change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tuning {
    pub targets: Targets,
    pub radius: f32,
    pub is_on: bool,
}

/// One light that qualifies for a model.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub light: usize,
    /// What it is [worth](super::worth) to the model.
    pub levels: f32,
}

/// One model in one group.
pub(super) struct RatedModel {
    pub sampled: SampledModel,
    /// Whether it has to end at the cap or under. Other models only count towards the cost.
    pub is_required: bool,
    /// The brightest first. Of equals, the lower index comes first.
    pub shares: Vec<Share>,
    rater: Rater,
}

pub(super) struct Ledger<'a> {
    pub inputs: &'a GroupInputs<'a>,
    pub rules: Rules,
    /// The standing models in their order, then characters.
    pub entries: Vec<RatedModel>,
    /// For each light, as it is now.
    pub tunings: Vec<Tuning>,
    /// For each light, the entries for which it qualified before any change.
    pub reached: Vec<Vec<usize>>,
    /// The weight of the entries that have had a surplus. No step can relieve more than that.
    pub crowded_weight: f32,
}

impl Tuning {
    fn of(light: &Light) -> Self {
        Self { targets: light.targets, radius: light.radius, is_on: true }
    }
}

impl RatedModel {
    pub fn share_of(&self, light: usize) -> Option<Share> {
        self.shares.iter().copied().find(|share| share.light == light)
    }

    /// The brightest light that the model would lose if it could just keep its best ones. It is
    /// `None` unless the model has to lose a light.
    pub fn best_of_surplus(&self, cap: usize) -> Option<Share> {
        self.shares.get(cap).copied().filter(|_| self.is_required)
    }

    /// A change to one light changes what the others are worth.
    fn rate_again(&mut self) {
        self.shares = self.rater.worths().map(|(light, levels)| Share { light, levels }).collect();
        self.shares.sort_by(|a, b| b.levels.total_cmp(&a.levels).then(a.light.cmp(&b.light)));
    }
}

impl<'a> Ledger<'a> {
    pub fn new(inputs: &'a GroupInputs<'a>, rules: Rules) -> Self {
        let lights = &inputs.group.lights;
        Self {
            inputs,
            rules,
            entries: Vec::new(),
            tunings: lights.iter().map(Tuning::of).collect(),
            reached: vec![Vec::new(); lights.len()],
            crowded_weight: 0.0,
        }
    }

    /// A light's values before any change.
    pub fn original(&self, light: usize) -> Tuning {
        Tuning::of(&self.inputs.group.lights[light])
    }

    /// Adds a model, and gives the index of its entry.
    pub fn add(&mut self, sampled: SampledModel, is_required: bool) -> usize {
        let index = self.entries.len();
        let rater = Rater::new(self.inputs.group, &sampled, self.rules.cap);
        let mut entry = RatedModel { sampled, is_required, shares: Vec::new(), rater };
        for light in self.original_lights(entry.sampled.walker) {
            if qualifies(light, &entry.sampled.model) {
                self.reached[light.index].push(index);
                let added = self.added(&entry, light.index, self.tunings[light.index]);
                entry.rater.set(light.index, added);
            }
        }
        entry.rate_again();
        if entry.best_of_surplus(self.rules.cap).is_some() {
            self.crowded_weight += entry.sampled.weight;
        }
        self.entries.push(entry);
        index
    }

    /// Whether the entry has to lose a light.
    pub fn has_surplus(&self, entry: usize) -> bool {
        self.entries[entry].best_of_surplus(self.rules.cap).is_some()
    }

    pub fn retune(&mut self, light: usize, tuning: Tuning) {
        let old = std::mem::replace(&mut self.tunings[light], tuning);
        for place in 0..self.reached[light].len() {
            let index = self.reached[light][place];
            let entry = &self.entries[index];
            let had_it = entry.share_of(light).is_some();
            if old.radius != tuning.radius || had_it != self.would_get(entry, light, tuning) {
                self.refresh(index, light);
            }
        }
    }

    /// Gives an entry a select mask that differs from its own in this bit.
    pub fn set_mask_bit(&mut self, entry: usize, bit: usize, is_set: bool) {
        let mask = &mut self.entries[entry].sampled.model.select_mask;
        *mask = (*mask & !(1 << bit)) | (u32::from(is_set) << bit);
        if let Some(light) = self.light_of_bit(bit) {
            self.refresh(entry, light);
        }
    }

    /// The light that a bit of a select mask stands for in this group.
    pub fn light_of_bit(&self, bit: usize) -> Option<usize> {
        // Lights that are not live have the place of the next one, and take none of their own.
        let lights = &self.inputs.scenery_lights;
        let last = lights.partition_point(|light| light.slot <= bit).checked_sub(1)?;
        (lights[last].slot == bit).then_some(last)
    }

    pub fn would_get(&self, entry: &RatedModel, light: usize, tuning: Tuning) -> bool {
        qualifies(&self.tuned(entry.sampled.walker, light, tuning), &entry.sampled.model)
    }

    /// Whether nothing but its select mask can be keeping a light from a model.
    pub fn would_get_unmasked(&self, entry: &RatedModel, light: usize) -> bool {
        let unmasked = Model { select_mask: u32::MAX, ..entry.sampled.model };
        qualifies(&self.tuned(entry.sampled.walker, light, self.tunings[light]), &unmasked)
    }

    /// What one of a model's lights would be worth with these values, if it still qualified.
    pub fn share(&self, entry: &RatedModel, light: usize, tuning: Tuning) -> Option<Share> {
        let levels = entry.rater.worth_if_changed(light, &self.added(entry, light, tuning)?)?;
        Some(Share { light, levels })
    }

    /// The brightness of a model under all the lights that now qualify for it.
    pub fn brightness_of(&self, entry: usize) -> f32 {
        let RatedModel { sampled, shares, .. } = &self.entries[entry];
        let now =
            |share: &Share| self.tuned(sampled.walker, share.light, self.tunings[share.light]);
        let mut lights: Vec<_> = shares.iter().map(now).collect();
        lights.sort_unstable_by_key(|light| light.index);
        mean_brightness(&shade(self.inputs.group, &lights, sampled))
    }

    /// Where a character is over the cap now, by the search of the cap report.
    pub fn spots(&self, ground: &Ground, walker: usize) -> Vec<Spot> {
        let tunings = self.tunings.iter().enumerate();
        let lights: Vec<_> =
            tunings.map(|(light, &tuning)| self.tuned(Some(walker), light, tuning)).collect();
        let class = ALWAYS_CHECKED[walker];
        ground.spots(&self.inputs.territory, &lights, class, self.rules, Pressure::Over)
    }

    fn added(&self, entry: &RatedModel, light: usize, tuning: Tuning) -> Option<Colors> {
        let live = self.tuned(entry.sampled.walker, light, tuning);
        qualifies(&live, &entry.sampled.model)
            .then(|| entry.rater.added_by(shade(self.inputs.group, &[live], &entry.sampled)))
    }

    fn refresh(&mut self, entry: usize, light: usize) {
        let added = self.added(&self.entries[entry], light, self.tunings[light]);
        let entry = &mut self.entries[entry];
        if added.is_some() || entry.share_of(light).is_some() {
            entry.rater.set(light, added);
            entry.rate_again();
        }
    }

    fn original_lights(&self, walker: Option<usize>) -> &'a [LiveLight] {
        match walker {
            Some(walker) => &self.inputs.character_lights[walker],
            None => &self.inputs.scenery_lights,
        }
    }

    fn tuned(&self, walker: Option<usize>, light: usize, tuning: Tuning) -> LiveLight {
        let live = self.original_lights(walker)[light];
        // A light that a character carries has no position of its own, and keeps its radius.
        let is_placed = self.inputs.scenery_lights[light].position.is_some();
        let radius = if is_placed { tuning.radius } else { live.radius };
        LiveLight { targets: tuning.targets, radius, on: live.on && tuning.is_on, ..live }
    }
}
