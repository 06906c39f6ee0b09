//! Writes the demo room into `assets/`: `cargo run --example make_demo`.

mod lights;

use std::path::Path;

fn main() -> anyhow::Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    litview_room::replace_file(&assets.join("demo.lit"), &lights::lit().to_bytes()?)?;
    Ok(())
}
