//! One state of a light file with its lamps, and the one loop through which edits change groups.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use litview_lit::{Group, Light, Lit};

use crate::{EditError, Groups, LampId, Lamps, LightAt, Outcome};

/// The lights as the game holds them, and the lamp of each. Clones share their groups.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) lit: Lit,
    pub(crate) lamps: Lamps,
}

impl Snapshot {
    /// Lights that were just loaded. Their lamps are found by likeness.
    pub fn new(lit: Lit) -> Self {
        let lamps = Lamps::matched(&lit);
        Self { lit, lamps }
    }

    /// Lights whose lamps are known already. Lamps that do not fit the lights are matched afresh.
    pub fn from_parts(lit: Lit, lamps: Lamps) -> Self {
        if lamps.fit(&lit) { Self { lit, lamps } } else { Self::new(lit) }
    }

    /// The lights and their lamps.
    pub fn into_parts(self) -> (Lit, Lamps) {
        (self.lit, self.lamps)
    }

    /// The groups and their lights.
    pub fn lit(&self) -> &Lit {
        &self.lit
    }

    /// Which lights are copies of each other.
    pub fn lamps(&self) -> &Lamps {
        &self.lamps
    }

    /// Runs `edit` once on each of the chosen groups.
    ///
    /// Chosen slots that share a group go on sharing it. They stop sharing it with slots that were
    /// not chosen, unless the edit leaves it as it was.
    pub(crate) fn edit_groups(
        &self,
        groups: &Groups,
        mut edit: impl FnMut(&mut Draft) -> Result<(), EditError>,
    ) -> Result<Outcome, EditError> {
        let mut outcome = Outcome::from(self.clone());
        let mut finished = HashMap::new();
        for slot in groups.existing(&self.lit) {
            let Some(old) = &self.lit.slots[slot] else { continue };
            let old_lamps = self.lamps.in_slot(slot);
            let (group, lamps, touched) = match finished.entry((Arc::as_ptr(old), old_lamps)) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    let mut draft = Draft {
                        group: Group::clone(old),
                        lamps: old_lamps.to_vec(),
                        touched: Touched::default(),
                    };
                    edit(&mut draft)?;
                    let is_same = draft.group == **old;
                    let group = if is_same { old.clone() } else { Arc::new(draft.group) };
                    entry.insert((group, Arc::<[LampId]>::from(draft.lamps), draft.touched))
                }
            };
            outcome.snapshot.lit.slots[slot] = Some(group.clone());
            outcome.snapshot.lamps.set_slot(slot, lamps.clone());

            let in_slot = |&index: &usize| LightAt { slot, index };
            outcome.added.extend(touched.added.iter().map(in_slot));
            outcome.updated.extend(touched.updated.iter().map(in_slot));
            outcome.switched_off.extend(touched.switched_off.iter().map(in_slot));
        }
        Ok(outcome)
    }
}

/// A group while it is being edited.
pub(crate) struct Draft {
    pub group: Group,
    /// One for each light. [`Draft::push`] and [`Draft::pop`] keep it so.
    pub lamps: Vec<LampId>,
    pub touched: Touched,
}

/// The indices that go into the lists of an [`Outcome`].
#[derive(Default)]
pub(crate) struct Touched {
    pub added: Vec<usize>,
    pub updated: Vec<usize>,
    pub switched_off: Vec<usize>,
}

impl Draft {
    /// Adds a light at the end, where it shifts no index that an SMX mask names.
    pub fn push(&mut self, light: Light, lamp: LampId) {
        self.touched.added.push(self.lamps.len());
        self.group.lights.push(light);
        self.lamps.push(lamp);
    }

    /// Removes the last light.
    pub fn pop(&mut self) {
        self.group.lights.pop();
        self.lamps.pop();
    }
}
