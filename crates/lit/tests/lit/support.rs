//! Builds files byte by byte, without the crate's writer.

use std::{fs, path::Path, sync::Arc};

use litview_lit::{Group, Layout, Light, Lit};

pub const FIXTURES: [(&str, Layout); 5] = [
    ("uhd_empty", Layout::Pc),
    ("uhd_defaults", Layout::Pc),
    ("uhd_fields", Layout::Pc),
    ("ps2_defaults", Layout::Ps2),
    ("ps2_fields", Layout::Ps2),
];

pub fn fixture(name: &str, extension: &str) -> Vec<u8> {
    let folder = Path::new("../../tests/fixtures/quad-made");
    fs::read(folder.join(name).with_extension(extension)).expect("the fixture is checked in")
}

/// The sizes of a group record and a light record.
pub fn sizes(layout: Layout) -> (usize, usize) {
    if layout == Layout::Ps2 { (100, 112) } else { (260, 300) }
}

pub fn hex(text: &str) -> Vec<u8> {
    let digits = text.replace(' ', "");
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).expect("hexadecimal digits");
    (0..digits.len()).step_by(2).map(byte).collect()
}

pub fn put(bytes: &mut [u8], at: usize, patch: &[u8]) {
    bytes[at..at + patch.len()].copy_from_slice(patch);
}

/// A number's little-endian bytes, in the layout's order.
pub fn ordered<const N: usize>(layout: Layout, mut bytes: [u8; N]) -> [u8; N] {
    if layout == Layout::GameCube {
        bytes.reverse();
    }
    bytes
}

pub fn floats(layout: Layout, values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|value| ordered(layout, value.to_le_bytes())).collect()
}

pub fn header(layout: Layout, offsets: &[usize]) -> Vec<u8> {
    let mut bytes = ordered(layout, (offsets.len() as u16).to_le_bytes()).to_vec();
    bytes.extend([0x2C, 0]);
    bytes.extend(offsets.iter().flat_map(|&at| ordered(layout, (at as u32).to_le_bytes())));
    bytes
}

/// A group that is zero but for its count, with lights that are zero but for being on.
pub fn group(layout: Layout, lights: usize) -> Vec<u8> {
    let (group_size, light_size) = sizes(layout);
    let mut bytes = vec![0; group_size + lights * light_size];
    put(&mut bytes, 4, &ordered(layout, (lights as u32).to_le_bytes()));
    for light in 0..lights {
        bytes[group_size + light * light_size] = 7;
    }
    bytes
}

/// A file with these light counts in its slots, with no gaps and no padding.
pub fn file(layout: Layout, counts: &[Option<usize>]) -> Vec<u8> {
    let mut body = Vec::new();
    let mut place = |lights| {
        let offset = 4 + 4 * counts.len() + body.len();
        body.extend(group(layout, lights));
        offset
    };
    let offsets: Vec<_> = counts.iter().map(|count| count.map_or(0, &mut place)).collect();
    [header(layout, &offsets), body].concat()
}

/// A file of one light, with bytes put at offsets of that light.
pub fn file_with_light(layout: Layout, patches: &[(usize, &[u8])]) -> Vec<u8> {
    let mut bytes = file(layout, &[Some(1)]);
    for (at, patch) in patches {
        put(&mut bytes, 8 + sizes(layout).0 + at, patch);
    }
    bytes
}

/// Reads a file, and checks that it is written back the same.
pub fn read(bytes: &[u8]) -> Lit {
    let lit = Lit::read(bytes).expect("the file is valid");
    assert_eq!(lit.to_bytes().as_deref(), Ok(bytes));
    lit
}

pub fn first_light(lit: &Lit) -> Light {
    lit.group(0).expect("slot 0 is filled").lights[0].clone()
}

pub fn group_mut(lit: &mut Lit, slot: usize) -> &mut Group {
    Arc::make_mut(lit.slots[slot].as_mut().expect("the slot is filled"))
}

pub fn light_counts(lit: &Lit) -> Vec<Option<usize>> {
    lit.slots.iter().map(|slot| slot.as_ref().map(|group| group.lights.len())).collect()
}
