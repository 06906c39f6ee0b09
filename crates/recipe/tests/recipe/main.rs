//! Recipes, from outside.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod applying;
mod built_in;
mod schema;
mod text;

use litview_edit::Snapshot;
use litview_lit::Group;
use litview_recipe::Recipe;

/// The lights that a text form describes.
fn lights(text: &str) -> Snapshot {
    Snapshot::new(litview_text_form::read(text).unwrap())
}

/// A recipe of one step with these lines.
fn step(lines: &str) -> Recipe {
    Recipe::read(&format!("litview_recipe = 1\n[[step]]\n{lines}")).unwrap()
}

fn first_group_after(recipe: &Recipe, before: &Snapshot) -> Group {
    recipe.apply(before, "r100").unwrap().snapshot.lit().group(0).unwrap().clone()
}
