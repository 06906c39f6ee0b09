//! Grading: applying a recipe to the open room, and loading and saving recipes.
//!
//! Within one step of undo, each grade replaces the one before it. So the picture can follow a
//! recipe while it is being tuned.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_base::FileError;
use litview_recipe::{ApplyError, Recipe};
use litview_writer::VersionStore;

use crate::Editor;

/// What came of the latest grade, and of the latest work on a recipe's file.
#[derive(Clone, Debug, Default)]
pub struct Grading {
    /// The indices of the recipe's steps that changed nothing.
    pub unchanged_steps: Vec<usize>,
    /// Why the recipe was not applied, if it was not.
    pub refusal: Option<ApplyError>,
    /// Each load or save gives a new `Arc`.
    pub file: Option<Arc<RecipeFile>>,
}

/// How a load or a save of a recipe has ended.
#[derive(Clone, Debug, PartialEq)]
pub enum RecipeFile {
    /// This file holds this recipe.
    Loaded(PathBuf, Recipe),
    /// The recipe is now in this file.
    Saved(PathBuf),
    /// It failed, for this reason.
    Failed(FileError),
}

impl RecipeFile {
    pub(crate) fn load(path: PathBuf) -> Self {
        match Recipe::load(&path) {
            Ok(recipe) => Self::Loaded(path, recipe),
            Err(error) => Self::Failed(error),
        }
    }

    /// A name without an extension gets `.toml`.
    pub(crate) fn save(path: &Path, recipe: &Recipe) -> Self {
        let needs_extension = path.extension().is_none() && !path.is_dir();
        let path = if needs_extension { path.with_extension("toml") } else { path.to_owned() };
        match recipe.save(&path, VersionStore::of_user()) {
            Ok(()) => Self::Saved(path),
            Err(error) => Self::Failed(error),
        }
    }
}

impl Editor {
    /// What came of the latest [`Edit::Grade`](crate::Edit::Grade).
    pub fn grading(&self) -> &Grading {
        &self.grading
    }

    pub(super) fn grade(&mut self, recipe: &Recipe, label: String) {
        let ungraded = self.history.open.as_ref().and_then(|step| step.before_grade.clone());
        let ungraded = ungraded.unwrap_or_else(|| self.room().light_snapshot());
        match recipe.apply(&ungraded, &self.room().name_in_recipes()) {
            Ok(applied) => {
                self.record(self.room().with_light_snapshot(applied.snapshot), label);
                if let Some(step) = &mut self.history.open {
                    step.before_grade = Some(ungraded);
                }
                self.notice = None;
                self.grading.unchanged_steps = applied.unchanged_steps;
                self.grading.refusal = None;
            }
            Err(refusal) => {
                self.grading.unchanged_steps.clear();
                self.grading.refusal = Some(refusal);
            }
        }
    }
}
