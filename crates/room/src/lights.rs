//! One state of a room's light file.

use std::sync::{Arc, OnceLock};

use litview_edit::{Lamps, Snapshot};
use litview_lit::{Group, Lit};

use crate::Room;

/// The lights as the file has them and as the game holds them.
#[derive(Debug)]
pub(crate) struct Lights {
    pub stored: Lit,
    pub in_game: Lit,
    pub upgrade: Upgrade,
    /// An edit hands these on. Otherwise they are matched when they are first needed, which keeps
    /// that work out of a reload.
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

    /// These lights as a save has stored them. They keep their lamps.
    pub fn stored_as(&self, stored: Lit, upgrade: Upgrade) -> Arc<Self> {
        let saved = Self::new(stored, upgrade);
        if let Some(lamps) = self.lamps.get().filter(|lamps| lamps.fit(&saved.in_game)) {
            saved.lamps.get_or_init(|| lamps.clone());
        }
        saved
    }

    /// Whether both were read from files with the same values, which the game treats alike.
    pub fn is_same_file_as(&self, other: &Self) -> bool {
        self.upgrade == other.upgrade && self.stored.same_values(&other.stored)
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

    /// What to call a light: its lamp's name, or else a short description.
    pub fn light_label(&self, slot: usize, index: usize) -> String {
        self.lamps().label_of(self.lit(), litview_edit::LightAt { slot, index })
    }

    /// The lights with their lamps, as [`litview_edit::apply`] takes them.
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
    /// the same values. Their lamps are matched afresh.
    #[must_use]
    pub fn with_lit(&self, lit: Lit) -> Self {
        self.with_current_lights(self.current_lights().edited(lit))
    }
}
