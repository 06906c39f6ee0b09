//! Modular tables on top of the base table.

use std::fs;
use std::path::Path;

use litview_base::Severity;
use litview_freespace::{Table, is_searched_for, is_table};
use tempfile::TempDir;

use crate::support::check;
use crate::support::text;

fn folder(files: &[(&str, &str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bolts, storms) in files {
        fs::write(folder.path().join(name), text(bolts, storms)).unwrap();
    }
    folder
}

#[test]
fn modular_tables_apply_from_z_to_a_whichever_file_is_opened() {
    let folder = folder(&[
        (
            "Lightning.TBL",
            "$Bolt: b\n+b_scale: 1 +b_rand: 0.1 +b_glow: red",
            "$Storm: s\n+bolt: b\n$Storm: t\n+bolt: b",
        ),
        ("a-ltng.tbm", "$Bolt: B\n+b_scale: 3 +b_glow: <none>\n$Bolt: new", ""),
        (
            "B-LTNG.tbm",
            "$Bolt: b\n+b_scale: 2 +b_add: 7\n$Bolt: x\n+nocreate +b_strikes: 0",
            "$Storm: S\n+bolt: new\n$Storm: t\n+Clear bolts\n+bolt: new",
        ),
        ("c-wep.tbm", "broken", ""),
    ]);
    let names = ["Lightning.TBL", "B-LTNG.tbm", "a-ltng.tbm"].map(|name| folder.path().join(name));
    for path in &names {
        let table = Table::open(path).unwrap();
        assert_eq!(*table.files, names);
        assert!(table.watched_paths.contains(&folder.path().to_owned()));
        let [bolt, new] = &*table.bolts else { panic!("{:?}", table.bolts) };
        assert_eq!(
            (bolt.scale, bolt.rand, bolt.add, bolt.glow.as_deref()),
            (3.0, 0.1, 7.0, Some("red"))
        );
        assert_eq!([&bolt.name, &new.name], ["b", "new"]);
        assert_eq!(table.storms[0].bolts, ["b", "new"]);
        assert_eq!(table.storms[1].bolts, ["new"]);
        let codes: Vec<_> = table.findings.iter().map(|finding| finding.code).collect();
        assert_eq!(codes, ["skipped-entry"]);
    }
    assert_eq!(names.map(|path| is_searched_for(&path)), [true, false, false]);
}

#[test]
fn a_finding_points_at_the_file_that_has_the_last_word() {
    let folder = folder(&[
        ("lightning.tbl", "$Bolt: mended\n+b_strikes: 0\n$Bolt: broken", ""),
        ("a-ltng.tbm", "$Bolt: mended\n+b_strikes: 1\n$Bolt: broken\n+b_strikes: 0", ""),
    ]);
    let [finding] = &*check(&folder.path().join("lightning.tbl")) else { panic!() };
    assert_eq!((&finding.file, finding.line), (&folder.path().join("a-ltng.tbm"), Some(5)));
}

#[test]
fn without_a_base_table_unknown_bolts_are_only_notes() {
    let folder = folder(&[("a-ltng.tbm", "", "$Storm: s\n+bolt: b_game"), ("b-ltng.tbm", "", "")]);
    let paths = ["a-ltng.tbm", "b-ltng.tbm"].map(|name| folder.path().join(name));
    let found: Vec<_> = check(&paths[1]).iter().map(|found| (found.code, found.severity)).collect();
    assert_eq!(found, [("unknown-bolt", Severity::Note)]);
    assert_eq!(paths.map(|path| is_searched_for(&path)), [false, true]);
}

#[test]
fn tables_are_known_by_name() {
    let names = ["my.TBL", "a-Ltng.tbm", "a-wep.tbm", "r101.lit"];
    assert_eq!(names.map(|name| is_table(Path::new(name))), [true, true, false, false]);
    assert!(!is_searched_for(Path::new("ships.tbl")));
}
