//! Changes to the lights and masks.
//!
//! `litview-edit` makes the changes to the lights. The editor only says where they apply, from
//! what is selected, and records the result so that it can be undone.

mod across_groups;
mod areas;
mod cap_test;
mod grading;
mod history;
mod labels;
mod notices;
mod parent;
mod pieces;
mod remedy;
mod selection;
mod warnings;

use std::collections::BTreeSet;
use std::sync::Arc;

use litview_edit::{EditError, Groups, LightAt, Outcome, Snapshot};
use litview_lit::{Group, Light, Value};
use litview_recipe::Recipe;
use litview_scenery::Bounds;

pub use across_groups::{LampEdit, LampVerb};
pub use areas::AreaEdit;
pub use grading::{Grading, RecipeFile};
pub(crate) use history::History;
pub use pieces::PieceEdit;

use crate::{Editor, Notice, Question, Remedy, Tool};

/// One change. Those that name no light or group act on the selected lights, or the chosen group.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Sets a field of the selected light by its key. Other selected lights change likewise.
    LightField(&'static str, Value),
    /// Gives all selected lights this value of a field, with no regard to how they differed.
    SameLightField(&'static str, Value),
    /// Puts the selected lights on the piece or prop with this index in the scenery, or with `None`
    /// takes them off their parents. They stay where they are in the world.
    Parent(Option<usize>),
    /// Sets a field of the chosen group by its key.
    GroupField(&'static str, Value),
    /// Adds a light to the chosen group, and selects it.
    Add(Box<Light>),
    /// Sets the fields that a clipping has in the chosen group, adds its lights, and selects them.
    Paste(litview_edit::Clipping),
    /// The same, for the light of a preset.
    AddPreset(litview_edit::Clipping),
    /// Names a lamp, or with an empty text takes its name away.
    Rename(litview_edit::LampId, String),
    /// Adds a light beside each selected one, and selects the new ones.
    Duplicate,
    /// Select masks name lights by index, so any but the last are only switched off.
    Delete,
    /// Adds, removes or switches on one lamp in any groups.
    Lamp(LampEdit),
    /// Adds a camera area, or changes the selected one.
    Area(AreaEdit),
    /// Empties a slot, so that its areas fall back to group 0.
    DeleteGroup(usize),
    /// Copies the selected lights to the groups in these slots.
    Copy(BTreeSet<usize>),
    /// Applies a recipe. Within one step, it replaces a grade just before it.
    Grade(Arc<Recipe>),
    /// Gives an empty slot a copy of a group, and grows the table if it has to.
    Fill {
        /// The slot to fill.
        slot: usize,
        /// The slot of the group to copy.
        from: usize,
    },
    /// Replaces all groups with the lights of the [cap test](litview_lighting::cap_test).
    CapTest,
    /// Carries out one of the [remedies](Editor::remedies).
    Remedy(Remedy),
    /// Changes the SMX records of the selected pieces.
    Piece(PieceEdit),
}

impl Edit {
    fn is_of_the_chosen_group(&self) -> bool {
        if let Self::Remedy(remedy) = self {
            return remedy.changes_lights();
        }
        !matches!(
            self,
            Self::Copy(..)
                | Self::Grade(_)
                | Self::CapTest
                | Self::Rename(..)
                | Self::Fill { .. }
                | Self::Lamp(_)
                | Self::Area(_)
                | Self::DeleteGroup(_)
                | Self::Piece(_)
        )
    }
}

impl Editor {
    /// The highest slot that a camera area can name.
    pub const LAST_SLOT: usize = litview_edit::LAST_SLOT;

    pub(crate) fn edit(&mut self, edit: Edit) {
        if !self.is_idle() {
            return;
        }
        let slot = self.choices.slot;
        if edit.is_of_the_chosen_group() && slot != 0 && self.room().lit().is_slot_empty(slot) {
            self.ask(Question::EmptySlot { slot, edit });
            return;
        }
        // A value that is being typed can be refused and then accepted, as 0 on the way to 0.5 is.
        if self.problem == self.refusal.take() {
            self.problem = None;
        }
        if let Err(refusal) = self.try_edit(&edit) {
            self.refusal = Some(refusal.to_string());
            self.problem.clone_from(&self.refusal);
        }
    }

    fn try_edit(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let chosen = self.choices.slot;
        if edit.is_of_the_chosen_group() && self.room().lit().damaged_group(chosen).is_some() {
            // Group 0 is shown in its place, and is not the one that the user means.
            return Err(EditError::DamagedGroup(chosen).into());
        }
        let slot = self.slot();
        let this_group = Groups::Slots([slot].into());
        let lights = || self.room().light_snapshot();
        let selected = || self.selected_lamps_in(self.groups_to_edit());
        let label = self.label(edit);
        let outcome = match edit {
            Edit::Piece(edit) => return Ok(self.edit_pieces(*edit, label)?),
            Edit::Remedy(remedy) => return self.carry_out(remedy, label),
            Edit::Area(edit) => return self.edit_area(edit, label),
            Edit::Grade(recipe) => {
                self.grade(recipe, label);
                return Ok(());
            }
            Edit::CapTest => {
                self.put_cap_test(label);
                return Ok(());
            }
            Edit::Parent(model) => self.with_parent(*model)?.into(),
            Edit::SameLightField(key, value) => {
                lights().set_in_lights(&selected(), key, value, None)?
            }
            Edit::LightField(key, value) => {
                let leader = self.choices.selected_light().map(|index| LightAt { slot, index });
                lights().set_in_lights(&selected(), key, value, leader)?
            }
            Edit::GroupField(key, value) => {
                let set =
                    |group: &mut Group| Ok(group.set(self.room().lit().layout, key, value)?);
                self.lights_with_a_group()?.map_groups(&this_group, self.room_size(), set)?.into()
            }
            Edit::Add(light) => {
                self.lights_with_a_group()?.paste(&this_group, &Light::clone(light).into())?
            }
            Edit::Paste(clipping) | Edit::AddPreset(clipping) => {
                self.lights_with_a_group()?.paste(&this_group, clipping)?
            }
            Edit::Rename(lamp, name) => lights().rename(*lamp, name)?.into(),
            Edit::Duplicate => lights().duplicate(&selected())?,
            Edit::Delete => lights().delete(&selected())?,
            Edit::Lamp(edit) => edit.applied_to(&lights())?,
            Edit::DeleteGroup(slot) => lights().delete_group(*slot)?.into(),
            Edit::Copy(slots) => {
                lights().copy(&self.selected_lamps_in(Groups::Slots(slots.clone())), slot)?
            }
            Edit::Fill { slot, from } => lights().fill(*slot, *from)?.into(),
        };
        self.take_outcome(edit, outcome, label);
        Ok(())
    }

    /// The lights, for an edit that needs a group in force. A file with no group 0 gets one.
    fn lights_with_a_group(&self) -> Result<Snapshot, EditError> {
        let lights = self.room().light_snapshot();
        if lights.lit().group(self.slot()).is_some() { Ok(lights) } else { lights.fill(0, 0) }
    }

    fn take_outcome(&mut self, edit: &Edit, outcome: Outcome, label: String) {
        let notice = self.notice_of(edit, &outcome);
        if *edit == Edit::DeleteGroup(self.slot()) && self.choices.selected_light().is_some() {
            // Its index would name a light of group 0.
            self.select(None);
        }
        let Outcome { snapshot, added, updated, .. } = outcome;
        let before = self.room().clone();
        self.record(self.room().with_light_snapshot(snapshot), label);
        let only_sets_fields =
            matches!(edit, Edit::LightField(..) | Edit::SameLightField(..) | Edit::GroupField(..));
        let area_warning = if only_sets_fields {
            None
        } else {
            self.light_area_warning(before.lit(), self.room().lit())
        };
        let selects =
            matches!(edit, Edit::Add(_) | Edit::Duplicate | Edit::Paste(_) | Edit::AddPreset(_));
        if selects && !added.is_empty() {
            let here = added.iter().filter(|light| light.slot == self.slot());
            let here: BTreeSet<_> = here.map(|light| light.index).collect();
            self.select_lights(here.first().copied(), here);
            if matches!(self.choices.tool, Tool::Place(_)) {
                self.choices.tool = Tool::Select;
            }
        }
        if matches!(edit, Edit::Parent(_)) && self.choices.tool == Tool::PickParent {
            self.choices.tool = Tool::Select;
        }
        let mut placed = [added, updated].concat();
        placed.sort();
        let warning = self.placement_warning(&placed);
        self.notice =
            [notice, warning, area_warning].into_iter().flatten().reduce(Notice::followed_by);
    }

    /// The distance from one corner of the room to the opposite one.
    fn room_size(&self) -> f32 {
        Bounds::around(self.landmarks()).map_or(0.0, |bounds| bounds.size().length())
    }
}

/// Why an [`Edit`] was not made.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error(transparent)]
    Lights(#[from] EditError),
    #[error(transparent)]
    Area(#[from] litview_camera::AreaError),
    #[error(transparent)]
    Cam(#[from] litview_room::UnreadableCam),
    #[error(transparent)]
    Parent(#[from] parent::ParentError),
    #[error("no camera area is selected")]
    NoArea,
    #[error(transparent)]
    Pieces(#[from] litview_room::SmxError),
}
