//! DDS, and our use of the library that reads the other images.

#![no_main]

use glam::Vec2;
use libfuzzer_sys::fuzz_target;
use litview_fuzz::seeds;
use litview_scenery::Texture;

fn images() -> [Vec<u8>; 3] {
    ["0000.dds", "0001.tga", "0002.tga"]
        .map(|name| seeds::toolmade(&format!("St1/r101/44000101/{name}")))
}

fuzz_target!(init: seeds::plant(images()), |bytes: &[u8]| {
    let Ok(image) = Texture::decode(bytes) else { return };
    let size = |level: u32| (image.width >> level).max(1) * (image.height >> level).max(1) * 4;
    let expected: u32 = (0..image.levels).map(size).sum();
    assert_eq!(image.decompressed().data.len(), expected as usize);
    assert!(image.texel(Vec2::splat(0.999)).is_some());
});
