//! The files and folders that the user can be asked for.

use std::path::PathBuf;
use std::sync::Arc;

use litview_editor::Action;
use litview_recipe::Recipe;
use litview_room::OpenOptions;

use crate::Request;

/// What a path is being asked for.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// Any document to open.
    File,
    /// The folder of a room, the game or a mod.
    Folder,
    /// Lights or a screenshot to compare with.
    Comparison,
    /// Geometry for the room that was opened with these options.
    Scene(OpenOptions),
    /// A recipe to load.
    Recipe,
    /// A place for this recipe.
    RecipeDestination(Arc<Recipe>),
}

impl Wanted {
    /// The title of the dialog.
    pub fn title(&self) -> &'static str {
        match self {
            Self::File => "Open a file",
            Self::Folder => "Open the folder of a room, the game or a mod",
            Self::Comparison => "Compare with a file or a screenshot",
            Self::Scene(_) => "Use other geometry",
            Self::Recipe => "Load a recipe",
            Self::RecipeDestination(_) => "Save the recipe",
        }
    }

    /// What is to be done with the path that the user has chosen.
    pub fn request_for(self, path: PathBuf) -> Request {
        match self {
            Self::File | Self::Folder => Request::Open(path),
            Self::Comparison => Request::CompareWith(path),
            Self::Recipe => Action::LoadRecipe(path).into(),
            Self::RecipeDestination(recipe) => Action::SaveRecipe(path, recipe).into(),
            Self::Scene(options) => {
                Request::Reopen(OpenOptions { scene: Some(path), scene_scale: None, ..options })
            }
        }
    }
}
