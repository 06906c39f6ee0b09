//! Writes the demo room, a ruined chapel and its yard: `cargo run --example make_demo`.

mod cameras;
mod chapel;
mod collision;
mod furniture;
mod glass;
mod lights;
mod noise;
mod plan;
mod props;
mod scene;
mod shade;
mod shapes;
mod textures;
mod wall;
mod yard;

use std::{fs, path::Path};

use anyhow::Context;
use litview_maker::{TextureRef, cam, dat, pack, sar, sat, smd, smx, udas};

use scene::Scene;
use textures::Texture;

/// The pack of room r001.
const PACK: u32 = 0x4400_0001;

fn main() -> anyhow::Result<()> {
    let mut scene = Scene::default();
    chapel::build(&mut scene);
    furniture::build(&mut scene);
    yard::build(&mut scene);
    shade::bake(&mut scene);
    // These cast no baked shade.
    props::add_fire(&mut scene);
    yard::weather_vane(&mut scene);

    let mut textures = Vec::new();
    let mut images = Vec::new();
    for (index, texture) in (0..).zip(Texture::ALL) {
        let image = texture.paint();
        let width = image.width().try_into()?;
        let height = image.height().try_into()?;
        textures.push(TextureRef { pack: PACK, index, width, height });
        let encode = if texture.is_opacity_map() { litview_maker::tga } else { litview_maker::dds };
        images.push(encode(&image)?);
    }
    let room = dat(&[
        ("CAM", &cam(&cameras::areas())?),
        ("SAT", &sat(&scene.collision.triangles)?),
        ("LIT", &lights::lit().to_bytes()?),
        ("SMD", &smd(&scene.entries, &scene.models, &textures)?),
        ("SMX", &smx(&scene.settings)?),
        ("ETM", &props::models(&textures)?),
        ("ETS", &props::places()?),
        ("SAR", &sar(&[lights::shade_of_the_tree()])?),
    ])?;
    save("r001.udas", &udas(&room)?)?;
    save(&format!("{PACK:08x}.pack"), &pack(PACK, &images)?)
}

fn save(name: &str, bytes: &[u8]) -> anyhow::Result<()> {
    let checkout = std::env::var_os("CARGO_MANIFEST_DIR").context("start this with `cargo run`")?;
    let path = Path::new(&checkout).join("assets/demo").join(name);
    fs::write(&path, bytes).with_context(|| path.display().to_string())
}
