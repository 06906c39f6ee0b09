//! Where the light cap is reached or broken, in every group.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::Vec3;
use litview_lighting::{Class, LiveLight, Model, Pressure, Rules, Spot, select};
use litview_room::Room;
use rayon::prelude::*;

use crate::is_enemy_in_sight;
use crate::subject::{SharedGroup, Subject};
use crate::walk::{Walk, Walker};

/// The classes of character that are checked whichever one a [`CapReport`] is for.
pub const ALWAYS_CHECKED: [Class; 3] = [Class::Player, Class::Partner, Class::Enemy];

/// The pressure on the cap in each group, as it is on loading. Stand-in pieces are left out.
#[derive(Clone, Debug, Default)]
pub struct CapReport {
    /// `None` for the default report, which is of no room.
    pub(crate) rules: Option<Rules>,
    spots: Vec<CapSpot>,
    groups: BTreeMap<usize, Arc<GroupReport>>,
}

/// A model that is at or over the cap.
#[derive(Clone, Debug, PartialEq)]
pub struct CapSpot {
    /// The first slot that holds the group.
    pub slot: usize,
    /// The model.
    pub place: Place,
    /// Whether it is at the cap or over it.
    pub pressure: Pressure,
    /// Every light that qualifies, ascending.
    pub lights: Vec<usize>,
    /// Those of them that do not fit.
    pub dropped: Vec<usize>,
    /// Whether the other rule set would use other lights.
    pub differs_under_other_rules: bool,
}

/// Which model a [`CapSpot`] is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// The piece or the prop with this index in the scenery.
    Piece(usize),
    /// A character with its feet here.
    Character(Vec3),
    /// An enemy that can be in sight, by its place among the room's starts.
    EnemyStart(usize),
}

/// What is over the cap in one group.
#[derive(Clone, Debug)]
pub struct GroupReport {
    /// The pieces, ascending.
    pub pieces: Vec<usize>,
    /// The props, ascending, by their indices in the scenery.
    pub props: Vec<usize>,
    /// The places for a character of the report's class, worst first.
    pub spots: Vec<Spot>,
    /// The enemy starts that can be in sight, ascending.
    pub enemy_starts: Vec<usize>,
    /// The lights that some piece, prop or spot loses.
    pub dropped: BTreeSet<usize>,
    pub(crate) rules: Rules,
    /// The spots of `pieces`, and then those of `props`.
    pub(crate) piece_spots: Vec<CapSpot>,
    pub(crate) walks: Vec<Walk>,
}

impl CapReport {
    /// Searches all groups in parallel. A character is tried on the floor where the group can be
    /// active, or at any height if the room has no geometry.
    pub fn new(room: &Room, rules: Rules, class: Class) -> Self {
        Self::of(&Subject::of_room(room), rules, class, Pressure::At)
    }

    pub(crate) fn of(subject: &Subject, rules: Rules, class: Class, at_least: Pressure) -> Self {
        let walker = Walker::new(subject, rules);
        let surveys = subject.groups.par_iter().map(|it| survey(&walker, it, class, at_least));
        let mut report = Self { rules: Some(rules), ..Self::default() };
        for (shared, (group, spots)) in subject.groups.iter().zip(surveys.collect::<Vec<_>>()) {
            let group = Arc::new(group);
            report.groups.extend(shared.slots.iter().map(|&slot| (slot, group.clone())));
            report.spots.extend(spots);
        }
        report.spots.sort_by_key(|spot| Reverse(spot.lights.len()));
        report
    }

    /// Every spot at or over the cap, worst first. A shared group is listed once.
    pub fn spots(&self) -> &[CapSpot] {
        &self.spots
    }

    /// `None` for an empty slot.
    pub fn group(&self, slot: usize) -> Option<&GroupReport> {
        self.groups.get(&slot).map(Arc::as_ref)
    }
}

impl GroupReport {
    /// Whether any piece, prop or spot is over the cap.
    pub fn has_trouble(&self) -> bool {
        !self.pieces.is_empty()
            || !self.props.is_empty()
            || !self.spots.is_empty()
            || !self.enemy_starts.is_empty()
    }
}

fn survey(
    walker: &Walker,
    shared: &SharedGroup,
    class: Class,
    at_least: Pressure,
) -> (GroupReport, Vec<CapSpot>) {
    let Walker { subject, rules, .. } = *walker;
    let judge = |lights: &[LiveLight], model: &Model, place| {
        let selection = select(lights, model, rules);
        let pressure = rules.pressure(selection.qualified());
        (pressure >= at_least).then(|| {
            let differs_under_other_rules =
                selection.differs_under(lights, rules.other()).is_some();
            let mut lights = selection.used;
            let dropped = selection.dropped;
            lights.extend(&dropped);
            lights.sort_unstable();
            let slot = shared.slot();
            CapSpot { slot, place, pressure, lights, dropped, differs_under_other_rules }
        })
    };

    // Scenery is judged without the lights that a character happens to carry past it.
    let lights = subject.lights(shared.group, None);
    let pieces = subject.pieces.iter().enumerate();
    let mut spots: Vec<_> =
        pieces.filter_map(|(index, piece)| judge(&lights, piece, Place::Piece(index))).collect();
    let piece_spots: Vec<_> =
        spots.iter().filter(|it| it.pressure == Pressure::Over).cloned().collect();

    let mut classes = ALWAYS_CHECKED.to_vec();
    classes.extend(Some(class).filter(|class| !ALWAYS_CHECKED.contains(class)));
    let walks = walker.walks(shared, &classes);
    let mut over = Vec::new();
    if let Some(walk) = walks.iter().find(|walk| walk.class == class) {
        over.clone_from(&walk.over);
        // One knot at the cap can hold several that are over it, so each has its own search.
        let mut at = if at_least < Pressure::Over {
            walker.spots(shared, walk, at_least)
        } else {
            Vec::new()
        };
        at.retain(|spot| rules.pressure(spot.lights.len()) < Pressure::Over);
        spots.extend(over.iter().chain(&at).filter_map(|&Spot { feet, .. }| {
            judge(&walk.lights, &Model::character(class, feet), Place::Character(feet))
        }));
    }

    let mut enemy_starts = Vec::new();
    if let Some(room) = subject.room
        && let Some(walk) = walks.iter().find(|walk| walk.class == Class::Enemy)
    {
        let territory = LazyCell::new(|| subject.territory(shared));
        for (index, start) in room.enemy_starts().iter().enumerate() {
            let enemy = Model::character(Class::Enemy, start.feet);
            let Some(spot) = judge(&walk.lights, &enemy, Place::EnemyStart(index)) else {
                continue;
            };
            if is_enemy_in_sight(room, &shared.slots, &territory, start.feet) {
                enemy_starts.extend((spot.pressure == Pressure::Over).then_some(index));
                spots.push(spot);
            }
        }
    }

    let pieces = piece_spots.iter().filter_map(|spot| match spot.place {
        Place::Piece(index) => Some(index),
        Place::Character(_) | Place::EnemyStart(_) => None,
    });
    let (props, pieces) = pieces.partition(|&index| subject.prop(index).is_some());
    let dropped = spots.iter().flat_map(|spot| spot.dropped.iter().copied()).collect();
    let report = GroupReport {
        pieces,
        props,
        spots: over,
        enemy_starts,
        dropped,
        rules,
        piece_spots,
        walks,
    };
    (report, spots)
}
