//! Enemies that are over the cap where they start.
//!
//! Many groups can have the same lamps, and enemies start in packs. So a start is reported once,
//! under the group in which it is worst, and together with the starts that get the same lights.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use litview_base::words::first_few;
use litview_lighting::Rules;
use litview_room::EnemyStart;

use super::over_cap::over_cap;
use super::point;
use crate::subject::Subject;
use crate::trace::Traced;
use crate::{CapReport, CapSpot, Place, TracedFinding};

/// A message names at most this many other starts, and as many other groups.
const MOST_NAMED: usize = 5;

/// One start that is over the cap.
struct Crowded<'a> {
    /// Its place among the room's starts.
    index: usize,
    start: &'a EnemyStart,
    worst: &'a CapSpot,
    /// Of every group in which it is over the cap and in sight.
    slots: BTreeSet<usize>,
}

pub(super) fn check(subject: &Subject, cap: &CapReport) -> Vec<TracedFinding> {
    let Some(room) = subject.room else { return Vec::new() };
    let mut by_start: BTreeMap<usize, Crowded> = BTreeMap::new();
    // The worst spots come first.
    for spot in cap.spots().iter().filter(|spot| !spot.dropped.is_empty()) {
        let Place::EnemyStart(index) = spot.place else { continue };
        let Some(start) = room.enemy_starts().get(index) else { continue };
        let first = Crowded { index, start, worst: spot, slots: BTreeSet::new() };
        by_start.entry(index).or_insert(first).slots.insert(spot.slot);
    }

    let mut packs: BTreeMap<_, Vec<Crowded>> = BTreeMap::new();
    for crowded in by_start.into_values() {
        packs.entry((crowded.worst.slot, &crowded.worst.lights)).or_default().push(crowded);
    }
    let finding_of = |mut pack: Vec<Crowded>| {
        // The surest case leads.
        pack.sort_by_key(|it| (Reverse(it.start.is_ganado()), it.start.needs_script));
        let (leader, others) = pack.split_first()?;
        Some(of_pack(leader, others, cap.rules))
    };
    packs.into_values().filter_map(finding_of).collect()
}

fn of_pack(leader: &Crowded, others: &[Crowded], rules: Rules) -> TracedFinding {
    let Crowded { index, start, worst, .. } = *leader;
    let who = format!("the enemy {} at {}", start.name(), point(start.feet));
    let mut finding = over_cap(&who, &worst.lights, &worst.dropped, rules);

    let mut remarks = Vec::new();
    if !start.is_ganado() {
        remarks.push("approximate, as it is no Ganado".to_owned());
    }
    if start.needs_script {
        remarks.push("only a script calls it".to_owned());
    }
    if !others.is_empty() {
        let names: Vec<_> = others.iter().map(|other| other.start.name()).collect();
        remarks.push(format!("likewise {}", first_few(&names, MOST_NAMED)));
    }
    let mut slots = leader.slots.clone();
    slots.extend(others.iter().flat_map(|other| &other.slots));
    slots.remove(&worst.slot);
    if !slots.is_empty() {
        let noun = if slots.len() == 1 { "group" } else { "groups" };
        let numbers = Vec::from_iter(slots);
        remarks.push(format!("also over it in {noun} {}", first_few(&numbers, MOST_NAMED)));
    }
    if !remarks.is_empty() {
        finding.message += &format!(" ({})", remarks.join("; "));
    }

    finding.enemy_start = Some(index);
    finding.feet = Some(start.feet);
    finding.in_group(worst.slot).about("enemy start").blaming(index, start.feet)
}
