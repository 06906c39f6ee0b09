//! Opening a room for a list, without its images.

use std::fs;

use litview_lit::{Layout, Lit};
use litview_maker as maker;
use litview_room::{Folders, Geometry, ItemKind, OpenOptions, Room};

#[test]
fn a_listed_room_has_its_own_files_and_blocks_and_no_images() {
    let corner = |x, z| maker::Vertex { position: glam::vec3(x, 0.0, z), ..Default::default() };
    let strips = vec![vec![corner(0.0, 0.0), corner(0.0, 900.0), corner(900.0, 0.0)]];
    let parts = vec![maker::Part { strips, ..Default::default() }];
    let entries = [Default::default()];
    let models = [maker::Model { parts, has_colors: false }];
    let textures = [maker::TextureRef { pack: 1, index: 0, width: 4, height: 4 }];
    let block = maker::smd(&entries, &models, &textures).unwrap();
    let lit = Lit::new(Layout::Pc, vec![Some(Default::default())]).to_bytes().unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [
        ("r100_002.LIT", lit.clone()),
        ("R101_004.smd", maker::split_smd(&entries, &models, &textures, &[1]).unwrap()),
        ("r101_002.LIT", lit.clone()),
        ("r101_00.dat", maker::dat(&[("SMD", &block)]).unwrap()),
        ("r102_002.LIT", lit),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }

    let folders = Folders::default();
    assert!(folders.has_room_files(&folder.path().join("r101_002.LIT")));
    assert!(!folders.has_room_files(&folder.path().join("r102_002.LIT")));
    let path = folder.path().join("r101_002.LIT");
    let options = OpenOptions::default();
    let bare = folders.open_bare(&path, &options).unwrap();
    assert_eq!((bare.geometry(), bare.scenery().pieces.len()), (Geometry::Scenery, 2));
    let lists_pack = |room: &Room| room.inventory().iter().any(|it| it.kind == ItemKind::Textures);
    assert!(!lists_pack(&bare) && lists_pack(&Room::open(&path, &options).unwrap()));
}
