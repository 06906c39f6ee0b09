//! The bytes of a made CAM.

use glam::{vec2, vec3};
use litview_maker::{Area, Camera, CameraKind, Key, cam};

/// A file assembled by hand from the format's description.
const ONE_AREA: &str = "
    42343034 01010000 00000000 00000000 03000000 00000000 20000000 50000000
    01020003 00000000 01FF0000 00000000 00000000 00000000 00000000 00000000
    00803B45 0000FAC3 04000000 84000000 01020100 00000000 00007A44 00000000
    00000000 00000000 00000000 00000000 01000000 B4000000 C0000000 CC000000
    D0000000 0000FA44 0000FAC3 0000FA44 0000FA44 0000FAC3 0000FAC4 0000FAC4
    0000FAC3 0000FAC4 0000FAC4 0000FAC3 0000FA44 00000000 00803B45 00007AC5
    00000000 00007A44 00000000 00000000 00004842";

#[test]
fn an_area_and_its_camera_are_laid_out_as_the_game_reads_them() {
    let words = ONE_AREA.split_whitespace().map(|word| u32::from_str_radix(word, 16).unwrap());
    let mut expected: Vec<_> = words.flat_map(u32::to_be_bytes).collect();
    // That area is for Leon alone, and ours are for everyone.
    expected[0x28] = 0xFF;

    let key = Key { eye: vec3(0.0, 3000.0, -4000.0), target: vec3(0.0, 1000.0, 0.0), fov: 50.0 };
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
    let area = Area {
        number: 2,
        corners: corners.map(|(x, z)| vec2(x, z) * 2000.0).into(),
        base: -500.0,
        height: 3000.0,
        camera: Camera { kind: CameraKind::Pan, keys: vec![key] },
    };
    assert_eq!(cam(&[area]).unwrap(), expected);
}
