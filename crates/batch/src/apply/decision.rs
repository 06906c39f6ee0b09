//! What a recipe makes of one room, which may have been modified before.

use litview_base::FileError;
use litview_recipe::Recipe;
use litview_room::{Originals, Room};
use serde::Serialize;

use super::originals;

/// What to do with a room whose lights differ from its original's, and are not yet the recipe's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum IfModified {
    /// Leave it as it is.
    #[default]
    Leave,
    /// Apply the recipe to the original's lights. The room's other files stay as they are.
    FromOriginal,
    /// Apply the recipe to the lights that it has now.
    OnTop,
}

/// Whether a recipe changes a room, or why it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// It gets other lights.
    Changed,
    /// Its lights are the result of this recipe already.
    AlreadyApplied,
    /// The recipe finds nothing to change in it.
    Unaffected,
    /// It is left as it is because of [`IfModified::Leave`].
    Modified,
    /// The run was cancelled before it came to this room.
    Cancelled,
}

/// A room as a recipe leaves it.
#[derive(Clone, Debug)]
pub struct Decision {
    /// It has unsaved edits only if the status is [`Status::Changed`].
    pub room: Room,
    /// Whether it changes.
    pub status: Status,
    /// The indices of the steps that have an effect in this room.
    pub(super) effective_steps: Vec<usize>,
}

impl Decision {
    /// Reads the room's original, if it has one, and writes nothing.
    pub fn new(
        room: &Room,
        recipe: &Recipe,
        if_modified: IfModified,
        originals: &Originals,
    ) -> Result<Self, FileError> {
        let name = room.name_in_recipes();
        if !recipe.steps.iter().any(|step| step.is_for_room(&name)) {
            return Ok(Self::leave(room, Status::Unaffected));
        }
        let Some(original) = originals::original_if_modified(room, originals)? else {
            // Another tool may have changed the rest of the archive since the recipe was applied.
            // Its `.bak` is then no original any more, but the lights still have the recipe.
            let applied = Self::applied(room, recipe, room)?;
            if applied.status == Status::Changed && Self::is_result_of_an_earlier_run(room, recipe)
            {
                let effective_steps = applied.effective_steps;
                return Ok(Self { effective_steps, ..Self::leave(room, Status::AlreadyApplied) });
            }
            return Ok(applied);
        };
        let from_original = Self::applied(&room.with_lit(original.lit().clone()), recipe, room)?;
        if from_original.status == Status::Unaffected {
            return Ok(Self { status: Status::AlreadyApplied, ..from_original });
        }
        if if_modified == IfModified::FromOriginal {
            originals::check_that_parts_fit(room, &original, originals)?;
            return Ok(from_original);
        }

        let on_top = Self::applied(room, recipe, room)?;
        let changes_present_lights = on_top.status == Status::Changed;
        if !changes_present_lights && from_original.effective_steps.is_empty() {
            return Ok(on_top);
        }
        let effective_steps =
            [from_original.effective_steps, on_top.effective_steps.clone()].concat();
        if if_modified == IfModified::Leave {
            return Ok(Self { effective_steps, ..Self::leave(room, Status::Modified) });
        }
        if !changes_present_lights || Self::is_result_of_an_earlier_run(room, recipe) {
            return Ok(Self { effective_steps, ..Self::leave(room, Status::AlreadyApplied) });
        }
        Ok(on_top)
    }

    pub(super) fn leave(room: &Room, status: Status) -> Self {
        Self { room: room.clone(), status, effective_steps: Vec::new() }
    }

    /// The recipe applied to the lights of `start`, as a change to the room that is `on_disk`.
    fn applied(start: &Room, recipe: &Recipe, on_disk: &Room) -> Result<Self, FileError> {
        let applied = recipe.apply(&start.light_snapshot(), &on_disk.name_in_recipes());
        let applied = applied.map_err(|cause| on_disk.error(cause))?;
        let steps = 0..recipe.steps.len();
        let effective_steps =
            steps.filter(|step| !applied.unchanged_steps.contains(step)).collect();
        let room = start.with_light_snapshot(applied.snapshot);
        if would_store_the_same(&room, on_disk) {
            return Ok(Self { effective_steps, ..Self::leave(on_disk, Status::Unaffected) });
        }
        Ok(Self { room, status: Status::Changed, effective_steps })
    }

    /// Every run in place has kept the lights that it started from as an earlier version.
    fn is_result_of_an_earlier_run(room: &Room, recipe: &Recipe) -> bool {
        originals::earlier_versions(room).any(|earlier| {
            let result = Self::applied(&room.with_lit(earlier.lit().clone()), recipe, room);
            result.is_ok_and(|result| result.status == Status::Unaffected)
        })
    }
}

/// Some layouts round values when they store them, so the bytes can be equal where values are not.
fn would_store_the_same(edited: &Room, on_disk: &Room) -> bool {
    let have_same_bytes = || match (edited.stored().to_bytes(), on_disk.stored().to_bytes()) {
        (Ok(new), Ok(old)) => new == old,
        _ => false,
    };
    edited.same_lights_as(on_disk) || have_same_bytes()
}
