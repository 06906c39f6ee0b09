//! Recipes on disk.

use std::path::Path;

use litview_base::{FileError, ForFile};
use litview_text_form::{decode, parse_toml};
use litview_writer::{OldFile, Plan, VersionStore};

use crate::{Recipe, VERSION_KEY};

/// Far above any recipe. The parser has a lower limit of its own.
const SIZE_LIMIT: u64 = 16 << 20;

/// A save would have replaced some other kind of file.
#[derive(Debug, thiserror::Error)]
#[error("this file is not a recipe, so it was left as it is: choose another name")]
struct NotARecipe;

impl Recipe {
    /// Reads a recipe file.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let bytes = litview_base::read(path, SIZE_LIMIT).for_file(path)?;
        let recipe = decode(&bytes).and_then(|text| Self::read(&text));
        recipe.map_err(|mistake| mistake.in_file(path))
    }

    /// Writes it to a file, which must be new, empty or a recipe. An earlier recipe is kept as
    /// [`litview_writer`] keeps any file.
    pub fn save(&self, path: &Path, store: VersionStore) -> Result<(), FileError> {
        let text = self.to_string();
        // Whatever is saved has to load again.
        Self::read(&text).map_err(|mistake| mistake.in_file(path))?;
        let old = OldFile::read(path)?;
        if old.bytes().is_some_and(|bytes| !bytes.is_empty() && !is_recipe(bytes)) {
            return Err(FileError::new(path, NotARecipe));
        }
        let mut plan = Plan::new(store);
        plan.write(old, text.into_bytes())?;
        plan.execute()
    }
}

/// Whether these are the bytes of a TOML file that calls itself a recipe. It may have mistakes.
fn is_recipe(bytes: &[u8]) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    parse_toml(&text).is_ok_and(|document| document.contains_key(VERSION_KEY))
}
