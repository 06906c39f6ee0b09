//! Reads a LIT, makes every light half as bright again, and writes the result to another file.
//!
//!     cargo run -p litview-lit --example brighten -- r101.LIT brighter.LIT

use std::error::Error;
use std::sync::Arc;
use std::{env, fs};

use litview_lit::Lit;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).collect();
    let [input, output] = &paths[..] else { return Err("usage: brighten INPUT OUTPUT".into()) };
    fs::write(output, brighten(&fs::read(input)?)?)?;
    Ok(())
}

/// The bytes of the same file with brighter lights.
pub fn brighten(bytes: &[u8]) -> Result<Vec<u8>, litview_lit::Error> {
    let mut lit = Lit::read(bytes)?;
    for group in lit.slots.iter_mut().flatten() {
        // Slots can share a group. `make_mut` gives each its own copy, so no light changes twice.
        for light in &mut Arc::make_mut(group).lights {
            light.intensity *= 1.5;
        }
    }
    lit.to_bytes()
}
