//! Leaving out the findings that the original has too.

use std::path::{Path, PathBuf};

use glam::Vec3;
use litview_check::*;
use litview_lit::{Light, Targets};
use litview_maker::{cam, lfs};

use crate::{black, bytes, codes, stack, strip, udas, write};

fn added(modded: PathBuf, original: &Path) -> Vec<Finding> {
    let paths = [modded];
    let options = Options::default();
    let found = check_files(&find_inputs(&paths).unwrap(), &options, || {});
    litview_check::without_traces(
        subtract_baseline(found, &paths, original, &options).unwrap().findings,
    )
}

fn crowd(count: usize, x: f32) -> Vec<Light> {
    stack(count, Vec3::X * x, Targets::PLAYER)
}

#[test]
fn only_new_and_worse_findings_are_left() {
    let folder = tempfile::tempdir().unwrap();
    let original =
        write(folder.path(), "old.lit", &bytes([crowd(8, 0.0), vec![black(9e4)]].concat()));
    let added = |parts: &[Vec<Light>]| {
        added(write(folder.path(), "new.lit", &bytes(parts.concat())), &original)
    };

    assert_eq!(added(&[crowd(1, 5e4), crowd(7, 300.0), vec![black(9e4 + 300.0)]]), []);
    assert_eq!(codes(&added(&[crowd(9, 0.0)])), ["over-cap"]);
    let elsewhere = added(&[crowd(8, 0.0), crowd(7, 2e4)]);
    assert!(matches!(&elsewhere[..], [one] if one.feet.unwrap().x > 1e4));
    let inserted = added(&[crowd(8, 0.0), vec![black(4e4), black(9e4)]]);
    assert!(matches!(&inserted[..], [one] if one.light == Some(8)));
    assert_eq!(added(&[vec![black(9e4), black(9e4)]]).len(), 1);
}

#[test]
fn a_room_is_matched_in_any_form_and_other_files_by_their_place() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    let dark = bytes([black(0.0)]);
    let crowded = bytes(crowd(7, 0.0));
    let room = udas(&[("CNS", &[0; 32]), ("CNS", &[0; 32]), ("LIT", &dark), ("LIT", &crowded)]);
    write(root, "game/BIO4/St1/r100.udas.lfs", &lfs(&room).unwrap());
    write(root, "game/BIO4/St1/r101/r101_002.LIT", &dark);
    write(root, "game/BIO4/event/r100/s03_000.lit", &dark);

    write(root, "mod/R100/R100_002.lit", &dark);
    write(root, "mod/R100/R100_003.lit", &crowded);
    write(root, "mod/Event/R100/S03_000.LIT", &dark);
    let new = [
        write(root, "mod/Event/r101/s03_000.lit", &dark),
        write(root, "mod/St1/r101.udas", &room),
        write(root, "mod/r102_002.LIT", &dark),
    ];
    let found = added(root.join("mod"), &root.join("game"));
    assert_eq!(found.iter().map(|finding| finding.file.clone()).collect::<Vec<_>>(), new);
    assert_eq!(found[1].entry.as_deref(), Some("r101_003.LIT"));
    assert!(subtract_baseline(Vec::new(), &[], &root.join("absent"), &Options::default()).is_err());
}

#[test]
fn an_installed_mod_is_held_against_what_it_replaced() {
    let original = udas(&[("LIT", &bytes([black(0.0)]))]);
    let earlier_mod = udas(&[("LIT", &bytes([black(0.0), black(9e4), Light::default()]))]);
    let modded = udas(&[("LIT", &bytes([black(0.0), black(9e4)]))]);
    let packed_original = lfs(&original).unwrap();
    let packed_mod = lfs(&modded).unwrap();
    let loose_original = bytes([black(0.0)]);
    let loose_mod = bytes([black(0.0), black(9e4)]);
    // The mod's file comes first.
    let installs: [&[(&str, &[u8])]; 5] = [
        &[("r101.udas.lfs", &packed_mod), ("r101.udas.lfs.bak", &packed_original)],
        &[("r101.udas", &modded), ("r101.udas.bak", &original)],
        &[("r101.udas", &modded), ("r101.udas.lfs", &packed_original)],
        &[
            ("r101.udas", &modded),
            ("r101.udas.bak", &earlier_mod),
            ("r101.udas.lfs.bak", &packed_original),
        ],
        &[("r101_002.LIT", &loose_mod), ("r101_002.LIT.bak", &loose_original)],
    ];
    for files in installs {
        let folder = tempfile::tempdir().unwrap();
        let game = folder.path().join("game");
        let paths: Vec<_> = files.iter().map(|(name, bytes)| write(&game, name, bytes)).collect();
        let installed = &paths[0];
        let published = write(&folder.path().join("mod"), files[0].0, files[0].1);
        for checked in [installed, &published, &game] {
            for baseline in [&game, installed] {
                let mut found = added(checked.clone(), baseline);
                found.retain(|it| [installed, &published].contains(&&it.file));
                let lights: Vec<_> = found.iter().map(|it| it.light).collect();
                assert_eq!(lights, [Some(1)], "{checked:?} against {baseline:?} of {paths:?}");
            }
        }
    }
}

#[test]
fn neither_a_file_nor_its_installed_copy_is_its_original() {
    let folder = tempfile::tempdir().unwrap();
    let modded = udas(&[("LIT", &bytes([black(0.0)]))]);
    let installed = write(folder.path(), "game/r101.udas", &modded);
    let published = write(folder.path(), "mod/r101.udas", &modded);
    for checked in [&installed, &published] {
        for baseline in [&installed, &folder.path().join("game")] {
            assert_eq!(codes(&added(checked.clone(), baseline)), ["lights-nothing"]);
        }
    }
}

#[test]
fn a_loose_backup_is_judged_with_the_backups_of_its_room() {
    let folder = tempfile::tempdir().unwrap();
    let sound = strip(0, 0.0, 1000.0);
    let mut backwards = strip(0, 0.0, 1000.0);
    backwards.corners.reverse();
    write(folder.path(), "r101_000.CAM.bak", &cam(&[sound]).unwrap());
    write(folder.path(), "r101_000.CAM", &cam(&[backwards]).unwrap());
    write(folder.path(), "r101_002.LIT.bak", &bytes([]));
    let modded = write(folder.path(), "r101_002.LIT", &bytes([Light::default()]));
    assert_eq!(codes(&added(modded, folder.path())), ["area-winding"]);
}
