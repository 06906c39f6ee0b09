//! The findings in lightning tables.

use std::fs;

use litview_base::Severity::{Error, Note, Warning};

use crate::support::{check, table, text};

#[test]
fn each_trap_of_a_bolt_is_found_on_its_line() {
    for (line, code, severity) in [
        ("+b_strikes: 0", "zero-strikes", Error),
        ("$Bolt: B", "repeated-name", Error),
        ("+b_strikes: -1", "negative-value", Warning),
        ("+b_lifetime: 2", "instant-strike", Warning),
        ("+b_poly_pct: 0.5", "wide-bolt", Warning),
        ("+nocreate", "only-modular", Warning),
        ("$Bolt: c +nocreate", "flag-in-name", Warning),
        ("$Bolt: abcdefghijklmnopqrstuvwxyz012345", "long-name", Warning),
        ("+b_rand: 1", "crowding-bolt", Note),
        ("+b_emp: 900 5", "emp-capped", Note),
    ] {
        let findings = table(&format!("$Bolt: b\n{line}"), "").findings;
        let found: Vec<_> = findings.iter().map(|f| (f.code, f.severity, f.line)).collect();
        assert_eq!(found, [(code, severity, Some(3))]);
    }
}

#[test]
fn each_trap_of_a_storm_is_found_on_its_line() {
    for (lines, code, severity, line) in [
        ("$Storm: t", "empty-storm", Error, 7),
        (&*"+bolt: b\n".repeat(10), "too-many-bolts", Error, 16),
        ("+bolt: B", "unknown-bolt", Warning, 7),
        ("+random_freq: 9 1", "reversed-range", Warning, 7),
        ("+random_count: -1 1", "negative-value", Warning, 7),
        ("+flash_to_bang_percent: 50", "obsolete-field", Warning, 7),
        ("$Storm: t\n+Clear bolts +bolt: b", "only-modular", Warning, 8),
        ("+flavor: 0.1 1 0.2", "faint-flavor", Note, 7),
    ] {
        let findings = table("$Bolt: b", &format!("$Storm: s\n+bolt: b\n{lines}")).findings;
        let found: Vec<_> = findings.iter().map(|f| (f.code, f.severity, f.line)).collect();
        assert_eq!(found, [(code, severity, Some(line))]);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_a_finding() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lightning.tbl");
    let found =
        || -> Vec<_> { check(&path).iter().map(|f| (f.code, f.severity, f.line)).collect() };
    assert_eq!(found(), [("unreadable", Error, None)]);
    fs::write(&path, text("oops", "")).unwrap();
    assert_eq!(found(), [("unreadable", Error, Some(2))]);
    fs::write(&path, b"\xff\xfe#\0").unwrap();
    assert!(check(&path)[0].message.contains("UTF-16"));
}
