//! The files and folders that the user can be asked for.

use std::path::PathBuf;
use std::sync::Arc;

use litview_editor::Action;
use litview_recipe::Recipe;
use litview_room::OpenOptions;

use crate::Request;

/// What a path is being asked for. It is displayed as the title of the dialog.
#[derive(Clone, Debug, strum::Display)]
pub enum Wanted {
    /// Any document to open.
    #[strum(to_string = "Open a file")]
    File,
    /// The folder of a room, the game or a mod.
    #[strum(to_string = "Open the folder of a room, the game or a mod")]
    Folder,
    /// Lights or a screenshot to compare with.
    #[strum(to_string = "Compare with a file or a screenshot")]
    Comparison,
    /// Geometry for the room that was opened with these options.
    #[strum(to_string = "Use other geometry")]
    Scene(OpenOptions),
    /// A recipe to load.
    #[strum(to_string = "Load a recipe")]
    Recipe,
    /// A place for this recipe.
    #[strum(to_string = "Save the recipe")]
    RecipeDestination(Arc<Recipe>),
}

impl Wanted {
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
