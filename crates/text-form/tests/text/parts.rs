//! `room`, `[[area]]` and `[[piece]]`.

use litview_camera::{CamFile, CameraKind};
use litview_scenery::{Smx, SmxRecord};
use litview_text_form::{RoomParts, TextArea, TextForm, TextPiece, read};

use crate::update;

const TEXT: &str = "# my room
room = \"r101\"

[[group]]

# the hall
[[area]]
number = 1 # warm
base = -500
height = 3000
corners = [[2000, 2000], [2000, -2000], [-2000, -2000], [-2000, 2000]]

# the yard, the wrong way round
[[area]]
number = 2
attributes = [\"calm\", \"Keep_Lights\"]
base = 0
height = 1
corners = [[0, 0], [1, 0], [0, 1]]

[[piece]]
id = 2
shut_out = [0, 5] # over the cap
color = [255, 200, 160]
";

/// The example of the CAM format's description: area 2, with a panning camera that has one key.
const CAM: &str = "42343034 01010000 00000000 00000000 03000000 00000000 20000000 50000000
    01020003 00000000 01FF0000 00000000 00000000 00000000 00000000 00000000
    00803B45 0000FAC3 04000000 84000000 01020100 00000000 00007A44 00000000
    00000000 00000000 00000000 00000000 01000000 B4000000 C0000000 CC000000
    D0000000 0000FA44 0000FAC3 0000FA44 0000FA44 0000FAC3 0000FAC4 0000FAC4
    0000FAC3 0000FAC4 0000FAC4 0000FAC3 0000FA44 00000000 00803B45 00007AC5
    00000000 00007A44 00000000 00000000 00004842";

fn cam_bytes() -> Vec<u8> {
    let words = CAM.split_whitespace().map(|word| u32::from_str_radix(word, 16).unwrap());
    words.flat_map(u32::to_be_bytes).collect()
}

fn form() -> TextForm {
    TextForm::read(TEXT).unwrap()
}

/// The parts of a CAM, after they have been written and read.
fn through_text(file: &CamFile) -> Vec<TextArea> {
    let parts = RoomParts::of_room("r101", Some(file), None);
    let text = TextForm { parts, ..form() }.write();
    TextForm::read(&text).unwrap().parts.areas.unwrap()
}

#[test]
fn an_area_has_the_defaults_of_one_that_changes_only_the_lights() {
    let file = TextArea::put_into(&form().parts.areas.unwrap(), &CamFile::default());
    let bytes = file.to_bytes().unwrap();
    assert_eq!(&bytes[..7], b"B404\x02\x02\0");
    assert_eq!([bytes[0x10], bytes[0x20]], [0x03, 0x81], "the links");
    assert_eq!(bytes[0x30..0x3A], [1, 1, 0, 0x03, 0, 0, 0, 0, 0x7F, 0xFF]);
    assert_eq!(bytes[0x90..0x94], [1, 1, 8, 0], "a shoulder camera with the area's number");
    assert_eq!(file.areas[1].area.corners, [[0.0; 3], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]]);
}

#[test]
fn an_area_keeps_the_camera_of_its_number_and_its_unused_bytes() {
    let mut bytes = cam_bytes();
    bytes[0x2A] = 0xCD;
    let file = TextArea::put_into(&form().parts.areas.unwrap(), &CamFile::read(&bytes).unwrap());
    let cam = CamFile::read(&file.to_bytes().unwrap()).unwrap().cam();
    let cameras: Vec<_> = cam.areas.iter().map(|area| area.camera.clone().unwrap()).collect();
    assert_eq!((cameras[0].number, cameras[0].kind), (1, CameraKind::Shoulder));
    assert_eq!((cameras[1].number, cameras[1].keys[0].eye.z), (2, -4000.0));
    assert!(file.areas.iter().any(|linked| linked.area.spare[0] == 0xCD));
}

#[test]
fn an_odd_cam_comes_back_byte_for_byte() {
    let changes: [&[(usize, u8)]; 5] = [
        &[],
        &[(0x1C, 0)],
        &[(3, b'2')],
        &[(0x10, 7), (0x28, 0xFF), (0x22, 9)],
        &[(0x27, 0xFF), (0x26, 0xFF)],
    ];
    for changes in changes {
        let mut bytes = cam_bytes();
        changes.iter().for_each(|&(at, byte)| bytes[at] = byte);
        let file = CamFile::read(&bytes).unwrap();
        assert_eq!(TextArea::put_into(&through_text(&file), &file).to_bytes().unwrap(), bytes);
    }
}

#[test]
fn a_piece_changes_only_the_keys_that_it_states() {
    let mut smx = Smx::empty(false);
    let old = SmxRecord { draw_class: 5, select_mask: 0, ..SmxRecord::neutral(2) };
    smx.set_record(old);
    let new = TextPiece::put_into(&form().parts.pieces, &smx);
    assert_eq!(
        new.records,
        [SmxRecord { select_mask: 0xFFFF_FFDE, color: [255, 200, 160], ..old }]
    );
}

#[test]
fn every_key_of_a_piece_comes_back() {
    let mut smx = Smx::empty(false);
    smx.set_record(SmxRecord { flags: 0x1F0, culling: 2, blend: 9, ..SmxRecord::neutral(7) });
    let text = TextForm { parts: RoomParts::of_room("r101", None, Some(&smx)), ..form() }.write();
    let expected = "flags = [\"no lights\", \"no torches\", \"ps2 unknown\", \"ps2 normals\", \"0x100\"]\nsides = \"both\"\nblend = \"unknown (9)\"";
    assert!(text.contains(expected), "{text}");
    let pieces = TextForm::read(&text).unwrap().parts.pieces;
    assert_eq!(TextPiece::put_into(&pieces, &Smx::empty(false)), smx);
}

#[test]
fn comments_stay_with_their_blocks() {
    let mut edited = form();
    let areas = edited.parts.areas.as_mut().unwrap();
    areas.reverse();
    areas[1].number = 3;
    areas.push(TextArea { number: 4, ..TextArea::default() });
    let text = edited.update(TEXT).unwrap();
    assert_eq!(TextForm::read(&text).unwrap().parts, edited.parts);
    assert!(
        text.starts_with("# my room\nroom")
            && text.ends_with(&TEXT[TEXT.find("[[piece").unwrap()..])
    );
    assert!(text.contains("[0, 1]]\n\n# the hall\n[[area]]\nnumber = 3 # warm\n"), "{text}");

    let mut lit = read(TEXT).unwrap();
    lit.slots.push(lit.slots[0].clone());
    assert_eq!(TextForm::read(&update(TEXT, &lit).unwrap()).unwrap().parts, form().parts);
}

#[test]
fn a_text_can_say_that_there_are_no_areas() {
    let mut edited = form();
    edited.parts.areas = Some(Vec::new());
    let text = edited.update(TEXT).unwrap();
    assert_eq!(TextForm::read(&text).unwrap().parts, edited.parts);
    assert_eq!(TextForm::read(&form().update(&text).unwrap()).unwrap().parts, form().parts);
}

#[test]
fn a_mistake_names_its_line_and_cause() {
    for (old, new, line, cause) in [
        ("height = 3000", "hieght = 3000", 10, "did you mean `height`"),
        ("height = 3000\n", "", 7, "this area has no `height`"),
        ("number = 2", "number = 200", 15, "from -128 to 127"),
        ("\"calm\"", "\"clam\"", 16, "battle"),
        ("[1, 0]", "[1, 0, 0]", 19, "each as [x, z]"),
        ("[0, 5]", "[32]", 23, "lights from 0 to 31"),
        ("id = 2", "id = 250", 22, "from 0 to 249"),
        ("id = 2", "id = 2\n[[piece]]\nid = 2", 24, "id 2 already has a piece"),
        ("[[piece]]", "[piece]", 21, "must begin with the line [[piece]]"),
    ] {
        let error = TextForm::read(&TEXT.replace(old, new)).unwrap_err();
        assert!(error.line == line && error.to_string().contains(cause), "{new}: {error}");
    }
}
