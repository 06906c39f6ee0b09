//! The village as the consoles store it, in extracted folders, with the images inside the SMDs.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use litview_lit::{Layout, Lit};
use litview_maker::{self as maker, CmprImage, Ps2Image};
use litview_room::{OpenOptions, Room, TextureCounts};

use crate::lights;
use crate::row::{Row, median, timed};
use crate::scenery::PIECE_TRIANGLES;
use crate::village::{PIECES, SIZES, SMDS, TEXTURES, grain, placed_models};

const TARGET_MS: f64 = 250.0;
/// A PS2 room is one SMD, whose materials can name fewer images than the village has.
const PS2_TEXTURES: usize = 240;

/// One row for each console.
pub fn rows(folder: &Path) -> Result<Vec<Row>> {
    Ok(vec![gamecube(&folder.join("gamecube"))?, ps2(&folder.join("ps2"))?])
}

/// A main SMD and one block.
fn gamecube(stage: &Path) -> Result<Row> {
    let pieces = PIECES / SMDS;
    let images = cmpr_images()?;
    let files =
        [("r100/r100_004.SMD", vec![pieces as u32]), ("r100_00/r100_00_000.SMD", Vec::new())];
    let mut size = 0;
    for (number, (name, blocks)) in files.into_iter().enumerate() {
        let own_images = &images[number * TEXTURES / SMDS..][..TEXTURES / SMDS];
        let (entries, models) = placed_models(number, pieces, own_images.len());
        let smd = maker::gamecube_smd(&entries, &models, own_images, &blocks)?;
        size += smd.len();
        write(&stage.join(name), &smd)?;
    }
    let lit = stage.join("r100/r100_002.LIT");
    write(&lit, &lights::lit().converted(Layout::GameCube)?.to_bytes()?)?;
    opening("GameCube", &lit, size, TEXTURES)
}

/// The village's images with half their sides. At 7 MB they fit in the console's 24 MB of memory,
/// which the PC's would not.
fn cmpr_images() -> Result<Vec<CmprImage>> {
    let mut random = Rng::with_seed(0);
    let compress = |(width, height)| CmprImage::new(&grain((width / 2, height / 2), &mut random));
    let kinds = SIZES.into_iter().map(compress).collect::<Result<Vec<_>, _>>()?;
    let mut images: Vec<_> = kinds.iter().cycle().take(TEXTURES).cloned().collect();
    // Equal images would be shared, so each has its number in its first block.
    for (number, image) in (0u32..).zip(&mut images) {
        image.levels[0][..4].copy_from_slice(&number.to_be_bytes());
    }
    Ok(images)
}

/// One SMD, in which all pieces but a few have baked colours.
fn ps2(stage: &Path) -> Result<Row> {
    let (entries, mut models) = placed_models(0, PIECES, PS2_TEXTURES);
    for (number, model) in models.iter_mut().enumerate() {
        model.has_colors = number % 25 != 0;
        model.vertices_mut().for_each(|vertex| vertex.color = [96, 80, 64, 128]);
    }
    let smd = maker::ps2_smd(&entries, &models, &swizzled_images())?;
    write(&stage.join("r100/r100_004.SMD"), &smd)?;
    let lit = stage.join("r100/r100_002.LIT");
    write(&lit, &Lit::new(Layout::Ps2, lights::lit().slots).to_bytes()?)?;
    opening("PS2", &lit, smd.len(), PS2_TEXTURES)
}

/// Noise of the GameCube images' sizes, with 4 and 8 bits in turn.
fn swizzled_images() -> Vec<Ps2Image> {
    let mut random = Rng::with_seed(0);
    let image = |number: usize| {
        let (width, height) = SIZES[number % SIZES.len()];
        let last_color = if number.is_multiple_of(2) { 15 } else { 255 };
        let mut image = Ps2Image { width: width / 2, height: height / 2, ..Ps2Image::default() };
        let texels = 0..u32::from(image.width) * u32::from(image.height);
        image.indices = texels.map(|_| random.u8(..=last_color)).collect();
        image.palette = (0..=last_color).map(|level| [level, level, level, 128]).collect();
        image
    };
    (0..PS2_TEXTURES).map(image).collect()
}

/// Opens the room of `lit`, whose SMDs have `size` bytes, and makes sure that all of it was read.
fn opening(console: &str, lit: &Path, size: usize, textures: usize) -> Result<Row> {
    let time = median(3, |_| {
        let (room, time) = timed(|| Room::open(lit, &OpenOptions::default()));
        let room = room?;
        let triangles = room.scenery().triangle_count();
        let counts = room.texture_counts();
        ensure!(triangles == PIECES * PIECE_TRIANGLES, "{triangles} triangles");
        ensure!(counts == TextureCounts { in_use: textures, missing: 0 }, "{counts:?}");
        Ok(time)
    })?;
    let megabytes = size / 1_000_000;
    Ok(Row::time(format!("Opening an extracted {console} room of {megabytes} MB"), time, TARGET_MS))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(fs::write(path, bytes)?)
}
