//! PS2 rooms, against the readers and the format's own examples.

#![allow(clippy::unwrap_used, reason = "a helper that cannot go on fails its test")]

use glam::{Vec3, vec2, vec3};
use litview_maker::*;
use litview_scenery::{Draft, ImageRef, Release, Smd};

/// A ribbon along X that faces up.
fn strip(vertex_count: u16) -> Vec<Vertex> {
    let vertex = |number: u16| Vertex {
        position: vec3(f32::from(number / 2), 0.0, f32::from(number % 2)) * 100.0,
        normal: Vec3::Y,
        uv: vec2(f32::from(number) / 4.0, -1.0),
        color: [200, 100, 50, 128],
    };
    (0..vertex_count).map(vertex).collect()
}

fn draft_of(model: Model, images: &[Ps2Image]) -> Draft {
    let bytes = ps2_smd(&[SmdEntry::default()], &[model], images).unwrap();
    let smd = Smd::read("made", &bytes).unwrap();
    assert_eq!(smd.release(), Some(Release::Ps2));
    Draft::from_smds(&smd, None, &[])
}

#[test]
fn strips_keep_their_triangles_across_many_segments() {
    for has_colors in [true, false] {
        let part = Part { strips: vec![strip(3), strip(4), strip(201)], ..Part::default() };
        let draft = draft_of(Model { parts: vec![part; 2], has_colors }, &[]);
        let piece = &draft.pieces[0].piece;
        assert_eq!(piece.mesh.parts(), [0..202, 202..404]);
        assert!(piece.triangles().all(|[a, b, c]| (b - a).cross(c - a).y > 9900.0));

        let last = piece.mesh.vertices().last().unwrap();
        assert!(last.position.abs_diff_eq(Vec3::X * 10_000.0, 0.2));
        assert_eq!(last.uv, vec2(50.0, -1.0));
        assert_eq!(piece.mesh.baked().is_some(), has_colors);
        if has_colors {
            assert_eq!(last.color, [200, 100, 50, 128]);
        } else {
            assert_eq!(last.normal, Vec3::Y);
        }
    }
}

#[test]
fn a_material_holds_256_segments() {
    let model = |count| Model {
        parts: vec![Part { strips: vec![strip(44); count], ..Part::default() }],
        has_colors: true,
    };
    assert_eq!(draft_of(model(256), &[]).pieces[0].piece.mesh.triangles().len(), 256 * 42);
    assert!(ps2_bin(&model(257)).is_err());
}

fn blank(width: u16, height: u16, color_count: u16) -> Ps2Image {
    let palette = (0..color_count).map(|index| [index as u8, 7, 9, 128]).collect();
    let indices = vec![0; usize::from(width) * usize::from(height)];
    Ps2Image { width, height, palette, indices }
}

#[test]
fn texels_are_swizzled_to_the_bytes_of_the_formats_examples() {
    const PIXELS: usize = 0x40;
    let examples = [
        (128, 256, [1, 0], 4, 0x05),
        (128, 256, [0, 2], 17, 0x05),
        (128, 256, [37, 21], 2884, 0x05),
        (256, 16, [1, 0], 4, 0x05),
        (256, 16, [0, 2], 16, 0x50),
        (256, 16, [165, 21], 5924, 0x05),
    ];
    for (width, color_count, [x, y], byte, expected) in examples {
        let mut image = blank(width, 128, color_count);
        image.indices[y * usize::from(width) + x] = 5;
        assert_eq!(ps2_tpl(&[image]).unwrap()[PIXELS + byte], expected, "{x}, {y}");
    }
}

#[test]
fn every_texel_comes_back() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height, color_count) in [(256, 256, 16), (64, 32, 256), (8, 8, 16), (8, 2, 256)] {
        let mut image = blank(width, height, color_count);
        image.indices.fill_with(|| random.u16(..color_count) as u8);
        let texels = image.indices.iter().flat_map(|&index| [index, 7, 9, 255]);
        let expected: Vec<u8> = texels.collect();

        let parts = vec![Part { strips: vec![strip(3)], ..Part::default() }];
        let draft = draft_of(Model { parts, has_colors: true }, &[image]);
        let Some(ImageRef::Stored(read)) = &draft.pieces[0].images[0].diffuse else { panic!() };
        assert!(read.decode().data == expected, "{width} x {height}");
    }
}
