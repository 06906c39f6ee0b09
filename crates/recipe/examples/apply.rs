//! Applies a recipe file to a LIT: `cargo run -p litview-recipe --example apply RECIPE IN OUT`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use litview_edit::Snapshot;
use litview_lit::Lit;
use litview_recipe::Recipe;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [recipe, input, output] = &paths[..] else { return Err("give RECIPE IN OUT".into()) };
    let lights = Snapshot::new(Lit::read(&fs::read(input)?)?.upgraded());
    let applied = Recipe::load(recipe)?.apply(&lights, "")?;
    fs::write(output, applied.snapshot.lit().to_bytes()?)?;
    Ok(())
}
