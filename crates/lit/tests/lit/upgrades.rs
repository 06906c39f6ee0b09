//! What each old version loses on load.

use std::collections::BTreeMap;

use litview_lit::{ColorScale, Layout, Lit};

use crate::support::*;

/// A file in which every upgrade has something to change.
fn stored(version: u8) -> Lit {
    let light: [(usize, &[u8]); 3] = [(2, &[1, 0x01]), (0x1D, &[9, 0, 6]), (0x6C, &[9, 8, 7, 6])];
    let mut bytes = file_with_light(Layout::Pc, &light);
    bytes[2] = version;
    put(&mut bytes, 8, &[4, 3, 2, 1]);
    put(&mut bytes, 8 + 0x30, &[1; 0x104 - 0x30]);
    read(&bytes)
}

fn values(lit: &Lit) -> BTreeMap<&'static str, String> {
    let group = lit.group(0).expect("slot 0 is filled");
    let fields = [group.fields(lit.layout), group.lights[0].fields(lit.layout)].concat();
    fields.iter().map(|field| (field.info.key, field.value.to_string())).collect()
}

/// The last version in which a field is overwritten, and what it becomes.
const ROWS: [(u8, &str, &str); 23] = [
    (0x20, "mipmaps.min_level", "0"),
    (0x20, "mipmaps.max_level", "5"),
    (0x20, "mipmaps.anisotropy", "x1"),
    (0x20, "mipmaps.lod_bias", "0"),
    (0x22, "kind", "0"),
    (0x23, "ambient.actor", "4, 3, 2, 1"),
    (0x23, "ambient.effect", "4, 3, 2, 1"),
    (0x24, "color", "9, 8, 7, 6"),
    (0x25, "scale.model", "x4"),
    (0x25, "scale.player", "x4"),
    (0x26, "tune.flags", "none"),
    (0x26, "tune.light", "0, 0, 0, 0"),
    (0x26, "tune.ambient", "0, 0, 0, 0"),
    (0x26, "tune.effect", "0, 0, 0, 0"),
    (0x27, "contrast.level", "0"),
    (0x27, "contrast.power", "0"),
    (0x27, "contrast.bias", "0"),
    (0x28, "fog.blend_frames", "0"),
    (0x29, "targets", "player, partner"),
    (0x2A, "priority", "3"),
    (0x2B, "wind.direction", "0"),
    (0x2B, "wind.power", "0"),
    (0x2B, "wind.frequency", "0"),
];

#[test]
fn each_version_gets_exactly_the_rows_at_or_above_it() {
    for version in 0..=0x31 {
        let lit = stored(version);
        let mut expected = values(&lit);
        for (_, key, value) in ROWS.into_iter().filter(|(limit, ..)| version <= *limit) {
            let before = expected.insert(key, value.to_owned());
            assert_ne!(before.unwrap(), value, "{key} has nothing to change");
        }
        let upgraded = lit.upgraded();
        assert_eq!(values(&upgraded), expected, "version {version:#x}");
        assert_eq!((upgraded.version, upgraded.max_lights), (version.max(0x2C), 1));
    }
}

#[test]
fn only_lights_on_the_player_gain_the_partner() {
    let mut lit = read(&file_with_light(Layout::Pc, &[(3, &[0x12])]));
    lit.version = 0x29;
    assert_eq!(first_light(&lit.upgraded()).targets.bits(), 0x12);
}

#[test]
fn scales_are_capped_in_any_version() {
    let mut lit = stored(0x31);
    group_mut(&mut lit, 0).player_scale = ColorScale::Unknown(3);
    assert_eq!(lit.upgraded().group(0).unwrap().player_scale, ColorScale::X4);
}

#[test]
fn compact_files_are_left_alone() {
    let bytes = fixture("ps2_fields", "lit");
    assert_eq!(read(&bytes).upgraded().to_bytes().unwrap(), bytes);
}
