//! Rooms of the other releases: what they are called, their images, and archives that cannot be
//! written.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use litview_room::{
    Destination, FileKind, Geometry, Loader, OpenOptions, Progress, Room, SaveError, SaveOptions,
    save,
};
use litview_scenery::{Release, Texture};

use crate::build::{BIG, LITTLE, dat, udas};
use crate::install::*;
use crate::yz2;

fn console_smd(console: &str) -> Vec<u8> {
    let rooms = Path::new("../../tests/fixtures/console-rooms");
    fs::read(rooms.join(console).join("r101/r101_004.SMD")).unwrap()
}

fn install_with(smd: &[u8]) -> Install {
    let install = Install::empty();
    install.write(LIT, lit(1));
    install.write(SMD, smd);
    install
}

/// The PS2's room as the tool for PC (2007) would write it: no BIN has a material.
fn pc_2007_smd() -> Vec<u8> {
    let mut smd = console_smd("ps2");
    let word = |smd: &[u8], at: usize| u32::from_le_bytes(*smd[at..].first_chunk().unwrap());
    let table = word(&smd, 4) as usize;
    for number in 0..7 {
        let bin = table + word(&smd, table + 4 * number) as usize;
        smd[bin + 0x0A..bin + 0x0C].fill(0);
    }
    smd
}

#[test]
fn the_release_is_that_of_the_rooms_own_smd() {
    let cases = [
        (bytes(SMD), Release::Pc2014),
        (bytes("big-endian/r101_004.SMD"), Release::Xbox360),
        (console_smd("gamecube"), Release::GameCube),
        (console_smd("ps2"), Release::Ps2),
        (pc_2007_smd(), Release::Pc2007),
    ];
    for (smd, release) in cases {
        let install = install_with(&smd);
        assert_eq!(install.open(LIT).release(), Some(release));
        let under_another_scene = Room::open(&install.path(LIT), &with_scene(fixture(SMD)));
        assert_eq!(under_another_scene.unwrap().release(), Some(release));
    }
    assert_eq!(install_with(b"broken").open(LIT).release(), None);
}

#[test]
fn a_room_of_pc_2007_shows_its_collision_mesh() {
    let install = install_with(&pc_2007_smd());
    install.write("St1/r101/r101_001.SAT", sat(&[slope()]));
    let room = install.open(LIT);
    assert_eq!(room.geometry(), Geometry::Collision);
    assert!(has_note(&room, "PC (2007)"), "{:?}", room.notes());
}

#[test]
fn a_reload_keeps_the_stored_images_that_have_not_changed() {
    let mut smd = console_smd("gamecube");
    let install = install_with(&smd);
    let mut loader = Loader::default();
    let mut textures = || -> Vec<Arc<Texture>> {
        let room = loader.load(&install.path(LIT), &OpenOptions::default(), &Progress::default());
        let room = room.unwrap();
        assert_eq!(figures(&room), [8, 147, 11, 0]);
        let swatches = &room.scenery().pieces[6].materials;
        swatches.iter().map(|material| material.diffuse.clone().unwrap()).collect()
    };
    let before = textures();

    let word = |smd: &[u8], at: usize| u32::from_be_bytes(*smd[at..].first_chunk().unwrap());
    let table = word(&smd, 8) as usize;
    let tpl = table + word(&smd, table) as usize;
    let list = tpl + word(&smd, tpl + 8) as usize;
    let descriptor_of_image_2 = tpl + word(&smd, list + 2 * 8) as usize;
    let first_texel = tpl + word(&smd, descriptor_of_image_2 + 8) as usize;
    smd[first_texel] ^= 0xFF;
    install.write(SMD, smd);

    let after = textures();
    let kept = before.iter().zip(&after).filter(|(a, b)| Arc::ptr_eq(a, b)).count();
    assert_eq!((kept, after.len()), (9, 10));
}

#[test]
fn a_yz2_archive_is_known_to_be_read_only_and_its_edits_can_be_saved_elsewhere() {
    let install = Install::empty();
    let entries = dat(LITTLE, &[("LIT", &lit(1)), ("SMD", &bytes(SMD)), ("SMX", &bytes(SMX))]);
    let packed = udas(BIG, &yz2::pack(&entries));
    install.write("r101.das", &packed);
    install.write("r102.udas", udas(LITTLE, &entries));
    assert_eq!(install.open("r102.udas").read_only_archive(), None);

    let room = install.open("r101.das");
    assert!(room.read_only_archive().unwrap().advice().starts_with("r101.das is compressed"));
    let edited = room.with_select_mask(1, 0x0F).unwrap();
    let save_to = |to| save(&edited, &to, SaveOptions::default());
    assert!(matches!(save_to(Destination::Home), Err(SaveError::ReadOnly(_))));

    let as_lit = save_to(Destination::As(install.path("mine.lit"))).unwrap();
    assert_eq!(as_lit.left_out, [FileKind::Smx]);
    let as_text = save_to(Destination::As(install.path("mine.toml"))).unwrap();
    let saved = edited.as_saved(&as_text);
    assert!(!saved.has_edits() && saved.read_only_archive().is_none());
    assert_eq!(install.read("r101.das"), packed);
}
