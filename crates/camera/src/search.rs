//! The engine's choice of area and light group, with what it remembers between frames.

use std::collections::BTreeSet;

use crate::{Area, Attributes, Cam, Mode, Player};

/// One visit to a room. The default is outside every area, in group 0.
///
/// It refers to areas by index, so start anew with [`Search::placed`] when the CAM changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    area: Option<usize>,
    slot: usize,
    mode: Mode,
    /// Makes the next choice afresh, and load its group whatever its attributes.
    forced: bool,
    has_switched: bool,
    /// The door and once-only areas that are used up.
    spent: BTreeSet<usize>,
}

impl Search {
    /// The state of a player who has just entered the room here.
    pub fn placed(cam: &Cam, player: &Player) -> Self {
        let mut search = Self { mode: player.mode, forced: true, ..Self::default() };
        search.step(cam, player);
        search
    }

    /// The current area, as an index into [`Cam::areas`].
    pub fn area(&self) -> Option<usize> {
        self.area
    }

    /// The light slot last asked for. The game loads group 0 in place of an empty one.
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// One frame's search. True if it loaded a group, even the same one, which restarts the
    /// lights' behaviours.
    pub fn step(&mut self, cam: &Cam, player: &Player) -> bool {
        if let Some(winner) = self.first_match(cam, player, Attributes::AHEAD) {
            return self.enter(cam, winner);
        }
        self.forced |= self.mode != player.mode;
        self.mode = player.mode;

        let wanted = player.mode.attribute();
        if !self.forced && self.area.is_some_and(|area| self.matches(cam, area, player, wanted)) {
            return false;
        }
        if let Some(winner) = self.first_match(cam, player, wanted) {
            return self.enter(cam, winner);
        }
        let loads = self.area.is_some() || self.forced;
        self.area = None;
        self.slot = 0;
        self.forced = false;
        loads
    }

    fn first_match(&self, cam: &Cam, player: &Player, wanted: Attributes) -> Option<usize> {
        (0..cam.areas.len()).find(|&index| self.matches(cam, index, player, wanted))
    }

    fn matches(&self, cam: &Cam, index: usize, player: &Player, wanted: Attributes) -> bool {
        let fits = |area: &Area| area.attributes.contains(wanted) && area.matches(player);
        !self.spent.contains(&index) && cam.areas.get(index).is_some_and(fits)
    }

    fn enter(&mut self, cam: &Cam, index: usize) -> bool {
        let winner = &cam.areas[index];
        let current = self.area.and_then(|index| Some((index, cam.areas.get(index)?)));
        if !self.forced && current.is_some_and(|(_, area)| area.shares_camera_with(winner)) {
            return false;
        }
        if !self.has_switched && !winner.attributes.contains(Attributes::DOOR) {
            self.close_doors(cam);
        }
        if let Some((left, area)) = current.filter(|&(left, _)| left != index) {
            if area.attributes.contains(Attributes::ONCE) {
                self.spent.insert(left);
            } else if area.attributes.contains(Attributes::DOOR) {
                self.close_doors(cam);
            }
        }
        let loads = self.forced || !winner.attributes.contains(Attributes::KEEP_LIGHTS);
        if loads {
            self.slot = winner.slot();
        }
        self.area = Some(index);
        self.forced = false;
        self.has_switched = true;
        loads
    }

    fn close_doors(&mut self, cam: &Cam) {
        let is_door = |&index: &usize| cam.areas[index].attributes.contains(Attributes::DOOR);
        self.spent.extend((0..cam.areas.len()).filter(is_door));
    }
}
