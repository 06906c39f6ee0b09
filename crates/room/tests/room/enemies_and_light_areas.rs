//! The SAR and the ESL lists, against the expected values in the fixture's README.

use std::f32::consts::PI;

use glam::vec3;
use litview_lighting::{Class, Dimming};
use litview_room::{ItemKind, Loader, OpenOptions, Progress, Room};

use crate::install::{Install, LIT, bytes, lit};

const SAR: &str = "St1/r101/r101_013.SAR";
const ESL: &str = "Etc/emleon00.esl";

fn fixture(name: &str) -> Vec<u8> {
    bytes(&format!("../room-contents/{name}"))
}

fn furnished() -> Install {
    let install = Install::r101();
    install.write(SAR, fixture(SAR));
    install.write(ESL, fixture(ESL));
    install
}

fn names(room: &Room) -> Vec<String> {
    room.enemy_starts().iter().map(|start| start.name()).collect()
}

fn problems(room: &Room) -> Vec<ItemKind> {
    let broken = room.inventory().iter().filter(|item| item.problem.is_some());
    broken.map(|item| item.kind).collect()
}

#[test]
fn the_first_area_that_concerns_a_class_counts() {
    let room = furnished().open(LIT);
    let table = [
        ([-2000.0, 0.0, -500.0], [Some(0), Some(1), Some(0)]),
        ([-2000.0, -200.0, -500.0], [Some(0), Some(1), Some(0)]),
        ([-2000.0, 1899.0, -500.0], [Some(0), Some(1), Some(0)]),
        ([-2000.0, -201.0, -500.0], [None; 3]),
        ([-2000.0, 1900.0, -500.0], [None; 3]),
        ([-1000.0, 0.0, -1000.0], [Some(0), Some(1), Some(0)]),
        ([-2500.0, 0.0, -1800.0], [Some(0), None, Some(0)]),
        ([2000.0, 0.0, -1000.0], [None; 3]),
        ([0.0, 0.0, 0.0], [Some(1), Some(1), Some(3)]),
        ([500.0, 0.0, 0.0], [Some(3); 3]),
    ];
    for (feet, expected) in table {
        let area = |class| Some(Dimming::at_rest(room.light_areas(), class, feet.into())?.area);
        assert_eq!([Class::Player, Class::Enemy, Class::Partner].map(area), expected, "{feet:?}");
    }
    let partner = Dimming::at_rest(room.light_areas(), Class::Partner, vec3(-2000.0, 0.0, -500.0));
    assert_eq!(partner, Some(Dimming { area: 0, percent: 50, light: 3, factor: 0.5 }));
}

#[test]
fn a_big_endian_sar_has_the_same_areas() {
    let install = furnished();
    let little = install.open(LIT);
    let mut big = fixture(SAR);
    big[..4].reverse();
    for record in big[0x10..].chunks_mut(0xD8) {
        record[0x08..0x34].chunks_mut(4).for_each(<[u8]>::reverse);
    }
    install.write(SAR, big);
    assert_eq!(install.open(LIT).light_areas(), little.light_areas());
}

#[test]
fn only_the_filled_records_of_this_room_are_starts() {
    let room = furnished().open(LIT);
    assert_eq!(names(&room), ["emleon00 #0", "emleon00 #1", "emleon00 #254"]);
    let starts = room.enemy_starts().iter();
    let facts = starts.map(|it| (it.feet, it.yaw, it.needs_script, it.is_ganado()));
    let expected = [
        (vec3(-2000.0, 0.0, -1000.0), PI / 2.0, false, true),
        (vec3(1500.0, 0.0, 2500.0), -PI / 4.0, true, true),
        (vec3(3000.0, 0.0, -2500.0), PI, false, false),
    ];
    assert_eq!(facts.collect::<Vec<_>>(), expected);
}

#[test]
fn every_list_is_read_in_any_case_and_an_lfs_hides_its_twin() {
    let install = furnished();
    let list = fixture(ESL);
    install.write("Etc/emleon00.esl.lfs", litview_maker::lfs(&list[..32]).unwrap());
    install.write("Etc/OMAKE01.ESL", &list[..255 * 32]);
    let expected = ["emleon00 #0", "OMAKE01 #0", "OMAKE01 #1", "OMAKE01 #254"];
    assert_eq!(names(&install.open(LIT)), expected);
}

#[test]
fn a_broken_file_costs_only_itself() {
    let install = furnished();
    install.write(SAR, &fixture(SAR)[..300]);
    install.write("Etc/cut.esl", [1; 40]);
    install.write("Etc/long.esl", [1; 257 * 32]);
    let room = install.open(LIT);
    assert_eq!(
        problems(&room),
        [ItemKind::LightAreas, ItemKind::EnemyStarts, ItemKind::EnemyStarts]
    );
    assert_eq!(room.light_areas(), []);
    assert_eq!(room.enemy_starts().len(), 3);
}

#[test]
fn a_reload_keeps_them_until_they_change() {
    let install = furnished();
    let mut loader = Loader::default();
    let mut load =
        |options| loader.load(&install.path(LIT), &options, &Progress::default()).unwrap();
    let first = load(OpenOptions::default());
    assert!(install.is_watched(&first, SAR) && install.is_watched(&first, "Etc/new.esl"));
    install.write(LIT, lit(2));
    let second = load(OpenOptions::default());
    assert!(std::ptr::eq(first.light_areas(), second.light_areas()));
    assert!(std::ptr::eq(first.enemy_starts(), second.enemy_starts()));

    install.write(ESL, &fixture(ESL)[..32]);
    let third = load(OpenOptions::default());
    assert!(!third.same_as(&second));
    assert_eq!(names(&third), ["emleon00 #0"]);

    let bare = load(OpenOptions { lights_only: true, ..OpenOptions::default() });
    assert!(bare.light_areas().is_empty() && bare.enemy_starts().is_empty());
}
