//! The work on files that the editor asks for.

use std::path::PathBuf;
use std::sync::Arc;

use litview_recipe::Recipe;
use litview_room::{Destination, EarlierVersion, Room, SaveOptions, SavePlan, plan_save, restore};

use crate::{Action, Editor, RecipeFile};

/// One piece of such work.
#[derive(Clone, Debug)]
pub enum FileTask {
    /// Work out what a save would do.
    PlanSave(Room, Destination, SaveOptions),
    /// Carry out a plan that has all the consent that it needs.
    Write(Box<SavePlan>),
    /// Find the earlier versions of the room's files.
    ListVersions(Room),
    /// Put one of them back.
    Restore(EarlierVersion),
    /// Read a recipe.
    LoadRecipe(PathBuf),
    /// Write a recipe.
    SaveRecipe(PathBuf, Arc<Recipe>),
}

impl FileTask {
    /// Does the work, and gives the action that tells the editor the result.
    pub fn run(self) -> Action {
        match self {
            Self::PlanSave(room, to, options) => {
                Action::SavePlanned(plan_save(&room, &to, options).map(Box::new))
            }
            Self::Write(plan) => Action::SaveWritten(plan.execute().map(Box::new)),
            Self::ListVersions(room) => Action::VersionsListed(room.earlier_versions()),
            Self::LoadRecipe(path) => Action::RecipeFileDone(RecipeFile::load(path)),
            Self::SaveRecipe(path, recipe) => {
                Action::RecipeFileDone(RecipeFile::save(&path, &recipe))
            }
            Self::Restore(version) => {
                let outcome = restore(&version).map(Box::new);
                Action::Restored(version, outcome)
            }
        }
    }
}

/// Applies an action, and then runs every task that follows from it. A save is thus over before the
/// next action comes.
pub fn apply_with_files(editor: &mut Editor, action: Action) {
    editor.apply(action);
    while let Some(task) = editor.take_file_task() {
        editor.apply(task.run());
    }
}
