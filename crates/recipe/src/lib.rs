//! Recipes: steps that change the lights of any room. `docs/recipes.md` describes their text.
//!
//! A [`Recipe`] is a list of [`Step`]s. A step chooses rooms, groups and perhaps lights, and its
//! [`Operation`]s each set, add to, multiply or blend one field of them.
//!
//! ```
//! use std::sync::Arc;
//! use litview_edit::Snapshot;
//! use litview_lit::{Group, Layout, Light, Lit};
//! use litview_recipe::Recipe;
//!
//! let recipe = Recipe::read("litview_recipe = 1\n[[step]]\nlights = ''\nset.radius = 900")?;
//! let group = Group { lights: vec![Light::default()], ..Group::default() };
//! let before = Snapshot::new(Lit::new(Layout::Pc, vec![Some(Arc::new(group))]));
//!
//! let after = recipe.apply(&before, "r100")?.snapshot;
//! assert_eq!(after.lit().group(0).map(|group| group.lights[0].radius), Some(900.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod apply;
mod arithmetic;
mod built_in;
mod file;
mod key;
mod operation;
mod read;
mod step;
mod write;

pub use apply::{Applied, ApplyError, Refusal};
pub use built_in::{BUILT_IN, BuiltIn};
pub use key::{Key, Subject};
pub use operation::{Mistake, Operand, Operation, Verb};
pub use step::{LightChoice, Recipe, Step};

/// The value of the `litview_recipe` key. It rises only when older releases could not read what we
/// write.
pub const RECIPE_VERSION: i64 = 1;

/// The key that marks a TOML file as a recipe.
const VERSION_KEY: &str = "litview_recipe";

/// The JSON Schema of recipes, with which editors complete and explain their keys.
pub const SCHEMA: &str = include_str!("../../../assets/litview-recipe.schema.json");
