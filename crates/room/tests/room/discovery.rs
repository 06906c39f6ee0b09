//! Which files are taken for a room's.

use litview_room::{FileKind, Geometry, ItemKind, OpenOptions, Origin, Room, Tag};

use crate::build::{LITTLE, lfs, pack};
use crate::install::*;

#[test]
fn every_naming_scheme_in_any_letter_case() {
    let schemes = [
        ("St1/r101", ["r101_002.LIT", "r101_003.LIT", "r101_004.SMD", "r101_005.SMX"]),
        ("St1/r101", ["r101_02.LIT", "r101_03.LIT", "r101_04.SMD", "r101_05.SMX"]),
        ("St1/r101", ["r101_99.LIT", "r101_100.LIT", "r101_101.SMD", "r101_102.SMX"]),
        ("St1/r101/r101_0", ["r101_0_02.lit", "r101_0_03.lit", "r101_0_04.smd", "r101_0_05.smx"]),
        ("St1/r101", ["0000.LIT", "0001.LIT", "0000.SMD", "0000.SMX"]),
        ("St1/r101", ["R101_002.lit", "r101_003.Lit", "r101_004.smd", "R101_005.SMX"]),
    ];
    for (folder, names) in schemes {
        let install = Install::empty();
        let paths = names.map(|name| format!("{folder}/{name}"));
        for (path, bytes) in paths.iter().zip([lit(3), lit(1), bytes(SMD), bytes(SMX)]) {
            install.write(path, bytes);
        }
        install.write("IMAGEPACKhd/44000101.PACK", bytes(PACK));
        for opened in ["St1/r101", folder, &paths[0]] {
            let room = install.open(opened);
            assert_eq!((figures(&room), light_count(&room)), (R101, 3), "{opened}");
            assert_eq!(
                (room.light_files(), room.notes()),
                (&names.map(String::from)[..2], &[][..])
            );
            assert_eq!(room.origin(FileKind::Lit), Some(&Origin::File(install.path(&paths[0]))));
            assert_eq!(room.origin(FileKind::Smx), Some(&Origin::File(install.path(&paths[3]))));
        }
        let second = install.open(&paths[1]);
        assert_eq!((second.light_file(), light_count(&second)), (Some(1), 1));
        assert!(has_note(&second, &format!("is in {}", names[0])));
    }
}

#[test]
fn a_loose_lit_never_adopts_the_files_of_another_room() {
    let install = Install::empty();
    for name in ["r101_004.SMD", "r101.smd", "0000.SMD", "r102_00_000.SMD", "r1020_004.SMD"] {
        install.write(name, bytes(SMD));
    }
    install.write("r101.udas", archive(&lit(1), &[]));
    for name in ["r102_002.LIT", "r100.lit", "r10b.lit", "night.lit", "2 moons.lit", "r10_1.lit"] {
        install.write(name, lit(1));
        let room = install.open(name);
        assert_eq!(
            (room.geometry(), room.light_files()),
            (Geometry::TiledFloor, &[name.into()][..])
        );
        assert_eq!(room.notes(), &[] as &[String]);
    }
}

#[test]
fn a_renamed_copy_keeps_its_room_but_never_comes_first() {
    let install = Install::r101();
    install.write("St1/r101/r101_001 - Copy.SMD", "spare");
    for name in ["r101_002 (2).LIT", "r101_002_night.LIT", "r101.lit", "r101_002.LIT.bak"] {
        install.write(&format!("St1/r101/{name}"), lit(5));
        let room = install.open(&format!("St1/r101/{name}"));
        assert_eq!((figures(&room), light_count(&room), room.name()), (R101, 5, name));
        assert_eq!(room.notes(), &[] as &[String]);
        assert_eq!(light_count(&install.open("St1/r101")), 1);
    }
}

#[test]
fn backups_are_ignored() {
    let install = Install::empty();
    install.copy(&[SMD]);
    install.write(LIT, lit(1));
    for name in [LIT, SMX, PACK, IMAGES[0], "St1/r101.udas"] {
        install.write(&format!("{name}.bak"), "old");
    }
    install.write("St1/r101.udas", archive(&lit(1), &[]));
    let room = install.open("St1/r101");
    assert_eq!((room.light_files().len(), room.origin(FileKind::Smx)), (1, None));
    assert!(room.inventory().iter().all(|item| item.problem.is_none()));
    assert_eq!(install.open("St1").name(), "r101.udas");
}

#[test]
fn any_lit_of_an_archive_can_be_chosen() {
    let install = Install::empty();
    install.write("r101.udas", archive(&lit(3), &lit(1)));
    let archive = install.path("r101.udas");
    let open = |index| {
        Room::open(&archive, &OpenOptions { light_file: Some(index), ..Default::default() })
    };
    let room = open(1).unwrap();
    assert_eq!(room.light_files(), ["r101_002.LIT", "r101_003.LIT"]);
    assert_eq!((light_count(&room), room.options().light_file), (1, Some(1)));
    assert!(has_note(&room, "is in r101_002.LIT"));
    let origin = |tag, nth| Origin::Entry { archive: archive.clone(), tag, nth };
    assert_eq!(room.origin(FileKind::Lit), Some(&origin(Tag::Lit, 1)));
    assert_eq!(room.origin(FileKind::Smx), Some(&origin(Tag::Smx, 0)));
    assert_eq!(open(2).unwrap_err().cause.to_string(), "there is no light file 2: the room has 2");
}

#[test]
fn an_archive_mentions_its_twin() {
    let install = Install::empty();
    install.write("r101.udas", archive(&lit(1), &[]));
    assert!(install.is_watched(&install.open("r101.udas"), "r101.udas.lfs"));
    install.write("R101.UDAS.LFS", lfs(LITTLE, &archive(&lit(2), &[])));
    let plain = install.open("r101.udas");
    let packed = install.open("R101.UDAS.LFS");
    assert_eq!((light_count(&plain), light_count(&packed)), (1, 2));
    assert!(has_note(&plain, "R101.UDAS.LFS lies") && has_note(&packed, "r101.udas lies"));
}

#[test]
fn where_there_is_a_choice_the_lfs_is_taken_as_in_the_game() {
    let install = Install::empty();
    install.write("St1/r101.udas", archive(&lit(1), &[]));
    install.write("St1/r101.udas.lfs", lfs(LITTLE, &archive(&lit(2), &[])));
    install.write(PACK, "a stale pack");
    install.write(&format!("{PACK}.lfs"), lfs(LITTLE, &bytes(PACK)));
    let room = install.open("St1");
    assert_eq!((light_count(&room), figures(&room)), (2, R101));
    assert!(has_note(&room, "44000101.pack lies") && !has_note(&room, "damaged"));

    install.write("St1/r101.lit", lit(3));
    let room = install.open("St1/r101.lit");
    assert_eq!(room.origin(FileKind::Smx).unwrap().path(), install.path("St1/r101.udas.lfs"));
    assert!(has_note(&room, "r101.udas lies"));

    install.copy(&["St1/r100.udas"]);
    install.write("St1/r100_00.dat", "a stale block");
    install.write("St1/r100_00.dat.lfs", lfs(LITTLE, &bytes("St1/r100_00.dat")));
    let room = install.open("St1/r100.udas");
    let block = items(&room, ItemKind::Block).into_iter().find(|it| it.found.is_some()).unwrap();
    assert_eq!((&*block.name, &block.problem), ("r100_00.dat.lfs", &None));
}

#[test]
fn a_folder_must_hold_one_room() {
    let install = Install::empty();
    for name in ["lits/r100_002.LIT", "lits/r101_002.LIT", "St1/r100.udas", "St1/r101.udas.lfs"] {
        install.write(name, "");
    }
    let cause = |name| install.try_open(name).unwrap_err().cause.to_string();
    assert!(cause("lits").contains("2 rooms, such as r100 and r101"));
    assert!(cause("St1").contains("2 rooms, such as r100.udas and r101.udas.lfs"));
    assert!(cause("").contains("holds no LIT"));
}

#[test]
fn each_image_comes_from_the_nearest_copy_that_has_it() {
    let install = Install::r101();
    let [checks, bricks, grate] = IMAGES.map(bytes);
    install.write("St1/r101/44000101/0000.TGA", &grate);
    install.write(PACK, pack(&[&bricks, &checks]));
    install.write("ImagePack/44000101.pack.yz2", pack(&[&bricks, &bricks, &bricks]));
    let widths = || {
        let room = install.open(LIT);
        let material = |piece: usize| room.scenery().pieces[piece].materials[0].clone();
        [material(0).diffuse, material(1).diffuse, material(5).opacity].map(|it| it.unwrap().width)
    };
    assert_eq!(widths(), [8, 32, 16]);
    assert_eq!(items(&install.open(LIT), ItemKind::Textures).len(), 3);
    install.write("St1/r101/44000101/0002.reference", "\u{FEFF}0000\r\n");
    assert_eq!(widths(), [8, 32, 8]);
}

#[test]
fn lights_beside_their_archive_take_the_rest_from_it() {
    let install = Install::empty();
    install.write("R101.udas", archive(&lit(1), &lit(2)));
    install.write("44000101.pack", bytes(PACK));
    for name in ["r101.lit", "r101_002.LIT"] {
        install.write(name, lit(3));
        let room = install.open(name);
        assert_eq!((figures(&room), light_count(&room)), (R101, 3));
        assert_eq!(room.origin(FileKind::Lit), Some(&Origin::File(install.path(name))));
    }
}
