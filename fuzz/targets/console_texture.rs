//! The TPLs of the GameCube and the PS2, with the decoding of each image.

#![no_main]

use glam::Vec2;
use libfuzzer_sys::fuzz_target;
use litview_fuzz::seeds;
use litview_scenery::{ImageRef, TplFile};

/// Descriptors can share their pixels, so the first few images say as much as all of them.
const MOST_DECODED: usize = 16;

/// The first TPL of a console's sample room, with the rest of the SMD after it.
fn tpl(console: &str, word_from: fn([u8; 4]) -> u32) -> Vec<u8> {
    let smd = seeds::toolmade(&format!("../console-rooms/{console}/r101/r101_004.SMD"));
    let word = |at: usize| word_from(*smd[at..].first_chunk().expect("a word")) as usize;
    let table = word(8);
    smd[table + word(table)..].to_vec()
}

fn tpls() -> [Vec<u8>; 2] {
    [tpl("gamecube", u32::from_be_bytes), tpl("ps2", u32::from_le_bytes)]
}

fuzz_target!(init: seeds::plant(tpls()), |bytes: &[u8]| {
    let Ok(tpl) = TplFile::from_bytes(bytes) else { return };
    for image in tpl.images().iter().take(MOST_DECODED) {
        let ImageRef::Stored(stored) = image else { continue };
        let image = stored.decode();
        let size = |level: u32| (image.width >> level).max(1) * (image.height >> level).max(1) * 4;
        let expected: u32 = (0..image.levels).map(size).sum();
        assert_eq!(image.data.len(), expected as usize);
        assert!(image.texel(Vec2::splat(0.999)).is_some());
    }
});
