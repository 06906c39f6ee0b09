//! The solver that brings models under the cap.
//!
//! Each group has a [`Ledger`] of what every light gives to every model. As long as a model has too
//! many lights, the solver takes the cheapest [step](choice) that rids it of one. Pieces come first.
//! Characters can stand anywhere, so the cap report's search is asked for the worst places, those
//! are relieved, and the search is repeated until it finds none. Last, the solver takes back the
//! steps that later ones have made needless.
//!
//! Every step takes light away and none adds any, so a model that is under the cap stays there.

mod choice;
mod copies;
mod enemy_starts;
mod goal;
mod ledger;
mod masks;
mod models;
mod outcome;
mod worth;

use glam::Vec3;
use litview_check::{ALWAYS_CHECKED, CapInputs, Finding};
use litview_lighting::{Rules, qualifies};
use litview_room::Room;
use rayon::prelude::*;

use crate::{Fix, Scope, restore_dimmed_colors};
use choice::{Choice, Step};
use enemy_starts::{ENEMY, crowded_starts};
use goal::Goal;
use ledger::{Ledger, Tuning};
use masks::Masks;
use models::SampledModel;

/// Brings the models of the scope to `rules.cap` or under. `before` are the room's findings.
pub(crate) fn bring_under(fix: &mut Fix, rules: Rules, scope: Scope, before: &[Finding]) {
    let room = fix.room.clone();
    let mut inputs = CapInputs::new(&room);
    for group in &mut inputs.groups {
        for lights in group.character_lights.iter_mut().chain([&mut group.scenery_lights]) {
            restore_dimmed_colors(lights, group.group);
        }
    }
    let Some(goal) = Goal::of(&room, scope, &inputs, rules) else { return };
    let standing = models::standing_models(&room, &inputs);
    let starts_in = |group| crowded_starts(&room, group, &goal, rules);
    let starts = inputs.groups.par_iter().map(starts_in).collect();
    let solver = Solver { room: &room, inputs: &inputs, standing: &standing, starts, goal, rules };

    let groups = || (0..inputs.groups.len()).into_par_iter();
    if !groups().any(|group| solver.has_work_in(group)) {
        return;
    }
    let mut ledgers: Vec<_> = groups().map(|group| solver.ledger_of(group)).collect();
    let mut masks = Masks::new(&standing);
    solver.relieve_standing_models(&mut ledgers, &mut masks);
    ledgers.par_iter_mut().enumerate().for_each(|(group, ledger)| {
        solver.relieve_characters(group, ledger);
        solver.restore_needless_tunings(group, ledger);
    });
    copies::keep_alike(&mut ledgers, room.lamps());
    masks.restore_needless(&mut ledgers);

    outcome::apply_masks(fix, &mut ledgers, &masks);
    outcome::apply_lights(fix, &mut ledgers);
    outcome::switch_off_idle_lights(fix, before);
}

/// What stays the same while the solver runs. A `group` is an index into the inputs' groups.
struct Solver<'a> {
    room: &'a Room,
    inputs: &'a CapInputs<'a>,
    /// The models that every group has, such as the pieces.
    standing: &'a [SampledModel],
    /// For each group, the feet of the enemy starts to relieve.
    starts: Vec<Vec<Vec3>>,
    goal: Goal,
    rules: Rules,
}

impl<'a> Solver<'a> {
    /// Whether any model of the goal is over the cap. This shades nothing.
    fn has_work_in(&self, group: usize) -> bool {
        let inputs = &self.inputs.groups[group];
        let is_over = |(index, standing): (usize, &SampledModel)| {
            let lights = inputs.scenery_lights.iter();
            self.goal.has_standing_model(group, index)
                && lights.filter(|light| qualifies(light, &standing.model)).count() > self.rules.cap
        };
        self.standing.iter().enumerate().any(is_over)
            || !self.starts[group].is_empty()
            || self.has_spots(group, &Ledger::new(inputs, self.rules))
    }

    /// Whether a character of the goal is over the cap anywhere.
    fn has_spots(&self, group: usize, ledger: &Ledger) -> bool {
        let mut walkers = 0..ALWAYS_CHECKED.len();
        walkers.any(|walker| !self.goal.spots(self.inputs, group, ledger, walker).is_empty())
    }

    fn ledger_of(&self, group: usize) -> Ledger<'a> {
        let inputs = &self.inputs.groups[group];
        let mut ledger = Ledger::new(inputs, self.rules);
        for (index, model) in self.standing.iter().enumerate() {
            ledger.add(model.clone(), self.goal.has_standing_model(group, index));
        }
        for &feet in &self.starts[group] {
            ledger.add(models::character(ENEMY, feet), true);
        }
        let places = models::places_on_the_floor(self.room, inputs);
        for (walker, class) in ALWAYS_CHECKED.into_iter().enumerate() {
            for &feet in &places {
                ledger.add(models::character(walker, feet), matches!(self.goal, Goal::Everything));
            }
            for feet in models::places_under_lights(self.room, inputs, class) {
                ledger.add(models::character(walker, feet), false);
            }
        }
        ledger
    }

    /// The groups take turns, because they share the masks.
    fn relieve_standing_models(&self, ledgers: &mut [Ledger], masks: &mut Masks) {
        // Lights have to change for a model without a mask, and that may relieve the others too.
        let mut entries = Vec::from_iter(0..self.standing.len());
        entries.sort_by_key(|&entry| self.standing[entry].mask_id.is_some());
        for group in 0..ledgers.len() {
            for &entry in &entries {
                while ledgers[group].has_surplus(entry) {
                    let mut choice = Choice::NONE;
                    choice.try_masks(ledgers, masks, group, entry);
                    choice.try_lights(&ledgers[group], entry);
                    match choice.step {
                        Some(Step::Mask(mask_bit)) => masks.clear(ledgers, mask_bit),
                        Some(Step::Retune { light, tuning }) => {
                            ledgers[group].retune(light, tuning)
                        }
                        None => break,
                    }
                }
            }
        }
    }

    fn relieve_characters(&self, group: usize, ledger: &mut Ledger) {
        for entry in self.standing.len()..ledger.entries.len() {
            relieve_character(ledger, entry);
        }
        for walker in 0..ALWAYS_CHECKED.len() {
            let mut has_changed = true;
            while has_changed {
                has_changed = false;
                for spot in self.goal.spots(self.inputs, group, ledger, walker) {
                    let entry = ledger.add(models::character(walker, spot.feet), true);
                    has_changed |= relieve_character(ledger, entry);
                }
            }
        }
    }

    /// Gives each light back its radius and each of its targets, where the goal holds without.
    fn restore_needless_tunings(&self, group: usize, ledger: &mut Ledger) {
        for light in 0..ledger.tunings.len() {
            let original = ledger.original(light);
            let now = ledger.tunings[light];
            if now.radius.to_bits() != original.radius.to_bits() {
                self.try_restoring(group, ledger, light, Tuning { radius: original.radius, ..now });
            }
            for class in (original.targets - now.targets).iter() {
                let now = ledger.tunings[light];
                let targets = now.targets | class;
                self.try_restoring(group, ledger, light, Tuning { targets, ..now });
            }
        }
    }

    fn try_restoring(&self, group: usize, ledger: &mut Ledger, light: usize, restored: Tuning) {
        let would_overflow = ledger.reached[light].iter().any(|&index| {
            let entry = &ledger.entries[index];
            let others = entry.shares.iter().filter(|share| share.light != light).count();
            entry.is_required
                && others >= self.rules.cap
                && ledger.would_get(entry, light, restored)
        });
        if would_overflow {
            return;
        }
        let now = ledger.tunings[light];
        ledger.retune(light, restored);
        if self.has_spots(group, ledger) {
            ledger.retune(light, now);
        }
    }
}

/// Brings a character at one place under the cap, and says whether that took any step.
fn relieve_character(ledger: &mut Ledger, entry: usize) -> bool {
    let mut has_changed = false;
    while ledger.has_surplus(entry) {
        let mut choice = Choice::NONE;
        choice.try_lights(ledger, entry);
        let Some(Step::Retune { light, tuning }) = choice.step else { break };
        ledger.retune(light, tuning);
        has_changed = true;
    }
    has_changed
}
