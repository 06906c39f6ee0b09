//! A copy of the lights and of one model, to try repairs on.

use litview_lighting::{LiveLight, Model, Rejection, Rules, select};

use super::Repair;

/// The lights and the model after some repairs.
#[derive(Clone)]
pub(super) struct Trial {
    pub lights: Vec<LiveLight>,
    pub model: Model,
    pub rules: Rules,
    pub repairs: Vec<(usize, Repair)>,
}

impl Trial {
    pub fn make(&mut self, index: usize, repair: Repair) {
        let light = &mut self.lights[index];
        match repair {
            Repair::LetIn { bit, .. } => self.model.select_mask |= 1 << bit,
            Repair::MaskOut { bit, .. } => self.model.select_mask &= !(1 << bit),
            Repair::AddTarget(class) => light.targets.insert(class),
            Repair::RemoveTarget(class) => light.targets.remove(class),
            Repair::ExtendRadius(radius) | Repair::ShortenRadius(radius) => light.radius = radius,
        }
        self.repairs.push((index, repair));
    }

    /// The first test that a light fails, apart from the cap.
    pub fn rejection(&self, index: usize) -> Option<Rejection> {
        let alone = select(&self.lights[index..=index], &self.model, self.rules);
        alone.rejected.first().map(|&(_, reason)| reason)
    }

    /// The lights that the model gets.
    pub fn used(&self) -> Vec<usize> {
        select(&self.lights, &self.model, self.rules).used
    }

    /// The lights that compete for the model.
    pub fn qualified(&self) -> Vec<usize> {
        let selection = select(&self.lights, &self.model, self.rules);
        [selection.used, selection.dropped].concat()
    }

    /// How many lights must go before every candidate rule keeps the rest.
    pub fn surplus(&self) -> usize {
        self.qualified().len().saturating_sub(self.rules.safe_cap())
    }
}
