//! Which light group the player gets on each part of the floor.

use glam::{UVec2, Vec2};

use crate::floor_map::cells_between;
use crate::{Area, Attributes, Cam, FloorMap, Player, Search};

/// The map is searched in square tiles of this many cells a side, each with only the areas near it.
const TILE: u32 = 16;

/// What the game's search makes of one point of the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// No area applies, so the game loads group 0.
    Gap,
    /// The player gets the group of this slot.
    Slot(usize),
    /// Areas of different numbers overlap, and the one that the player entered first holds.
    Overlap {
        /// What a player gets who is put down here.
        slot: usize,
        /// What a player keeps who comes from the other area.
        other_slot: usize,
    },
    /// A player who is put down here gets this slot, but one who walks in keeps the lights.
    KeepsLights(usize),
}

impl Cam {
    /// The coverage of each cell of a map, row by row, or `None` where there is no floor. It is for
    /// the character, mode and yaw of `player`.
    pub fn coverage(&self, map: &FloorMap, player: Player) -> Vec<Option<Coverage>> {
        let grid = map.grid();
        let mut coverage = vec![None; grid.cells.element_product() as usize];
        let tiles = grid.cells.map(|cells| cells.div_ceil(TILE));
        for tile in cells_between(UVec2::ZERO, tiles) {
            let first = tile * TILE;
            let end = (first + TILE).min(grid.cells);
            let min = grid.middle_of(first);
            let max = grid.middle_of(end - 1);
            let areas = self.areas.iter().filter(|area| area.may_cover(min, max));
            let nearby = Self { areas: areas.cloned().collect(), ..Self::default() };
            for cell in cells_between(first, end) {
                coverage[grid.index_of(cell)] =
                    map.feet_in(cell).map(|feet| nearby.coverage_at(&Player { feet, ..player }));
            }
        }
        coverage
    }

    /// The coverage of the point on which `player` stands.
    pub fn coverage_at(&self, player: &Player) -> Coverage {
        let search = Search::placed(self, player);
        let Some(index) = search.area() else { return Coverage::Gap };
        let winner = &self.areas[index];
        let slot = search.slot();
        if winner.attributes.contains(Attributes::KEEP_LIGHTS) {
            return Coverage::KeepsLights(slot);
        }
        if winner.attributes.contains(Attributes::AHEAD) {
            return Coverage::Slot(slot);
        }
        let would_hold = |area: &&Area| {
            area.slot() != slot
                && area.attributes.contains(player.mode.attribute())
                && area.matches(player)
        };
        match self.areas[index + 1..].iter().find(would_hold) {
            Some(other) => Coverage::Overlap { slot, other_slot: other.slot() },
            None => Coverage::Slot(slot),
        }
    }
}

impl Area {
    /// False only if the engine's test accepts no (x, z) from `min` to `max`.
    fn may_cover(&self, min: Vec2, max: Vec2) -> bool {
        let Some((least, greatest)) = self.extent() else { return false };
        let is_before_its_end = min.cmple(greatest).all();
        if self.has_axis_edge() {
            // It can match any distance away towards (−x, −z), between the diagonals of its box.
            let diagonals_meet =
                min.x - max.y <= greatest.x - least.y && least.x - greatest.y <= max.x - min.y;
            return is_before_its_end && diagonals_meet;
        }
        // Corners in a line match along all of that line, and corners in one point everywhere.
        let first = self.corners[0];
        let is_flat = self.edges().all(|(a, b)| (a - first).perp_dot(b - first) == 0.0);
        is_flat || (is_before_its_end && max.cmpge(least).all())
    }
}
