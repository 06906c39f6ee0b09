//! `convert` and `inject`.

use litview_lit::{Layout, Lit};
use litview_room::{ConvertOptions, InjectOptions, SaveError, Saved, Version, convert, inject};

use crate::build::{BIG, LITTLE, dat, lfs, udas};
use crate::editing::TEXT;
use crate::install::*;

fn quad_made(name: &str) -> Vec<u8> {
    bytes(&format!("../quad-made/{name}.lit"))
}

fn inject_into(install: &Install, lights: &[u8], archive: &[u8]) -> Result<Saved, SaveError> {
    install.write("in.lit", lights);
    install.write("r101.udas", archive);
    inject(&install.path("in.lit"), &install.path("r101.udas"), InjectOptions::default())
}

#[test]
fn a_file_comes_back_from_text_and_from_the_other_byte_order() {
    let install = Install::empty();
    install.write("a.lit", quad_made("uhd_fields"));
    let run = |from, output, to| {
        let options = ConvertOptions { to, version: Version::KeepVersion, ..Default::default() };
        convert(&install.path(from), &install.path(output), options)
    };
    run("a.lit", "b.toml", Some(Layout::GameCube)).unwrap();
    run("b.toml", "c.lit", None).unwrap();
    assert_eq!(install.open("c.lit").lit().layout, Layout::GameCube);
    run("c.lit", "d.LIT", Some(Layout::Pc)).unwrap();
    assert_eq!(install.read("d.LIT"), quad_made("uhd_fields"));
    assert!(run("a.lit", "e.lit", Some(Layout::Ps2)).unwrap_err().to_string().contains("unknown"));
    assert!(!install.path("e.lit").exists());
}

#[test]
fn a_conversion_upgrades_names_the_changes_and_backs_up() {
    let install = Install::empty();
    install.write("a.lit", quad_made("uhd_defaults"));
    install.write("a.toml", TEXT);
    let saved =
        convert(&install.path("a.lit"), &install.path("a.toml"), Default::default()).unwrap();
    assert!(saved.upgrade_changes().iter().any(|change| change.key == "scale.model"));
    assert_eq!(install.open("a.toml").stored().version, 0x2C);
    assert!(install.read("a.toml").starts_with(b"# mine\n"));
    assert_eq!(install.read("a.toml.bak"), TEXT.as_bytes());
}

#[test]
fn an_archive_or_a_folder_gives_its_lights() {
    let install = Install::r101();
    install.write("r101.udas", archive(&lit(2), &lit(3)));
    for (input, light_file, count) in [("St1/r101", None, 1), ("r101.udas", Some(1), 3)] {
        let options = ConvertOptions { light_file, ..Default::default() };
        convert(&install.path(input), &install.path("out.toml"), options).unwrap();
        assert_eq!(light_count(&install.open("out.toml")), count);
    }
    assert!(
        convert(&fixture("St1/r101.udas"), &install.path("no.lit"), Default::default()).is_err()
    );
}

#[test]
fn injection_fills_an_empty_slot_of_a_tool_made_archive() {
    let install = Install::r101();
    inject_into(&install, &lit(4), &bytes("St1/r101.udas")).unwrap();
    let room = install.open("r101.udas");
    assert_eq!((light_count(&room), figures(&room)), (4, R101));
}

#[test]
fn injection_takes_the_byte_order_of_the_archive() {
    let install = Install::empty();
    let big = Lit::read(&lit(2)).unwrap().converted(Layout::GameCube).unwrap().to_bytes().unwrap();
    for (order, given, mut wanted) in [(BIG, lit(2), big.clone()), (LITTLE, big, lit(2))] {
        let room = |lit: &[u8]| udas(order, &dat(order, &[("LIT", lit), ("SAR", b"areas")]));
        inject_into(&install, &given, &room(&[])).unwrap();
        wanted.resize(wanted.len().next_multiple_of(32), 0xCD);
        assert_eq!(install.read("r101.udas"), room(&wanted));
    }
}

#[test]
fn what_cannot_be_injected_is_refused_with_the_reason() {
    let install = Install::empty();
    let mut yz2 = b"12\t1e\n".to_vec();
    yz2.resize(32, 0);
    yz2.extend(b"\xdd\x03\x0d\x61\x94\xc2\x66\x56\xb8\x99\x0e\xfe\x99\x0b\xda\x9a\xd9\x44");
    let compact = quad_made("ps2_fields");
    let cases = [
        (&lit(1), udas(BIG, &yz2), "YZ2"),
        (&compact, archive(&[], &[]), "ps2 lights cannot become pc"),
        (&lit(1), dat(LITTLE, &[("LIT", &compact)]), "pc lights cannot become ps2"),
        (&lit(1), dat(LITTLE, &[("SMD", b"model")]), "there is no LIT 0"),
        (&lit(1), lit(1), "not a room archive"),
        (&quad_made("uhd_empty"), archive(&[], &[]), "no group 0"),
    ];
    for (lights, archive, reason) in cases {
        let error = inject_into(&install, lights, &archive).unwrap_err().to_string();
        assert!(error.contains(reason) && install.read("r101.udas") == archive, "{error}");
    }
}

#[test]
fn a_hand_edited_text_outlives_later_conversions() {
    let install = Install::empty();
    install.write("r101.udas", archive(&lit(2), &[]));
    let run =
        || convert(&install.path("r101.udas"), &install.path("r101.toml"), Default::default());
    run().unwrap();
    let texts = [1, 2, 3].map(|day| format!("{TEXT}intensity = {day}\n"));
    for text in &texts {
        install.write("r101.toml", text);
        run().unwrap();
    }
    let versions = install.open("r101.toml").earlier_versions();
    let kept =
        versions.iter().rev().map(|version| std::fs::read_to_string(&version.kept_at).unwrap());
    assert_eq!(kept.collect::<Vec<_>>(), texts);
}

#[test]
fn an_lfs_takes_the_lights_itself_unless_it_is_to_be_renamed() {
    let install = Install::empty();
    let packed = lfs(LITTLE, &archive(&lit(1), &[]));
    install.write("in.lit", lit(4));
    install.write("r101.udas.lfs", &packed);
    let run = |options| inject(&install.path("in.lit"), &install.path("r101.udas.lfs"), options);
    run(InjectOptions::default()).unwrap();
    assert_eq!(light_count(&install.open("r101.udas.lfs")), 4);
    assert!(!install.path("r101.udas").exists());

    install.write("r101.udas", "modded");
    let rename = InjectOptions { rename_lfs: true, ..Default::default() };
    assert!(matches!(run(rename), Err(SaveError::NeedsConsent(_))));
    run(InjectOptions { replace_unpacked: true, ..rename }).unwrap();
    assert_eq!(light_count(&install.open("r101.udas")), 4);
    assert!(!install.path("r101.udas.lfs").exists());
    assert!(
        install.read("r101.udas.lfs.bak") == packed && install.read("r101.udas.bak") == b"modded"
    );
}

#[test]
fn a_second_lit_is_not_upgraded_on_its_way_out_or_in() {
    let install = Install::empty();
    let old = quad_made("uhd_fields");
    let original = archive(&lit(1), &old);
    install.write("r101.udas", &original);
    let second = ConvertOptions { light_file: Some(1), ..Default::default() };
    convert(&install.path("r101.udas"), &install.path("store.toml"), second).unwrap();
    assert_eq!(install.open("store.toml").stored().version, old[2]);
    let second = InjectOptions { light_file: 1, ..Default::default() };
    inject(&install.path("store.toml"), &install.path("r101.udas"), second).unwrap();
    assert!(install.read("r101.udas") == original);
}
