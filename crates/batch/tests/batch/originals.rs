//! Restoring and exporting, after every way in which a save leaves an original.

use std::fs;

use litview_archive::Unpacked;
use litview_batch::{Export, FileAction, LeftAlone, OriginalsOutcome, Restore};
use litview_room::Originals;
use litview_writer::{OldFile, Plan, VersionStore};

use crate::folder::{Folder, lit, lit_bytes, radius_of, save};

const PLAIN: &str = "game/St1/r101.udas";
const LFS: &str = "game/St1/r101.udas.lfs";
const LFS_BAK: &str = "game/St1/r101.udas.lfs.bak";
const LOOSE_LIT: &str = "game/St1/r102/r102_002.LIT";
const LOOSE_CAM: &str = "game/St1/r102/r102_000.CAM";

impl Folder {
    /// Saves the room as the window does, with a light of this radius.
    fn save(&self, name: &str, radius: f32) {
        save(&self.open(name).with_lit(lit(radius)));
    }

    /// Writes one file as any save does.
    fn save_bytes(&self, name: &str, bytes: Vec<u8>) {
        let mut plan = Plan::new(VersionStore::of_user());
        plan.write(OldFile::read(&self.path(name)).unwrap(), bytes).unwrap();
        plan.execute().unwrap();
    }

    fn is_modified(&self, name: &str) -> bool {
        Originals::default().is_modified(&self.path(name)).unwrap()
    }

    fn restorer(&self, name: &str) -> Restore {
        Restore::find(&[self.path(name)]).unwrap()
    }

    fn restore(&self) -> Vec<OriginalsOutcome> {
        self.restorer("game").run(false, || {})
    }

    fn export(&self, name: &str) -> Result<Vec<OriginalsOutcome>, litview_room::Error> {
        Export::find(&self.path("game"))?.run(&self.path(name), || {})
    }
}

/// `effects` stands for all that litview never changes.
fn archive(radius: f32, effects: u8) -> Vec<u8> {
    let dat = litview_maker::dat(&[("LIT", &lit_bytes(radius)), ("EFF", &[effects; 96])]).unwrap();
    litview_maker::udas(&dat).unwrap()
}

fn packed(radius: f32, effects: u8) -> Vec<u8> {
    litview_maker::lfs(&archive(radius, effects)).unwrap()
}

/// A CAM without areas. Its padding tells one from another.
fn cam(padding: usize) -> Vec<u8> {
    let mut bytes = litview_maker::cam(&[]).unwrap();
    bytes.extend(vec![0; 32 * padding]);
    bytes
}

#[test]
fn a_packed_room_gets_its_very_bytes_back_and_can_be_saved_and_restored_again() {
    let folder = Folder::with(&[(LFS, &packed(100.0, 1))]);
    assert!(!folder.is_modified(LFS));
    for radius in [200.0, 300.0] {
        folder.save(LFS, radius - 1.0);
        folder.save(LFS, radius);
        assert!(folder.is_modified(LFS));
        let original = folder.open(LFS).as_original(&Originals::default()).unwrap().unwrap();
        assert_eq!(radius_of(&original), 100.0);

        let modded = folder.read(LFS);
        assert_eq!(folder.restorer("game").run(true, || {}).len(), 1);
        assert_eq!(folder.read(LFS), modded);
        assert_eq!(folder.restore().len(), 1);
        assert_eq!(folder.read(LFS), packed(100.0, 1));
        assert!(!folder.is_modified(LFS));
        assert!(folder.restore().is_empty());
    }
    litview_room::restore(&folder.open(LFS).earlier_versions()[0]).unwrap();
    assert_eq!(radius_of(&folder.open(LFS)), 300.0);
}

/// What 0.1.0 left after two saves of a `.lfs`: the `.bak` of the plain archive is its first edit.
fn saved_twice_by_the_first_release() -> Folder {
    Folder::with(&[
        (LFS_BAK, &packed(100.0, 1)),
        ("game/St1/r101.udas.bak", &archive(200.0, 1)),
        (PLAIN, &archive(300.0, 1)),
    ])
}

#[test]
fn a_lfs_that_was_renamed_aside_comes_back_and_earlier_versions_has_the_mod() {
    let folder = saved_twice_by_the_first_release();
    assert!(folder.is_modified(PLAIN));
    folder.restorer(PLAIN).run(false, || {});
    assert_eq!(folder.read(LFS), packed(100.0, 1));
    assert!(!folder.path(PLAIN).exists());

    let versions = folder.open(LFS).earlier_versions();
    let kept = versions.iter().find(|version| version.file == folder.path(PLAIN)).unwrap();
    litview_room::restore(kept).unwrap();
    assert_eq!(folder.read(PLAIN), archive(300.0, 1));
    assert!(!folder.path(LFS).exists());
}

#[test]
fn an_edited_archive_beside_its_untouched_lfs_goes_and_an_unedited_one_stays() {
    let folder = Folder::with(&[(LFS, &packed(100.0, 1)), (PLAIN, &archive(100.0, 1))]);
    assert!(folder.restore().is_empty());

    folder.write(PLAIN, archive(200.0, 1));
    assert!(folder.is_modified(PLAIN) && !folder.is_modified(LFS));
    let left_out = &folder.export("mod").unwrap()[0];
    assert!(matches!(left_out.result.as_ref().unwrap().report[..], [LeftAlone::HiddenByLfs(_)]));
    folder.restore();
    assert_eq!(Vec::from_iter(folder.files_in("game").into_values()), [packed(100.0, 1)]);
}

fn extracted_room_with_a_new_cam() -> Folder {
    let folder = Folder::with(&[(LOOSE_LIT, &lit_bytes(100.0))]);
    folder.save(LOOSE_LIT, 200.0);
    folder.save_bytes(LOOSE_CAM, cam(1));
    folder.save_bytes(LOOSE_CAM, cam(2));
    folder
}

#[test]
fn a_cam_that_a_save_added_goes_and_files_of_the_users_own_stay() {
    let folder = extracted_room_with_a_new_cam();
    folder.save_bytes("game/St1/r102/r102_002 - dusk.LIT", lit_bytes(5.0));
    folder.save_bytes("game/St1/r103_002.LIT", lit_bytes(5.0));
    assert!(folder.is_modified("game/St1/r102"));
    folder.restore();
    assert_eq!(folder.read(LOOSE_LIT), lit_bytes(100.0));
    let names = Vec::from_iter(folder.files_in("game/St1").into_keys());
    let expected =
        ["r102/r102_002 - dusk.LIT", "r102/r102_002.LIT", "r102/r102_002.LIT.bak", "r103_002.LIT"];
    assert_eq!(names, expected);

    // A CAM that comes from elsewhere later is the room's own.
    folder.write(LOOSE_CAM, cam(3));
    assert!(folder.restore().is_empty());
}

#[test]
fn a_run_that_stops_after_any_step_is_finished_by_the_next() {
    for make in [saved_twice_by_the_first_release, extracted_room_with_a_new_cam] {
        let finished = make();
        let step_count = finished.restore()[0].result.as_ref().unwrap().files.len();
        assert!(step_count > 1);
        for steps_done in 0..step_count {
            let folder = make();
            let planned = folder.restorer("game").run(true, || {}).remove(0).result.unwrap();
            for step in &planned.files[..steps_done] {
                let name = step.path.strip_prefix(folder.path("")).unwrap().to_str().unwrap();
                match step.action {
                    FileAction::MoveAside => fs::remove_file(&step.path).unwrap(),
                    _ => folder.write(name, finished.read(name)),
                }
            }
            folder.restore();
            assert_eq!(folder.files_in("game"), finished.files_in("game"), "{steps_done}");
        }
    }
}

#[test]
fn a_room_that_another_program_has_replaced_does_not_go_back_to_its_stale_bak() {
    let folder = Folder::with(&[(LFS, &packed(100.0, 1))]);
    folder.save(LFS, 200.0);
    let other_mod = packed(500.0, 2);
    folder.write(LFS, &other_mod);
    assert!(!folder.is_modified(LFS));
    let done = folder.restore().remove(0).result.unwrap();
    assert!(matches!(done.report[..], [LeftAlone::Outdated { .. }]));
    assert_eq!(folder.read(LFS), other_mod);

    folder.save(LFS, 600.0);
    assert!(folder.is_modified(LFS));
    folder.restore();
    assert_eq!(folder.read(LFS), other_mod);
}

#[test]
fn the_backups_of_other_programs_stay_and_one_bad_room_stops_no_other() {
    let strangers: [(&str, &[u8]); 6] = [
        ("game/save.dat", b"new save"),
        ("game/save.dat.bak", b"old save"),
        ("game/config.toml", b"a = 2"),
        ("game/config.toml.bak", b"a = 1"),
        ("game/dinput8.ini", b"new"),
        ("game/dinput8.ini.bak", b"old"),
    ];
    let folder = Folder::with(&strangers);
    folder.write("game/St1/r100.udas", archive(200.0, 1));
    folder.write("game/St1/r100.udas.bak", b"cut short");
    folder.write(LFS, b"cut short");
    folder.write(LFS_BAK, packed(100.0, 1));

    let rooms = folder.restore();
    assert_eq!(rooms.len(), 2);
    assert!(rooms[0].result.as_ref().unwrap_err().to_string().contains("r100.udas.bak"));
    assert_eq!(folder.read("game/St1/r100.udas"), archive(200.0, 1));
    assert_eq!(folder.read(LFS), packed(100.0, 1));
    assert!(strangers.iter().all(|(name, bytes)| folder.read(name) == *bytes));
}

#[test]
fn a_mod_has_only_the_changed_files_in_the_forms_of_an_untouched_install() {
    let folder = saved_twice_by_the_first_release();
    folder.write("game/St1/r101.udas.names.json", b"{}");
    folder.write("game/St2/r200.udas.lfs", packed(100.0, 1));
    folder.write("game/St2/r201.udas.lfs", packed(100.0, 1));
    folder.save("game/St2/r201.udas.lfs", 200.0);
    folder.write(LOOSE_LIT, lit_bytes(100.0));
    folder.save_bytes(LOOSE_CAM, cam(1));
    folder.write("mod/St3/r300.udas", archive(1.0, 1));
    folder.write("mod/St2/r201.udas.lfs", packed(1.0, 1));

    let rooms = folder.export("mod").unwrap();
    let files = folder.files_in("mod");
    let expected =
        ["St1/r101.udas.lfs", "St1/r102/r102_000.CAM", "St2/r201.udas.lfs", "St3/r300.udas"];
    assert_eq!(Vec::from_iter(files.keys()), expected);
    let repacked = &files["St1/r101.udas.lfs"];
    assert!(repacked.starts_with(b"RDLX"));
    assert_eq!(Unpacked::read(repacked).unwrap().content(), archive(300.0, 1));
    assert_eq!(files["St2/r201.udas.lfs"], folder.read("game/St2/r201.udas.lfs"));
    let others = Export::other_rooms_in(&folder.path("mod"), &rooms);
    assert_eq!(others, [folder.path("mod/St3/r300.udas")]);
}

#[test]
fn a_mod_is_never_written_into_the_install() {
    let folder = saved_twice_by_the_first_release();
    let before = folder.files_in("game");
    for name in ["game", "game/mod", "mod/../game/St1"] {
        assert!(folder.export(name).unwrap_err().to_string().contains("in the install"));
    }
    #[cfg(unix)]
    {
        fs::create_dir(folder.path("linked")).unwrap();
        std::os::unix::fs::symlink(folder.path("game/St1"), folder.path("linked/St1")).unwrap();
        assert!(folder.export("linked").unwrap()[0].result.is_err());
    }
    assert_eq!(folder.files_in("game"), before);
}
