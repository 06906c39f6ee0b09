//! Made DDS and TGA files, read back.

use image::{Rgba, RgbaImage};
use litview_maker::{dds, tga};
use litview_scenery::Texture;

#[test]
fn a_dds_keeps_its_colours_and_has_every_level() {
    // Each block runs through four even steps, which DXT1 can hold.
    let image = RgbaImage::from_fn(16, 8, |x, y| {
        Rgba([(x % 4 * 85) as u8, if y < 4 { 255 } else { 0 }, 255 - (x % 4 * 85) as u8, 255])
    });
    let read = Texture::decode(&dds(&image).unwrap()).unwrap().decompressed();
    assert_eq!((read.width, read.height, read.levels), (16, 8, 5));
    assert!(image.iter().zip(&read.data).all(|(made, read)| made.abs_diff(*read) <= 1));
}

#[test]
fn a_tga_keeps_its_rows_and_alpha() {
    let image = RgbaImage::from_fn(3, 2, |x, y| Rgba([x as u8, y as u8, 200, (x * 100) as u8]));
    let read = Texture::decode(&tga(&image).unwrap()).unwrap();
    assert!(read.has_alpha && read.data.starts_with(&image));
}
