//! The figures in the README of the fixtures, from every form of the rooms.

use glam::Vec3;
use litview_room::{FileKind, Geometry, ItemKind, OpenOptions, Room};
use litview_scenery::Bounds;

use crate::build::{BIG, LITTLE, dat, lfs, udas};
use crate::install::*;

/// The id, the triangles, and the least and greatest corner.
type Row = (u8, usize, [f32; 3], [f32; 3]);

fn assert_pieces(room: &Room, rows: &[Row]) {
    assert_eq!(room.scenery().pieces.len(), rows.len());
    for (piece, &(id, triangles, min, max)) in room.scenery().pieces.iter().zip(rows) {
        let bounds = Bounds::around(piece.triangles().flatten()).unwrap();
        assert_eq!((piece.identity.id, piece.triangles().count()), (Some(id), triangles));
        let is_near = |got: Vec3, wanted| got.abs_diff_eq(Vec3::from_array(wanted), 0.1);
        assert!(is_near(bounds.min, min) && is_near(bounds.max, max), "id {id}: {bounds:?}");
    }
}

fn assert_r101(room: &Room) {
    let rows = [
        (0, 96, [-4000.0, 0.0, -3000.0], [4000.0, 0.0, 3000.0]),
        (1, 56, [-4000.0, 0.0, -3000.0], [4000.0, 3000.0, 3000.0]),
        (2, 26, [1220.7, 113.2, -1266.3], [2485.0, 1971.4, -309.9]),
        (254, 26, [-3624.2, -133.0, -1920.5], [-2100.2, 2258.6, -939.8]),
        (3, 8, [-1250.0, 1000.0, -2900.0], [250.0, 2000.0, -2900.0]),
        (4, 2, [2500.0, 0.0, 1000.0], [2500.0, 2000.0, 2000.0]),
        (5, 1, [-3000.0, 500.0, 1000.0], [-2400.0, 1300.0, 1000.0]),
    ];
    assert_pieces(room, &rows);
    assert_eq!(figures(room), R101);
    let pieces = &room.scenery().pieces;
    assert_eq!(pieces[1].settings.select_mask, 0x7FFF_FFFA);
    assert_eq!(pieces[2].settings.color, [255, 192, 128]);
    let material = |piece: usize| &pieces[piece].materials[0];
    let images = [&material(0).diffuse, &material(1).diffuse, &material(5).opacity];
    let sizes = images.map(|image| image.as_ref().map(|image| (image.width, image.height)));
    assert_eq!(sizes, [(32, 16), (16, 16), (8, 8)].map(Some));
}

fn assert_r100(room: &Room) {
    let block = |k: u8| {
        let x = 2000.0 + 4000.0 * f32::from(k);
        (10 + k, 8, [x, 0.0, -2000.0], [x + 4000.0, 0.0, 2000.0])
    };
    let rows = [
        (0, 8, [-2000.0, 0.0, -2000.0], [2000.0, 0.0, 2000.0]),
        (1, 26, [800.0, 0.0, 800.0], [1200.0, 1500.0, 1200.0]),
        block(0),
        (1, 26, [3457.2, 0.0, -1542.8], [4542.8, 3000.0, -457.2]),
        block(1),
        block(2),
        block(3),
        (254, 2, [15500.0, 0.0, 0.0], [16500.0, 2000.0, 0.0]),
        block(4),
    ];
    assert_pieces(room, &rows);
    assert_eq!(room.texture_counts().missing, 0);
    assert_eq!(room.scenery().pieces[3].settings.color, [128, 192, 255]);
    assert_eq!(room.scenery().pieces[5].settings.select_mask, 0xFFFF_FFFE);
}

fn open(name: &str, options: &OpenOptions) -> Room {
    Room::open(&fixture(name), options).unwrap()
}

#[test]
fn r101_from_its_folder_its_smd_and_its_archive() {
    for name in ["St1/r101", SMD, "St1/r101.udas"] {
        let room = open(name, &OpenOptions::default());
        assert_r101(&room);
        assert_eq!((room.geometry(), light_count(&room)), (Geometry::Scenery, 0));
        assert!(has_note(&room, "has no lights"), "{:?}", room.notes());
    }
}

#[test]
fn the_note_that_a_room_has_no_lights_goes_when_it_gets_some() {
    let lights = litview_lit::Lit::read(&lit(2)).unwrap();
    // The folder has no LIT, and the archive an empty one.
    for name in ["St1/r101", "St1/r101.udas"] {
        let room = open(name, &OpenOptions::default());
        let edited = room.with_lit(lights.clone());
        assert!(!has_note(&edited, "has no lights"), "{:?}", edited.notes());
        assert_eq!(edited.notes().len(), room.notes().len() - 1);
        assert!(has_note(&edited.as_loaded(), "has no lights"));
    }
}

#[test]
fn r101_from_an_untouched_install() {
    let install = Install::empty();
    install.write("St1/r101.udas.lfs", lfs(LITTLE, &archive(&lit(3), &lit(1))));
    install.write("ImagePackHD/44000101.pack.yz2.lfs", lfs(LITTLE, &bytes(PACK)));
    let room = install.open("St1/r101.udas.lfs");
    assert_r101(&room);
    assert_eq!((room.name(), light_count(&room), room.notes()), ("r101.udas.lfs", 3, &[][..]));
}

#[test]
fn r101_from_a_big_endian_archive() {
    let install = Install::r101();
    install
        .write("St1/r101.das", udas(BIG, &dat(BIG, &[("SMD", &bytes("big-endian/r101_004.SMD"))])));
    assert_eq!(figures(&install.open("St1/r101.das")), R101);
}

#[test]
fn r101_as_the_scene_of_a_lone_lit() {
    let install = Install::empty();
    install.write("mine.lit", lit(1));
    let obj = ("St1/r101/r101_004.scenario.obj", Geometry::SceneFile);
    for (scene, geometry) in [obj, (SMD, Geometry::Scenery), ("St1/r101.udas", Geometry::Scenery)] {
        let room = Room::open(&install.path("mine.lit"), &with_scene(fixture(scene))).unwrap();
        assert_r101(&room);
        assert_eq!(room.geometry(), geometry);
    }
}

#[test]
fn r101_from_memory() {
    let archive = archive(&lit(2), &[]).leak();
    let pack = bytes(PACK).leak();
    let room = Room::embedded("r101.udas", archive, pack, &OpenOptions::default()).unwrap();
    assert_r101(&room);
    assert_eq!(
        (room.path(), room.origin(FileKind::Lit), room.watched_paths()),
        (None, None, &[][..])
    );
}

#[test]
fn r100_comes_whole() {
    for name in ["St1/r100", "St1/r100.udas"] {
        let room = open(name, &OpenOptions::default());
        assert_r100(&room);
        let is_packed = |item: &&litview_room::Item| item.name.ends_with(".dat");
        let packed = items(&room, ItemKind::Block).into_iter().filter(is_packed).count();
        assert_eq!(packed, if name.ends_with("udas") { 5 } else { 0 });
    }
}

#[test]
fn r100_from_its_obj_takes_images_from_the_pack() {
    let room = open("St1/r100", &with_scene(fixture("St1/r100-obj/R100.allparts.obj")));
    let [pieces, triangles, _, missing] = figures(&room);
    assert_eq!([pieces, triangles, missing], [9, 102, 0]);
}

#[test]
fn r100_takes_each_block_in_whatever_form_it_has() {
    let install = Install::empty();
    for (number, tag) in [(4, "SMD"), (5, "SMD"), (6, "SMX")] {
        let name = format!("St1/r100/r100_0/r100_0_0{number}.{}", tag.to_lowercase());
        install.write(&name, bytes(&format!("St1/r100/r100_00{number}.{tag}")));
    }
    install.copy(&["ImagePackHD/44000100.pack", "St1/r100_00.dat", "St1/r100_01/r100_01_000.SMD"]);
    install.write("St1/R100_02.DAT.LFS", lfs(LITTLE, &bytes("St1/r100_02.dat")));
    install.write("St1/r100/r100_0/r100_03_000.SMD", bytes("St1/r100_03/r100_03_000.SMD"));
    let room = install.open("St1/r100");
    assert_eq!(room.scenery().pieces.len(), 8);
    assert!(has_note(&room, "r100_04.dat is missing"));
    assert!(install.is_watched(&room, "St1/r100_04.dat"));
    install.copy(&["St1/r100_04.dat"]);
    assert_r100(&install.open("St1/r100"));
}

#[test]
fn skipped_textures_are_counted_but_not_decoded() {
    let install = Install::r101();
    install.write(PACK, crate::build::pack(&[&bytes(IMAGES[0]), b"broken"]));
    let options = OpenOptions { skip_textures: true, ..OpenOptions::default() };
    let room = Room::open(&install.path(LIT), &options).unwrap();
    assert_eq!(figures(&room), [7, 215, 3, 2]);
    assert!(has_note(&room, "image 1 of pack 44000101: not a readable Tga image"));
    assert!(room.scenery().pieces[0].materials[0].diffuse.is_none());
}

#[test]
fn an_image_that_runs_past_the_end_of_its_pack_is_read_as_far_as_it_goes() {
    let install = Install::r101();
    let pack = bytes("../faults/room/short_image.pack");
    for skip_textures in [false, true] {
        let options = OpenOptions { skip_textures, ..OpenOptions::default() };
        let open = || Room::open(&install.path(LIT), &options).unwrap();
        install.write(PACK, &pack);
        assert_eq!(figures(&open()), R101);
        install.write(PACK, &pack[..pack.len() - 100]);
        assert_eq!(figures(&open()), [7, 215, 3, 1]);
    }
}

#[test]
fn the_demo_is_whole_and_equals_its_files_on_disk() {
    let demo = Room::demo().unwrap();
    let on_disk = open("../../../assets/demo", &Default::default());
    assert_eq!((demo.geometry(), demo.notes()), (Geometry::Scenery, &[][..]));
    assert_eq!((figures(&demo), demo.stored()), (figures(&on_disk), on_disk.stored()));
    assert!(light_count(&demo) > 0 && demo.texture_counts().in_use > 0);
}
