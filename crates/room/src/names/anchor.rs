//! Describing a light so that it can be found again in a LIT that has changed.

use std::collections::HashSet;
use std::sync::Arc;

use glam::Vec3;
use litview_edit::{LightAt, LightNames};
use litview_lit::{Lit, Shape};
use serde::{Deserialize, Serialize};

/// A light that has another index now is looked for within this many millimetres of where it was.
const NUDGE_LIMIT: f32 = 500.0;
/// It is looked for this many places before and after its old index, which is more than the lights
/// that the game can hold for one group.
const INDEX_LIMIT: usize = 128;

// Each difference has a cost, and standing `NUDGE_LIMIT` apart costs 1.
const HIGHEST_COST: f32 = 1.25;
const TYPE_COST: f32 = 0.6;
const TARGETS_COST: f32 = 0.4;
const COLOR_COST: f32 = 0.1;
const INDEX_COST: f32 = 0.01;
/// For each degree between two directions.
const TURN_COST: f32 = 1.0 / 45.0;

/// What is remembered of a light. Whole numbers keep a NaN from spoiling the JSON.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Anchor {
    index: usize,
    /// How many lights its group has.
    of: usize,
    r#type: String,
    /// In millimetres.
    position: [i32; 3],
    /// Of length 1000, or zero if it has none.
    direction: [i32; 3],
    color: [u8; 3],
    targets: u8,
}

impl Anchor {
    pub fn of(lit: &Lit, at: LightAt) -> Option<Self> {
        let lights = &lit.group(at.slot)?.lights;
        let light = lights.get(at.index)?;
        let direction = match light.shape {
            Shape::Parallel { vector, .. } => vector,
            other => other.direction().unwrap_or_default(),
        };
        let whole = |vector: Vec3| vector.round().as_ivec3().to_array();
        Some(Self {
            index: at.index,
            of: lights.len(),
            r#type: light.shape.name().to_owned(),
            position: whole(light.position),
            direction: whole(direction.normalize_or_zero() * 1000.0),
            color: light.color.rgb(),
            targets: light.targets.bits(),
        })
    }

    /// How unlike the two are, from 0 up. `None` if they are different lights.
    fn difference(&self, other: &Self) -> Option<f32> {
        let vector = |whole: [i32; 3]| Vec3::from(whole.map(|part| part as f32));
        let cost_if = |differs: bool, cost: f32| if differs { cost } else { 0.0 };
        let other_costs = cost_if(self.r#type != other.r#type, TYPE_COST)
            + cost_if(self.targets != other.targets, TARGETS_COST)
            + cost_if(self.color != other.color, COLOR_COST)
            + cost_if(self.index != other.index, INDEX_COST);
        let distance = vector(self.position).distance(vector(other.position));
        let mut cost = other_costs + distance / NUDGE_LIMIT;
        if self.direction != [0; 3] && other.direction != [0; 3] {
            let turn = vector(self.direction).angle_between(vector(other.direction));
            cost += TURN_COST * turn.to_degrees();
        }
        if distance <= NUDGE_LIMIT && cost <= HIGHEST_COST {
            return Some(cost);
        }
        // With no light added or removed, one that differs only in its place or aim has been moved.
        let was_moved = self.of == other.of && other_costs == 0.0;
        was_moved.then_some(cost)
    }
}

/// Gives each name to the light of the group that is most like its anchor, and no light two names.
pub(super) fn find(lit: &Lit, slot: usize, wanted: &[(&Anchor, Arc<str>)]) -> LightNames {
    let present: Vec<Anchor> =
        (0..).map_while(|index| Anchor::of(lit, LightAt { slot, index })).collect();
    let mut pairs = Vec::new();
    for (nth, &(anchor, _)) in wanted.iter().enumerate() {
        if present.get(anchor.index) == Some(anchor) {
            pairs.push((-1.0, nth, anchor.index));
            continue;
        }
        let first = anchor.index.saturating_sub(INDEX_LIMIT);
        for light in present.iter().skip(first).take(2 * INDEX_LIMIT + 1) {
            pairs.extend(anchor.difference(light).map(|cost| (cost, nth, light.index)));
        }
    }
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut names = LightNames::new();
    let mut given = HashSet::new();
    for (_, nth, index) in pairs {
        let light = LightAt { slot, index };
        if !names.contains_key(&light) && given.insert(nth) {
            names.insert(light, wanted[nth].1.clone());
        }
    }
    names
}
