//! The images inside GameCube and PS2 TPLs. Expected values come from the source images in
//! `tests/fixtures/console-rooms`, and from the formats' rules.

use std::fs;

use binrw::Endian;
use image::RgbaImage;
use litview_base::ByteReader;
use litview_scenery::{ImageRef, Texture, TplFile};

const ROOMS: &str = "../../tests/fixtures/console-rooms";

/// The sample room's first TPL, with the rest of the SMD after it.
fn sample_tpl(console: &str, endian: Endian) -> Vec<u8> {
    let bytes = &fs::read(format!("{ROOMS}/{console}/r101/r101_004.SMD")).unwrap();
    let word = |at: u32| ByteReader { bytes, endian }.read::<u32>(at.into(), "").unwrap();
    let table = word(8);
    bytes[(table + word(table)) as usize..].to_vec()
}

fn source(console: &str, name: &str) -> RgbaImage {
    image::open(format!("{ROOMS}/{console}/source/{name}.png")).unwrap().into_rgba8()
}

fn images(tpl: &[u8]) -> Vec<ImageRef> {
    TplFile::from_bytes(tpl).unwrap().images().to_vec()
}

fn decode(image: &ImageRef) -> Texture {
    let ImageRef::Stored(stored) = image else { panic!("{image}") };
    stored.decode()
}

fn texels(texture: &Texture) -> &[[u8; 4]] {
    texture.data.as_chunks().0
}

fn assert_matches(texture: &Texture, expected: &RgbaImage, number: usize) {
    assert_eq!((texture.width, texture.height), expected.dimensions(), "image {number}");
    for (texel, (x, y, expected)) in texels(texture).iter().zip(expected.enumerate_pixels()) {
        assert_eq!(*texel, expected.0, "texel ({x}, {y}) of image {number}");
    }
}

/// A GameCube TPL of one image. A palette is its format and its colours.
fn gamecube_tpl(format: u32, size: [u32; 2], pixels: &[u8], palette: (u32, &[u8])) -> Vec<u8> {
    let [width, height] = size;
    let (palette_format, colors) = palette;
    let header = [0x0020_AF30, 1, 12];
    let list = [20, 56];
    let descriptor = [height << 16 | width, format, 68 + colors.len() as u32, 0, 0, 0, 0, 0, 0];
    let palette_header = [(colors.len() as u32 / 2) << 16, palette_format, 68];
    let words = [&header[..], &list, &descriptor, &palette_header].concat();
    let start: Vec<_> = words.into_iter().flat_map(u32::to_be_bytes).collect();
    [&start, colors, pixels].concat()
}

#[test]
fn every_gamecube_texel_matches_its_source() {
    let images = images(&sample_tpl("gamecube", Endian::Big));
    assert_eq!(images.len(), 11);
    for (number, image) in images.iter().enumerate() {
        let lossy = if number == 10 { ".decoded" } else { "" };
        let mut expected = source("gamecube", &format!("{number:04}{lossy}"));
        if matches!(number, 1 | 2) {
            // The alpha of I4 and I8 is their grey.
            expected.pixels_mut().for_each(|texel| texel[3] = texel[0]);
        }
        assert_matches(&decode(image), &expected, number);
    }
}

#[test]
fn every_ps2_texel_matches_its_source() {
    let images = images(&sample_tpl("ps2", Endian::Little));
    assert_eq!(images.len(), 8);
    for (number, image) in images.iter().enumerate() {
        let mut expected = source("ps2", &format!("{number:04}"));
        for texel in expected.pixels_mut() {
            // The tool halves a palette's alpha, and stores that of a 32-bit image as it is.
            texel[3] = match (number, texel[3]) {
                (2, 128) | (4, 64) => 127,
                (4, 128) => 255,
                (_, alpha) => alpha,
            };
        }
        assert_matches(&decode(image), &expected, number);
    }
}

#[test]
fn the_stored_mip_levels_are_kept() {
    let quadrants = decode(&images(&sample_tpl("gamecube", Endian::Big))[0]);
    assert_eq!(quadrants.levels, 3);
    let smallest = &texels(&quadrants)[64 * 32 + 32 * 16..];
    assert_eq!(smallest.len(), 16 * 8);
    assert_eq!([smallest[15], smallest[16 * 7]], [[0, 255, 0, 255], [0, 0, 255, 255]]);

    let speckled = decode(&images(&sample_tpl("ps2", Endian::Little))[0]);
    assert_eq!(speckled.levels, 3);
    let full = &source("ps2", "0000");
    let level = |step| {
        let row = move |y| (0..256).step_by(step).map(move |x| full.get_pixel(x, y).0);
        (0..128).step_by(step).flat_map(row)
    };
    assert!(texels(&speckled).iter().copied().eq([1, 2, 4].into_iter().flat_map(level)));
}

#[test]
fn cmpr_mixes_in_eighths_and_keeps_the_colour_of_a_hole() {
    let top_row = |block: [u8; 8]| {
        let tpl = gamecube_tpl(14, [4, 1], &block.repeat(4), (0, &[]));
        texels(&decode(&images(&tpl)[0])).to_vec()
    };
    let red = [255, 0, 0, 255];
    let blue = [0, 0, 255, 255];
    let opaque = top_row([0xF8, 0, 0, 0x1F, 0x1B, 0, 0, 0]);
    assert_eq!(opaque, [red, blue, [159, 0, 95, 255], [95, 0, 159, 255]]);
    let with_hole = top_row([0, 0x1F, 0xF8, 0, 0x1B, 0, 0, 0]);
    assert_eq!(with_hole, [blue, red, [127, 0, 127, 255], [127, 0, 127, 0]]);
}

#[test]
fn partial_tiles_are_stored_whole() {
    // Four I8 tiles of 8 × 4, in which each byte is its own offset.
    let pixels: Vec<u8> = (0..128).collect();
    let texture = decode(&images(&gamecube_tpl(1, [10, 5], &pixels, (0, &[])))[0]);
    let greys = [(7, 0), (9, 3), (0, 4), (9, 4)].map(|(x, y)| texels(&texture)[10 * y + x][0]);
    assert_eq!(greys, [7, 32 + 25, 64, 96 + 1]);
}

#[test]
fn an_ia8_palette_gives_grey_and_alpha_and_an_index_past_its_end_gives_nothing() {
    let tpl = gamecube_tpl(8, [2, 1], &[0x12; 32], (0, &[1, 2, 30, 40]));
    assert_eq!(texels(&decode(&images(&tpl)[0])), [[40, 40, 40, 30], [0; 4]]);
}

#[test]
fn a_broken_gamecube_image_names_its_cause() {
    let cases = [
        (gamecube_tpl(7, [8, 8], &[0; 32], (0, &[])), "its format, 7, is unknown"),
        (gamecube_tpl(8, [8, 8], &[0; 32], (3, &[])), "palette's format, 3,"),
        (gamecube_tpl(0, [8, 9], &[0; 32], (0, &[])), "its pixel data"),
        (gamecube_tpl(0, [0, 8], &[0; 32], (0, &[])), "each side must be 1 to 8192"),
    ];
    for (tpl, cause) in cases {
        let image = &images(&tpl)[0];
        assert!(matches!(image, ImageRef::Absent(text) if text.contains(cause)), "{image}");
    }
}

#[test]
fn a_ps2_image_with_an_unknown_swizzle_costs_only_itself() {
    let mut tpl = sample_tpl("ps2", Endian::Little);
    let flags_of = |number: usize| 0x10 + 48 * number + 6;
    tpl[flags_of(2)] |= 2;
    tpl[flags_of(4)] |= 2;
    let images = images(&tpl);
    assert!(images[2].to_string().contains("swizzled 4-bit image of 32 x 16"));
    assert!(images[4].to_string().contains("swizzled 32-bit image"));
    assert_eq!(images.iter().filter(|image| matches!(image, ImageRef::Stored(_))).count(), 6);
}

#[test]
fn images_of_the_same_number_differ_by_their_pixels() {
    let image = |grey| images(&gamecube_tpl(1, [8, 4], &[grey; 32], (0, &[]))).remove(0);
    assert_eq!(image(1), image(1));
    assert_ne!(image(1), image(2));
}
