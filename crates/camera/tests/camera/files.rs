//! Reading and writing CAM files of each layout.

use glam::{Vec3, vec3};
use litview_camera::*;

use crate::{assert_near, at, read_cam};

/// Area 2 with corners at ±2000, and a pan camera.
const EXAMPLE: &str = "
    42343034 01010000 00000000 00000000 03000000 00000000 20000000 50000000
    01020003 00000000 01FF0000 00000000 00000000 00000000 00000000 00000000
    00803B45 0000FAC3 04000000 84000000 01020100 00000000 00007A44 00000000
    00000000 00000000 00000000 00000000 01000000 B4000000 C0000000 CC000000
    D0000000 0000FA44 0000FAC3 0000FA44 0000FA44 0000FAC3 0000FAC4 0000FAC4
    0000FAC3 0000FAC4 0000FAC4 0000FAC3 0000FA44 00000000 00803B45 00007AC5
    00000000 00007A44 00000000 00000000 00004842";

pub fn example() -> Vec<u8> {
    let words = EXAMPLE.split_whitespace().map(|word| u32::from_str_radix(word, 16).unwrap());
    words.flat_map(u32::to_be_bytes).collect()
}

fn patched(changes: &[(usize, &[u8])]) -> Vec<u8> {
    let mut bytes = example();
    for &(offset, new) in changes {
        bytes[offset..offset + new.len()].copy_from_slice(new);
    }
    bytes
}

/// The example with other camera keys at its end.
fn with_keys(kind: u8, eyes: &[Vec3], targets: &[Vec3], wide: bool) -> Vec<u8> {
    let mut bytes = patched(&[(0x52, &[kind]), (0x70, &[eyes.len() as u8])]);
    bytes.truncate(0xB4);
    let floats = |keys: &[Vec3]| -> Vec<f32> {
        keys.iter().flat_map(|key| key.to_array().into_iter().chain(wide.then_some(1.0))).collect()
    };
    let tables = [floats(eyes), floats(targets), vec![0.0; eyes.len()], vec![50.0; eyes.len()]];
    for (table, field) in tables.into_iter().zip([0x74, 0x78, 0x7C, 0x80]) {
        let offset = bytes.len() as u32;
        bytes[field..field + 4].copy_from_slice(&offset.to_le_bytes());
        bytes.extend(table.into_iter().flat_map(f32::to_le_bytes));
    }
    bytes
}

#[test]
fn the_example_file_picks_group_2_within_its_area() {
    let mut cam = read_cam(&example()).unwrap();
    assert_eq!((cam.version, cam.layout), (Version::B404, Layout::Pc));
    let slot = |cam: &Cam, player| Search::placed(cam, &player).slot();
    for (x, y) in [(0.0, 0.0), (2000.0, 0.0), (0.0, -600.0), (0.0, 2399.0)] {
        assert_eq!(slot(&cam, at(x, y, 0.0)), 2, "{x}, {y}");
    }
    for (x, y) in [(2001.0, 0.0), (0.0, -601.0), (0.0, 2400.0)] {
        assert_eq!(slot(&cam, at(x, y, 0.0)), 0, "{x}, {y}");
    }
    assert_eq!(slot(&cam, Player { character: Character::Ada, ..Default::default() }), 0);

    let view = cam.view(Some(0), &at(500.0, 0.0, 0.0), 0.0, &[]);
    assert_near(view.eye, vec3(0.0, 3000.0, -4000.0));
    assert_near(view.target, vec3(500.0, 1000.0, 0.0));

    assert!(!cam.areas[0].is_wound_backwards());
    cam.areas[0].corners.reverse();
    assert!(cam.areas[0].is_wound_backwards());
    assert_eq!(slot(&cam, Player::default()), 0);
}

#[test]
fn big_endian_reads_the_same() {
    let mut bytes = example();
    let made_of_bytes = [0x00, 0x04, 0x10, 0x20, 0x28, 0x50];
    for offset in (0..bytes.len()).step_by(4).filter(|offset| !made_of_bytes.contains(offset)) {
        bytes[offset..offset + 4].reverse();
    }
    let expected = Cam { layout: Layout::GameCube, ..read_cam(&example()).unwrap() };
    assert_eq!(read_cam(&bytes).unwrap(), expected);
}

#[test]
fn ps2_keys_are_16_bytes() {
    let eyes = [Vec3::X, Vec3::Y, Vec3::Z];
    let targets = [Vec3::ONE, Vec3::NEG_X, Vec3::NEG_Y];
    for (wide, layout) in [(false, Layout::Pc), (true, Layout::Ps2)] {
        let cam = read_cam(&with_keys(2, &eyes, &targets, wide)).unwrap();
        let keys = &cam.areas[0].camera.as_ref().unwrap().keys;
        assert_eq!(cam.layout, layout);
        assert!(keys.iter().map(|key| (key.eye, key.target)).eq(eyes.into_iter().zip(targets)));
    }
}

#[test]
fn a_shoulder_camera_uses_key_7_and_close_point_19() {
    let eyes: Vec<_> = (0..24).map(|i| vec3(0.0, 1000.0 + i as f32, -1000.0)).collect();
    let targets: Vec<_> = (0..12).map(|i| vec3(0.0, i as f32, 1000.0)).collect();
    let mut cam = read_cam(&with_keys(8, &eyes, &targets, false)).unwrap();
    let view = cam.view(Some(0), &Player::default(), 0.0, &[]);
    assert_eq!((view.eye, view.target), (eyes[7], targets[7]));
    assert_eq!(cam.view(Some(0), &Player::default(), -1.0, &[]).eye, eyes[8]);

    let camera = cam.areas[0].camera.as_mut().unwrap();
    assert_eq!(camera.close_points[7], eyes[19]);
    camera.flags = CameraFlags::AIMING_ONLY;
    assert_eq!(cam.view(Some(0), &Player::default(), 0.0, &[]).eye.y, 1765.0);
}

#[test]
fn loading_changes_old_versions_and_doors() {
    let area = |version: &[u8]| {
        let cam = read_cam(&patched(&[(0, version), (0x23, &[0x09]), (0x28, &[0x7F])])).unwrap();
        cam.areas.first().map(|a| (a.attributes.bits(), a.characters.bits(), a.link_disagrees))
    };
    assert_eq!(area(b"B404"), Some((0x29, 0x7F, true)));
    assert_eq!(area(b"B403"), Some((0x29, 0x01, true)));
    assert_eq!(area(b"B402"), Some((0x03, 0x01, true)));
    assert_eq!(area(b"B401"), None);
    assert_eq!(read_cam(b"EMPT").unwrap(), Cam::default());
}

#[test]
fn an_area_that_is_off_or_has_no_camera_never_matches() {
    for offset in [0x1C, 0x20] {
        let cam = read_cam(&patched(&[(offset, &[0])])).unwrap();
        assert_eq!(Search::placed(&cam, &Player::default()).area(), None);
    }
}

#[test]
fn blends_follow_the_cameras() {
    // The corners and keys are read from the blend's bytes, which does no harm here.
    let blend = [1, 2, 0, 3, 1, 0, 0, 0, 15, 0, 0, 0];
    let cam = read_cam(&patched(&[(6, &[2]), (0x84, &blend)])).unwrap();
    assert_eq!(cam.blends, [Blend { from: (2, 0), to: (3, 1), frames: 15 }]);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let error = |bytes: &[u8]| read_cam(bytes).unwrap_err().to_string();
    assert!(error(b"RIFF....").starts_with("byte 0x0: this is no CAM file"));
    assert_eq!(
        error(&example()[..0x90]),
        "byte 0x90: the data ends at 0x90, too soon for an area's corners"
    );
    assert_eq!(
        error(&patched(&[(0x48, &[200])])),
        "byte 0x48: 200 corners are over the limit of 64"
    );
    assert!((0..example().len()).all(|length| read_cam(&example()[..length]).is_err()));
}
