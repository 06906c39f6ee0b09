//! The syntax of a table, and its defaults.

use litview_freespace::{Show, Table};
use serde_json::json;

use crate::support::{example, parse, table, text};

#[test]
fn omitted_fields_take_the_engines_defaults() {
    let table = table("$Bolt: my bolt", "$Storm: s\n+bolt: my bolt");
    let json: serde_json::Value = serde_json::to_string(&table).unwrap().parse().unwrap();
    let bolt = json!({
        "name": "my bolt", "scale": 0.5, "shrink": 0.3, "poly_pct": 0.005, "rand": 0.3, "add": 2.0,
        "strikes": 3, "lifetime": 250, "noise": 0.03, "emp": {"strength": 0.0, "seconds": 0.0},
        "texture": null, "glow": null, "bright": 0.2,
    });
    let storm = json!({
        "name": "s", "bolts": ["my bolt"], "flavor": [0.0, 0.0, 0.0],
        "random_freq": {"least": 600, "greatest": 1200}, "random_count": {"least": 1, "greatest": 3},
    });
    assert_eq!(json, json!({"bolts": [bolt], "storms": [storm]}));
    assert_eq!(table.bolts[0].strike_length(), Some(83));
}

#[test]
fn strike_lengths_and_rates_follow_from_the_fields() {
    for (strikes, lifetime, length) in [(2, 280, 140), (4, 200, 50), (3, 240, 80), (5, 300, 60)] {
        let table = table(&format!("$Bolt: b\n+b_strikes: {strikes} +b_lifetime: {lifetime}"), "");
        assert_eq!(table.bolts[0].strike_length(), Some(length));
    }
    for (freq, count, rate) in [
        ("1500 1750", "1 2", 0.923),
        ("200 400", "1 4", 8.333),
        ("300 700", "1 4", 5.0),
        ("900 1850", "1 3", 1.455),
    ] {
        let table = table("", &format!("$Storm: s\n+random_freq: {freq} +random_count: {count}"));
        assert!((table.storms[0].bolts_per_second() - rate).abs() < 1e-3);
    }
}

#[test]
fn layout_case_commas_and_line_ends_are_free() {
    let clean = text("$Bolt: гроза\n+b_scale: 0.5\n+b_shrink: -0.001\n+b_emp: 2 3", "");
    let loose =
        text("$BOLT:\t гроза \n+B_SCALE:.5,+b_shrink:\n-1e-3+b_emp: 2 , 3.,", "") + "$Bolt: ?";
    for end in ["\n", "\r\n", "\r"] {
        let saved = format!("\u{feff}{}", loose.replace('\n', end));
        assert_eq!(parse(&saved).unwrap().bolts, parse(&clean).unwrap().bolts);
        let broken = text("$Bolt: b\n\n+b_scale: x", "").replace('\n', end);
        assert_eq!(parse(&broken).unwrap_err().line.unwrap(), 4);
    }
}

#[test]
fn comments_hide_what_the_engine_hides() {
    let names =
        |bolts: &str| -> Vec<_> { table(bolts, "").bolts.iter().map(|b| b.name.clone()).collect() };
    assert_eq!(names("$Bolt: a ; \" /* b\n$Bolt: c ; d"), ["a", "c"]);
    assert_eq!(names("/* *!\n$Bolt: a\n*/ !* */\n$Bolt: b\n*! $Bolt: c"), ["c"]);
    assert_eq!(names("/* ; */\n$Bolt: a\n*/ $Bolt: b"), ["b"]);
    assert_eq!(
        names(";;FSO 23.0.0;; $Bolt: a\n;;FSO x;; $Bolt: b\n;;FSO 1.2.3.4.5;; $Bolt: c"),
        ["a"]
    );
    assert_eq!(names("$Bolt: \"a;b\n$Bolt: /*c\" ; d"), ["\"a;b", "/*c\""]);
}

#[test]
fn syntax_errors_name_the_file_the_line_and_the_cause() {
    for (field, cause) in [
        ("+b_strikes: 2.5", "whole number"),
        ("+b_strikes: 99999999999", "whole number"),
        ("+b_scale: 1e99", "a number"),
        ("+b_scale : 1", "found \"+b_scale : 1\""),
        ("+b_colour: 1", "found \"+b_colour: 1\""),
        ("+b_rand: 1 +b_scale: 1", "+b_scale: must come once, and cannot follow +b_rand:"),
        ("+b_emp: 1,, 2", "a number"),
        ("// note", "// does not start a comment"),
        ("/* note ; */", "never closed"),
        ("$Bolt:", "name is missing"),
    ] {
        let error = parse(&text(&format!("$Bolt: b\n{field}"), "")).unwrap_err().to_string();
        assert!(error.starts_with("lightning.tbl: line 3: ") && error.contains(cause), "{error}");
    }
    assert!(
        parse("")
            .unwrap_err()
            .cause
            .to_string()
            .contains("expected #Bolts begin, but the file ends")
    );
}

#[test]
fn shows_are_found_by_name_in_any_case() {
    let example = Table::open(&example()).unwrap();
    assert_eq!(example.show_named(None, None), Ok(Show::Storm(0)));
    assert_eq!(example.show_named(Some("B_Ember"), None), Ok(Show::Bolt(1)));
    assert_eq!(example.show_named(None, Some("s_distant")), Ok(Show::Storm(1)));
    let error = example.show_named(None, Some("x")).unwrap_err();
    assert_eq!(error.cause.to_string(), "no storm is named x; it has s_tempest, s_distant");
    assert_eq!(table("$Bolt: b", "").show_named(None, None), Ok(Show::Bolt(0)));
    assert!(table("", "").show_named(None, None).is_err());
    assert!(example.describe().contains("Bolt b_aurora\n"));
    assert_eq!(example.findings, []);
}
