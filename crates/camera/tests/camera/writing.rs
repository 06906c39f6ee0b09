//! Writing a CAM. The expected files are assembled byte by byte, without the crate's structs.

use litview_camera::*;
use proptest::prelude::*;

use crate::files::example;
use crate::seeded;

pub const LAYOUTS: [Layout; 3] = [Layout::Pc, Layout::GameCube, Layout::Ps2];

struct Assembler {
    layout: Layout,
    bytes: Vec<u8>,
}

impl Assembler {
    fn word(&self, number: u32) -> [u8; 4] {
        if self.layout == Layout::GameCube { number.to_be_bytes() } else { number.to_le_bytes() }
    }

    fn words(&mut self, numbers: &[u32]) {
        for &number in numbers {
            self.bytes.extend(self.word(number));
        }
    }

    fn floats(&mut self, numbers: &[f32]) {
        for number in numbers {
            self.words(&[number.to_bits()]);
        }
    }

    /// Makes the offset at `field` point to what comes next.
    fn point(&mut self, field: usize) {
        let here = self.word(self.bytes.len() as u32);
        self.bytes[field..field + 4].copy_from_slice(&here);
    }
}

/// A file with these areas, each a number and a corner count. Whatever is unused holds junk.
/// Area `n` has camera `n % 2`: a motion camera of 3 keys, or a shoulder camera that stores all 24
/// targets. No area has the third camera. Only the corners of area 9 follow the cameras' arrays.
pub fn assemble(layout: Layout, areas: &[(u8, u32)]) -> Vec<u8> {
    let mut file = Assembler { layout, bytes: b"B404".to_vec() };
    let count = areas.len();
    let area_at = |index: usize| 0x10 + 0x10 * count + 0x30 * index;
    let camera_at = |index: usize| 0x10 + 0x40 * count + 0x34 * index;
    file.bytes.extend([3, count as u8, 2]);
    file.bytes.extend([0xA1; 9]);
    for (index, &(number, _)) in areas.iter().enumerate() {
        file.bytes.push(3);
        file.bytes.extend([0xA2; 7]);
        file.words(&[area_at(index) as u32, camera_at(usize::from(number % 2)) as u32]);
    }
    for &(number, corners) in areas {
        file.bytes.extend([1, number, 0, 3]);
        file.floats(&[f32::NAN]);
        file.bytes.extend([0x7F, 0xFF]);
        file.bytes.extend([0xA3; 22]);
        file.floats(&[3000.0, -500.0]);
        file.words(&[corners, 0]);
    }
    let cameras = [(0, 6, 3), (1, 8, 24), (2, 0, 1)];
    for (number, kind, keys) in cameras {
        file.bytes.extend([1, number, kind, 0]);
        file.floats(&[0.0, 1000.0, 0.0]);
        file.words(&[0xDEAD_BEEF, 1, 2, 3, keys, 0, 0, 0, 0]);
    }
    for state in [1, 0] {
        file.bytes.extend([state, 1, 0, 2, 0, 0xA4, 0xA4, 0xA4]);
        file.words(&[15, 0xA5A5_A5A5]);
    }

    let add_corners = |file: &mut Assembler, wanted: fn(u8) -> bool| {
        for (index, &(_, corners)) in areas.iter().enumerate().filter(|(_, it)| wanted(it.0)) {
            file.point(area_at(index) + 0x2C);
            (0..corners).for_each(|corner| file.floats(&[corner as f32, 7.0, 8.0]));
        }
    };
    add_corners(&mut file, |number| number != 9);
    file.bytes.extend(b"odd bytes...");
    for (index, (_, kind, keys)) in cameras.into_iter().enumerate() {
        for field in [0x24, 0x28] {
            file.point(camera_at(index) + field);
            for key in 0..keys {
                file.floats(&[key as f32, field as f32, 5.0]);
                if layout == Layout::Ps2 {
                    file.floats(&[0.5]);
                }
            }
        }
        for field in [0x2C, 0x30] {
            file.point(camera_at(index) + field);
            (0..keys).for_each(|key| file.floats(&[(field as u32 + key) as f32]));
        }
        if kind == 6 {
            file.point(camera_at(index) + 0x10);
            file.bytes.extend([1, 1, 2, 2, 3, 3, 0xA6, 0xA6]);
        }
    }
    add_corners(&mut file, |number| number == 9);
    file.bytes.extend([0xCD; 12]);
    file.bytes
}

fn corners(count: u32) -> Vec<[f32; 3]> {
    (0..count).map(|corner| [corner as f32, 7.0, 8.0]).collect()
}

/// Changes a file of areas 1, 2 and 3, and expects the file of other areas.
#[track_caller]
fn assert_edit_gives(edit: impl Fn(&mut CamFile), areas: &[(u8, u32)]) {
    for layout in LAYOUTS {
        let original = CamFile::read(&assemble(layout, &[(1, 4), (2, 5), (3, 3)])).unwrap();
        let mut file = original.clone();
        edit(&mut file);
        let bytes = file.to_bytes().unwrap();
        assert_eq!(bytes, assemble(layout, areas), "{layout}");
        assert!(CamFile::read(&bytes).unwrap().same_values(&file), "{layout}");
        assert!(!file.same_values(&original));
    }
}

#[test]
fn an_untouched_file_comes_back_byte_for_byte() {
    for layout in LAYOUTS {
        let bytes = assemble(layout, &[(1, 4), (2, 5)]);
        let file = CamFile::read(&bytes).unwrap();
        assert_eq!(file.layout, layout);
        assert_eq!(file.cameras[0].times, [0x101, 0x202, 0x303]);
        assert_eq!(file.to_bytes().unwrap(), bytes);
    }
    for bytes in [&b"EMPT"[..], b"B401 and whatever follows\xCD"] {
        assert_eq!(CamFile::read(bytes).unwrap().to_bytes().unwrap(), bytes);
    }
}

#[test]
fn a_changed_area_leaves_the_rest_as_it_was() {
    assert_edit_gives(|file| file.areas[0].area.number = 5, &[(5, 4), (2, 5), (3, 3)]);
    assert_edit_gives(|file| file.areas[1].area.corners = corners(9), &[(1, 4), (2, 9), (3, 3)]);
}

#[test]
fn removing_areas_keeps_cameras_blends_and_unknown_bytes() {
    assert_edit_gives(|file| drop(file.areas.remove(1)), &[(1, 4), (3, 3)]);
    assert_edit_gives(|file| file.areas.clear(), &[]);
}

#[test]
fn a_new_area_gets_its_corners_before_the_padding() {
    let add = |file: &mut CamFile| {
        let mut new = LinkedArea { camera: Some(1), ..Default::default() };
        new.link.attributes = 3;
        new.link.spare = [0xA2; 7];
        new.area.state = 1;
        new.area.number = 9;
        new.area.attributes = 3;
        new.area.direction = f32::NAN;
        new.area.characters = 0x7F;
        new.area.address = 0xFF;
        new.area.spare = [0xA3; 22];
        new.area.height = 3000.0;
        new.area.base = -500.0;
        new.area.corners = corners(6);
        file.areas.push(new);
    };
    assert_edit_gives(add, &[(1, 4), (2, 5), (3, 3), (9, 6)]);
}

#[test]
fn a_new_search_order_changes_only_the_links() {
    let mut bytes = assemble(Layout::Pc, &[(1, 4), (2, 5)]);
    let mut file = CamFile::read(&bytes).unwrap();
    file.areas.reverse();
    bytes[0x10..0x30].rotate_left(0x10);
    assert_eq!(file.to_bytes().unwrap(), bytes);
}

#[test]
fn an_unused_camera_may_hold_junk_but_cannot_be_put_to_use() {
    let mut bytes = assemble(Layout::Pc, &[(1, 4)]);
    let third_key_count = 0x50 + 2 * 0x34 + 0x20;
    bytes[third_key_count..][..4].fill(0xEE);
    let mut file = CamFile::read(&bytes).unwrap();
    file.areas[0].area.suffix = 1;
    bytes[0x22] = 1;
    assert_eq!(file.to_bytes().unwrap(), bytes);

    file.areas[0].camera = Some(2);
    assert!(file.to_bytes().unwrap_err().to_string().contains("damaged"));
}

#[test]
fn what_could_not_be_read_back_is_refused() {
    let refusal = |edit: fn(&mut CamFile)| {
        let mut file = CamFile::read(&example()).unwrap();
        edit(&mut file);
        file.to_bytes().unwrap_err().to_string()
    };
    assert!(refusal(|file| file.cameras.clear()).contains("not there"));
    assert!(refusal(|file| file.cameras[0].fovs.clear()).contains("needs 1 each"));
    assert!(refusal(|file| file.areas[0].area.corners = corners(65)).contains("65 corners"));
    assert!(refusal(|file| file.areas.resize(256, Default::default())).contains("256 areas"));
    assert!(refusal(|file| file.version = Version::Empty).contains("EMPT cannot hold"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn a_file_with_odd_offsets_keeps_its_areas_through_an_edit(
        words in prop::collection::vec((1..0x58usize, 0..0x300u32), 1..4),
    ) {
        let mut bytes = assemble(Layout::Ps2, &[(1, 4), (2, 5)]);
        for (index, word) in words {
            bytes[4 * index..][..4].copy_from_slice(&word.to_le_bytes());
        }
        let Ok(mut file) = CamFile::read(&bytes) else { return Ok(()) };
        prop_assert_eq!(file.to_bytes()?, bytes);

        file.areas.push(LinkedArea::default());
        let Ok(edited) = file.to_bytes() else {
            prop_assert!(file.cameras.len() > 255);
            return Ok(());
        };
        // As text, a NaN equals itself.
        let areas = |cam: Cam| format!("{:?}", cam.areas);
        prop_assert_eq!(areas(CamFile::read(&edited)?.cam()), areas(file.cam()));
    }
}
