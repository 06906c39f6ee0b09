//! DDS and TGA.

use litview_scenery::{TexelFormat, Texture};

use crate::support::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
/// A DXT colour block whose two colours are red and blue. Its first two texels take one each.
const RED_BLUE_BLOCK: [u8; 8] = [0x00, 0xF8, 0x1F, 0x00, 0b0100, 0, 0, 0];

fn r101_image(name: &str) -> Texture {
    Texture::decode(&fixture(&format!("St1/r101/44000101/{name}"))).unwrap()
}

fn texels(texture: &Texture) -> Vec<[u8; 4]> {
    texture.decompressed().data.as_chunks().0.to_vec()
}

pub fn dds(code: &[u8; 4], [width, height]: [u32; 2], levels: u32, data: &[u8]) -> Vec<u8> {
    let mut header = vec![0; 0x80];
    put(&mut header, 0, b"DDS ");
    put(&mut header, 4, &words([124, 0x1007, height, width, 0, 0, levels]));
    put(&mut header, 0x4C, &words([32, 0x04, u32::from_le_bytes(*code)]));
    [&header, data].concat()
}

/// 3 x 2 and 24 bits: four red pixels as one packet, then a green and a blue one.
pub fn run_length_tga(descriptor: u8) -> Vec<u8> {
    let header = [0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 2, 0, 24, descriptor];
    [&header[..], &[0x83, 0, 0, 255], &[0x01, 0, 255, 0, 255, 0, 0]].concat()
}

#[test]
fn the_checks_stay_compressed_and_have_their_corners() {
    let image = r101_image("0000.dds");
    assert_eq!((image.width, image.height, image.format), (32, 16, TexelFormat::Dxt1));
    assert_eq!((image.levels, image.has_alpha, image.data.len()), (1, false, 256));
    let texels = texels(&image);
    assert_eq!([texels[0], texels[31], texels[15 * 32]], [RED, GREEN, BLUE]);
    assert_eq!(texels[4], texels[7]);
    assert_ne!(texels[7], texels[8]);
}

#[test]
fn a_tga_comes_top_row_first_in_either_row_order() {
    let bricks = r101_image("0001.tga");
    assert_eq!((bricks.width, bricks.height), (16, 16));
    let bricks = texels(&bricks);
    let yellow: Vec<_> = (0..256).filter(|&i| bricks[i] == [255, 255, 0, 255]).collect();
    assert_eq!(yellow, [0, 1, 16, 17]);

    let grate = r101_image("0002.tga");
    assert_eq!((grate.width, grate.height, grate.has_alpha), (8, 8, true));
    for (i, texel) in texels(&grate).iter().enumerate() {
        assert_eq!(texel[3], if i / 8 < 2 || i % 8 < 2 { 255 } else { 0 });
    }
}

#[test]
fn run_length_packets_may_cross_rows() {
    let [top_first, bottom_first] = [0x20, 0].map(|d| Texture::decode(&run_length_tga(d)).unwrap());
    assert_eq!(texels(&top_first), [RED, RED, RED, RED, GREEN, BLUE]);
    assert_eq!(texels(&bottom_first), [RED, GREEN, BLUE, RED, RED, RED]);
    assert!(!top_first.has_alpha);
}

#[test]
fn dxt3_and_dxt5_carry_alpha() {
    for (code, format, alpha, expected) in [
        (b"DXT3", TexelFormat::Dxt3, [0x5A, 0, 0, 0, 0, 0, 0, 0], [0xAA, 0x55]),
        (b"DXT5", TexelFormat::Dxt5, [210, 70, 0b010_001, 0, 0, 0, 0, 0], [70, 190]),
    ] {
        let block = [alpha, RED_BLUE_BLOCK].concat();
        let image = Texture::decode(&dds(code, [2, 1], 0, &block)).unwrap();
        assert_eq!((image.format, image.has_alpha), (format, true));
        assert_eq!(texels(&image), [[255, 0, 0, expected[0]], [0, 0, 255, expected[1]]]);
    }
}

#[test]
fn dxt1_has_alpha_only_with_a_hole_inside_the_image() {
    let third_is_a_hole = [0x1F, 0x00, 0x00, 0xF8, 0b11_0000, 0, 0, 0];
    let image = |width| Texture::decode(&dds(b"DXT1", [width, 1], 1, &third_is_a_hole)).unwrap();
    assert_eq!([2, 3].map(|width| image(width).has_alpha), [false, true]);
    assert_eq!(texels(&image(3)), [BLUE, BLUE, [0; 4]]);
}

#[test]
fn mip_levels_are_kept_as_far_as_they_are_whole() {
    for (blocks, levels, texel_count) in [(2, 1, 32), (3, 2, 40), (5, 4, 43), (9, 4, 43)] {
        let file = dds(b"DXT1", [8, 4], 20, &RED_BLUE_BLOCK.repeat(blocks));
        let image = Texture::decode(&file).unwrap();
        assert_eq!((image.levels, texels(&image).len()), (levels, texel_count));
    }
}

#[test]
fn plain_dds_follows_its_masks() {
    for (format, data, expected) in [
        ([0x41, 0, 32, 0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000], &[1, 2, 3, 4][..], [3, 2, 1, 4]),
        ([0x40, 0, 32, 0xFF, 0xFF00, 0xFF_0000, 0], &[1, 2, 3, 4], [1, 2, 3, 255]),
        ([0x40, 0, 16, 0xF800, 0x07E0, 0x1F, 0], &[0xE0, 0x07], GREEN),
    ] {
        let mut file = dds(&[0; 4], [1, 1], 1, data);
        put(&mut file, 0x50, &words(format));
        assert_eq!(texels(&Texture::decode(&file).unwrap()), [expected]);
    }
}

#[test]
fn refusals_name_the_cause() {
    let mut huge_tga = run_length_tga(0);
    put(&mut huge_tga, 12, &[0xFF; 4]);
    for (file, cause) in [
        (dds(b"ATI2", [4, 4], 1, &[0; 16]), "ATI2 DDS is not read"),
        (dx10(95, &[0; 16]), "BC6H_UF16 DDS is not read"),
        (b"DDS |".to_vec(), "too soon for the DDS header"),
        (dds(b"DXT1", [8193, 4], 1, &[]), "each side must be 1 to 8192"),
        (dds(b"DXT5", [4, 4], 1, &[0; 15]), "too soon for the image's pixels"),
        (huge_tga, "65535 x 65535"),
    ] {
        assert_says(Texture::decode(&file).unwrap_err(), cause);
    }
}

/// An image of one pixel in this DXGI format.
fn dx10(format: u32, data: &[u8]) -> Vec<u8> {
    dds(b"DX10", [1, 1], 1, &[&words([format, 3, 0, 1, 0]), data].concat())
}

#[test]
fn dx10_files_are_read() {
    let sample = Texture::decode(&fixture("../faults/obj/dx10.dds")).unwrap();
    assert_eq!(texels(&sample), [RED; 16]);
    // BC7's mode 6, with every bit of both end points set.
    let white_bc7 = [[0xC0].as_slice(), &[0xFF; 15]].concat();
    for (format, data, expected) in [
        (28, &[1, 2, 3, 4][..], [1, 2, 3, 4]),
        (87, &[1, 2, 3, 4], [3, 2, 1, 4]),
        (98, &white_bc7, [255; 4]),
    ] {
        assert_eq!(texels(&Texture::decode(&dx10(format, data)).unwrap()), [expected]);
    }
}

#[test]
fn a_check_agrees_with_decoding_on_cut_and_damaged_files() {
    for name in ["../faults/obj/red.png", "../faults/obj/dx10.dds", "St1/r101/44000101/0002.tga"] {
        let whole = fixture(name);
        for length in 0..=whole.len() {
            let cut = whole[..length].to_vec();
            let mut damaged = whole.clone();
            damaged[length % whole.len()] ^= 0x10;
            for file in [cut, damaged] {
                let start = &file[..file.len().min(Texture::HEADER_SIZE as usize)];
                let verdict = Texture::check_header(start, file.len() as u64);
                let verdict = verdict.unwrap_or_else(|| Texture::check(&file));
                assert_eq!(verdict.is_ok(), Texture::decode(&file).is_ok(), "{name} at {length}");
            }
        }
    }
}
