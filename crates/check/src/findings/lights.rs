//! Lights that are on and yet do nothing.

use std::slice;

use litview_lighting::{Class, LiveLight, Model, Placement, Rejection, RuleSet, Rules, select};
use litview_lit::{Behaviour, Group, Light, ParentKind, Targets};

use super::references::LAST_SCENERY_ID;
use crate::Severity::Warning;
use crate::subject::Subject;
use crate::trace::Traced;
use crate::{TracedFinding, character_anchor};

pub(super) fn check(subject: &Subject, group: &Group) -> Vec<TracedFinding> {
    let pieces = subject.has_all_pieces().then_some(&*subject.pieces);
    // A scene from a modelling program may have no ids to look a parent up by.
    let mut scenery = subject.room.into_iter().flat_map(|room| &room.scenery().pieces);
    let knows_ids = pieces.is_some()
        && !subject.lit.layout.is_compact()
        && scenery.any(|piece| piece.identity.id.is_some());

    let mut found = Vec::new();
    for (light, live) in group.lights.iter().zip(subject.lights(group, None)) {
        if light.is_on() {
            let orphan = missing_parent(light, &live).filter(|_| knows_ids);
            let idle =
                never_chosen(light).or_else(|| reaches_no_piece(subject, light, &live, pieces?));
            found.extend(orphan.into_iter().chain(idle).map(|it| it.of_light(live.index, light)));
        }
    }
    found
}

pub(super) fn lights_nothing(topic: &str, message: &str, remedy: &str) -> TracedFinding {
    let remedy = format!("{remedy}, or switch it off");
    TracedFinding::new("lights-nothing", Warning, message, remedy).about(topic)
}

fn missing_parent(light: &Light, live: &LiveLight) -> Option<TracedFinding> {
    // An id that no piece can have is reported even without the scenery.
    let is_possible = light.parent.id <= LAST_SCENERY_ID;
    let rides_on_scenery = light.parent.kind == ParentKind::Scenery;
    (rides_on_scenery && is_possible && live.position.is_none()).then(|| {
        let id = light.parent.id;
        let message = format!("rides on scenery id {id}, which no piece has, so it switches off");
        let remedy = "give it the id of a piece, or the world as its parent";
        TracedFinding::new("missing-parent", Warning, message, remedy).about(id)
    })
}

fn never_chosen(light: &Light) -> Option<TracedFinding> {
    if light.targets.is_empty() && !lights_its_parent(light) {
        let message = "has a target mask of 0, so no model gets it";
        return Some(lights_nothing("mask", message, "choose what it shines on"));
    }
    let needs_color = match light.behaviour {
        Behaviour::Flicker { range, .. } => range == 0,
        Behaviour::Shadow(_) => false,
        _ => true,
    };
    (needs_color && light.color.rgb() == [0; 3])
        .then(|| lights_nothing("black", "is black, so no model gets it", "give it a colour"))
}

/// Any parent but the player and the partner gets its light whatever the mask.
fn lights_its_parent(Light { parent, .. }: &Light) -> bool {
    let anchors = Class::ALL.into_iter().filter_map(|it| character_anchor(it, Placement::IDENTITY));
    let mut people = anchors.map(|anchor| (anchor.kind, anchor.id));
    !matches!(parent.kind, ParentKind::World | ParentKind::Unknown(_))
        && !people.any(|person| person == (parent.kind, parent.id))
}

fn reaches_no_piece(
    subject: &Subject,
    light: &Light,
    live: &LiveLight,
    pieces: &[Model],
) -> Option<TracedFinding> {
    let position = live.position.filter(|_| light.targets == Targets::SCENERY)?;
    let mut nearest: Option<(usize, f32)> = None;
    let mut is_shut_out = false;
    for (index, piece) in pieces.iter().enumerate() {
        // The cap plays no part in whether one light qualifies.
        let why = select(slice::from_ref(live), piece, Rules::new(RuleSet::Pc)).rejected.pop()?.1;
        match why {
            Rejection::Range { short_by } if short_by.is_finite() => {
                nearest =
                    nearest.filter(|&(_, least)| least <= short_by).or(Some((index, short_by)));
            }
            Rejection::NoLights | Rejection::Torch | Rejection::SelectMask => {
                is_shut_out |= piece.volume.shortfall(position, live.radius).is_none();
            }
            // A medallion is lit as an item.
            Rejection::Mask => {}
            _ => return None,
        }
    }
    let lead = "is for scenery alone, and";
    Some(match nearest {
        Some((piece, short_by)) if !is_shut_out => {
            let message = format!(
                "{lead} reaches no piece: {} is {}",
                subject.name_of(piece),
                Rejection::Range { short_by }
            );
            let remedy = format!("raise its radius to {:.0} mm", (live.radius + short_by).ceil());
            lights_nothing("reach", &message, &remedy)
        }
        _ => {
            let message = format!("{lead} the SMX settings of every piece near it shut it out");
            lights_nothing("reach", &message, "allow it in a piece's SMX record")
        }
    })
}
