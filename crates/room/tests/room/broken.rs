//! Missing, broken and oversized files.

use std::fs::File;

use litview_room::{Geometry, ItemKind, Loader, OpenOptions, Progress, Room};

use crate::build::{LITTLE, damaged, pack, words};
use crate::install::*;

const SAT: &str = "St1/r101/r101_001.SAT";

fn problem(room: &Room, kind: ItemKind) -> &str {
    items(room, kind).iter().find_map(|item| item.problem.as_deref()).unwrap()
}

#[test]
fn a_broken_lit_is_an_error_that_names_it() {
    let install = Install::r101();
    install.write(LIT, &lit(4)[..600]);
    assert_eq!(install.try_open("St1/r101").unwrap_err().file, install.path(LIT));
    install.write("r101.udas", archive(&lit(4)[..600], &[]));
    assert!(
        install
            .try_open("r101.udas")
            .unwrap_err()
            .to_string()
            .contains("r101.udas: r101_002.LIT: ")
    );
    install.write("r101.udas", "text");
    assert!(
        install.try_open("r101.udas").unwrap_err().cause.to_string().contains("not a room archive")
    );
}

#[test]
fn a_scene_that_cannot_be_read_is_an_error() {
    let install = Install::r101();
    for name in ["bad.glb", "bad.smd", "bad.fbx"] {
        let open = || Room::open(&install.path(LIT), &with_scene(install.path(name)));
        assert_eq!(open().unwrap_err().file, install.path(name));
        install.write(name, "no geometry");
        assert_eq!(open().unwrap_err().file, install.path(name));
    }
}

#[test]
fn a_broken_smx_or_sat_costs_only_itself() {
    for (name, kind) in [(SMX, ItemKind::Settings), (SAT, ItemKind::Collision)] {
        let install = Install::r101();
        install.write(name, "broken");
        let room = install.open(LIT);
        assert_eq!(figures(&room), R101);
        assert!(has_note(&room, problem(&room, kind)));
    }
}

#[test]
fn a_broken_or_absent_image_costs_only_itself() {
    let install = Install::r101();
    install.write(PACK, pack(&[&bytes(IMAGES[0]), b"broken"]));
    let room = install.open(LIT);
    assert_eq!(figures(&room), [7, 215, 3, 2]);
    assert!(room.scenery().pieces[0].materials[0].diffuse.is_some() && has_note(&room, "2 of 3"));
    let rows = items(&room, ItemKind::Texture).into_iter();
    let rows: Vec<_> = rows.map(|item| (item.name.as_str(), item.problem.is_some())).collect();
    assert_eq!(rows, [("image 2 of pack 44000101", false), ("image 1 of pack 44000101", true)]);
}

#[test]
fn a_missing_pack_is_one_row_and_a_broken_one_gives_way() {
    let install = Install::r101();
    install.remove(PACK);
    let room = install.open(LIT);
    assert_eq!((figures(&room), items(&room, ItemKind::Texture).len()), ([7, 215, 3, 3], 0));
    let row = items(&room, ItemKind::Textures)[0];
    assert_eq!((row.name.as_str(), &row.found), ("44000101.pack", &None));

    install.write(PACK, "RDLX");
    install.write("ImagePack/44000101.pack", bytes(PACK));
    let room = install.open(LIT);
    assert_eq!(figures(&room), R101);
    assert!(problem(&room, ItemKind::Textures).contains("truncated"));
}

#[test]
fn unreadable_scenery_gives_way_to_the_sat_and_then_the_stage() {
    let install = Install::r101();
    install.write(SAT, sat(&[slope()]));
    assert_eq!(install.open(LIT).geometry(), Geometry::Scenery);
    install.write(SMD, "broken");
    let room = install.open(LIT);
    assert_eq!((room.geometry(), light_count(&room)), (Geometry::Collision, 1));
    assert!(has_note(&room, "OBJ") && has_note(&room, problem(&room, ItemKind::Scenery)));
    install.remove(SAT);
    assert_eq!(install.open(LIT).geometry(), Geometry::TiledFloor);
}

#[test]
fn oversized_files_are_refused_unread() {
    let install = Install::r101();
    let grow = |name, len| {
        File::options().write(true).open(install.path(name)).unwrap().set_len(len).unwrap();
    };
    install.copy(&IMAGES[..1]);
    grow(IMAGES[0], 600 << 20);
    assert!(problem(&install.open(LIT), ItemKind::Texture).contains("limit of 512 MiB"));
    grow(SMD, 1100 << 20);
    assert!(problem(&install.open(LIT), ItemKind::Scenery).contains("limit of 1024 MiB"));
    grow(LIT, 200 << 20);
    assert!(install.try_open(LIT).unwrap_err().cause.to_string().contains("limit of 128 MiB"));
}

#[test]
fn the_search_for_blocks_has_a_limit() {
    let install = Install::r101();
    install.write(SMD, [words(LITTLE, [0x0140, 0, 0, 0, 5000]), vec![0; 20_000]].concat());
    let room = install.open(LIT);
    assert_eq!(items(&room, ItemKind::Block).len(), 100);
    assert!(has_note(&room, "5000 scenery blocks is over the limit of 100"));
}

#[test]
fn damage_never_panics_and_leaves_no_trace_in_the_loader() {
    let install = Install::r101();
    let packed = "St1/r101.udas";
    let files = [
        (SMD, bytes(SMD)),
        (SMX, bytes(SMX)),
        (PACK, bytes(PACK)),
        (SAT, sat(&[slope()])),
        (LIT, lit(2)),
        (packed, archive(&lit(2), &lit(1))),
    ];
    files.iter().for_each(|(name, bytes)| install.write(name, bytes));
    let mut loader = Loader::default();
    let mut random = fastrand::Rng::with_seed(3);
    let mut load =
        |name| loader.load(&install.path(name), &OpenOptions::default(), &Progress::default());
    let sound = load(LIT).unwrap();
    for (name, bytes) in files.iter().cycle().take(600) {
        install.write(name, damaged(bytes, &mut random));
        match load(if *name == packed { packed } else { LIT }) {
            Ok(room) => assert!(room.floor_height().is_finite() && !room.floor().is_empty()),
            Err(error) => assert!([LIT, packed].contains(name), "{error}"),
        }
        install.write(name, bytes);
    }
    assert!(load(LIT).unwrap().same_as(&sound));
}
