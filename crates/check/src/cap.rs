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
#[derive(Clone, Debug)]
pub struct CapReport {
    pub(crate) rules: Rules,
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
}

/// Which model a [`CapSpot`] is. `Display` names its kind.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    /// The piece with this index in the scenery.
    Piece(usize),
    /// The prop with this index in the scenery.
    Prop(usize),
    /// A character with its feet here.
    #[strum(to_string = "character spot")]
    Character(Vec3),
    /// An enemy that can be in sight, by its place among the room's starts.
    #[strum(to_string = "enemy start")]
    EnemyStart(usize),
}

/// What is over the cap in one group.
#[derive(Clone, Debug)]
pub struct GroupReport {
    /// The pieces, the props, the places for a character of the report's class, and the enemy
    /// starts, in that order.
    pub over: Vec<CapSpot>,
    /// The lights that any of them loses.
    pub dropped: BTreeSet<usize>,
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
        let mut report = Self { rules, spots: Vec::new(), groups: BTreeMap::new() };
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
    /// Whether anything is over the cap.
    pub fn has_trouble(&self) -> bool {
        !self.over.is_empty()
    }
}

/// The report of one group, and all its spots that are under `at_least` that pressure.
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
            let mut lights = selection.used;
            let dropped = selection.dropped;
            lights.extend(&dropped);
            lights.sort_unstable();
            CapSpot { slot: shared.slot(), place, pressure, lights, dropped }
        })
    };

    // Scenery is judged without the lights that a character happens to carry past it.
    let lights = subject.lights(shared.group, None);
    let mut spots = Vec::new();
    for (index, model) in subject.pieces.iter().enumerate() {
        let is_prop = subject.prop(index).is_some();
        let place = if is_prop { Place::Prop(index) } else { Place::Piece(index) };
        spots.extend(judge(&lights, model, place));
    }

    let mut classes = ALWAYS_CHECKED.to_vec();
    classes.extend(Some(class).filter(|class| !ALWAYS_CHECKED.contains(class)));
    let walks = walker.walks(shared, &classes);
    if let Some(walk) = walks.iter().find(|walk| walk.class == class) {
        let mut crowded = walk.over.clone();
        if at_least < Pressure::Over {
            // One knot at the cap can hold several that are over it, so each has its own search.
            let at = walker.spots(shared, walk, at_least).into_iter();
            crowded.extend(at.filter(|spot| rules.pressure(spot.lights.len()) < Pressure::Over));
        }
        for Spot { feet, .. } in crowded {
            let character = Model::character(class, feet);
            spots.extend(judge(&walk.lights, &character, Place::Character(feet)));
        }
    }

    if let Some(room) = subject.room
        && let Some(walk) = walks.iter().find(|walk| walk.class == Class::Enemy)
    {
        let territory = LazyCell::new(|| subject.territory(shared));
        for (index, start) in room.enemy_starts().iter().enumerate() {
            let enemy = Model::character(Class::Enemy, start.feet);
            if let Some(spot) = judge(&walk.lights, &enemy, Place::EnemyStart(index))
                && is_enemy_in_sight(room, &shared.slots, &territory, start.feet)
            {
                spots.push(spot);
            }
        }
    }

    let over = spots.iter().filter(|spot| spot.pressure == Pressure::Over).cloned().collect();
    let dropped = spots.iter().flat_map(|spot| spot.dropped.iter().copied()).collect();
    (GroupReport { over, dropped, walks }, spots)
}
