//! Which models in which groups a fix has to bring under the cap.

use std::collections::BTreeSet;

use glam::Vec3;
use litview_check::{ALWAYS_CHECKED, CapInputs};
use litview_lighting::{Model, Rules, Spot, qualifies};
use litview_room::Room;

use super::enemy_starts::lights_at;
use super::ledger::Ledger;
use crate::{OVER_CAP, Scope};

/// A `group` is an index into [`CapInputs::groups`].
pub(super) enum Goal {
    Everything,
    /// A piece or a prop, by its index in the scenery.
    Piece {
        group: usize,
        piece: usize,
    },
    /// These enemy starts, in every group.
    EnemyStarts(BTreeSet<usize>),
    /// The characters at every place where too many of these lights meet.
    Overlap {
        group: usize,
        lights: BTreeSet<usize>,
    },
}

impl Goal {
    /// `None` if the scope is a finding of another kind.
    pub fn of(room: &Room, scope: Scope, inputs: &CapInputs, rules: Rules) -> Option<Self> {
        let finding = match scope {
            Scope::Everything => return Some(Self::Everything),
            Scope::Finding(finding) if finding.code == OVER_CAP => finding,
            Scope::Finding(_) => return None,
        };
        let slot = finding.group?;
        let group = inputs.groups.iter().position(|group| group.slots.contains(&slot))?;
        if finding.enemy_start.is_some() {
            // The finding stands for all the starts that get the same lights.
            let lights_at = |feet| lights_at(&inputs.groups[group], feet);
            let lights = lights_at(finding.feet?);
            let starts = room.enemy_starts().iter().enumerate();
            let pack = starts.filter(|(_, start)| lights_at(start.feet) == lights);
            return Some(Self::EnemyStarts(pack.map(|(index, _)| index).collect()));
        }
        let prop = finding.prop.and_then(|record| room.scenery().index_of_prop(record));
        Some(match finding.piece.or(prop) {
            Some(piece) => Self::Piece { group, piece },
            None => {
                Self::Overlap { group, lights: overlap_at(finding.feet?, inputs, group, rules) }
            }
        })
    }

    pub fn has_standing_model(&self, in_group: usize, model: usize) -> bool {
        match *self {
            Self::Everything => true,
            Self::Piece { group, piece } => group == in_group && piece == model,
            Self::Overlap { .. } | Self::EnemyStarts(_) => false,
        }
    }

    pub fn has_enemy_start(&self, index: usize) -> bool {
        match self {
            Self::Everything => true,
            Self::EnemyStarts(starts) => starts.contains(&index),
            _ => false,
        }
    }

    /// Where a character of the goal is over the cap now.
    pub fn spots(
        &self,
        inputs: &CapInputs,
        in_group: usize,
        ledger: &Ledger,
        walker: usize,
    ) -> Vec<Spot> {
        match self {
            Self::Everything => ledger.spots(&inputs.ground, walker),
            Self::Overlap { group, lights } if *group == in_group => {
                let mut spots = ledger.spots(&inputs.ground, walker);
                spots.retain(|spot| count_shared(&spot.lights, lights) > ledger.rules.cap);
                spots
            }
            _ => Vec::new(),
        }
    }
}

/// The lights that characters meet at `feet`, and those of every knot that they belong to.
fn overlap_at(feet: Vec3, inputs: &CapInputs, group: usize, rules: Rules) -> BTreeSet<usize> {
    let group = &inputs.groups[group];
    let mut lights = BTreeSet::new();
    for (class, of_class) in ALWAYS_CHECKED.into_iter().zip(&group.character_lights) {
        let character = Model::character(class, feet);
        let here = of_class.iter().filter(|light| qualifies(light, &character));
        lights.extend(here.map(|light| light.index));
    }
    let ledger = Ledger::new(group, rules);
    for walker in 0..ALWAYS_CHECKED.len() {
        for spot in ledger.spots(&inputs.ground, walker) {
            if count_shared(&spot.knot, &lights) > rules.cap {
                lights.extend(spot.knot);
            }
        }
    }
    lights
}

fn count_shared(lights: &[usize], others: &BTreeSet<usize>) -> usize {
    lights.iter().filter(|light| others.contains(light)).count()
}
