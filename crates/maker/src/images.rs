//! The two kinds of image in a pack.

use std::{array, io::Cursor, iter};

use glam::{Vec3, vec3};
use image::{ImageFormat, RgbaImage, imageops};

use crate::{Error, error::fit, writer::Writer};

const HEADER_SIZE: u32 = 124;
/// Says that the size, pixel format, linear size and mip count are given.
const HEADER_FLAGS: u32 = 0x000A_1007;
const FORMAT_SIZE: u32 = 32;
const HAS_FOUR_CC: u32 = 4;
const MIPMAPPED_TEXTURE: u32 = 0x0040_1008;
/// The largest value of each channel of a 16-bit colour.
const LEVELS: Vec3 = vec3(31.0, 63.0, 31.0);

/// A 32-bit TGA, which keeps every pixel and its alpha.
pub fn tga(image: &RgbaImage) -> Result<Vec<u8>, Error> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Tga)?;
    Ok(file.into_inner())
}

/// An opaque DXT1 image with all of its mip levels.
pub fn dds(image: &RgbaImage) -> Result<Vec<u8>, Error> {
    let levels: Vec<_> = mip_levels(image).map(|level| compress(&level)).collect();
    let size = fit(levels[0].len(), "bytes")?;
    let count = fit(levels.len(), "mip levels")?;
    let mut file = Writer::default();
    file.put(*b"DDS ").put([HEADER_SIZE, HEADER_FLAGS, image.height(), image.width()]);
    file.put([size, 0u32, count]).zeros(44).put([FORMAT_SIZE, HAS_FOUR_CC]).put(*b"DXT1").zeros(20);
    file.put(MIPMAPPED_TEXTURE).zeros(16).put_all(&levels.concat());
    Ok(file.bytes)
}

/// The image and its halvings, down to one texel.
pub(crate) fn mip_levels(image: &RgbaImage) -> impl Iterator<Item = RgbaImage> {
    let halve = |level: &RgbaImage| {
        let (width, height) = level.dimensions();
        (width > 1 || height > 1)
            .then(|| imageops::thumbnail(level, (width / 2).max(1), (height / 2).max(1)))
    };
    iter::successors(Some(image.clone()), halve)
}

/// The DXT1 blocks of one level, row by row.
pub(crate) fn compress(image: &RgbaImage) -> Vec<u8> {
    let (width, height) = image.dimensions();
    let texel = |x: u32, y: u32| {
        let [r, g, b, _] = image[(x.min(width - 1), y.min(height - 1))].0.map(f32::from);
        vec3(r, g, b) / 255.0
    };
    let mut blocks = Writer::default();
    for top in (0..height).step_by(4) {
        for left in (0..width).step_by(4) {
            let texels = array::from_fn(|i| texel(left + i as u32 % 4, top + i as u32 / 4));
            write_block(&mut blocks, texels);
        }
    }
    blocks.bytes
}

/// Two colours that lie far apart, and for each texel the nearest of four steps between them.
fn write_block(blocks: &mut Writer, texels: [Vec3; 16]) {
    let farthest = |from: Vec3| {
        let by_distance = |a: &Vec3, b: &Vec3| a.distance(from).total_cmp(&b.distance(from));
        texels.into_iter().max_by(by_distance).unwrap_or(from)
    };
    let one = farthest(texels[0]);
    let mut ends = [one, farthest(one)].map(|color| (color * LEVELS).round());
    let packed = |color: Vec3| color.dot(vec3(2048.0, 32.0, 1.0)) as u16;
    // The larger comes first, or the last step would be transparent.
    ends.sort_by_key(|&color| std::cmp::Reverse(packed(color)));
    let [first, second] = ends.map(|color| color / LEVELS);
    let along = (second - first) / first.distance_squared(second).max(f32::EPSILON);
    let codes = texels.iter().rev().fold(0u32, |codes, &texel| {
        let step = ((texel - first).dot(along).clamp(0.0, 1.0) * 3.0).round() as usize;
        codes << 2 | [0, 2, 3, 1][step]
    });
    blocks.put(ends.map(packed)).put(codes);
}
