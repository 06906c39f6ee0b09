//! Saving a room, against the bytes that should result.

use std::fs;

use litview_archive::Blob;
use litview_lit::{Layout, Lit};
use litview_room::Destination::{As, Home};
use litview_room::{
    Destination, FileKind, Loss, LossKind, OpenOptions, Room, SaveError, SaveOptions, Saved,
    Version, plan_save, restore, save,
};

use crate::build::{LITTLE, lfs};
use crate::editing::{TEXT, masks, with_radius};
use crate::install::*;

const UDAS: &str = "St1/r101.udas";
const LFS: &str = "St1/r101.udas.lfs";
/// Places in a file of one group.
const RADIUS: usize = 8 + 260 + 0x10;
const PRIORITY: usize = 8 + 260 + 0x1F;

fn home(room: &Room) -> Result<Saved, SaveError> {
    save(room, &Home, SaveOptions::default())
}

/// Saves with consent to everything.
fn force(room: &Room, to: &Destination) -> Result<Saved, SaveError> {
    let mut plan = plan_save(room, to, SaveOptions::default())?;
    for loss in plan.losses().to_vec() {
        plan.agree_to(&loss.path);
    }
    plan.execute()
}

fn losses(room: &Room, to: &Destination) -> Vec<Loss> {
    plan_save(room, to, SaveOptions::default()).unwrap().losses().to_vec()
}

/// The bytes of each earlier version, in the order of the list.
fn earlier(room: &Room) -> Vec<Vec<u8>> {
    room.earlier_versions().iter().map(|version| fs::read(&version.kept_at).unwrap()).collect()
}

fn unpacked(install: &Install, name: &str) -> Vec<u8> {
    Blob::open(&install.path(name)).unwrap().read(1 << 24).unwrap()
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
    assert!(home(&room).unwrap().written().is_empty());
    for radius in [1.0, 2.0] {
        room = with_radius(&room, radius);
        let saved = home(&room).unwrap();
        assert_eq!(saved.written(), [install.path(LIT)]);
        assert_eq!((install.read(LIT), install.read(&backup)), (lit_of_radius(radius), lit(1)));
        room = room.as_saved(&saved);
        assert!(install.open("St1/r101").same_lights_as(&room));
    }
}

#[test]
fn an_outside_change_stops_a_save_unless_it_is_forced() {
    let install = Install::r101();
    let room = with_radius(&install.open(LIT), 1.0).with_select_mask(0, 1).unwrap();
    let other_smx = patched(bytes(SMX), 16 + 4, &[0]);
    let cases = [
        (LIT, FileKind::Lit, lit(2)),
        (LIT, FileKind::Lit, lit(1)[..99].to_vec()),
        (SMX, FileKind::Smx, other_smx),
    ];
    for (name, kind, outside) in cases {
        let before = install.read(name);
        install.write(name, &outside);
        let loss = Loss { path: install.path(name), kind: LossKind::OutsideChanges(kind) };
        assert_eq!(home(&room).unwrap_err(), SaveError::NeedsConsent(loss));
        assert_eq!(install.read(name), outside);
        install.write(name, before);
    }
    assert_eq!((install.read(LIT), install.read(SMX)), (lit(1), bytes(SMX)));
    install.write(LIT, lit(2));
    let spelt_otherwise = As(install.path("St1/r101/../r101/r101_002.LIT"));
    assert!(save(&room, &spelt_otherwise, SaveOptions::default()).is_err());
    force(&room, &Home).unwrap();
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
    force(&room, &Home).unwrap();
    assert_eq!(earlier(&room), [broken.as_bytes(), b"from an earlier day"]);
    assert!(install.open("a.toml").same_lights_as(&room));
}

#[test]
fn lights_and_masks_go_into_their_archive_in_one_write() {
    let install = Install::empty();
    let original = archive(&lit(1), &lit(2));
    install.write(UDAS, &original);
    let saved = home(&with_radius(&install.open(UDAS), 1.0).with_select_mask(0, 5).unwrap());
    assert_eq!(saved.unwrap().written(), [install.path(UDAS)]);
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
    assert_eq!(saved.written(), [install.path("copy.lit"), install.path(SMX)]);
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
    let old = bytes(UDAS);
    let new = install.read(UDAS);
    assert_eq!((new.len(), old.iter().zip(&new).filter(|(a, b)| a != b).count()), (old.len(), 1));
}

#[test]
fn a_file_that_cannot_be_written_leaves_the_other_untouched() {
    let install = Install::r101();
    let room = with_radius(&install.open(LIT), 1.0).with_select_mask(0, 1).unwrap();
    install.make_read_only(SMX);
    assert!(
        home(&room).unwrap_err().to_string().ends_with("SMX: cannot write it: it is read-only")
    );
    assert_eq!(install.read(LIT), lit(1));
    assert_eq!(fs::read_dir(install.path("St1/r101")).unwrap().count(), 3);
}

#[test]
fn another_tools_changes_to_other_fields_of_the_smx_are_kept_without_asking() {
    let install = Install::r101();
    let room = install.open(LIT).with_select_mask(0, 1).unwrap();
    let recoloured = patched(bytes(SMX), 16 + 0x0C, &[9, 8, 7]);
    install.write(SMX, &recoloured);
    home(&room).unwrap();
    assert_eq!(install.read(SMX), patched(recoloured, 16 + 4, &[1, 0, 0, 0]));
}

#[test]
fn an_lfs_is_saved_as_that_lfs() {
    let install = Install::empty();
    let packed = bytes("../faults/room/r101.udas.lfs");
    install.write(LFS, &packed);
    let old = unpacked(&install, LFS);
    let room = with_radius(&install.open(LFS), 1234.5);
    assert_eq!(home(&room).unwrap().written(), [install.path(LFS)]);

    assert!(install.read(LFS).starts_with(b"RDLX") && !install.path(UDAS).exists());
    assert!(install.open(LFS).same_lights_as(&room));
    let new = unpacked(&install, LFS);
    let changed: Vec<_> = (0..old.len()).filter(|&at| old[at] != new[at]).collect();
    assert!(new.len() == old.len() && changed[changed.len() - 1] - changed[0] < 4);
    assert!(install.read("St1/r101.udas.lfs.bak") == packed);
}

#[test]
fn saving_a_plain_archive_moves_the_lfs_that_hides_it_aside() {
    let install = Install::empty();
    let original = archive(&lit(1), &lit(2));
    let packed = lfs(LITTLE, &original);
    install.write(UDAS, &original);
    install.write("St1/R101.UDAS.LFS", &packed);
    home(&with_radius(&install.open(UDAS), 1.0)).unwrap();
    assert!(install.read("St1/R101.UDAS.LFS.bak") == packed);
    assert!(!install.path("St1/R101.UDAS.LFS").exists());
    assert!(install.read(UDAS) == archive(&lit_of_radius(1.0), &lit(2)));
}

/// Release 0.1.0 left `r101.udas.lfs.bak` beside a plain archive, and Steam brings a `.lfs` back.
#[test]
fn a_hiding_lfs_with_another_content_needs_consent_and_replaces_no_backup() {
    let install = Install::empty();
    let packed = lfs(LITTLE, &archive(&lit(3), &lit(2)));
    install.write(UDAS, archive(&lit(1), &lit(2)));
    install.write(LFS, &packed);
    install.write("St1/r101.udas.lfs.bak", "the original");
    let room = with_radius(&install.open(UDAS), 1.0);
    assert_eq!(losses(&room, &Home), [Loss { path: install.path(LFS), kind: LossKind::HidingLfs }]);
    force(&room, &Home).unwrap();
    assert!(!install.path(LFS).exists());
    assert!(earlier(&room) == [archive(&lit(1), &lit(2)), packed, b"the original".to_vec()]);
}

#[test]
fn an_archive_that_cannot_be_written_leaves_its_lfs_in_place() {
    let install = Install::empty();
    let original = archive(&lit(1), &lit(2));
    install.write(UDAS, &original);
    install.write(LFS, lfs(LITTLE, &original));
    install.make_read_only(UDAS);
    assert!(home(&with_radius(&install.open(UDAS), 1.0)).is_err());
    assert_eq!(fs::read_dir(install.path("St1")).unwrap().count(), 2);
}

#[test]
fn consent_for_one_path_is_no_consent_for_another() {
    let install = Install::empty();
    install.write(UDAS, archive(&lit(1), &lit(2)));
    install.write("x.lit", lit(3));
    let room = install.open(UDAS).with_select_mask(0, 1).unwrap();
    home(&install.open(UDAS).with_select_mask(0, 2).unwrap()).unwrap();
    let modded = install.read(UDAS);

    let mut plan = plan_save(&room, &As(install.path("x.lit")), SaveOptions::default()).unwrap();
    assert_eq!(plan.losses()[0].kind, LossKind::OtherLights { groups: 1, lights: 3 });
    plan.agree_to(&install.path("x.lit"));
    let loss = Loss { path: install.path(UDAS), kind: LossKind::OutsideChanges(FileKind::Smx) };
    assert_eq!(plan.execute().unwrap_err(), SaveError::NeedsConsent(loss));
    assert!(install.read(UDAS) == modded && install.read("x.lit") == lit(3));
}

#[test]
fn save_as_from_an_lfs_leaves_a_modded_plain_archive_alone() {
    let install = Install::empty();
    let modded = archive(&lit(5), &lit(2));
    install.write(LFS, lfs(LITTLE, &archive(&lit(1), &lit(2))));
    install.write(UDAS, &modded);
    install.write("x.lit", lit(3));
    force(&install.open(LFS).with_select_mask(0, 1).unwrap(), &As(install.path("x.lit"))).unwrap();
    assert!(install.read(UDAS) == modded);
    assert_eq!(masks(&install.open(LFS))[0], 1);
}

#[test]
fn what_another_tool_put_into_the_archive_can_be_restored() {
    let install = Install::empty();
    let original = archive(&lit(1), &lit(2));
    install.write(UDAS, &original);
    home(&with_radius(&install.open(UDAS), 1.0)).unwrap();
    let room = with_radius(&install.open(UDAS), 2.0);
    let theirs = archive(&lit(4), &lit(2));
    install.write(UDAS, &theirs);
    force(&room, &Home).unwrap();
    let ours = install.read(UDAS);
    assert!(earlier(&room) == [theirs.clone(), original.clone()]);

    restore(&room.earlier_versions()[0]).unwrap();
    assert!(install.read(UDAS) == theirs && earlier(&room) == [ours, theirs, original]);
    assert_eq!(fs::read_dir(install.path("St1")).unwrap().count(), 2);
}

#[test]
fn files_that_are_not_ours_are_refused_whatever_the_user_agrees_to() {
    let install = Install::r101();
    let cases = [
        ("Cargo.toml", "[package]\nname = \"x\"\n[dependencies]\nlitview = \"0.1\"\n"),
        ("studio.toml", "litview_rig = 1\n[[light]]\ntype = 'ambient'\n"),
        ("e1m1.lit", "QLIT\u{1}\0\0\0coloured light"),
        ("notes.lit", "A page of literature notes."),
    ];
    for (name, content) in cases {
        install.write(name, content);
        let error = force(&install.open(LIT), &As(install.path(name))).unwrap_err();
        assert!(error.to_string().contains("will not replace it"), "{error}");
        assert_eq!(install.read(name), content.as_bytes());
    }
}

#[test]
fn lights_without_group_0_do_not_become_a_rooms_first_lit() {
    let install = Install::r101();
    install.write(UDAS, archive(&lit(1), &lit(2)));
    let only_slot_1 = |room: Room| {
        let group = room.lit().slots[0].clone();
        room.with_lit(Lit::new(Layout::Pc, vec![None, group]))
    };
    for name in [LIT, UDAS] {
        let error = home(&only_slot_1(install.open(name))).unwrap_err();
        assert!(error.to_string().contains("no group 0"), "{error}");
    }
    save(&only_slot_1(install.open(LIT)), &As(install.path("draft.lit")), Default::default())
        .unwrap();
    home(&only_slot_1(open_second(&install, UDAS))).unwrap();
}

fn open_second(install: &Install, name: &str) -> Room {
    let options = OpenOptions { light_file: Some(1), ..Default::default() };
    Room::open(&install.path(name), &options).unwrap()
}

/// The game sets every priority of a version 0x2A file to 3, but only in the files that it upgrades.
#[test]
fn a_second_lit_and_a_cutscenes_are_neither_shown_nor_saved_upgraded() {
    let old = |radius| patched(patched(lit_of_radius(radius), 2, &[0x2A]), PRIORITY, &[6]);
    let priority = |room: &Room| room.lit().group(0).unwrap().lights[0].priority;
    let install = Install::r101();
    install.write(UDAS, archive(&old(3000.0), &old(3000.0)));
    assert_eq!(priority(&install.open(UDAS)), 3);
    let second = open_second(&install, UDAS);
    assert_eq!(priority(&second), 6);
    home(&with_radius(&second, 1.0)).unwrap();
    assert!(install.read(UDAS) == archive(&old(3000.0), &old(1.0)));

    for name in ["St1/r101/r101_003.LIT", "s03_000.lit", "event$r100$s03$etc$s03_001.lit"] {
        install.write(name, old(3000.0));
        let room = install.open(name);
        assert_eq!(priority(&room), 6, "{name}");
        home(&with_radius(&room, 1.0)).unwrap();
        assert_eq!(install.read(name), old(1.0), "{name}");
    }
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
            let saved = save(&room, &Home, SaveOptions { version }).unwrap();
            assert_eq!(install.read(LIT), file(radius, byte, priority));
            assert_eq!(saved.upgrade_changes().len(), changes);
        }
    }
}

#[test]
fn the_demo_needs_a_name_and_its_masks_go_into_a_text_or_stay_behind() {
    let install = Install::r101();
    let room = Room::demo().unwrap().with_select_mask(0, 1).unwrap();
    assert_eq!(home(&room).unwrap_err(), SaveError::NoHome);
    let save_as = |name| save(&room, &As(install.path(name)), SaveOptions::default());
    assert!(save_as("demo.txt").unwrap_err().to_string().ends_with("end in .lit or .toml"));
    assert_eq!(save_as("demo.lit").unwrap().left_out, [FileKind::Smx]);
    assert_eq!(save_as("demo.toml").unwrap().left_out, []);
    assert_eq!(install.open("demo.toml").smx_record(0).unwrap().select_mask, 1);
    assert!(install.open("demo.toml").same_lights_as(&room));
}

#[test]
fn a_room_opened_with_its_lights_only_gains_its_scenery_and_keeps_its_edits() {
    let install = Install::empty();
    install.write(LFS, lfs(LITTLE, &archive(&lit(1), &lit(2))));
    let options = litview_room::OpenOptions { lights_only: true, ..Default::default() };
    let room = with_radius(&Room::open(&install.path(LFS), &options).unwrap(), 1.0);
    assert_eq!(figures(&room), [0; 4]);

    let whole = room.with_scenery().unwrap();
    assert_eq!(figures(&whole)[..2], R101[..2]);
    assert!(whole.has_edits() && whole.same_lights_as(&room));
    home(&room).unwrap();
    assert!(unpacked(&install, LFS) == archive(&lit_of_radius(1.0), &lit(2)));
}
