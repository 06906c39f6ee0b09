//! Fields that files spell in two ways go back the way that the file had them.

use litview_lit::{Layout::*, Lit, Value};

use crate::support::*;

/// Where the first and the second light of a file with one slot begin.
const FIRST: usize = 8 + 260;
const SECOND: usize = FIRST + 300;

fn flags(words: &[&str]) -> Value {
    Value::Flags(words.iter().map(|word| word.to_string()).collect())
}

fn set(lit: &mut Lit, light: usize, key: &str, value: Value) {
    let layout = lit.layout;
    group_mut(lit, 0).lights[light].set(layout, key, &value).expect("the light has that field");
}

/// A file of two shadow lights whose behaviour blocks begin with these bytes.
fn two_shadows(first: &str, second: &str) -> Vec<u8> {
    let mut bytes = file(Pc, &[Some(2)]);
    for (light, block) in [(FIRST, first), (SECOND, second)] {
        put(&mut bytes, light + 2, &[4]);
        put(&mut bytes, light + 0x6C, &hex(block));
    }
    bytes
}

#[test]
fn the_sample_gets_its_new_flag_in_byte_6c() {
    let mut bytes = std::fs::read("../../tests/fixtures/faults/room/shadow_flags.lit").unwrap();
    let mut lit = read(&bytes);
    set(&mut lit, 0, "shadow.flags", flags(&["use texture", "use source"]));
    put(&mut bytes, FIRST + 0x6C, &[3, 0]);
    assert_eq!(lit.to_bytes().unwrap(), bytes);

    let big_endian = lit.converted(GameCube).unwrap().to_bytes().unwrap();
    assert_eq!(big_endian[FIRST + 0x6C..][..2], [0, 3]);
}

#[test]
fn shadow_flags_go_into_the_byte_that_the_light_or_else_the_file_used() {
    for (first, second, expected) in [
        ("0000", "0200", "0100"),
        ("0000", "0002", "0001"),
        ("0000", "0202", "0101"),
        ("0000", "8240", "8140"),
        ("0000", "0000", "0001"),
        ("0004", "0000", "0001"),
        ("0400", "0000", "0100"),
        ("0400", "0002", "0001"),
    ] {
        let mut lit = read(&two_shadows(first, second));
        set(&mut lit, 1, "shadow.flags", flags(&[]));
        set(&mut lit, 1, "shadow.flags", flags(&["use texture"]));
        assert!(lit.to_bytes().unwrap() == two_shadows(first, expected), "{first} {second}");
    }
}

#[test]
fn shadow_angles_keep_their_byte_order_where_that_reads_back() {
    for (stored, angle, expected) in [
        ("0000 0000 001E 0000", 270, "0000 0000 001E 010E"),
        ("0000 0000 1E00 0000", 270, "0000 0000 1E00 0E01"),
        ("0000 0000 0000 001E", 45, "0000 0000 0000 002D"),
        ("0000 0000 0000 001E", 1, "0000 0000 0000 0100"),
    ] {
        let mut lit = read(&two_shadows("", stored));
        set(&mut lit, 1, "shadow.angle_y", Value::Int(angle));
        assert!(lit.to_bytes().unwrap() == two_shadows("", expected), "{stored} {angle}");
    }
}

#[test]
fn the_camera_flag_follows_the_files_other_suns() {
    let suns = |first: &str, second: &str| {
        let mut bytes = file(Pc, &[Some(2)]);
        for (light, word) in [(FIRST, first), (SECOND, second)] {
            put(&mut bytes, light + 1, &[5]);
            put(&mut bytes, light + 0x38, &hex(word));
        }
        bytes
    };
    for spelling in ["01000000", "00000001"] {
        let mut lit = read(&suns(spelling, "00000000"));
        set(&mut lit, 0, "camera_relative", Value::Bool(false));
        set(&mut lit, 1, "camera_relative", Value::Bool(true));
        assert!(lit.to_bytes().unwrap() == suns("00000000", spelling), "{spelling}");

        let big_endian = lit.converted(GameCube).unwrap().to_bytes().unwrap();
        assert_eq!(big_endian[FIRST + 0x38..][..4], [0, 0, 0, 0]);
        assert_eq!(big_endian[SECOND + 0x38..][..4], [0, 0, 0, 1]);
    }
}
