//! Pieces, props and characters that lose lights to the cap.

use std::cmp::Reverse;

use litview_base::words::{listed, numbered};
use litview_lighting::{LiveLight, Model, Rules, Spot, select};
use litview_lit::{Group, Light};

use super::{or_fix, point};
use crate::subject::{SharedGroup, Subject};
use crate::trace::{Culprit, Traced};
use crate::walk::Walk;
use crate::{CapReport, Place, Severity, TracedFinding};

pub(super) const CODE: &str = "over-cap";

/// One place, with the spot that each class has there. The worst comes first.
type Crowd<'a> = Vec<(&'a Walk, &'a Spot)>;

pub(super) fn check(
    subject: &Subject,
    shared: &SharedGroup,
    cap: &CapReport,
) -> Vec<TracedFinding> {
    let Some(report) = cap.group(shared.slot()) else { return Vec::new() };
    let rules = cap.rules;
    let pieces = report.over.iter().filter_map(|spot| {
        let (Place::Piece(piece) | Place::Prop(piece)) = spot.place else { return None };
        let centre = subject.pieces.get(piece)?.volume.centre();
        let finding = over_cap(&subject.name_of(piece), &spot.lights, &spot.dropped, rules);
        if let Some(prop) = subject.prop(piece) {
            let finding = TracedFinding { prop: Some(prop.record), ..finding };
            return Some(finding.about("prop").blaming(prop.record, centre));
        }
        let remedy = format!("shut some out with the piece's SMX mask, or {}", finding.remedy);
        Some(TracedFinding { piece: Some(piece), remedy, ..finding }.blaming(piece, centre))
    });
    let crowds = crowds(&report.walks, rules);
    pieces.chain(crowds.iter().map(|crowd| of_crowd(crowd, shared.group, rules))).collect()
}

pub(super) fn over_cap(
    who: &str,
    lights: &[usize],
    dropped: &[usize],
    rules: Rules,
) -> TracedFinding {
    let count = lights.len();
    let cap = rules.cap;
    let lost = numbered("light", dropped);
    let message = format!("{who} gets {count} lights, over the cap of {cap}, and loses {lost}");
    let safe_cap = rules.safe_cap();
    let remedy = format!(
        "shrink the radius or narrow the targets of {} of lights {}, so that only {safe_cap} qualify",
        count.saturating_sub(safe_cap),
        listed(lights)
    );
    TracedFinding::new(CODE, Severity::Warning, message, or_fix(&remedy)).of_size(count)
}

fn crowds(walks: &[Walk], rules: Rules) -> Vec<Crowd<'_>> {
    let is_in_knot = |(walk, spot): (&Walk, &Spot), feet| {
        let volume = Model::character(walk.class, feet).volume;
        let reaches = |light: &&LiveLight| {
            light.position.is_some_and(|at| volume.shortfall(at, light.radius).is_none())
        };
        // The knot's own few lights rule out nearly every place.
        let own = spot.knot.iter().filter_map(|&index| LiveLight::find(&walk.lights, index));
        let own = own.filter(reaches).count();
        own > rules.cap && own == walk.lights.iter().filter(reaches).count()
    };
    let mut all: Crowd =
        walks.iter().flat_map(|walk| walk.over.iter().map(move |it| (walk, it))).collect();
    all.sort_by_key(|(_, spot)| Reverse(spot.lights.len()));
    let mut crowds: Vec<Crowd> = Vec::new();
    for this in all {
        let is_here = |crowd: &&mut Crowd| {
            let worst = crowd[0];
            worst.0.class != this.0.class
                && (is_in_knot(this, worst.1.feet) || is_in_knot(worst, this.1.feet))
        };
        match crowds.iter_mut().find(is_here) {
            Some(crowd) => crowd.push(this),
            None => crowds.push(vec![this]),
        }
    }
    crowds
}

fn of_crowd(crowd: &Crowd, group: &Group, rules: Rules) -> TracedFinding {
    let (walk, spot) = crowd[0];
    let who = format!("the {} at {}", walk.class, point(spot.feet));
    let selection = select(&walk.lights, &Model::character(walk.class, spot.feet), rules);
    let mut finding = over_cap(&who, &spot.lights, &selection.dropped, rules);
    let mut classes = walk.class.targets();
    let mut others = Vec::new();
    for (walk, _) in crowd {
        others.extend(Some(walk.class).filter(|class| !classes.contains(class.targets())));
        classes |= walk.class.targets();
    }
    if !others.is_empty() {
        finding.message += &format!(" (also over it: {})", listed(others));
    }

    let position = |&index: &usize| group.lights.get(index).map(|light: &Light| light.position);
    let lights = spot.lights.iter().filter_map(position).collect();
    let knot = crowd.iter().flat_map(|(_, spot)| &spot.knot).filter_map(position).collect();
    finding.trace.culprit = Culprit::Overlap { classes, lights, knot };
    TracedFinding { feet: Some(spot.feet.round()), ..finding }
}
