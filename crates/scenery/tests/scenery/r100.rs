//! The tool-made split room r100.

use litview_scenery::{Draft, Smd};

use crate::support::*;

fn main_smd() -> Smd {
    fixture_smd("St1/r100/r100_004.SMD")
}

fn from_smds(shared: Option<&Smd>) -> Draft {
    let blocks = [0, 1, 2, 3, 4].map(|k| fixture_smd(&format!("St1/r100_0{k}/r100_0{k}_000.SMD")));
    Draft::from_smds(&main_smd(), shared, &blocks.each_ref())
}

/// From the SMDs and from the OBJ.
fn drafts() -> [Draft; 2] {
    let obj = Draft::from_scene_file(&fixture_path("St1/r100-obj/R100.allparts.obj"), None);
    [from_smds(Some(&fixture_smd("St1/r100/r100_005.SMD"))), obj.unwrap().draft]
}

#[test]
fn the_room_comes_whole() {
    let block = |k: u8| {
        let x = 4000.0 * f32::from(k);
        (0, 10 + k, 0, 8, [2000.0 + x, 0.0, -2000.0], [6000.0 + x, 0.0, 2000.0])
    };
    let table = [
        (0, 0, 0, 8, [-2000.0, 0.0, -2000.0], [2000.0, 0.0, 2000.0]),
        (1, 1, 0, 26, [800.0, 0.0, 800.0], [1200.0, 1500.0, 1200.0]),
        block(0),
        (1, 1, 0, 26, [3457.2, 0.0, -1542.8], [4542.8, 3000.0, -457.2]),
        block(1),
        block(2),
        block(3),
        (1, 254, 1, 2, [15500.0, 0.0, 0.0], [16500.0, 2000.0, 0.0]),
        block(4),
    ];
    assert_eq!(main_smd().block_count(), 5);
    for draft in drafts() {
        assert_eq!(draft.warnings, [""; 0]);
        let room = with_smx(&draft, &fixture("St1/r100/r100_006.SMX"));
        assert_eq!((room.pieces.len(), room.triangle_count()), (9, 102));
        for (piece, (entry, id, bin, triangles, min, max)) in room.pieces.iter().zip(table) {
            let identity = &piece.identity;
            assert_eq!((identity.entry, identity.id, identity.bin), (entry, Some(id), Some(bin)));
            assert_eq!(piece.mesh.triangles().len(), triangles);
            assert_spans(piece, min, max);
            assert_eq!(piece.settings.color, if id == 1 { [128, 192, 255] } else { [255; 3] });
            assert_eq!(piece.settings.select_mask, if id == 12 { 0xFFFF_FFFE } else { u32::MAX });
        }
        assert_eq!(room.first_with_id(1), Some(1));
    }
}

#[test]
fn the_smds_agree_with_the_extractors_reading() {
    let [smds, obj] = drafts();
    assert_same_geometry(&smds, &obj);
    let images = |draft: &Draft| -> Vec<_> {
        let parts = draft.pieces.iter().flat_map(|piece| &piece.images);
        let both = parts.flat_map(|part| [&part.diffuse, &part.opacity]);
        both.map(|image| image.as_ref().map(|image| packed(image).unwrap())).collect()
    };
    assert_eq!(images(&smds), images(&obj));
    assert_eq!(images(&smds)[0].unwrap().0, 0x4400_0100);
}

#[test]
fn a_missing_shared_smd_costs_only_its_pieces() {
    let draft = from_smds(None);
    assert_eq!((draft.pieces.len(), draft.warnings.len()), (6, 3));
    assert_says(&draft.warnings[0], "r100_004.SMD: the shared SMD is missing");
}
