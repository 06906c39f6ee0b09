//! One state of a room's light file.

use std::ptr;
use std::sync::{Arc, OnceLock};

use litview_edit::{Lamps, LightAt, LightNames, Snapshot};
use litview_lit::{Group, Lit};

use crate::{Room, names};

/// The lights as the file has them and as the game holds them.
#[derive(Debug)]
pub(crate) struct Lights {
    pub stored: Lit,
    pub in_game: Lit,
    pub upgrade: Upgrade,
    /// An edit hands these on. Otherwise they are matched when they are first needed, which keeps
    /// that work out of a reload. Lights with names always have them.
    lamps: OnceLock<Lamps>,
}

/// Whether the game brings a light file of an old version up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Upgrade {
    /// It overwrites some fields when it loads the file, as it does for a room's first LIT.
    OnLoading,
    /// It uses the stored values, as it does for a room's second LIT and for a cutscene's.
    Never,
}

impl Lights {
    pub fn new(stored: Lit, upgrade: Upgrade) -> Arc<Self> {
        let in_game = match upgrade {
            Upgrade::OnLoading => stored.upgraded(),
            Upgrade::Never => stored.clone(),
        };
        Arc::new(Self { stored, in_game, upgrade, lamps: OnceLock::new() })
    }

    /// These values with these names and no others. Their lamps are matched afresh.
    pub fn named(&self, names: &LightNames) -> Arc<Self> {
        let lamps = OnceLock::new();
        if !names.is_empty() {
            lamps.get_or_init(|| Lamps::matched_with_names(&self.in_game, names));
        }
        let stored = self.stored.clone();
        Arc::new(Self { stored, in_game: self.in_game.clone(), upgrade: self.upgrade, lamps })
    }

    /// These values with the names that the same lights have in `other`.
    pub fn named_as_in(&self, other: &Self) -> Arc<Self> {
        self.named(&names::carried_over(&other.names(), &other.in_game, &self.in_game))
    }

    pub fn names(&self) -> LightNames {
        self.lamps.get().map(Lamps::light_names).unwrap_or_default()
    }

    /// Whether the game would hold the same for both.
    pub fn has_same_values_as(&self, other: &Self) -> bool {
        self.in_game.same_values(&other.in_game)
    }

    /// Whether both have the same values and the same names.
    pub fn is_same_as(&self, other: &Self) -> bool {
        ptr::eq(self, other) || (self.has_same_values_as(other) && self.names() == other.names())
    }

    /// These lights with the changes that lead from `before` to `after`. The values and the names
    /// are each taken whole, so that a rename gets on with another program's change of the values.
    pub fn with_changes(&self, before: &Self, after: &Arc<Self>) -> Arc<Self> {
        if self.is_same_as(before) {
            after.clone()
        } else if after.has_same_values_as(before) {
            self.named_as_in(after)
        } else if after.named_as_in(before).names() == after.names() {
            after.named_as_in(self)
        } else {
            after.clone()
        }
    }

    /// These lights as a save has stored them. They keep their lamps.
    pub fn stored_as(&self, stored: Lit, upgrade: Upgrade) -> Arc<Self> {
        let saved = Self::new(stored, upgrade);
        if let Some(lamps) = self.lamps.get().filter(|lamps| lamps.fit(&saved.in_game)) {
            saved.lamps.get_or_init(|| lamps.clone());
        }
        saved
    }

    /// Whether both were read from files with the same names and values, which the game treats alike.
    pub fn is_same_file_as(&self, other: &Self) -> bool {
        self.upgrade == other.upgrade
            && self.stored.same_values(&other.stored)
            && self.names() == other.names()
    }

    /// The same file with other lights, given as the game should hold them.
    fn edited(&self, lit: Lit) -> Arc<Self> {
        let stored = match self.upgrade {
            Upgrade::OnLoading => lit.restamped(),
            Upgrade::Never => lit,
        };
        Self::new(stored, self.upgrade)
    }

    fn lamps(&self) -> &Lamps {
        self.lamps.get_or_init(|| Lamps::matched(&self.in_game))
    }
}

impl Room {
    /// The lights as the file has them.
    pub fn stored(&self) -> &Lit {
        &self.current_lights().stored
    }

    /// The lights as the game holds them, after its version upgrades.
    pub fn lit(&self) -> &Lit {
        &self.current_lights().in_game
    }

    /// Which lights in different groups are copies of one lamp.
    pub fn lamps(&self) -> &Lamps {
        self.current_lights().lamps()
    }

    /// The name of a light's lamp. Unlike [`Room::lamps`], it never has to match the lamps.
    pub fn light_name(&self, slot: usize, index: usize) -> Option<&str> {
        self.current_lights().lamps.get()?.name_of(LightAt { slot, index })
    }

    /// What to call a light: its lamp's name, or else a short description.
    pub fn light_label(&self, slot: usize, index: usize) -> String {
        let unnamed = Lamps::default();
        let lamps = self.current_lights().lamps.get().unwrap_or(&unnamed);
        lamps.label_of(self.lit(), LightAt { slot, index })
    }

    /// The lights with their lamps, ready to be edited.
    pub fn light_snapshot(&self) -> Snapshot {
        Snapshot::from_parts(self.lit().clone(), self.lamps().clone())
    }

    /// The room with the lights and the lamps that an edit has made.
    #[must_use]
    pub fn with_light_snapshot(&self, snapshot: Snapshot) -> Self {
        let (lit, lamps) = snapshot.into_parts();
        let lights = self.current_lights().edited(lit);
        lights.lamps.get_or_init(|| lamps);
        self.with_current_lights(lights)
    }

    /// The slot whose group the game loads when asked for `slot`.
    pub fn slot_in_force(&self, slot: usize) -> usize {
        if self.lit().group(slot).is_some() { slot } else { 0 }
    }

    /// The groups that exist, with their slots.
    pub fn groups(&self) -> impl Iterator<Item = (usize, &Group)> {
        let slots = self.lit().slots.iter().enumerate();
        slots.filter_map(|(slot, group)| Some((slot, group.as_deref()?)))
    }

    /// The room with other lights, given as the game should hold them. [`Room::stored`] then has
    /// the same values. Their lamps are matched afresh, and names go to the lights most like theirs.
    #[must_use]
    pub fn with_lit(&self, lit: Lit) -> Self {
        let old = self.current_lights();
        self.with_current_lights(old.edited(lit).named_as_in(old))
    }
}
