//! Whole rooms: their camera areas and SMX records.
#![allow(clippy::unwrap_used)]

use litview_diff::Diff;
use litview_room::{OpenOptions, Room};
use litview_scenery::SmxRecord;
use litview_text_form::TextArea;
use serde_json::json;

fn r101() -> Room {
    let path = "../../tests/fixtures/toolmade-room/St1/r101.udas";
    Room::open(path.as_ref(), &OpenOptions::default()).unwrap()
}

fn area(number: i8) -> TextArea {
    let corners = vec![[0.0, 0.0], [0.0, 1.5], [number.into(), 0.0]];
    TextArea { number, corners, ..TextArea::default() }
}

fn with_areas(room: &Room, areas: &[TextArea]) -> Room {
    room.with_cam_file(TextArea::put_into(areas, &room.cam_file())).unwrap()
}

#[test]
fn areas_are_added_removed_moved_and_changed() {
    let old = with_areas(&r101(), &[area(1), area(2), area(3)]);
    let mut changed = TextArea { attributes: 0x23, link_attributes: 0x23, ..area(2) };
    changed.corners[0][0] = -1.0;
    let diff = Diff::between_rooms(&old, &with_areas(&old, &[area(4), area(3), changed])).unwrap();
    let expected = "area 1-0: removed
area 4-0: added
area 3-0: now searched before an area that it followed
area 2-0: attributes: calm, battle → calm, battle, ahead
area 2-0: corners: ((0, 0), (0, 1.5), (2, 0)) → ((-1, 0), (0, 1.5), (2, 0))
";
    assert_eq!(diff.to_string(), expected);
    let areas = &serde_json::to_value(&diff).unwrap()["areas"];
    assert_eq!(areas[0], json!({ "kind": "area-removed", "index": 0, "number": 1, "suffix": 0 }));
    assert_eq!(areas[4]["new"], json!([[-1.0, 0.0], [0.0, 1.5], [2.0, 0.0]]));
    assert!(!diff.is_empty() && Diff::between_rooms(&old, &old).unwrap().is_empty());
}

#[test]
fn another_camera_is_a_difference() {
    let old = with_areas(&r101(), &[area(1)]);
    let mut file = old.cam_file();
    file.cameras[0].kind = 5;
    let diff = Diff::between_rooms(&old, &old.with_cam_file(file).unwrap()).unwrap();
    assert_eq!(diff.to_string(), "area 1-0: its camera has changed\n");
}

#[test]
fn a_mask_keeps_its_own_list_and_other_fields_go_to_pieces() {
    let record = SmxRecord { select_mask: 6, color: [1, 2, 3], ..SmxRecord::neutral(200) };
    let diff = Diff::between_rooms(&r101(), &r101().with_smx_records([record]).unwrap()).unwrap();
    let json = serde_json::to_value(&diff).unwrap();
    assert_eq!(json["masks"], json!([{ "id": 200, "old": u32::MAX, "new": 6 }]));
    assert_eq!(
        json["pieces"],
        json!([{ "id": 200, "field": "color", "old": [0, 0, 0], "new": [1, 2, 3] }])
    );
}

#[test]
fn a_spin_about_other_axes_is_a_difference() {
    let spinning = |flag| {
        let mut record = SmxRecord { movement: 1, ..SmxRecord::neutral(200) };
        // The flag is byte 0x1C of the record, and the movement's data start at 0x10.
        record.movement_data[0x0C] = flag;
        r101().with_smx_records([record]).unwrap()
    };
    let diff = Diff::between_rooms(&spinning(0), &spinning(1)).unwrap();
    let expected = json!([{ "id": 200, "field": "own_axes", "old": false, "new": true }]);
    assert_eq!(serde_json::to_value(&diff).unwrap()["pieces"], expected);
}

#[test]
fn a_text_is_compared_only_in_what_it_states() {
    let folder = tempfile::tempdir().unwrap();
    let diff_with = |text: &str| {
        let path = folder.path().join("alone.toml");
        std::fs::write(&path, text).unwrap();
        let text = Room::open(&path, &OpenOptions::default()).unwrap();
        Diff::between_rooms(&with_areas(&r101(), &[area(1)]), &text).unwrap().to_string()
    };
    assert_eq!(diff_with("litview = 1"), "");
    assert_eq!(diff_with("area = []"), "area 1-0: removed\n");
    assert_eq!(
        diff_with("[[piece]]\nid = 200\nsides = 'both'"),
        "SMX id 200: sides: front → both\n"
    );
}

#[test]
fn the_smx_of_a_room_without_scenery_is_compared_too() {
    let room_with = |select_mask| {
        let folder = tempfile::tempdir().unwrap();
        let mut smx = r101().smx().unwrap().clone();
        smx.set_record(SmxRecord { select_mask, ..SmxRecord::neutral(200) });
        std::fs::write(folder.path().join("r101_004.SMD"), "not scenery").unwrap();
        std::fs::write(folder.path().join("r101_005.SMX"), smx.to_bytes().unwrap()).unwrap();
        (Room::open(folder.path(), &OpenOptions::default()).unwrap(), folder)
    };
    let (old, _old_folder) = room_with(1);
    let (new, _new_folder) = room_with(2);
    let diff = Diff::between_rooms(&old, &new).unwrap();
    assert_eq!(diff.to_string(), "SMX id 200: Select mask: 0x00000001 → 0x00000002\n");
}
