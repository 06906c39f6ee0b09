//! The village as the consoles store it, in extracted folders, with the images inside the SMDs.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use litview_lit::Layout;
use litview_maker::{self as maker, CmprImage};
use litview_room::{OpenOptions, Room, TextureCounts};

use crate::lights;
use crate::row::{Row, median, timed};
use crate::scenery::PIECE_TRIANGLES;
use crate::village::{PIECES, SIZES, SMDS, TEXTURES, grain, placed_models};

const TARGET_MS: f64 = 250.0;

/// One row for each console.
pub fn rows(folder: &Path) -> Result<Vec<Row>> {
    Ok(vec![gamecube(&folder.join("gamecube"))?])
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
