//! Saving a room, against the bytes that should result.

use std::fs;

use litview_room::Destination::{As, Home};
use litview_room::{Room, SaveError, SaveOptions, Saved, Version, retire_lfs, save, would_replace};

use crate::build::{LITTLE, lfs};
use crate::editing::{TEXT, masks, with_radius};
use crate::install::*;

const UDAS: &str = "St1/r101.udas";
const LFS: &str = "St1/r101.udas.lfs";
/// Places in a file of one group.
const RADIUS: usize = 8 + 260 + 0x10;
const PRIORITY: usize = 8 + 260 + 0x1F;
const FORCE: SaveOptions =
    SaveOptions { version: Version::Upgraded, force: true, replace_unpacked: true };

fn home(room: &Room) -> Result<Saved, SaveError> {
    save(room, &Home, SaveOptions::default())
}

fn patched(mut bytes: Vec<u8>, at: usize, patch: &[u8]) -> Vec<u8> {
    bytes[at..at + patch.len()].copy_from_slice(patch);
    bytes
}

fn lit_of_radius(radius: f32) -> Vec<u8> {
    patched(lit(1), RADIUS, &radius.to_le_bytes())
}

#[test]
fn the_first_overwrite_keeps_the_original_for_good() {
    let install = Install::r101();
    let mut room = install.open(LIT);
    let backup = format!("{LIT}.bak");
    assert!(home(&room).unwrap().written.is_empty());
    for (radius, backups) in [(1.0, vec![install.path(&backup)]), (2.0, vec![])] {
        room = with_radius(&room, radius);
        let saved = home(&room).unwrap();
        assert_eq!((&saved.written, &saved.backups), (&vec![install.path(LIT)], &backups));
        assert_eq!((install.read(LIT), install.read(&backup)), (lit_of_radius(radius), lit(1)));
        room = room.as_saved(&saved);
        assert!(install.open("St1/r101").same_lights_as(&room));
    }
}

#[test]
fn an_outside_change_stops_a_save_unless_it_is_forced() {
    let install = Install::r101();
    let room = with_radius(&install.open(LIT), 1.0).with_select_mask(0, 1).unwrap();
    let other_smx = patched(bytes(SMX), 16 + 144 + 4, &[0]);
    for (name, outside) in [(LIT, lit(2)), (LIT, lit(1)[..99].to_vec()), (SMX, other_smx)] {
        let before = install.read(name);
        install.write(name, &outside);
        assert_eq!(home(&room).unwrap_err(), SaveError::ChangedOnDisk(install.path(name)));
        assert_eq!(install.read(name), outside);
        install.write(name, before);
    }
    assert_eq!((install.read(LIT), install.read(SMX)), (lit(1), bytes(SMX)));
    install.write(LIT, lit(2));
    let spelt_otherwise = As(install.path("St1/r101/../r101/r101_002.LIT"));
    assert!(save(&room, &spelt_otherwise, SaveOptions::default()).is_err());
    save(&room, &Home, FORCE).unwrap();
    assert_eq!(install.read(LIT), lit_of_radius(1.0));
}

#[test]
fn a_text_form_keeps_its_comments_even_new_ones() {
    let install = Install::empty();
    install.write("a.toml", TEXT);
    let room = with_radius(&install.open("a.toml"), 7.0);
    install.write("a.toml", format!("{TEXT}# later\n"));
    save(&room, &As(install.path("b.toml")), SaveOptions::default()).unwrap();
    home(&room).unwrap();
    for name in ["a.toml", "b.toml"] {
        assert_eq!(install.read(name), format!("{TEXT}# later\n").replace('5', "7").as_bytes());
    }
}

#[test]
fn a_broken_text_form_is_kept_when_it_is_overwritten() {
    let install = Install::empty();
    install.write("a.toml", TEXT);
    install.write("a.toml.bak", "from an earlier day");
    let room = with_radius(&install.open("a.toml"), 7.0);
    let broken = format!("{TEXT}# mine\nradius = 39x50\n");
    install.write("a.toml", &broken);
    save(&room, &Home, SaveOptions { force: true, ..Default::default() }).unwrap();
    assert_eq!(install.read("a.toml.broken.bak"), broken.as_bytes());
    assert!(install.open("a.toml").same_lights_as(&room));
}

#[test]
fn lights_and_masks_go_into_their_archive_in_one_write() {
    let install = Install::empty();
    let original = archive(&lit(1), &lit(2));
    install.write(UDAS, &original);
    let saved = home(&with_radius(&install.open(UDAS), 1.0).with_select_mask(0, 5).unwrap());
    assert_eq!(saved.unwrap().written, [install.path(UDAS)]);
    let smx_at = original.windows(32).position(|run| run == &bytes(SMX)[..32]).unwrap();
    let expected = patched(archive(&lit_of_radius(1.0), &lit(2)), smx_at + 20, &[5, 0, 0, 0]);
    assert!(install.read(UDAS) == expected && install.read("St1/r101.udas.bak") == original);
}

#[test]
fn an_id_without_a_record_gets_one_and_save_as_leaves_masks_at_home() {
    let install = Install::r101();
    let five_records = patched(bytes(SMX)[..16 + 5 * 144].to_vec(), 1, &[5]);
    install.write(SMX, &five_records);
    let room = install.open(LIT).with_select_mask(5, 0x0102_0304).unwrap();
    let saved = save(&room, &As(install.path("copy.lit")), SaveOptions::default()).unwrap();
    assert_eq!(saved.written, [install.path("copy.lit"), install.path(SMX)]);
    let record = patched(vec![0; 144], 0, &[5, 0, 3, 0, 4, 3, 2, 1]);
    assert_eq!(install.read(SMX), [patched(five_records, 1, &[6]), record].concat());
    assert_eq!(masks(&install.open(LIT)), masks(&room));
    home(&with_radius(&room.as_saved(&saved), 1.0)).unwrap();
    assert_eq!((install.read("copy.lit"), install.read(LIT)), (lit_of_radius(1.0), lit(1)));
}

#[test]
fn masks_alone_leave_an_empty_lit_slot_empty() {
    let install = Install::empty();
    install.copy(&[UDAS]);
    home(&install.open(UDAS).with_select_mask(0, 0xFFFF_FFFE).unwrap()).unwrap();
    let (old, new) = (bytes(UDAS), install.read(UDAS));
    assert_eq!((new.len(), old.iter().zip(&new).filter(|(a, b)| a != b).count()), (old.len(), 1));
}

#[test]
fn a_file_that_cannot_be_written_leaves_the_other_untouched() {
    let install = Install::r101();
    let room = with_radius(&install.open(LIT), 1.0).with_select_mask(0, 1).unwrap();
    let mut permissions = fs::metadata(install.path(SMX)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(install.path(SMX), permissions).unwrap();
    assert!(
        home(&room).unwrap_err().to_string().ends_with("SMX: cannot write it: it is read-only")
    );
    assert_eq!(install.read(LIT), lit(1));
    assert_eq!(fs::read_dir(install.path("St1/r101")).unwrap().count(), 3);
}

#[test]
fn an_lfs_is_saved_beside_itself_and_can_be_retired() {
    let install = Install::empty();
    let packed = lfs(LITTLE, &archive(&lit(1), &lit(2)));
    install.write(LFS, &packed);
    let room = with_radius(&install.open(LFS), 1.0);
    assert!(would_replace(&room, &Home).is_none() && retire_lfs(&install.path(LFS)).is_err());
    let saved = home(&room).unwrap();
    assert_eq!(saved.shadowed_by, [install.path(LFS)]);
    assert!(install.read(UDAS) == archive(&lit_of_radius(1.0), &lit(2)));

    assert_eq!(would_replace(&room, &Home), Some(install.path(UDAS)));
    assert_eq!(home(&room).unwrap_err(), SaveError::WouldReplace(install.path(UDAS)));
    assert_eq!(retire_lfs(&install.path(LFS)), Ok(install.path("St1/r101.udas.lfs.bak")));
    let later = room.as_saved(&saved).with_select_mask(0, 1).unwrap();
    assert_eq!(later.path(), Some(&*install.path(UDAS)));
    assert!(home(&later).unwrap().shadowed_by.is_empty());

    install.write(LFS, "another");
    assert!(retire_lfs(&install.path(LFS)).is_err());
    assert!(install.read("St1/r101.udas.lfs.bak") == packed && install.read(LFS) == b"another");
}

#[test]
fn an_old_version_is_upgraded_restamped_or_kept_under_the_edits() {
    let file = |radius, version, priority| {
        patched(patched(lit_of_radius(radius), 2, &[version]), PRIORITY, &[priority])
    };
    let cases = [
        (Version::Upgraded, 0x2C, 3, 1),
        (Version::KeepStored, 0x2C, 6, 0),
        (Version::KeepVersion, 0x2A, 6, 0),
    ];
    for (version, byte, priority, changes) in cases {
        for radius in [3000.0, 1.0] {
            let install = Install::empty();
            install.write(LIT, file(3000.0, 0x2A, 6));
            let room = with_radius(&install.open(LIT), radius);
            let saved = save(&room, &Home, SaveOptions { version, ..Default::default() }).unwrap();
            assert_eq!(install.read(LIT), file(radius, byte, priority));
            assert_eq!(saved.upgrade_changes.len(), changes);
        }
    }
}

#[test]
fn the_demo_needs_a_name_and_says_that_its_masks_stay_behind() {
    let (install, room) = (Install::r101(), Room::demo().unwrap().with_select_mask(0, 1).unwrap());
    assert_eq!(home(&room).unwrap_err(), SaveError::NoHome);
    let save_as = |name| save(&room, &As(install.path(name)), SaveOptions::default());
    assert!(save_as("demo.txt").unwrap_err().to_string().ends_with("end in .lit or .toml"));
    assert!(save_as("demo.toml").unwrap().masks_left_out);
    assert!(install.open("demo.toml").same_lights_as(&room));
}
