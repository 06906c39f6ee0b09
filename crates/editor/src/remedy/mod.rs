//! Remedies: edits that give the selected model a light that it lacks, or bring it under the cap.
//!
//! A remedy is tried on a copy of the lights before it is offered, so it has the effect that it
//! names. It leaves no more lights on the model than [`Rules::safe_cap`], and so does not depend on
//! which of them the game would drop.
//!
//! [`Rules::safe_cap`]: litview_lighting::Rules::safe_cap

mod planner;
mod trial;

use litview_lighting::Pressure;
use litview_lit::{Targets, Value};

use crate::{Editor, Pose, words};
use planner::Planner;

/// All that it takes to reach one goal. [`Edit::Remedy`](crate::Edit::Remedy) carries it out.
#[derive(Clone, Debug, PartialEq)]
pub struct Remedy {
    /// The index of the light that it is about.
    pub light: usize,
    /// What it is for.
    pub goal: Goal,
    /// The changes, each with the index of its light. Those for the goal come first, then those
    /// that make room under the cap.
    pub repairs: Vec<(usize, Repair)>,
    /// The levels of brightness that the explained point gains. It is negative for a loss.
    pub gain: f32,
    /// Whether it makes a radius many times as long, which changes much of the room.
    pub is_drastic: bool,
}

/// What a [`Remedy`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The model gets the light.
    Use,
    /// The model loses the light, and keeps the rest under every rule.
    ShutOut,
}

/// One change to a light, or to a piece's select mask.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repair {
    /// Sets the light's bit in a piece's mask.
    LetIn {
        /// The piece's index in the scenery.
        piece: usize,
        /// The light's place in the engine's pool.
        bit: usize,
    },
    /// Clears that bit.
    MaskOut {
        /// The piece's index in the scenery.
        piece: usize,
        /// The light's place in the engine's pool.
        bit: usize,
    },
    /// Makes the light shine on these classes too.
    AddTarget(Targets),
    /// Stops it from shining on these classes.
    RemoveTarget(Targets),
    /// Raises its radius to this many millimetres.
    ExtendRadius(f32),
    /// Lowers its radius to this many millimetres.
    ShortenRadius(f32),
}

/// The remedies for the selected model.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remedies {
    /// At most one for each light and goal, the cheapest first.
    pub all: Vec<Remedy>,
    is_over_the_cap: bool,
}

impl Remedies {
    /// Those worth naming first. Over the cap they shut a light out, and otherwise they brighten
    /// the explained point.
    pub fn suggested(&self) -> impl Iterator<Item = &Remedy> {
        let is_worthwhile = |remedy: &&Remedy| match remedy.goal {
            Goal::ShutOut => self.is_over_the_cap,
            Goal::Use => !self.is_over_the_cap && remedy.gain >= 1.0 && !remedy.is_drastic,
        };
        // Where two lights must go, shutting out either of the cheapest comes to the same.
        let is_repeated = |remedy: &Remedy| {
            let mut earlier = self.all.iter().take_while(|other| *other != remedy);
            earlier.any(|other| other.goal == remedy.goal && other.has_same_repairs_as(remedy))
        };
        self.all.iter().filter(is_worthwhile).filter(move |remedy| !is_repeated(remedy))
    }

    /// Those about one light.
    pub fn for_light(&self, light: usize) -> impl Iterator<Item = &Remedy> {
        self.all.iter().filter(move |remedy| remedy.light == light)
    }
}

impl Remedy {
    /// The text of its button.
    pub fn title(&self) -> &'static str {
        match (self.goal, self.repairs.first()) {
            (Goal::ShutOut, _) => "Shut it out",
            (Goal::Use, Some((_, Repair::AddTarget(_)))) => "Add the target",
            (Goal::Use, Some((_, Repair::ExtendRadius(_)))) => "Extend its radius",
            (Goal::Use, _) => "Let it in",
        }
    }

    fn has_same_repairs_as(&self, other: &Self) -> bool {
        self.repairs.len() == other.repairs.len()
            && self.repairs.iter().all(|repair| other.repairs.contains(repair))
    }

    /// Whether it changes a light, and not only a mask.
    pub(crate) fn changes_lights(&self) -> bool {
        let is_of_a_mask = |repair| matches!(repair, Repair::LetIn { .. } | Repair::MaskOut { .. });
        self.repairs.iter().any(|&(_, repair)| !is_of_a_mask(repair))
    }
}

impl Editor {
    /// What could be done for the selected model, as the camera sees it.
    pub fn remedies(&self, camera: Option<Pose>) -> Remedies {
        let Some(planner) = Planner::new(self, camera) else { return Remedies::default() };
        let is_over_the_cap = self.selected_model().is_some_and(|it| it.pressure == Pressure::Over);
        Remedies { all: planner.remedies(), is_over_the_cap }
    }

    /// Says everything that a remedy changes, a sentence for each repair.
    pub fn describe_remedy(&self, remedy: &Remedy) -> String {
        let repairs = remedy.repairs.iter();
        let sentences: Vec<_> =
            repairs.map(|&(light, repair)| self.describe_repair(light, repair)).collect();
        sentences.join(" ")
    }

    pub(crate) fn describe_repair(&self, light: usize, repair: Repair) -> String {
        let name = self.name_in_sentence(light);
        match repair {
            Repair::LetIn { piece, .. } => format!("Lets {name} through piece {piece}'s mask."),
            Repair::MaskOut { piece, .. } => format!("Masks {name} out of piece {piece}."),
            Repair::AddTarget(class) => {
                format!("Adds {} to the targets of {name}.", Value::from(class))
            }
            Repair::RemoveTarget(class) => {
                format!("Takes {} from the targets of {name}.", Value::from(class))
            }
            Repair::ExtendRadius(radius) => format!("Extends {name} to {}.", words::metres(radius)),
            Repair::ShortenRadius(radius) => {
                format!("Shortens {name} to {}.", words::metres(radius))
            }
        }
    }
}
