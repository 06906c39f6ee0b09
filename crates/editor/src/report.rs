//! Where the light cap is broken, in every group.

use std::collections::{BTreeMap, BTreeSet};

use litview_lighting::Model;
use litview_lighting::{Pressure, Rules, Spot, character_spots, select};
use litview_lit::Group;
use litview_room::Room;
use rayon::prelude::*;

use crate::surroundings::surroundings;
use crate::{Figure, Lighting, StandIns};

/// What a [`CapReport`] is made from, so that it can be made on another thread.
#[derive(Clone, Debug)]
pub struct ReportInput {
    pub(crate) room: Room,
    pub(crate) rules: Rules,
    pub(crate) figure: Figure,
}

/// The trouble in each group, as it is on loading.
#[derive(Clone, Debug, Default)]
pub struct CapReport {
    groups: BTreeMap<usize, GroupReport>,
}

/// The trouble in one group.
#[derive(Clone, Debug, Default)]
pub struct GroupReport {
    /// The pieces that are over the cap.
    pub pieces: Vec<usize>,
    /// The places where a character would be over it.
    pub spots: Vec<Spot>,
    /// The lights that some piece or spot loses.
    pub dropped: BTreeSet<usize>,
}

impl CapReport {
    pub fn new(input: &ReportInput) -> Self {
        let groups: Vec<_> = input.room.groups().collect();
        Self {
            groups: groups
                .into_par_iter()
                .map(|(slot, group)| (slot, GroupReport::new(input, group)))
                .collect(),
        }
    }

    pub fn group(&self, slot: usize) -> Option<&GroupReport> {
        self.groups.get(&slot)
    }
}

impl GroupReport {
    fn new(ReportInput { room, rules, figure }: &ReportInput, group: &Group) -> Self {
        let light = |carrier| {
            Lighting::new(
                room,
                group,
                0,
                &surroundings(room, group, carrier, &StandIns::new()),
                figure,
                *rules,
            )
        };
        // Scenery is judged without the lights that the figure happens to carry past it.
        let (scenery, lights) = (light(None).pieces, light(Some(figure)).lights_on_a_walk());
        let spots = character_spots(&lights, figure.class, *rules, room.floor(), Pressure::Over);

        let lost_by_characters = spots.iter().flat_map(|spot| {
            select(&lights, &Model::character(figure.class, spot.feet), *rules).dropped
        });
        let lost_by_pieces =
            scenery.iter().flat_map(|piece| piece.selection.dropped.iter().copied());
        let dropped = lost_by_characters.chain(lost_by_pieces).collect();
        let pieces =
            (0..scenery.len()).filter(|&piece| scenery[piece].pressure == Pressure::Over).collect();
        Self { pieces, spots, dropped }
    }

    pub fn has_trouble(&self) -> bool {
        !self.pieces.is_empty() || !self.spots.is_empty()
    }
}
