//! A room the size of the game's village, in folders like the game's:
//!
//! ```text
//! BIO4/St1/r100.udas.lfs             CAM, SAT, LIT, SMD, SMX, ETM and ETS
//! BIO4/St1/r100_00.dat.lfs ...       the further blocks of scenery
//! BIO4/St1/r100/r100_002.LIT ...     the archive, extracted
//! BIO4/ImagePackHD/44000100.pack.lfs
//! BIO4/Em/pl00.udas.lfs              the player, with his images in 01000000.pack.lfs
//! unpacked/r100.udas ...             the archive, the blocks and the pack without LFS
//! ```

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fastrand::Rng;
use image::{Rgba, RgbaImage};
use litview_maker::{self as maker, Model, SmdEntry, SmxRecord, TextureRef};
use litview_room::{Room, TextureCounts};

use crate::contents::{self, CHARACTER_PACK, CHARACTER_TEXTURES, PROPS};
use crate::lights::{self, GROUPS};
use crate::scenery::{self, PIECE_TRIANGLES};

pub const PIECES: usize = 250;
pub const TEXTURES: usize = 300;
/// An SMD holds at most 255 models and 255 textures, so a village has two.
pub const SMDS: usize = 2;
const PACK: u32 = 0x4400_0100;
/// Taken in turn, these give 28 MB for 300 textures.
pub const SIZES: [(u16, u16); 5] = [(512, 512), (512, 256), (256, 256), (256, 512), (512, 256)];

pub struct Village {
    pub archive: PathBuf,
    /// The same room with no LFS around any file.
    pub unpacked_archive: PathBuf,
    /// The LIT of the extracted copy.
    pub loose_lit: PathBuf,
    /// The size of the archive, the blocks and the pack without their LFS compression.
    pub unpacked_bytes: usize,
    scale: usize,
}

impl Village {
    /// `scale` multiplies the pieces, triangles and textures. The rest stays the same.
    pub fn write(folder: &Path, scale: usize) -> Result<Self> {
        let stage = folder.join("BIO4/St1");
        let packs = folder.join("BIO4/ImagePackHD");
        let archive = stage.join("r100.udas.lfs");
        let extracted = stage.join("r100");
        let unpacked = folder.join("unpacked");
        [&extracted, &packs, &unpacked].into_iter().try_for_each(fs::create_dir_all)?;
        let mut unpacked_bytes = 0;
        let mut write_lfs = |path: &Path, bytes: Vec<u8>| -> Result<()> {
            unpacked_bytes += bytes.len();
            fs::write(unpacked.join(path.file_stem().unwrap_or_default()), &bytes)?;
            Ok(fs::write(path, maker::lfs(&bytes)?)?)
        };

        let blocks = vec![(PIECES / SMDS) as u32; SMDS * scale - 1];
        for block in 0..blocks.len() {
            let dat = maker::dat(&[("SMD", &smd(block + 1, PIECES / SMDS, &[])?)])?;
            write_lfs(&stage.join(format!("r100_{block:02}.dat.lfs")), dat)?;
        }
        let settings = (0..PIECES as u8).map(|id| SmxRecord { id, ..Default::default() });
        let entries = [
            ("CAM", &*maker::cam(&scenery::areas())?),
            ("SAT", &*maker::sat(&scenery::collision())?),
            ("LIT", &*lights::lit().to_bytes()?),
            ("SMD", &*smd(0, PIECES / SMDS, &blocks)?),
            ("SMX", &*maker::smx(&Vec::from_iter(settings))?),
            ("ETM", &*contents::prop_models(&texture_list(PACK, 0..2))?),
            ("ETS", &*contents::prop_places()?),
        ];
        for (number, (tag, bytes)) in entries.iter().enumerate() {
            fs::write(extracted.join(format!("r100_{number:03}.{tag}")), bytes)?;
        }
        write_lfs(&archive, maker::udas(&maker::dat(&entries)?)?)?;
        let pack = maker::pack(PACK, &images(TEXTURES * scale)?)?;
        write_lfs(&packs.join(format!("{PACK:08x}.pack.lfs")), pack)?;
        write_character(&folder.join("BIO4/Em"), &packs)?;
        Ok(Self {
            archive,
            unpacked_archive: unpacked.join("r100.udas"),
            loose_lit: extracted.join("r100_002.LIT"),
            unpacked_bytes,
            scale,
        })
    }

    /// Fails unless `room` has all that was written.
    pub fn ensure_whole(&self, room: &Room) -> Result<()> {
        let triangles = room.scenery().triangle_count();
        let textures = TextureCounts { in_use: TEXTURES * self.scale, missing: 0 };
        ensure!(room.notes().is_empty(), "{}", room.notes().join("\n"));
        ensure!(triangles == PIECES * PIECE_TRIANGLES * self.scale, "{triangles} triangles");
        ensure!(room.drawn_prop_count() == PROPS, "{} props", room.drawn_prop_count());
        ensure!(room.texture_counts() == textures, "{:?}", room.texture_counts());
        ensure!(room.groups().count() == GROUPS && room.cam().areas.len() == GROUPS);
        Ok(())
    }
}

/// All of the village's pieces in one SMD, with half of its textures.
pub fn whole_smd() -> Result<Vec<u8>> {
    smd(0, PIECES, &[])
}

fn smd(number: usize, pieces: usize, blocks: &[u32]) -> Result<Vec<u8>> {
    let textures = TEXTURES / SMDS;
    let (entries, models) = placed_models(number, pieces, textures);
    let textures = texture_list(PACK, number * textures..(number + 1) * textures);
    Ok(maker::split_smd(&entries, &models, &textures, blocks)?)
}

/// The pieces of the SMD with this number, which use each of its `textures`.
pub fn placed_models(number: usize, pieces: usize, textures: usize) -> (Vec<SmdEntry>, Vec<Model>) {
    (0..pieces)
        .map(|own| {
            let in_room = number * pieces + own;
            let halves = [0, 1].map(|half| ((2 * own + half) % textures) as u8);
            let (entry, model) = scenery::piece(in_room, halves);
            (SmdEntry { model: own as u8, id: (in_room % PIECES) as u8, ..entry }, model)
        })
        .unzip()
}

fn write_character(characters: &Path, packs: &Path) -> Result<()> {
    let archive = contents::character(&texture_list(CHARACTER_PACK, 0..CHARACTER_TEXTURES))?;
    let pack = maker::pack(CHARACTER_PACK, &images(CHARACTER_TEXTURES)?)?;
    fs::create_dir_all(characters)?;
    fs::write(characters.join("pl00.udas.lfs"), maker::lfs(&archive)?)?;
    fs::write(packs.join(format!("{CHARACTER_PACK:08x}.pack.lfs")), maker::lfs(&pack)?)?;
    Ok(())
}

fn texture_list(pack: u32, indices: Range<usize>) -> Vec<TextureRef> {
    let texture = |index: usize| {
        let (width, height) = SIZES[index % SIZES.len()];
        TextureRef { pack, index: index as u32, width, height }
    };
    indices.map(texture).collect()
}

pub fn images(count: usize) -> Result<Vec<Vec<u8>>> {
    let mut random = Rng::with_seed(0);
    let dds = |size| maker::dds(&grain(size, &mut random));
    let kinds = SIZES.into_iter().map(dds).collect::<Result<Vec<_>, _>>()?;
    // Equal images would be shared, so each has its number in its smallest mip level.
    let numbered = (0u32..).zip(kinds.iter().cycle()).take(count);
    Ok(numbered.map(|(n, dds)| [&dds[..dds.len() - 4], &n.to_le_bytes()].concat()).collect())
}

/// A brown image with noise in it.
pub fn grain((width, height): (u16, u16), random: &mut Rng) -> RgbaImage {
    RgbaImage::from_fn(width.into(), height.into(), |x, y| {
        let level = random.u8(..60) + ((x / 32 + y / 16) % 4) as u8 * 20;
        Rgba([level + 70, level + 55, level + 35, 255])
    })
}
