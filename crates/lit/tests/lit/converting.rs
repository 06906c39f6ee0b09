//! Between the layouts.

use litview_lit::{Layout::*, Lit};

use crate::support::*;

#[test]
fn the_full_layouts_convert_field_by_field() {
    let lights = |layout| {
        let word = |number: u32| ordered(layout, number.to_le_bytes());
        let stale = floats(layout, &[1.5]);
        let parent = word(0x4_0003);
        let pointer = word(0x8012_3456);
        let path: [(_, &[u8]); _] =
            [(2, &[5]), (0x20, &parent), (0x40, &stale), (0x6C, &pointer), (0x78, &[3, 1])];
        let flicker: [(_, &[u8]); _] = [(1, &[5, 1]), (0x38, &word(1)), (0x6C, &[1, 2, 3, 4, 12])];
        [file_with_light(layout, &path), file_with_light(layout, &flicker)]
    };
    for (from, to) in [(Pc, GameCube), (GameCube, Pc)] {
        let converted = lights(from).map(|it| read(&it).converted(to).unwrap().to_bytes().unwrap());
        assert_eq!(converted, lights(to));
    }
}

#[test]
fn the_compact_layout_converts_to_no_other() {
    let convert = |from, to| Lit::new(from, Vec::new()).converted(to);
    assert!(convert(Pc, Ps2).is_err() && convert(Ps2, GameCube).is_err());
    assert!(convert(Ps2, Ps2).is_ok());
}
