//! Applying a recipe to many rooms.
//!
//! No room gets a recipe twice: one whose lights are the result of it already is left as it is. So a
//! run that was stopped can simply be run again.

mod decision;
mod originals;
mod summary;

use litview_base::{FileError, Finding};
use litview_check::{added_findings, added_findings_in_values, may_select_more};
use litview_lighting::RuleChoice;
use litview_recipe::Recipe;
use litview_room::{OpenOptions, Originals, Room};
use serde::Serialize;

use crate::{Batch, Edited, RoomOutcome, RunControl};
pub use decision::{Decision, IfModified, Status};
pub use summary::{Summary, Tally};

/// How to apply a recipe.
#[derive(Clone, Debug, Default)]
pub struct ApplyOptions {
    /// What to do with a room whose lights differ from its original's.
    pub if_modified: IfModified,
    /// How to read the rooms.
    pub open: OpenOptions,
    /// The rules by which new findings are judged.
    pub rules: RuleChoice,
}

/// What a recipe did in one room.
#[derive(Clone, Debug, Serialize)]
pub struct RoomReport {
    /// Whether the room changed, or why it did not.
    pub status: Status,
    /// How many groups changed.
    pub groups_changed: usize,
    /// How many lights changed. The copies of a lamp in several groups each count.
    pub lights_changed: usize,
    /// The findings that the room did not have before.
    pub new_findings: Vec<Finding>,
    /// The indices of the steps that have an effect in this room.
    #[serde(skip)]
    effective_steps: Vec<usize>,
}

impl Batch {
    /// Applies a recipe to the first LIT of every room, and saves those that change.
    /// `on_each_room` is called once for each room, from any thread.
    pub fn apply(
        &self,
        recipe: &Recipe,
        options: &ApplyOptions,
        control: &RunControl,
        on_each_room: impl Fn() + Sync,
    ) -> Vec<RoomOutcome<RoomReport>> {
        let originals = Originals::default();
        let edit = |room: &Room| {
            let decision = match control.is_cancelled() {
                true => Decision::leave(room, Status::Cancelled),
                false => Decision::new(room, recipe, options.if_modified, &originals)?,
            };
            options.report_on(room, decision)
        };
        let count_room = control.counter(self.room_count());
        self.run(&options.for_lights_only(), edit, || {
            count_room();
            on_each_room();
        })
    }

    /// Counts what [`Self::apply`] would do. It writes nothing, and looks for no findings.
    pub fn survey(&self, recipe: &Recipe, options: &ApplyOptions, control: &RunControl) -> Tally {
        let originals = Originals::default();
        let look = |room: &Room| {
            let status = match control.is_cancelled() {
                true => Status::Cancelled,
                false => Decision::new(room, recipe, options.if_modified, &originals)?.status,
            };
            Ok(Edited { room: room.clone(), report: status, belongs_in_mod: false })
        };
        let count_room = control.counter(self.room_count());
        let outcomes = self.run(&options.for_lights_only(), look, count_room);
        Tally::of(&outcomes, |status| *status)
    }
}

impl ApplyOptions {
    fn for_lights_only(&self) -> OpenOptions {
        OpenOptions { lights_only: true, ..self.open.clone() }
    }

    fn report_on(
        &self,
        before: &Room,
        decision: Decision,
    ) -> Result<Edited<RoomReport>, FileError> {
        let Decision { room, status, effective_steps } = decision;
        let mut report = RoomReport {
            status,
            groups_changed: 0,
            lights_changed: 0,
            new_findings: Vec::new(),
            effective_steps,
        };
        if status == Status::Changed {
            report.count_changes(before, &room);
            report.new_findings = self.new_findings(before, &room)?;
        }
        // A mod must hold every room that has the recipe, also one that needs no change for that.
        Ok(Edited { room, report, belongs_in_mod: status == Status::AlreadyApplied })
    }

    /// Reading the scenery costs more than all the rest, so it is read only if it can matter.
    fn new_findings(&self, before: &Room, after: &Room) -> Result<Vec<Finding>, FileError> {
        if !may_select_more(before, after) {
            return Ok(added_findings_in_values(before, after));
        }
        let after = after.with_scenery()?;
        let rules = self.rules.for_layout(after.lit().layout);
        Ok(added_findings(&after.as_loaded(), &after, rules))
    }
}

impl RoomReport {
    fn count_changes(&mut self, before: &Room, after: &Room) {
        for (slot, group) in after.groups() {
            let old_group = before.lit().group(slot);
            let old_lights = old_group.map_or(&[][..], |old| &old.lights);
            let lights = group.lights.iter().enumerate();
            let changed = lights.filter(|&(index, light)| old_lights.get(index) != Some(light));
            self.lights_changed += changed.count();
            self.groups_changed += usize::from(old_group != Some(group));
        }
    }
}
